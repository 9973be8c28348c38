<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="markings" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <image source="markings.png" width="64" height="32" />
 <tile id="0">
  <properties>
   <property name="boost" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="0" duration="64" />
   <frame tileid="1" duration="64" />
   <frame tileid="2" duration="64" />
   <frame tileid="3" duration="64" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="ramp" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4" duration="64" />
   <frame tileid="5" duration="64" />
   <frame tileid="6" duration="64" />
   <frame tileid="7" duration="64" />
  </animation>
 </tile>
</tileset>
