<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="scenery" tilewidth="192" tileheight="128" tilecount="18" columns="0" objectalignment="bottom">
 <tile id="0">
  <image source="../scenery/sign.png" width="36" height="36" />
 </tile>
 <tile id="1">
  <image source="../scenery/gantry.png" width="192" height="108" />
 </tile>
 <tile id="2">
  <image source="../scenery/palm.png" width="84" height="92" />
 </tile>
 <tile id="3">
  <image source="../scenery/bush.png" width="44" height="32" />
 </tile>
 <tile id="4">
  <image source="../scenery/parasol.png" width="56" height="52" />
 </tile>
 <tile id="5">
  <image source="../scenery/lighthouse.png" width="52" height="128" />
 </tile>
 <tile id="6">
  <image source="../scenery/sailboat.png" width="60" height="68" />
 </tile>
 <tile id="7">
  <image source="../scenery/balloon.png" width="52" height="128" />
 </tile>
 <tile id="8">
  <image source="../scenery/cactus.png" width="44" height="72" />
 </tile>
 <tile id="9">
  <image source="../scenery/boulder.png" width="48" height="30" />
 </tile>
 <tile id="10">
  <image source="../scenery/hoodoo.png" width="60" height="104" />
 </tile>
 <tile id="11">
  <image source="../scenery/water_tower.png" width="52" height="96" />
 </tile>
 <tile id="12">
  <image source="../scenery/pine.png" width="56" height="92" />
 </tile>
 <tile id="13">
  <image source="../scenery/snowman.png" width="48" height="54" />
 </tile>
 <tile id="14">
  <image source="../scenery/lamp.png" width="22" height="74" />
 </tile>
 <tile id="15">
  <image source="../scenery/cabin.png" width="76" height="68" />
 </tile>
 <tile id="16">
  <image source="../scenery/crystal.png" width="40" height="46" />
 </tile>
 <tile id="17">
  <image source="../scenery/tyres.png" width="22" height="24" />
 </tile>
</tileset>
