<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stone" tilewidth="32" tileheight="88" tilecount="112" columns="28">
 <tileoffset x="0" y="24"/>
 <grid orientation="isometric" width="32" height="16"/>
 <image source="stone.png" width="896" height="352"/>
 <tile id="6">
  <properties>
   <property name="plinth" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="doorway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="doorway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21" type="Prop"/>
 <tile id="22" type="Prop"/>
 <tile id="24">
  <properties>
   <property name="rune" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="plinth" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="plinth" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="doorway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="doorway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49" type="Prop"/>
 <tile id="50">
  <properties>
   <property name="plate" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="plinth" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="doorway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="doorway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="77" type="Prop"/>
 <tile id="78" type="Prop"/>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="16"/>
   <frame tileid="87" duration="160"/>
   <frame tileid="88" duration="160"/>
   <frame tileid="86" duration="144"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="64"/>
   <frame tileid="88" duration="160"/>
   <frame tileid="86" duration="160"/>
   <frame tileid="87" duration="96"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="112"/>
   <frame tileid="86" duration="160"/>
   <frame tileid="87" duration="160"/>
   <frame tileid="88" duration="48"/>
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="48"/>
   <frame tileid="92" duration="160"/>
   <frame tileid="93" duration="160"/>
   <frame tileid="91" duration="112"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="96"/>
   <frame tileid="93" duration="160"/>
   <frame tileid="91" duration="160"/>
   <frame tileid="92" duration="64"/>
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="144"/>
   <frame tileid="91" duration="160"/>
   <frame tileid="92" duration="160"/>
   <frame tileid="93" duration="16"/>
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98" type="Block"/>
 <tile id="99" type="Settled block"/>
 <tile id="100" type="Trap"/>
 <tile id="101" type="Stirring trap"/>
 <tile id="102" type="Sprung trap"/>
 <tile id="103" type="Waiting rune"/>
 <tile id="104" type="Lit rune"/>
 <tile id="105" type="Blaze">
  <animation>
   <frame tileid="105" duration="100"/>
   <frame tileid="106" duration="100"/>
   <frame tileid="107" duration="100"/>
   <frame tileid="108" duration="100"/>
  </animation>
 </tile>
</tileset>
