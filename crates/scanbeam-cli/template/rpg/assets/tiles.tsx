<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="112" columns="16">
 <tileoffset x="0" y="0"/>
 <image source="tiles.png" width="256" height="112"/>
 <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4"><properties><property name="top" type="bool" value="true"/></properties></tile>
 <tile id="5"><properties><property name="top" type="bool" value="true"/></properties></tile>
 <tile id="6"><properties><property name="top" type="bool" value="true"/></properties></tile>
 <tile id="7"><properties><property name="top" type="bool" value="true"/></properties></tile>
 <tile id="8"><properties><property name="top" type="bool" value="true"/></properties></tile>
 <tile id="9"><properties><property name="top" type="bool" value="true"/></properties></tile>
 <tile id="10"><properties><property name="top" type="bool" value="true"/></properties></tile>
 <tile id="11"><properties><property name="top" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="12"><properties><property name="top" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="13"><properties><property name="top" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="14"><properties><property name="top" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="15"><properties><property name="top" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="16"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="17"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="18"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="19"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="20"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="21"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="22"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="23"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="24"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="25"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="33"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="48"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="50"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="52"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="53"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="54"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="54" duration="400"/><frame tileid="53" duration="400"/></animation></tile>
 <tile id="55"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="56"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="58"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="60"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="61"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="64"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="66"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="67"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="68"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="69"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="70"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="71"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="71" duration="400"/><frame tileid="70" duration="400"/></animation></tile>
 <tile id="72"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="73"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="79"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="80"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="81"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="82"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="83"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="84"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="86"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="89"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="90"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="92"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="94"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="95"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>
