//! Draws a workload through the canvas, as a game would.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::vec::Vec;

use scanbeam_bench::rig::{count_frames, flash, keyed};
use scanbeam_bench::workload::{Art, Kind, Layer, Workload};
use scanbeam_core::graphics::*;
use scanbeam_core::math::Projection;
use scanbeam_core::panel::{Fit, Format, Panel, Screen};
use scanbeam_core::prelude::*;

scanbeam_guest::main!(main);

fn main() {
    let work: &Workload = flash(postcard::from_bytes(scanbeam_guest::input()).expect("a workload"));
    let scene = &work.scene;
    let colors =
        |bits: &Vec<u16>| Vec::from_iter(bits.iter().copied().map(Color::from_rgb565)).leak();
    let palettes =
        &*Vec::from_iter(scene.palettes.iter().map(|bits| Palette::new(colors(bits)))).leak();
    let images = |art: &'static [Art]| {
        &*Vec::from_iter(art.iter().map(|art| image(art, &palettes[0]))).leak()
    };
    let sprites = images(&work.sprites);
    let tileset = flash(Tileset {
        palettes: Vec::from_iter(palettes).leak(),
        ..Tileset::new(Vec::from_iter(images(&work.tiles).iter().map(Tile::new)).leak())
    });
    let layers = &*Vec::from_iter(scene.layers.iter().map(|cells| layer(cells, tileset))).leak();

    let panel = Panel::ALL.into_iter().find(|panel| panel.size == scene.panel.into());
    let screen = Screen::new(panel.expect("a panel of the workload's size"))
        .with_logical(scene.logical.into())
        .with_fit(Fit::Stretch)
        .with_format(if work.rgb444 { Format::Rgb444 } else { Format::Rgb565 });
    count_frames(screen, scene.frames.len() as u32, &|| {}, &|canvas, number| {
        let frame = &scene.frames[number as usize];
        canvas.clear(Color::from_rgb565(frame.clear));
        canvas.scroll_to(frame.camera);
        layers.iter().for_each(|layer| canvas.layer(layer));
        for draw in &frame.draws {
            match draw.kind {
                Kind::Sprite => {
                    let sprite = sprites[draw.id].palette(&palettes[draw.palette]);
                    canvas.scroll_to(frame.camera);
                    canvas.sprite(sprite.flip_x(draw.flip_x), (draw.x, draw.y));
                }
                Kind::Rect => {
                    canvas.hud();
                    canvas.fill_rect(
                        (draw.x, draw.y, draw.w, draw.h),
                        Color::from_rgb565(draw.colour),
                    );
                }
            }
        }
    });
}

fn image(art: &'static Art, palette: &'static Palette) -> Image {
    let transparency = if art.opaque { Transparency::Opaque } else { Transparency::Cutout };
    let layout = ImageLayout::new(Size::new(16, 16), Depth::Four, transparency);
    Image::new(flash(layout.storing(art.stored.into())), palette, &art.words)
}

fn layer(layer: &Layer, tileset: &'static Tileset) -> TileLayer {
    let (legend, keys) =
        keyed(layer.tiles.iter().zip(&layer.palettes).map(|(&tile, &palette)| match tile {
            0 => Cell::EMPTY,
            _ => Cell::new(tile).with_palette(palette),
        }));
    TileLayer::new(TileLayerData {
        size: Size::new(layer.width, layer.height),
        projection: Projection::orthogonal(16, 16),
        tileset,
        legend,
        keys,
        order: PaintOrder::RIGHT_DOWN,
        style: LayerStyle::PLAIN,
    })
}
