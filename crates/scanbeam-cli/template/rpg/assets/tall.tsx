<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tall" tilewidth="32" tileheight="48" tilecount="5" columns="5">
 <tileoffset x="-8" y="0"/>
 <image source="tall.png" width="160" height="48"/>
 <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>
