<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="2" tileheight="2" tilecount="3" columns="3">
 <image source="tiles.png" width="6" height="2"/>
 <tile id="0" type="brick wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup>
   <object id="1" x="0" y="1" width="2" height="1"/>
  </objectgroup>
 </tile>
 <tile id="1" type="Lava">
  <properties>
   <property name="damage" type="int" value="-3"/>
   <property name="hot" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="1" duration="32"/>
   <frame tileid="2" duration="16"/>
  </animation>
 </tile>
</tileset>
