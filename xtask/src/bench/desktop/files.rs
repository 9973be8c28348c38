//! Files of any size to import. No two parts of one are the same, so nothing can be shared.

use std::fmt::Write as _;
use std::io::Write as _;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use scanbeam_core::math::Rng;
use serde_json::json;

use crate::programs::{output, program};

/// The tile of each cell of layer `number`, from 0 to 6.
fn scattered(side: usize, number: usize) -> impl Iterator<Item = usize> {
    (0..side * side).map(move |cell| cell.wrapping_mul(cell + number) % 1009 % 7)
}

/// Three layers of scattered tiles.
pub fn map(side: usize) -> Result<Vec<u8>> {
    let size = format!(r#"width="{side}" height="{side}""#);
    let layer = |number: usize| {
        let cells = Vec::from_iter(scattered(side, number).map(|tile| tile.to_string()));
        format!(r#"<layer {size}><data encoding="csv">{}</data></layer>"#, cells.join(","))
    };
    let layers: String = (0..3).map(layer).collect();
    let tileset = r#"<tileset firstgid="1" source="garden.tsx"/>"#;
    Ok(format!(r#"<map {size} tilewidth="16" tileheight="16">{tileset}{layers}</map>"#).into())
}

/// The same as [`map`] in JSON.
pub fn json_map(side: usize) -> Result<Vec<u8>> {
    let layers = [0, 1, 2].map(|number| {
        let cells = Vec::from_iter(scattered(side, number));
        json!({ "type": "tilelayer", "width": side, "height": side, "data": cells })
    });
    Ok(serde_json::to_vec(&json!({
        "width": side, "height": side, "tilewidth": 16, "tileheight": 16, "layers": layers,
        "tilesets": [{ "firstgid": 1, "source": "garden.tsx" }],
    }))?)
}

/// Two layers of 128x128 random cells, which use nearly all the tiles of `world.png`. The
/// last cell of each has the tile `last`.
pub fn map_of_4096_tiles(seed: u64, last: u64) -> String {
    let mut rng = Rng::new(seed);
    let size = r#"width="128" height="128""#;
    let layers = [(); 2].map(|()| {
        let cells = Vec::from_iter((1..128 * 128).map(|_| (1 + rng.bits() % 4096).to_string()));
        format!(r#"<layer {size}><data encoding="csv">{},{last}</data></layer>"#, cells.join(","))
    });
    let tile = r#"tilewidth="16" tileheight="16""#;
    let image = r#"<image source="world.png" width="1024" height="1024"/>"#;
    let tileset = format!(
        r#"<tileset firstgid="1" name="world" {tile} tilecount="4096" columns="64">{image}</tileset>"#
    );
    format!("<map {size} {tile}>{tileset}{}</map>", layers.concat())
}

/// An IntGrid layer with a tile in every cell, and a second one on every seventh.
pub fn ldtk(side: usize) -> Result<Vec<u8>> {
    let stacked = scattered(side, 1).enumerate().step_by(7);
    let tiles = scattered(side, 0).enumerate().chain(stacked).map(|(cell, tile)| {
        let at = [cell % side * 16, cell / side * 16];
        json!({ "px": at, "src": [0, 0], "f": 0, "t": tile % 6, "d": [1, cell], "a": 1 })
    });
    let layer = json!({
        "__identifier": "Walls", "__type": "IntGrid", "layerDefUid": 1, "__tilesetDefUid": 2,
        "__cWid": side, "__cHei": side, "__gridSize": 16, "__opacity": 1,
        "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "autoLayerTiles": Vec::from_iter(tiles),
        "intGridCsv": Vec::from_iter(scattered(side, 2).map(|value| value % 2)),
    });
    Ok(serde_json::to_vec(&json!({
        "defs": {
            "layers": [{ "uid": 1, "gridSize": 16, "tilesetDefUid": 2, "intGridValues": [{ "value": 1 }] }],
            "tilesets": [{
                "uid": 2, "relPath": "garden.png", "__cWid": 6, "__cHei": 1, "tileGridSize": 16,
                "spacing": 0, "padding": 0,
            }],
        },
        "levels": [{
            "identifier": "Level", "worldX": 0, "worldY": 0, "pxWid": 16 * side, "pxHei": 16 * side,
            "layerInstances": [layer],
        }],
    }))?)
}

/// RGBA noise in 15 colours, with one pixel in 16 transparent.
fn pixel_art(pixels: usize, rng: &mut Rng) -> Vec<u8> {
    let color = |index: u8| [16 * index, 255 - 8 * index, 64, if index == 0 { 0 } else { 255 }];
    (0..pixels).flat_map(|_| color(rng.bits() as u8 % 16)).collect()
}

pub fn sheet(side: usize) -> Result<Vec<u8>> {
    picture(side, side, 1)
}

pub fn picture(width: usize, height: usize, seed: u64) -> Result<Vec<u8>> {
    png(width, height, &pixel_art(width * height, &mut Rng::new(seed)))
}

/// Opaque noise in every colour.
pub fn photo(side: usize) -> Result<Vec<u8>> {
    let mut rng = Rng::new(1);
    png(
        side,
        side,
        &Vec::from_iter((0..side * side).flat_map(|_| (rng.bits() | 0xFF).to_be_bytes())),
    )
}

fn png(width: usize, height: usize, rgba: &[u8]) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(rgba)?;
    Ok(file)
}

/// Frames of 32x32 with three layers.
pub fn aseprite(frames: usize) -> Result<Vec<u8>> {
    const SIDE: u16 = 32;
    let words = |words: &[u16]| Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
    let sized = |parts: &[&[u8]]| {
        let body = parts.concat();
        [&(body.len() as u32 + 4).to_le_bytes(), &body[..]].concat()
    };
    let mut header = words(&[0xA5E0, frames as u16, SIDE, SIDE, 32, 1]);
    header.resize(124, 0);
    let (mut body, rng) = (Vec::new(), &mut Rng::new(1));
    for frame in 0..frames {
        let layer = sized(&[&words(&[0x2004, 1, 0, 0, 0, 0, 0, 255, 0, 1]), b"L"]);
        let mut chunks = vec![layer; if frame == 0 { 3 } else { 0 }];
        for layer in 0..3 {
            let mut pixels = ZlibEncoder::new(Vec::new(), Compression::default());
            pixels.write_all(&pixel_art(usize::from(SIDE * SIDE), rng))?;
            let (place, kind) = (words(&[0x2005, layer, 0, 0]), words(&[2, 0]));
            let size = words(&[SIDE, SIDE]);
            chunks.push(sized(&[&place, &[255], &kind, &[0; 5], &size, &pixels.finish()?]));
        }
        body.extend(sized(&[
            &words(&[0xF1FA, chunks.len() as u16, 100, 0, 0, 0]),
            &chunks.concat(),
        ]));
    }
    Ok(sized(&[&header, &body]))
}

/// Glyphs of 16x16, from the first Chinese character on.
pub fn bdf(glyphs: usize) -> Result<Vec<u8>> {
    let mut text = String::from("STARTFONT 2.1\nFONTBOUNDINGBOX 16 16 0 -2\n");
    let mut rng = Rng::new(1);
    for code in (0x4E00..).take(glyphs) {
        writeln!(text, "STARTCHAR u{code}\nENCODING {code}\nDWIDTH 16 0\nBBX 16 16 0 -2\nBITMAP")?;
        (0..16).try_for_each(|_| writeln!(text, "{:04X}", rng.bits() as u16))?;
        writeln!(text, "ENDCHAR")?;
    }
    Ok((text + "ENDFONT\n").into())
}

/// The examples' font. Its size is up to the macro.
pub fn ttf(_: usize) -> Result<Vec<u8>> {
    Ok(std::fs::read(crate::root().join("examples/assets/pebble.ttf"))?)
}

/// Seconds of a sweep in one ear and noise in the other, at 44,100 Hz.
pub fn ogg(seconds: usize) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let words =
        format!("-R -n -r 44100 -c 2 song.ogg synth {seconds} saw 110-880 pinknoise vol 0.5");
    output(program("sox", folder.path()).args(words.split(' '))).context("this needs sox")?;
    Ok(std::fs::read(folder.path().join("song.ogg"))?)
}
