<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="16" tileheight="16" tilecount="96" columns="16">
 <image source="props.png" width="256" height="96"/>
 <tile id="0" type="lighthouse">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="lighthouse">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="yacht"/>
 <tile id="3" type="yacht"/>
 <tile id="4" type="sloop"/>
 <tile id="5" type="sloop"/>
 <tile id="6" type="oak">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7" type="oak">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8" type="cherry">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9" type="cherry">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10" type="maple">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11" type="maple">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12" type="pine">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13" type="palm"/>
 <tile id="14" type="palm"/>
 <tile id="15" type="dinghy"/>
 <tile id="16" type="lighthouse">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17" type="lighthouse">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18" type="yacht"/>
 <tile id="19" type="yacht"/>
 <tile id="20" type="sloop"/>
 <tile id="21" type="sloop"/>
 <tile id="22" type="oak">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23" type="oak">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24" type="cherry">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25" type="cherry">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26" type="maple">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27" type="maple">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28" type="pine">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29" type="palm">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30" type="palm">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31" type="dinghy"/>
 <tile id="32" type="lighthouse">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33" type="lighthouse">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34" type="yacht"/>
 <tile id="35" type="yacht"/>
 <tile id="36" type="sloop"/>
 <tile id="37" type="sloop"/>
 <tile id="38" type="container-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39" type="container-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40" type="container-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41" type="container-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42" type="container-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43" type="container-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44" type="parasol-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45" type="parasol-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46" type="parasol-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47" type="parasol-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48" type="lighthouse">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49" type="lighthouse">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50" type="water-tank"/>
 <tile id="51" type="water-tank"/>
 <tile id="52" type="bush">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53" type="bush">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54" type="container-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55" type="container-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56" type="container-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57" type="container-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58" type="container-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59" type="container-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="60" type="parasol-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61" type="parasol-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62" type="parasol-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63" type="parasol-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64" type="hedge">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65" type="fence">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66" type="water-tank"/>
 <tile id="67" type="water-tank"/>
 <tile id="68" type="lamp">
  <properties>
   <property name="post" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69" type="hydrant">
  <properties>
   <property name="post" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70" type="payphone">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71" type="bench">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72" type="bin">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73" type="crate">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74" type="crate">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75" type="towel"/>
 <tile id="76" type="towel"/>
 <tile id="77" type="towel"/>
 <tile id="78" type="towel"/>
 <tile id="79" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80" type="buoy"/>
 <tile id="81" type="lilies"/>
 <tile id="82" type="duck"/>
 <tile id="83" type="roof-fitting"/>
 <tile id="84" type="roof-fitting"/>
 <tile id="85" type="roof-fitting"/>
 <tile id="86" type="roof-fitting"/>
 <tile id="87" type="roof-fitting"/>
 <tile id="88" type="roof-fitting"/>
 <tile id="89" type="sign-hotel"/>
 <tile id="90" type="sign-hotel"/>
 <tile id="91" type="sign-jazz"/>
 <tile id="92" type="sign-jazz"/>
 <tile id="93" type="sign-diner"/>
 <tile id="94" type="sign-diner"/>
</tileset>
