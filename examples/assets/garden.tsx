<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="garden" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="garden.png" width="96" height="16"/>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2" duration="500"/>
   <frame tileid="3" duration="500"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
