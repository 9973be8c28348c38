<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="light-night" tilewidth="16" tileheight="16" tilecount="208" columns="16">
 <image source="light-night.png" width="256" height="208"/>
</tileset>
