//! Files of any size to import. No two parts of one are the same, so nothing can be shared.

use std::fmt::Write as _;
use std::io::Write as _;

use anyhow::Result;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use scanbeam_core::math::Rng;

/// Three layers of scattered tiles.
pub fn map(side: usize) -> Result<Vec<u8>> {
    let size = format!(r#"width="{side}" height="{side}""#);
    let layer = |number: usize| {
        let scatter = |cell: usize| cell.wrapping_mul(cell + number) % 1009 % 7;
        let cells = Vec::from_iter((0..side * side).map(|cell| scatter(cell).to_string()));
        format!(r#"<layer {size}><data encoding="csv">{}</data></layer>"#, cells.join(","))
    };
    let layers: String = (0..3).map(layer).collect();
    let tileset = r#"<tileset firstgid="1" source="garden.tsx"/>"#;
    Ok(format!(r#"<map {size} tilewidth="16" tileheight="16">{tileset}{layers}</map>"#).into())
}

/// RGBA noise in 15 colours, with one pixel in 16 transparent.
fn pixel_art(pixels: usize, rng: &mut Rng) -> Vec<u8> {
    let color = |index: u8| [16 * index, 255 - 8 * index, 64, if index == 0 { 0 } else { 255 }];
    (0..pixels).flat_map(|_| color(rng.bits() as u8 % 16)).collect()
}

pub fn sheet(side: usize) -> Result<Vec<u8>> {
    png(side, &pixel_art(side * side, &mut Rng::new(1)))
}

/// Opaque noise in every colour.
pub fn photo(side: usize) -> Result<Vec<u8>> {
    let mut rng = Rng::new(1);
    png(side, &Vec::from_iter((0..side * side).flat_map(|_| (rng.bits() | 0xFF).to_be_bytes())))
}

fn png(side: usize, rgba: &[u8]) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side as u32, side as u32);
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
