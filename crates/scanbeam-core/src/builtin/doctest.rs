//! What the examples in the reference draw with and check against. It is not for games.

use core::fmt::Write;

use scanbeam_format::sound::{Encoding, TAIL};

use crate::audio::Sample;
use crate::audio::sampled::Clip;
use crate::game::{Console, Context, Game};
use crate::graphics::*;
use crate::input::{Button, Buttons};
use crate::math::{Point, Projection, Rect, Size};
use crate::render::Canvas;

/// Asserts that `draw` gives `picture`, on a screen as large as that. [`Canvas`] explains its letters.
#[track_caller]
pub fn assert_draws(draw: impl FnOnce(&mut Canvas), picture: &str) {
    const SIDE: usize = 32;
    let rows = || picture.split_whitespace();
    let size = Size::new(rows().next().map_or(0, str::len) as i32, rows().count() as i32);
    let mut screen = Bitmap::<SIDE, SIDE>::default();
    screen.draw(|canvas| canvas.on_smaller_screen(size, draw));

    let mut drawn = heapless::String::<{ SIDE * (SIDE + 1) }>::new();
    for at in Rect::from(size).points() {
        let color = screen.get(at).expect("the picture is too large");
        _ = write!(drawn, "{}{}", if at.x == 0 { "\n" } else { "" }, letter(color));
    }
    assert!(drawn.split_whitespace().eq(rows()), "it drew:{drawn}");
}

/// The initial of the colour that has the same channels lit. It is a capital if they are fully lit.
#[inline]
fn letter(color: Color) -> char {
    let channels = color.to_rgb();
    let lit = channels.iter().fold(0, |lit, &channel| lit << 1 | usize::from(channel > 0));
    let is_full = channels.iter().all(|&channel| channel == 0 || channel == 255);
    char::from(if is_full { b".BGCRMYW" } else { b".bgcrmyw" }[lit])
}

/// The context of a game that has not started, on a 160x128 screen.
#[inline]
pub fn context() -> Context {
    struct Idle;

    impl Game for Idle {
        fn update(&mut self, _: &mut Context) {}

        fn draw(&self, _: &mut Canvas) {}
    }

    Console::new(Idle, Size::new(160, 128), 0).ctx
}

/// Moves on to a tick on which `button` has just been pressed.
#[inline]
pub fn press(ctx: &mut Context, button: Button) {
    ctx.input.update(Buttons::NONE);
    ctx.input.update(button.into());
}

/// The colours of all the art here. The first is transparent.
pub const COLORS: [Color; 6] =
    [Color::BLACK, Color::WHITE, Color::RED, Color::GREEN, Color::BLUE, Color::YELLOW];
static PALETTE: Palette = Palette::new(&COLORS);

/// An image from rows of up to eight letters.
macro_rules! image {
    ($($row:literal)+) => {{
        const ROWS: &[&str] = &[$($row),+];
        const SIZE: Size = Size::new(ROWS[0].len() as i32, ROWS.len() as i32);
        static LAYOUT: ImageLayout = ImageLayout::new(SIZE, Depth::Four, Transparency::Cutout);
        static WORDS: [u32; ROWS.len()] = [$(packed($row)),+];
        static IMAGE: Image = Image::new(&LAYOUT, &PALETTE, &WORDS);
        &IMAGE
    }};
}

/// A row's indices into [`COLORS`], with the leftmost in the lowest bits.
const fn packed(row: &str) -> u32 {
    let (mut word, mut rest) = (0, row.as_bytes());
    while let [before @ .., letter] = rest {
        let mut index = 0;
        while b".WRGBY"[index] != *letter {
            index += 1;
        }
        (word, rest) = (word << 4 | index as u32, before);
    }
    word
}

pub static FLAG: &Image = image!("WRR" "WRR" "W..");
pub static FRAME: &Image = image!("YWY" "WBW" "YWY");

/// Two frames of ten ticks each.
pub static WAVE: Animation = Animation::new(&[
    Frame { image: FLAG, millis: 160 },
    Frame { image: image!("WR." "WRR" "W.R"), millis: 160 },
]);

pub const SOLID: u32 = 1;
pub const GRASS: Cell = Cell::new(0);
pub const WATER: Cell = Cell::new(1);
pub const WALL: Cell = Cell::new(2);

/// Tiles of 2x2 pixels.
pub static TILES: Tileset = Tileset::new(&[
    Tile::new(image!("GG" "GG")),
    Tile::new(image!("BB" "BB")),
    Tile { image: Some(image!("WW" "WW")), kind: &TileKind { flags: SOLID, ..TileKind::PLAIN } },
]);

/// A layer of three columns and two rows.
const fn layer(keys: &'static [u8; 6]) -> TileLayer {
    TileLayer::new(TileLayerData {
        size: Size::new(3, 2),
        projection: Projection::orthogonal(2, 2),
        tileset: &TILES,
        legend: &[Cell::EMPTY, GRASS, WATER, WALL],
        keys: Keys::Narrow(keys),
        order: PaintOrder::RIGHT_DOWN,
        style: LayerStyle::PLAIN,
    })
}

/// Grass, with water on the right.
pub static GROUND: TileLayer = layer(&[1, 1, 2, 1, 2, 2]);
/// A wall in the top left cell, and one in the bottom right.
pub static WALLS: TileLayer = layer(&[3, 0, 0, 0, 0, 3]);

pub static MAP: Map = Map {
    bounds: Rect::new(0, 0, 6, 4),
    background: None,
    layers: &[MapLayer::Tiles(&GROUND), MapLayer::Tiles(&WALLS)],
};

pub static SKY: ImageLayer = ImageLayer {
    image: image!("YBB" "BBB"),
    at: Point::ZERO,
    repeat_x: true,
    repeat_y: false,
    style: LayerStyle::PLAIN,
};

/// A font with a space, `H` and `I`, whose lines are four pixels apart.
pub static TINY: Font = {
    const fn glyph(character: char, start: u32, width: u8) -> Glyph {
        Glyph { character, start, width, height: 3, left: 0, top: 0, advance: width + 1 }
    }
    const GLYPHS: [Glyph; 3] = [glyph(' ', 0, 1), glyph('H', 3, 3), glyph('I', 6, 1)];
    Font::new(&GLYPHS, &[0, 0, 0, 0b101, 0b111, 0b101, 1, 1, 1], 4)
};

/// A short recording, which is silent.
pub const KNOCK: Sample = {
    static CLIP: Clip = Clip::new(&[0; 64 + TAIL], Encoding::Pcm8, 64, None, 1 << 24, 1 << 15);
    Sample::new(&CLIP)
};
