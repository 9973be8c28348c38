//! The island is stored in shared strips, with overlapping tiles.

extern crate std;

use std::io::Cursor;
use std::vec::Vec;

use scanbeam::graphics::Keys;
use scanbeam::prelude::*;

use super::maps::{TILESET, island};

const ISLAND: &str = include_str!("../../assets/island.tmx");

#[test]
fn every_cell_has_the_tile_that_the_file_gives_it() {
    let tables = ISLAND.split("csv\">").skip(1).map(|rest| rest.split('<').next().unwrap());
    let layers = [&island::GROUND, &island::PROPS, &island::LIGHT];
    assert_eq!(tables.clone().count(), layers.len());
    for (layer, table) in layers.into_iter().zip(tables) {
        assert!(matches!(layer.data().keys, Keys::Shared(_)));
        let written = table.split(',').map(|id| id.trim().parse::<u16>().unwrap().checked_sub(1));
        assert!(Rect::from(layer.size()).points().map(|at| layer.cell(at).tile()).eq(written));
    }
}

#[test]
fn every_still_tile_of_the_ground_has_the_sheets_pixels() {
    let mut decoder = png::Decoder::new(Cursor::new(include_bytes!("../../assets/ground.png")));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = std::vec![0; reader.output_buffer_size().unwrap()];
    let sheet = reader.next_frame(&mut bytes).unwrap();
    let (width, pixels) = (sheet.width as i32, bytes.as_chunks::<4>().0);

    let before = ISLAND.split_once("\" source=\"ground.tsx").unwrap().0;
    let first = before.rsplit('"').next().unwrap().parse::<usize>().unwrap() - 1;
    let tiles = Rect::new(0, 0, width / 16, sheet.height as i32 / 16).points();
    let kept = tiles.zip((first as u16..).map(Cell::new)).filter(|&(_, cell)| TILESET.has(cell));
    let stills = kept.filter_map(|(at, cell)| Some((at, TILESET.tile(cell).image?)));
    let stills = Vec::from_iter(stills);
    assert!(stills.len() > 400);
    for (tile, image) in stills {
        for at in Rect::new(0, 0, 16, 16).points() {
            let Point { x, y } = tile * 16 + at;
            let [red, green, blue, alpha] = pixels[(y * width + x) as usize];
            assert_eq!(image.pixel(at), Color::rgb(red, green, blue).alpha(alpha), "{x}, {y}");
        }
    }
}
