<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="light-night" tilewidth="16" tileheight="16" tilecount="84" columns="12">
 <image source="light-night.png" width="192" height="112"/>
</tileset>
