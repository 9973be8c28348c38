//! The files that the game imports.

use std::collections::btree_map::{BTreeMap, Entry};
use std::fmt::Write;

use anyhow::Result;
use city_rules::space::{RADAR_TILES, TILE};
use scanbeam_core::math::{Point, Rect};

use crate::art::Art;
use crate::layout::Layout;
use crate::rooms::rooms;

/// The name and contents of each generated file: the island, its radar picture and the rooms.
pub fn files(art: &Art, island: &Layout) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = vec![("radar.png".into(), radar(island)?)];
    for (name, map) in
        rooms(art)?.iter().map(|(name, map)| (*name, map)).chain([("island", island)])
    {
        files.push((format!("{name}.tmx"), tmx(map)?.into_bytes()));
    }
    Ok(files)
}

fn tmx(map: &Layout) -> Result<String> {
    let Rect { width, height, .. } = map.bounds();
    let size = format!(r#"width="{width}" height="{height}""#);
    let (mut sets, mut layers) = (String::new(), String::new());
    // The light's tileset comes first, so that its tiles have the numbers of the night's.
    let (mut first_ids, mut next_id) = (BTreeMap::new(), 1);
    for sheet in map.light.iter().chain(map.layers()).map(|layer| layer.sheet) {
        if let Entry::Vacant(entry) = first_ids.entry(sheet.name) {
            writeln!(sets, r#" <tileset firstgid="{next_id}" source="{}.tsx"/>"#, sheet.name)?;
            entry.insert(next_id);
            next_id += sheet.tile_count;
        }
    }
    for (id, layer) in (1..).zip(map.layers()) {
        let first_id = first_ids[layer.sheet.name];
        let cell =
            |x, y| layer.get(Point::new(x, y)).map_or(0, |tile| first_id + tile.id).to_string();
        let row = |y| (0..width).map(|x| cell(x, y)).collect::<Vec<_>>().join(",");
        let rows = (0..height).map(row).collect::<Vec<_>>().join(",\n");
        writeln!(layers, r#" <layer id="{id}" name="{}" {size}>"#, layer.name)?;
        writeln!(layers, "  <data encoding=\"csv\">\n{rows}\n</data>\n </layer>")?;
    }
    let mut objects = String::new();
    for (id, place) in (1..).zip(&map.places) {
        let Rect { x, y, width, height } = place.area;
        let [x, y, width, height] = [x, y, width, height].map(|tiles| tiles * TILE);
        let class = place.class;
        let name = if map.all(class).len() == 1 { class } else { "" };
        let area = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
        writeln!(objects, r#"  <object id="{id}" name="{name}" type="{class}" {area}/>"#)?;
    }
    let next_object = map.places.len() + 1;
    Ok(format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} tilewidth="{TILE}" tileheight="{TILE}" infinite="0" nextlayerid="5" nextobjectid="{next_object}">
{sets}{layers} <objectgroup id="4" name="places">
{objects} </objectgroup>
</map>
"#
    ))
}

/// The island from afar.
fn radar(map: &Layout) -> Result<Vec<u8>> {
    let color = |at: Point| -> u32 {
        let shows = |stamps: &[&str]| stamps.iter().any(|stamp| map.ground.shows(at, stamp));
        match () {
            () if shows(&["station"]) => 0x4477FF,
            () if shows(&["shop"]) && !shows(&["shops"]) => 0x44DD77,
            () if map.ground.is(at, "water") => 0x224477,
            () if map.ground.is(at, "road") => 0x222233,
            () if map.ground.is(at, "wall") => 0x888899,
            () if shows(&["grass", "lawn", "flowers"]) => 0x447755,
            () if shows(&["sand", "shore", "verge", "boardwalk", "pier"]) => 0x998866,
            () => 0x555566,
        }
    };
    let (width, height) = (map.bounds().width / RADAR_TILES, map.bounds().height / RADAR_TILES);
    let colors = Rect::new(0, 0, width, height).points().map(|at| color(at * RADAR_TILES));
    let pixels = Vec::from_iter(colors.flat_map(|rgb| rgb.to_be_bytes().into_iter().skip(1)));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}
