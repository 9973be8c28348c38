<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="props.png" width="256" height="128"/>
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
 <tile id="2" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2" duration="200"/>
   <frame tileid="5" duration="200"/>
  </animation>
 </tile>
 <tile id="3" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="3" duration="200"/>
   <frame tileid="6" duration="200"/>
  </animation>
 </tile>
 <tile id="4" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="4" duration="200"/>
   <frame tileid="7" duration="200"/>
  </animation>
 </tile>
 <tile id="5" type="fountain-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6" type="fountain-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7" type="fountain-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8" type="yacht"/>
 <tile id="9" type="yacht"/>
 <tile id="10" type="sloop"/>
 <tile id="11" type="sloop"/>
 <tile id="12" type="oak">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13" type="oak">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14" type="cherry">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15" type="cherry">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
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
 <tile id="18" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="18" duration="200"/>
   <frame tileid="21" duration="200"/>
  </animation>
 </tile>
 <tile id="19" type="fountain">
  <animation>
   <frame tileid="19" duration="200"/>
   <frame tileid="22" duration="200"/>
  </animation>
 </tile>
 <tile id="20" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="20" duration="200"/>
   <frame tileid="23" duration="200"/>
  </animation>
 </tile>
 <tile id="21" type="fountain-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22" type="fountain-2"/>
 <tile id="23" type="fountain-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24" type="yacht"/>
 <tile id="25" type="yacht"/>
 <tile id="26" type="sloop"/>
 <tile id="27" type="sloop"/>
 <tile id="28" type="oak">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29" type="oak">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30" type="cherry">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31" type="cherry">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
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
 <tile id="34" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="34" duration="200"/>
   <frame tileid="37" duration="200"/>
  </animation>
 </tile>
 <tile id="35" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="35" duration="200"/>
   <frame tileid="38" duration="200"/>
  </animation>
 </tile>
 <tile id="36" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="36" duration="200"/>
   <frame tileid="39" duration="200"/>
  </animation>
 </tile>
 <tile id="37" type="fountain-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38" type="fountain-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39" type="fountain-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40" type="yacht"/>
 <tile id="41" type="yacht"/>
 <tile id="42" type="sloop"/>
 <tile id="43" type="sloop"/>
 <tile id="44" type="maple">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45" type="maple">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46" type="pine">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47" type="dinghy"/>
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
 <tile id="50" type="palm"/>
 <tile id="51" type="palm"/>
 <tile id="52" type="container-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53" type="container-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54" type="container-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55" type="container-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56" type="container-green">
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
 <tile id="58" type="parasol-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59" type="parasol-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="60" type="maple">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61" type="maple">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62" type="pine">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63" type="dinghy"/>
 <tile id="64" type="parasol-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65" type="parasol-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66" type="palm">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67" type="palm">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68" type="container-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69" type="container-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70" type="container-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71" type="container-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72" type="container-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73" type="container-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74" type="parasol-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75" type="parasol-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76" type="water-tank"/>
 <tile id="77" type="water-tank"/>
 <tile id="78" type="bush">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79" type="bush">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80" type="parasol-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81" type="parasol-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82" type="hedge">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83" type="fence">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="84" type="lamp">
  <properties>
   <property name="post" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="85" type="hydrant">
  <properties>
   <property name="post" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86" type="payphone">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87" type="bench">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88" type="bin">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="89" type="crate">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="90" type="crate">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="91" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="92" type="water-tank"/>
 <tile id="93" type="water-tank"/>
 <tile id="94" type="buoy"/>
 <tile id="95" type="lilies"/>
 <tile id="96" type="towel"/>
 <tile id="97" type="towel"/>
 <tile id="98" type="towel"/>
 <tile id="99" type="towel"/>
 <tile id="100" type="duck"/>
 <tile id="101" type="roof-fitting"/>
 <tile id="102" type="roof-fitting"/>
 <tile id="103" type="roof-fitting"/>
 <tile id="104" type="roof-fitting"/>
 <tile id="105" type="roof-fitting"/>
 <tile id="106" type="roof-fitting"/>
 <tile id="107" type="sign-hotel"/>
 <tile id="108" type="sign-hotel"/>
 <tile id="109" type="sign-jazz"/>
 <tile id="110" type="sign-jazz"/>
 <tile id="112" type="sign-diner"/>
 <tile id="113" type="sign-diner"/>
</tileset>
