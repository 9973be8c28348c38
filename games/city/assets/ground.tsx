<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" tilecount="464" columns="16">
 <image source="ground.png" width="256" height="464"/>
 <tile id="0" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15" type="bay"/>
 <tile id="16" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31" type="bay"/>
 <tile id="32" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="47" duration="400"/>
   <frame tileid="79" duration="400"/>
   <frame tileid="111" duration="400"/>
  </animation>
 </tile>
 <tile id="48" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="60" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63" type="shallows">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="63" duration="400"/>
   <frame tileid="95" duration="400"/>
   <frame tileid="127" duration="400"/>
  </animation>
 </tile>
 <tile id="64" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74" type="brick-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="77" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78" type="brick-ochre">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79" type="sea-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="84" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="85" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86" type="station">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="89" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="90" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="91" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="92" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="93" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="94" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="95" type="shallows-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="96" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="97" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="99" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="100" type="pavement-downtown">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="101" type="pavement-downtown">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102" type="pavement-downtown">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="103" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="104" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="105" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="106" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="107" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="108" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="109" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="110" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="111" type="sea-3">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="112" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="115" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116" type="pavement-downtown">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117" type="pavement-downtown">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118" type="pavement-downtown">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="124" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="126" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127" type="shallows-3">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132" type="pavement-downtown">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133" type="pavement-downtown">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134" type="pavement-downtown">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="136" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="137" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="138" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="139" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="142" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="143" type="lawn"/>
 <tile id="144" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148" type="sand">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149" type="sand">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150" type="sand">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154" type="glass-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="158" type="glass-green">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="159" type="asphalt">
  <properties>
   <property name="road" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="161" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="162" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163" type="shops-pink">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="164" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="165" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="169" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="170" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="171" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="172" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="173" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="174" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="175" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="176" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="177" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="178" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="179" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="180" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="184" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="186" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="187" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="188" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="189" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="190" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="191" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="192" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="193" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="201" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="202" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="203" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="205" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="206" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="207" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="208" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="210" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="211" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="212" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="213" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="214" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="215" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="216" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="217" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="218" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="219" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="220" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="221" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="222" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="223" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="225" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="226" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="227" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="229" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="230" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="231" type="shops-mint">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="232" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="233" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="234" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="235" type="shops-lemon">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="236" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="237" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="238" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="239" type="shed-blue">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="240" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="241" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="242" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="243" type="shed-rust">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="244" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="245" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="246" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="247" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="248" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="249" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="250" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="251" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="252" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="253" type="pavement-marina">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="254" type="pavement-marina">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="255" type="pavement-marina">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="256" type="shore">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="256" duration="900"/>
   <frame tileid="313" duration="700"/>
  </animation>
 </tile>
 <tile id="257" type="shore">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="257" duration="900"/>
   <frame tileid="314" duration="700"/>
  </animation>
 </tile>
 <tile id="258" type="shore">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="258" duration="900"/>
   <frame tileid="315" duration="700"/>
  </animation>
 </tile>
 <tile id="259" type="shore">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="259" duration="900"/>
   <frame tileid="316" duration="700"/>
  </animation>
 </tile>
 <tile id="260" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="261" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="262" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="263" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="264" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="265" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="266" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="267" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="268" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="269" type="pavement-marina">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="270" type="pavement-marina">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="271" type="pavement-marina">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="272" type="shore">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="272" duration="900"/>
   <frame tileid="329" duration="700"/>
  </animation>
 </tile>
 <tile id="273" type="shore">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="273" duration="900"/>
   <frame tileid="330" duration="700"/>
  </animation>
 </tile>
 <tile id="274" type="shore">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="274" duration="900"/>
   <frame tileid="331" duration="700"/>
  </animation>
 </tile>
 <tile id="275" type="shore">
  <animation>
   <frame tileid="275" duration="900"/>
   <frame tileid="332" duration="700"/>
  </animation>
 </tile>
 <tile id="276" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="277" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="278" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="279" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="280" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="281" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="282" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="283" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="284" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="285" type="pavement-marina">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="286" type="pavement-marina">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="287" type="pavement-marina">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="288" type="shore">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="288" duration="900"/>
   <frame tileid="345" duration="700"/>
  </animation>
 </tile>
 <tile id="289" type="shore">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="289" duration="900"/>
   <frame tileid="346" duration="700"/>
  </animation>
 </tile>
 <tile id="290" type="shore">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="290" duration="900"/>
   <frame tileid="347" duration="700"/>
  </animation>
 </tile>
 <tile id="291" type="shore">
  <animation>
   <frame tileid="291" duration="900"/>
   <frame tileid="348" duration="700"/>
  </animation>
 </tile>
 <tile id="292" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="293" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="294" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="295" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="296" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="297" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="298" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="299" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="300" type="shelf">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="301" type="pavement-suburbs">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="302" type="pavement-suburbs">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="303" type="pavement-suburbs">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="304" type="shore">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="304" duration="900"/>
   <frame tileid="361" duration="700"/>
  </animation>
 </tile>
 <tile id="305" type="shore">
  <animation>
   <frame tileid="305" duration="900"/>
   <frame tileid="362" duration="700"/>
  </animation>
 </tile>
 <tile id="306" type="shore">
  <animation>
   <frame tileid="306" duration="900"/>
   <frame tileid="363" duration="700"/>
  </animation>
 </tile>
 <tile id="307" type="shore">
  <animation>
   <frame tileid="307" duration="900"/>
   <frame tileid="364" duration="700"/>
  </animation>
 </tile>
 <tile id="308" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="309" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="310" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="311" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="312" type="shop">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="313" type="shore-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="314" type="shore-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="315" type="shore-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="316" type="shore-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="317" type="pavement-suburbs">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="318" type="pavement-suburbs">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="319" type="pavement-suburbs">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="320" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="321" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="322" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="323" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="324" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="325" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="326" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="327" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="328" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="329" type="shore-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="330" type="shore-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="331" type="shore-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="332" type="shore-2"/>
 <tile id="333" type="pavement-suburbs">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="334" type="pavement-suburbs">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="335" type="pavement-suburbs">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="336" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="337" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="338" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="339" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="340" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="341" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="342" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="343" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="344" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="345" type="shore-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="346" type="shore-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="347" type="shore-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="348" type="shore-2"/>
 <tile id="349" type="pier">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="350" type="pier">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="351" type="line-across">
  <properties>
   <property name="road" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="352" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="353" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="354" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="355" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="356" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="357" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="358" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="359" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="360" type="court">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="361" type="shore-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="362" type="shore-2"/>
 <tile id="363" type="shore-2"/>
 <tile id="364" type="shore-2"/>
 <tile id="365" type="pier">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="366" type="pier">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="367" type="line-down">
  <properties>
   <property name="road" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="368" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="369" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="370" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="371" type="verge">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="372" type="house-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="373" type="house-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="374" type="house-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="375" type="house-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="376" type="house-slate">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="377" type="house-slate">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="378" type="house-slate">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="379" type="house-slate">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="380" type="house-teal">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="381" type="house-teal">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="382" type="house-teal">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="383" type="house-teal">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="384" type="house-plum">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="385" type="house-plum">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="386" type="house-plum">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="387" type="house-plum">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="388" type="house-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="389" type="house-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="390" type="house-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="391" type="house-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="392" type="house-slate">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="393" type="house-slate">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="394" type="house-slate">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="395" type="house-slate">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="396" type="house-teal">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="397" type="house-teal">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="398" type="house-teal">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="399" type="house-teal">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="400" type="house-plum">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="401" type="house-plum">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="402" type="house-plum">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="403" type="house-plum">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="404" type="house-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="405" type="house-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="406" type="house-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="407" type="house-red">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="408" type="house-slate">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="409" type="house-slate">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="410" type="house-slate">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="411" type="house-slate">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="412" type="house-teal">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="413" type="house-teal">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="414" type="house-teal">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="415" type="house-teal">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="416" type="house-plum">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="417" type="house-plum">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="418" type="house-plum">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="419" type="house-plum">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="420" type="quay">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="421" type="quay">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="422" type="quay">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="423" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="424" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="425" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="426" type="grass">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="427" type="grass">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="428" type="grass">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="429" type="grass">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="430" type="flowers"/>
 <tile id="431" type="flowers"/>
 <tile id="432" type="asphalt-worn">
  <properties>
   <property name="road" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="433" type="asphalt-worn">
  <properties>
   <property name="road" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="434" type="asphalt-worn">
  <properties>
   <property name="road" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="435" type="crossing-across">
  <properties>
   <property name="road" type="bool" value="true"/>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="436" type="quay">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="437" type="quay">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="438" type="quay">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="439" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="440" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="441" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="442" type="crossing-down">
  <properties>
   <property name="road" type="bool" value="true"/>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="443" type="tarmac"/>
 <tile id="444" type="plaza">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="445" type="drive"/>
 <tile id="446" type="boardwalk">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="447" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="447" duration="200"/>
   <frame tileid="448" duration="200"/>
  </animation>
 </tile>
 <tile id="448" type="fountain-2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
