<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="indoors" tilewidth="16" tileheight="16" tilecount="48" columns="12">
 <image source="indoors.png" width="192" height="64"/>
 <tile id="0" type="wall-station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="wall-station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="wall-station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3" type="wall-shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4" type="wall-shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5" type="wall-shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6" type="bunk">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7" type="wall-west">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8" type="wall-east">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9" type="wall-south">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10" type="wall-top">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11" type="exit">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12" type="wall-station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13" type="wall-station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14" type="wall-station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15" type="wall-shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16" type="wall-shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17" type="wall-shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18" type="bunk">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19" type="floor-station"/>
 <tile id="20" type="floor-shop"/>
 <tile id="21" type="floor-cell"/>
 <tile id="22" type="carpet"/>
 <tile id="23" type="mat"/>
 <tile id="24" type="desk">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25" type="desk">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26" type="counter">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27" type="counter">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28" type="counter">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29" type="bars">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30" type="partition">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31" type="locker">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32" type="plant">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33" type="cooler">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34" type="seats">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35" type="fridge">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39" type="fruit">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40" type="fruit">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41" type="fruit">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
