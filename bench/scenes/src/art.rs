//! Random art. It is worked out at build time, so that it lies in flash as a game's does.

use scanbeam_core::graphics::{Depth::*, Transparency::*, *};
use scanbeam_core::math::{Point, Projection, Size, Vec2};

/// The same random number for the same `seed` and `n`.
pub const fn random(seed: u32, n: usize) -> u32 {
    let mixed = (n as u32 ^ seed << 20).wrapping_mul(0x9E37_79B1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D);
    mixed ^ mixed >> 14
}

/// An array whose item `$n` is `$item`, in a constant.
macro_rules! array {
    ($length:expr, |$n:ident| $item:expr) => {{
        let mut $n = 0usize;
        let mut items = [$item; $length];
        while $n < $length {
            items[$n] = $item;
            $n += 1;
        }
        items
    }};
}

const fn part<T>(all: &'static [T], nth: usize, length: usize) -> &'static [T] {
    all.split_at(nth * length).1.split_at(length).0
}

const fn words(size: Size, bits: usize) -> usize {
    (size.width as usize * bits).div_ceil(32) * size.height as usize
}

static COLORS: [Color; 8 * 256] = array!(8 * 256, |n| Color::from_rgb565(random(1, n) as u16));
static SMALL_PALETTES: [Palette; 8] = palettes(16);
static LARGE_PALETTES: [Palette; 8] = palettes(256);

const fn palettes(colors: usize) -> [Palette; 8] {
    let (mut palettes, mut n) = ([Palette::EMPTY; 8], 0);
    while n < 8 {
        (palettes[n], n) = (Palette::new(part(&COLORS, n, colors)), n + 1);
    }
    palettes
}

/// Word `n` of a run of pictures that are noise in the diamond that fits `size`, and zero round it.
const fn diamond(size: Size, bits: usize, n: usize) -> u32 {
    let Size { width, height } = size;
    let (pitch, per_word) = (words(size, bits) / height as usize, 32 / bits);
    let (y, mut word, mut nth) = ((n / pitch) as i32 % height, 0, 0);
    while nth < per_word {
        let x = (n % pitch * per_word + nth) as i32;
        if (2 * x + 1 - width).abs() * height + (2 * y + 1 - height).abs() * width <= width * height
        {
            word |= (random(2, n * 32 + nth) & ((1 << bits) - 1) | 1) << (nth * bits);
        }
        nth += 1;
    }
    word
}

/// `$count` cut-outs of 4 bits.
macro_rules! diamonds {
    ($count:expr, $width:expr, $height:expr) => {{
        const SIZE: Size = Size::new($width, $height);
        const EACH: usize = words(SIZE, 4);
        static LAYOUT: ImageLayout = ImageLayout::new(SIZE, Four, Cutout);
        static WORDS: [u32; $count * EACH] = array!($count * EACH, |n| diamond(SIZE, 4, n));
        array!($count, |n| Image::new(&LAYOUT, &SMALL_PALETTES[0], part(&WORDS, n, EACH)))
    }};
}

const TILE: Size = Size::new(16, 16);

pub static CUTOUT: Image = diamonds!(1, 16, 16)[0];
pub static ROCK: Image = diamonds!(1, 32, 32)[0];

pub static SOFT: Image = {
    const ALPHAS: [u32; 4] = [0x8040_2000, 0xFFC0_A090, u32::MAX, u32::MAX];
    static WORDS: [u32; 36] =
        array!(36, |n| if n < 32 { diamond(TILE, 4, n) } else { ALPHAS[n % 4] });
    Image::new(&const { ImageLayout::new(TILE, Four, Blended) }, &SMALL_PALETTES[0], &WORDS)
};

pub static RICH: Image = {
    static WORDS: [u32; 144] =
        array!(144, |n| if n < 128 { diamond(TILE, 16, n) } else { diamond(TILE, 1, n % 16) });
    Image::new(&const { ImageLayout::new(TILE, Sixteen, Cutout) }, &Palette::EMPTY, &WORDS)
};

pub static PHOTO: Image = {
    static LAYOUT: ImageLayout = ImageLayout::new(Size::new(256, 240), Sixteen, Opaque);
    static WORDS: [u32; 128 * 240] = array!(128 * 240, |n| random(3, n));
    Image::new(&LAYOUT, &Palette::EMPTY, &WORDS)
};

const SIDE: usize = 48;
const CELLS: usize = SIDE * SIDE;

const fn layer(
    tileset: &'static Tileset,
    legend: &'static [Cell],
    keys: Keys,
    projection: Projection,
    speed: i32,
) -> TileLayer {
    let (parallax, parallax_origin) = (Vec2::pixels(speed, speed), Point::new(120, 120));
    let style = LayerStyle { parallax, parallax_origin, ..LayerStyle::PLAIN };
    let (size, order) = (Size::new(SIDE as i32, SIDE as i32), PaintOrder::RIGHT_DOWN);
    TileLayer::new(TileLayerData { size, projection, tileset, legend, keys, order, style })
}

/// A layer of `$kinds` opaque tiles in eight palettes.
macro_rules! opaque_layer {
    ($width:expr, $height:expr, $depth:expr, $kinds:expr, $legend:expr, $keys:expr) => {{
        const EACH: usize = words(Size::new($width, $height), $depth as usize);
        static LAYOUT: ImageLayout = ImageLayout::new(Size::new($width, $height), $depth, Opaque);
        static WORDS: [u32; $kinds * EACH] = array!($kinds * EACH, |n| random(4, n));
        static IMAGES: [Image; $kinds] = array!($kinds, |n| {
            let palettes = if matches!($depth, Eight) { &LARGE_PALETTES } else { &SMALL_PALETTES };
            Image::new(&LAYOUT, &palettes[n % 8], part(&WORDS, n, EACH))
        });
        static TILES: [Tile; $kinds] = array!($kinds, |n| Tile::new(&IMAGES[n]));
        static TILESET: Tileset = Tileset::new(&TILES);
        layer(
            &TILESET,
            part(&$legend, 0, $kinds),
            $keys,
            Projection::orthogonal($width, $height),
            1,
        )
    }};
}

static UPRIGHT: [Cell; 400] = array!(400, |n| Cell::new(n as u16));
static TURNED: [Cell; 400] = array!(400, |n| {
    let bits = random(5, n);
    UPRIGHT[n].with_orientation(Orientation::new(bits & 1 == 0, bits & 2 == 0, bits & 4 == 0))
});

/// Two cells in three repeat their left neighbour.
static IN_RUNS: [u8; CELLS] = array!(CELLS, |n| {
    let mut first = n;
    while first > 0 && !random(6, first).is_multiple_of(3) {
        first -= 1;
    }
    (random(7, first) % 24) as u8
});
/// No row has a tile twice.
static EACH_ONCE: [u16; CELLS] = array!(CELLS, |n| (n % 400) as u16);

pub static TOWN: TileLayer = opaque_layer!(16, 16, Four, 24, UPRIGHT, Keys::Narrow(&IN_RUNS));
pub static TOWN_8X8: TileLayer = opaque_layer!(8, 8, Four, 24, UPRIGHT, Keys::Narrow(&IN_RUNS));
pub static TOWN_13X11: TileLayer = opaque_layer!(13, 11, Four, 24, UPRIGHT, Keys::Narrow(&IN_RUNS));
pub static UNIQUE_1: TileLayer = opaque_layer!(16, 16, One, 400, UPRIGHT, Keys::Wide(&EACH_ONCE));
pub static UNIQUE_2: TileLayer = opaque_layer!(16, 16, Two, 400, UPRIGHT, Keys::Wide(&EACH_ONCE));
pub static UNIQUE_4: TileLayer = opaque_layer!(16, 16, Four, 400, UPRIGHT, Keys::Wide(&EACH_ONCE));
pub static UNIQUE_8: TileLayer = opaque_layer!(16, 16, Eight, 400, UPRIGHT, Keys::Wide(&EACH_ONCE));
pub static UNIQUE_16: TileLayer =
    opaque_layer!(16, 16, Sixteen, 400, UPRIGHT, Keys::Wide(&EACH_ONCE));
pub static UNIQUE_8X8: TileLayer = opaque_layer!(8, 8, Four, 400, UPRIGHT, Keys::Wide(&EACH_ONCE));
pub static UNIQUE_TURNED: TileLayer =
    TileLayer::new(TileLayerData { legend: &TURNED, ..*UNIQUE_4.data() });

/// [`TOWN`], stored as a compact map is: in the shortest strips, which cost the most.
pub static TOWN_SHARED: TileLayer = {
    static STARTS: [u32; CELLS / 8 + 1] =
        array!(CELLS / 8 + 1, |n| (8 * n + ((8 * n + 4) << 16)) as u32);
    static POOL: [u32; CELLS / 2 + 1] = array!(CELLS / 2 + 1, |n| IN_RUNS[2 * n % CELLS] as u32
        | (IN_RUNS[(2 * n + 1) % CELLS] as u32) << 16);
    static STRIPS: Strips = Strips::new(
        CELLS,
        4,
        Packed { bits: 16, words: &STARTS },
        Packed { bits: 16, words: &POOL },
    );
    TileLayer::new(TileLayerData { keys: Keys::Shared(&STRIPS), ..*TOWN.data() })
};

/// A layer of eight cut-outs, with one in every `$one_in` cells.
macro_rules! cutout_layer {
    ($width:expr, $height:expr, $one_in:expr, $projection:expr, $speed:expr) => {{
        static IMAGES: [Image; 8] = diamonds!(8, $width, $height);
        static TILES: [Tile; 8] = array!(8, |n| Tile::new(&IMAGES[n]));
        static TILESET: Tileset = Tileset::new(&TILES);
        static LEGEND: [Cell; 9] =
            array!(9, |n| if n == 0 { Cell::EMPTY } else { Cell::new(n as u16 - 1) });
        static KEYS: [u8; CELLS] = array!(CELLS, |n| match random(7 + $speed, n) % (8 * $one_in) {
            tile @ 0..8 => tile as u8 + 1,
            _ => 0,
        });
        layer(&TILESET, &LEGEND, Keys::Narrow(&KEYS), $projection, $speed)
    }};
}

const DIAMONDS: Projection = Projection::isometric(32, 16).with_origin(120, -200);

pub static PROPS: TileLayer = cutout_layer!(16, 32, 8, Projection::orthogonal(16, 16), 1);
pub static NEAR: TileLayer = cutout_layer!(16, 16, 4, Projection::orthogonal(16, 16), 2);
pub static NEARER: TileLayer = cutout_layer!(16, 16, 4, Projection::orthogonal(16, 16), 3);
pub static FLOOR: TileLayer = cutout_layer!(32, 16, 1, DIAMONDS, 1);
pub static WALLS: TileLayer = cutout_layer!(32, 40, 4, DIAMONDS, 1);
