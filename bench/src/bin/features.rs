//! One scene for each drawing feature, on random art. The input is the scene's name.
//!
//! `xtask` takes the names from the arms of the two `match`es.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::boxed::Box;
use alloc::vec::Vec;

use scanbeam_bench::rig::{count_frames, flash, keyed};
use scanbeam_core::graphics::{Depth::*, Transparency::*, *};
use scanbeam_core::math::Projection;
use scanbeam_core::panel::{Format, Panel, Rotation, Screen};
use scanbeam_core::prelude::*;

scanbeam_guest::main!(main);

const FRAMES: u32 = 6;
const SQUARE: Screen = Screen::new(Panel::ST7789_240X240);
const PACKED: Screen = SQUARE.with_format(Format::Rgb444);
const NIGHT: Tint = Tint::multiply(Color::hex(0x6070C0));

fn main() {
    let (name, rng) = (str::from_utf8(scanbeam_guest::input()).expect("a name"), &mut Rng::new(1));
    let town = Grid { tile: (16, 16).into(), depth: Four, kinds: 24, turned: false, in_runs: true };
    let unique = Grid { kinds: 400, in_runs: false, ..town };
    let oled = Screen::new(Panel::named("ssd1306-128x64").expect("a panel"));
    let wide = Screen::new(Panel::named("ili9341-240x320").expect("a panel"));
    match name {
        "tiles" => scroll(SQUARE, town.layer(rng), nothing),
        "tiles_rgb444" => scroll(PACKED, town.layer(rng), nothing),
        "tiles_320x240" => scroll(wide.with_rotation(Rotation::Deg90), town.layer(rng), nothing),
        "tiles_oled" => scroll(oled, town.layer(rng), nothing),
        "tiles_shrunk_to_oled" => {
            scroll(oled.at_least((160, 128).into()), town.layer(rng), nothing)
        }
        "tiles_scaled_200" => {
            scroll(SQUARE.with_logical((200, 200).into()), town.layer(rng), nothing)
        }
        "tiles_8x8" => scroll(SQUARE, Grid { tile: (8, 8).into(), ..town }.layer(rng), nothing),
        "tiles_13x11" => scroll(SQUARE, Grid { tile: (13, 11).into(), ..town }.layer(rng), nothing),
        "tiles_shared" => scroll(SQUARE, shared(town.layer(rng)), nothing),
        "unique_1_bit" => scroll(SQUARE, Grid { depth: One, ..unique }.layer(rng), nothing),
        "unique_2_bits" => scroll(SQUARE, Grid { depth: Two, ..unique }.layer(rng), nothing),
        "unique_4_bits" => scroll(SQUARE, unique.layer(rng), nothing),
        "unique_8_bits" => scroll(SQUARE, Grid { depth: Eight, ..unique }.layer(rng), nothing),
        "unique_16_bits" => scroll(SQUARE, Grid { depth: Sixteen, ..unique }.layer(rng), nothing),
        "unique_8x8" => scroll(SQUARE, Grid { tile: (8, 8).into(), ..unique }.layer(rng), nothing),
        "unique_turned" => scroll(SQUARE, Grid { turned: true, ..unique }.layer(rng), nothing),
        "parallax" => {
            let [near, nearer] =
                [2, 3].map(|speed| props(rng, Projection::orthogonal(16, 16), 16, speed));
            scroll(SQUARE, town.layer(rng), |canvas| {
                [near, nearer].into_iter().for_each(|layer| canvas.layer(layer))
            });
        }
        "isometric" => {
            let view = Projection::isometric(32, 16).with_origin(120, -200);
            let (floor, walls) = (diamonds(rng, view), props(rng, view, 40, 1));
            scroll(SQUARE, floor, |canvas| canvas.layer(walls));
        }
        "fade" => {
            let layer = town.layer(rng);
            count_frames(PACKED, FRAMES, |canvas, frame| {
                canvas.tinted(Tint::fade(Color::BLACK, 40 * frame as u8), |canvas| {
                    canvas.layer(layer)
                });
            });
        }
        "photo_tinted" => {
            let photo = image(rng, (256, 256).into(), Sixteen, Opaque, &Palette::EMPTY);
            count_frames(PACKED, FRAMES, |canvas, frame| {
                canvas.tint(NIGHT);
                canvas.sprite(photo, (-(frame as i32), 0));
            });
        }
        "translucent_screen" => {
            scroll(SQUARE, town.layer(rng), |canvas| canvas.clear(Color::BLUE.alpha(100)))
        }
        "translucent_screen_rgb444" => {
            scroll(PACKED, town.layer(rng), |canvas| canvas.clear(Color::BLUE.alpha(100)))
        }
        "text_page" => {
            let text = "Pack my box with five dozen jugs of fine liquor, Zoë. ".repeat(20);
            count_frames(SQUARE, FRAMES, |canvas, frame| {
                canvas.text(&text, (0, -(frame as i32)), TextStyle::new(Color::WHITE).wrap(240));
            });
        }
        _ => crowd(name, town.layer(rng), rng),
    }
}

/// The scenes that scatter many things over a scrolling map.
fn crowd(name: &str, ground: &'static TileLayer, rng: &mut Rng) {
    let palette = palette(rng, 16);
    let [cutout, soft] =
        [Cutout, Blended].map(|kind| image(rng, (16, 16).into(), Four, kind, palette));
    let rich = image(rng, (16, 16).into(), Sixteen, Cutout, &Palette::EMPTY);
    let mut scatter = |count, side: i32, draw: &dyn Fn(&mut Canvas, Point, i32)| {
        let places =
            Vec::from_iter((0..count).map(|_| Point::new(rng.range(0..side), rng.range(0..side))));
        scroll(SQUARE, ground, |canvas| {
            (0..).zip(&places).for_each(|(n, &at)| draw(canvas, at, n))
        });
    };
    let spark = |canvas: &mut Canvas, at, _| canvas.fill_rect(Rect::at(at, (2, 2)), Color::YELLOW);
    match name {
        "sprites_200" => {
            scatter(200, 240, &|canvas, at, n| canvas.sprite(cutout.flip_x(n % 2 == 0), at))
        }
        "sprites_turned_60" => {
            scatter(60, 240, &|canvas, at, n| canvas.sprite(cutout.turn(n | 1), at))
        }
        "sprites_zoomed_30" => scatter(30, 240, &|canvas, at, _| canvas.sprite(cutout.zoom(3), at)),
        "sprites_16_bits_60" => scatter(60, 240, &|canvas, at, _| canvas.sprite(rich, at)),
        "sprites_soft_60" => scatter(60, 240, &|canvas, at, _| canvas.sprite(soft, at)),
        "sprites_translucent_60" => {
            scatter(60, 240, &|canvas, at, _| canvas.sprite(cutout.opacity(128), at))
        }
        "shadows_30" => scatter(30, 240, &|canvas, at, _| {
            canvas.fill_ellipse(Rect::at(at, (24, 12)), Color::BLACK.alpha(80))
        }),
        "circles_30" => scatter(30, 240, &|canvas, at, _| canvas.circle(at, 20, Color::WHITE)),
        "lines_30" => scatter(30, 240, &|canvas, at, _| canvas.line((120, 120), at, Color::WHITE)),
        "rects_500" => scatter(500, 240, &spark),
        "particles_500" => particles(500, 240, ground, rng),
        "particles_500_in_a_heap" => particles(500, 40, ground, rng),
        "particles_1000" => particles(1000, 240, ground, rng),
        _ => panic!("no scene is called {name}"),
    }
}

/// Sparks of 2x2 pixels, anywhere in a square.
fn particles(count: usize, side: i32, ground: &'static TileLayer, rng: &mut Rng) {
    static SPARK: ParticleStyle =
        ParticleStyle { count: 1, size: (2, 2), scatter: 0, ..ParticleStyle::SPARKS };
    let mut particles = Box::new(Particles::<1000>::new());
    for _ in 0..count {
        particles.emit(&SPARK, (rng.range(0..side), rng.range(0..side)), rng);
    }
    scroll(SQUARE, ground, |canvas| particles.draw(canvas));
}

fn nothing(_: &mut Canvas) {}

/// Scrolls `layer`, so that every pixel is painted on every frame, with `over` on top.
fn scroll(screen: Screen, layer: &'static TileLayer, over: impl Fn(&mut Canvas)) {
    count_frames(screen, FRAMES, |canvas, frame| {
        canvas.scroll_to((3 * frame as i32, 2 * frame as i32));
        canvas.layer(layer);
        over(canvas);
    });
}

fn palette(rng: &mut Rng, colors: usize) -> &'static Palette {
    flash(Palette::new(
        Vec::from_iter((0..colors).map(|_| Color::from_rgb565(rng.bits() as u16))).leak(),
    ))
}

/// Noise. Unless it is opaque, only the diamond that fits in it shows.
fn image(
    rng: &mut Rng,
    size: Size,
    depth: Depth,
    transparency: Transparency,
    palette: &'static Palette,
) -> &'static Image {
    let Size { width, height } = size;
    let shows = |x: i32, y: i32| {
        let distance = (2 * x + 1 - width).abs() * height + (2 * y + 1 - height).abs() * width;
        transparency == Opaque || distance <= width * height
    };
    let mut words = Vec::new();
    let mut plane = |bits: i32, value: &mut dyn FnMut() -> u32| {
        for Point { x, y } in Rect::from(size).points() {
            words.extend((x * bits % 32 == 0).then_some(0));
            let value = if shows(x, y) { value() & ((1 << bits) - 1) } else { 0 };
            words.last_mut().into_iter().for_each(|word| *word |= value << (x * bits % 32));
        }
    };
    plane(depth as i32, &mut || rng.bits() | u32::from(transparency != Opaque));
    match (depth, transparency) {
        (Sixteen, Cutout) => plane(1, &mut || 1),
        (_, Blended) => words.extend([0x8040_2000, 0xFFC0_A090, u32::MAX, u32::MAX]),
        _ => {}
    }
    flash(Image::new(flash(ImageLayout::new(size, depth, transparency)), palette, words.leak()))
}

/// An opaque layer with eight palettes.
#[derive(Clone, Copy)]
struct Grid {
    tile: Size,
    depth: Depth,
    kinds: i32,
    turned: bool,
    /// Whether two cells in three repeat their left neighbour. If not, no row has a tile twice.
    in_runs: bool,
}

impl Grid {
    fn layer(self, rng: &mut Rng) -> &'static TileLayer {
        let palettes = [(); 8].map(|()| {
            palette(rng, if self.depth == Sixteen { 0 } else { 1 << self.depth as usize })
        });
        let art = |kind: i32| {
            Tile::new(image(rng, self.tile, self.depth, Opaque, palettes[kind as usize % 8]))
        };
        let tiles = Vec::from_iter((0..self.kinds).map(art));
        let mut kind = 0;
        let projection = Projection::orthogonal(self.tile.width, self.tile.height);
        layer(tiles, projection, 1, || {
            kind = if !self.in_runs {
                kind + 1
            } else if rng.chance(2, 3) {
                kind
            } else {
                rng.range(0..self.kinds)
            };
            let turn = Orientation::new(rng.chance(1, 2), rng.chance(1, 2), rng.chance(1, 2));
            Cell::new((kind % self.kinds) as u16).with_orientation(if self.turned {
                turn
            } else {
                Orientation::UPRIGHT
            })
        })
    }
}

/// The same layer, stored as a compact map is: in the shortest strips, which cost the most.
fn shared(layer: &TileLayer) -> &'static TileLayer {
    let (data, count) = (*layer.data(), (layer.size().width * layer.size().height) as u32);
    let Keys::Narrow(keys) = data.keys else { panic!("the legend is short") };
    let packed = |numbers: Vec<u32>| {
        let pairs =
            numbers.chunks(2).map(|pair| pair.iter().rfold(0, |high, low| high << 16 | low));
        Packed { bits: 16, words: Vec::from_iter(pairs.chain([0])).leak() }
    };
    let starts = packed((0..count).step_by(4).collect());
    let pool = packed(keys.iter().map(|&key| key.into()).collect());
    let keys = Keys::Shared(flash(Strips::new(keys.len(), 4, starts, pool)));
    flash(TileLayer::new(TileLayerData { keys, ..data }))
}

/// Cut-outs as wide as a cell, in one cell of four.
fn props(rng: &mut Rng, projection: Projection, height: i32, speed: i32) -> &'static TileLayer {
    let (size, palette) = (Size::new(projection.cell_size().width, height), palette(rng, 16));
    let tiles = Vec::from_iter((0..8).map(|_| Tile::new(image(rng, size, Four, Cutout, palette))));
    layer(tiles, projection, speed, || {
        if rng.chance(1, 4) { Cell::new(rng.range(0..8) as u16) } else { Cell::EMPTY }
    })
}

fn diamonds(rng: &mut Rng, projection: Projection) -> &'static TileLayer {
    let palette = palette(rng, 16);
    let tiles = Vec::from_iter(
        (0..8).map(|_| Tile::new(image(rng, projection.cell_size(), Four, Cutout, palette))),
    );
    layer(tiles, projection, 1, || Cell::new(rng.range(0..8) as u16))
}

fn layer(
    tiles: Vec<Tile>,
    projection: Projection,
    speed: i32,
    cell: impl FnMut() -> Cell,
) -> &'static TileLayer {
    let cells = Vec::from_iter(core::iter::repeat_with(cell).take(48 * 48));
    let (legend, keys) = keyed(cells.iter().copied());
    let style = LayerStyle {
        parallax: Vec2::pixels(speed, speed),
        parallax_origin: Point::new(120, 120),
        ..LayerStyle::PLAIN
    };
    let (tileset, order) =
        (flash(Tileset::new(tiles.leak())), PaintOrder::RIGHT_DOWN);
    flash(TileLayer::new(TileLayerData {
        size: Size::new(48, 48),
        projection,
        tileset,
        legend,
        keys,
        order,
        style,
    }))
}
