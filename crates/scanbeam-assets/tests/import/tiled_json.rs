//! Tiled's JSON must give the very source that its XML gives.

use super::*;
use scanbeam_assets::Maps;

const XML: &str = r##"<map width="2" height="1" tilewidth="2" tileheight="2" class="Town" backgroundcolor="#ff0000">
    <properties><property name="stats" type="class" propertytype="Stats"><properties>
        <property name="speed" type="float" value="2"/><property name="glow" type="color" value="#ff00ff00"/>
    </properties></property></properties>
    <tileset firstgid="1" source="t.tsx"/>
    <group name="All" offsetx="1" opacity="0.5">
        <layer name="Ground" width="2" height="1" visible="0"><data encoding="csv">2147483649,2</data></layer>
        <layer name="Top" width="2" height="1"><data encoding="base64">AQAAAAAAAAA=</data></layer>
    </group>
    <imagelayer name="Sky" repeatx="1"><image source="t.png" trans="ff0000"/></imagelayer>
    <objectgroup name="Things">
        <object id="1" template="t.tx" x="1.5" y="2"/>
        <object id="2" type="Path" x="1" y="1"><polyline points="0,0 2,-1.5"/></object>
        <object id="3" width="2" height="2"><text>é &amp; "so"</text></object>
        <object id="4" name="dot"><point/></object>
    </objectgroup></map>"##;
const XML_TILESET: &str = r#"<tileset name="t" tilewidth="2" tileheight="2"><tileoffset x="1" y="-1"/><image source="t.png"/>
    <tile id="0" type="Wall"><properties><property name="solid" type="bool" value="true"/></properties>
        <objectgroup><object id="1" width="2" height="1"><ellipse/></object></objectgroup></tile>
    <tile id="1"><animation><frame tileid="0" duration="5"/><frame tileid="1" duration="9"/></animation></tile></tileset>"#;
const XML_TEMPLATE: &str =
    r#"<template><tileset firstgid="1" source="t.tsx"/><object name="door" gid="2"/></template>"#;

pub const JSON: &str = r##"{"type": "map", "width": 2, "height": 1, "tilewidth": 2, "tileheight": 2,
    "class": "Town", "backgroundcolor": "#ff0000", "infinite": false,
    "properties": [{"name": "stats", "type": "class", "propertytype": "Stats",
        "value": {"speed": 2, "glow": "#ff00ff00"}}],
    "tilesets": [{"firstgid": 1, "source": "t.tsj"}],
    "layers": [
        {"type": "group", "name": "All", "offsetx": 1, "opacity": 0.5, "layers": [
            {"type": "tilelayer", "name": "Ground", "width": 2, "height": 1, "visible": false, "data": [2147483649, 2]},
            {"type": "tilelayer", "name": "Top", "width": 2, "height": 1, "encoding": "base64", "data": "AQAAAAAAAAA="}]},
        {"type": "imagelayer", "name": "Sky", "repeatx": true, "image": "t.png", "transparentcolor": "#ff0000"},
        {"type": "objectgroup", "name": "Things", "objects": [
            {"id": 1, "template": "t.tj", "x": 1.5, "y": 2},
            {"id": 2, "type": "Path", "x": 1, "y": 1, "polyline": [{"x": 0, "y": 0}, {"x": 2, "y": -1.5}]},
            {"id": 3, "width": 2, "height": 2, "text": {"text": "\u00e9 & \"so\""}},
            {"id": 4, "name": "dot", "point": true}]}]}"##;
const JSON_TILESET: &str = r#"{"type": "tileset", "name": "t", "tilewidth": 2, "tileheight": 2,
    "tileoffset": {"x": 1, "y": -1}, "image": "t.png", "tiles": [
    {"id": 0, "type": "Wall", "properties": [{"name": "solid", "type": "bool", "value": true}],
        "objectgroup": {"objects": [{"id": 1, "width": 2, "height": 1, "ellipse": true}]}},
    {"id": 1, "animation": [{"tileid": 0, "duration": 5}, {"tileid": 1, "duration": 9}]}]}"#;
const JSON_TEMPLATE: &str = r#"{"type": "template", "tileset": {"firstgid": 1, "source": "t.tsj"},
    "object": {"name": "door", "gid": 2}}"#;

const PROJECT: &str = r#"{"propertyTypes": [{"name": "Stats", "members": [
    {"name": "speed", "type": "float", "value": 1}, {"name": "glow", "type": "color", "value": ""}]}]}"#;

pub fn add_files(folder: &Folder) {
    folder.write("t.png", png_of(maps::TILES));
    for (name, text) in [
        ("t.tsx", XML_TILESET),
        ("t.tx", XML_TEMPLATE),
        ("t.tsj", JSON_TILESET),
        ("t.tj", JSON_TEMPLATE),
        ("a.tiled-project", PROJECT),
    ] {
        folder.write(name, text);
    }
}

fn source(text: &str) -> Result<Vec<String>, Error> {
    let folder = Folder::new();
    add_files(&folder);
    let source = Maps::import(&[folder.write("a.json", text)])?.module().source;
    Ok(source.lines().filter(|line| !line.contains("include_bytes")).map(str::to_owned).collect())
}

#[test]
fn maps_tilesets_and_templates_are_the_same_in_both() {
    assert_eq!(source(JSON).unwrap(), source(XML).unwrap());
    assert_eq!(
        source(&JSON.replace(": 2,", ": 2.0,").replace("49,", "49.0,")).unwrap(),
        source(XML).unwrap()
    );
}

#[test]
fn an_infinite_map_has_chunks() {
    let json = r#"{"infinite": true, "width": 9, "height": 9, "tilewidth": 2, "tileheight": 2,
        "tilesets": [{"firstgid": 1, "source": "t.tsx"}], "layers": [{"type": "tilelayer",
        "chunks": [{"x": -1, "y": 16, "width": 2, "height": 1, "data": [1, 2]}]}]}"#;
    let xml = r#"<map infinite="1" width="9" height="9" tilewidth="2" tileheight="2">
        <tileset firstgid="1" source="t.tsj"/><layer><data encoding="csv">
        <chunk x="-1" y="16" width="2" height="1">1,2</chunk></data></layer></map>"#;
    assert_eq!(source(json).unwrap(), source(xml).unwrap());
}

#[test]
fn mistakes_name_the_element() {
    assert_refused(source(&JSON.replace("2147483649", "9")), r#"layer "Ground", cell (0, 0)"#);
    assert_refused(source(&JSON.replace("1.5,", r#""far","#)), r#"object 1: x="far" is not"#);
    assert_refused(source(&JSON.replace("tilelayer", "tiles")), "is no type of layer");
    assert_refused(source(JSON_TILESET), "expected a Tiled map, not a tileset");
    let nested = r#"{"type": "group", "layers": ["#.repeat(100) + &"]}".repeat(100);
    assert_refused(source(&nested.replacen("group", "map", 1)), "nested over 64");
    let many = format!(r#"{{"a": [{}0]}}"#, "0,".repeat(1 << 22));
    assert_refused(source(&many), "4194304 JSON values");
}
