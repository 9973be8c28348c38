//! Random art. Each piece keeps its pixels in plain form beside what the engine is given.

use scanbeam_core::graphics::*;
use scanbeam_core::math::Projection;
use scanbeam_core::prelude::*;

pub fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

pub fn one_of<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    *rng.pick(options).unwrap()
}

pub fn color(rng: &mut Rng) -> Color {
    Color::from_rgb565(rng.bits() as u16)
}

pub fn colors(rng: &mut Rng, count: i32) -> &'static [Color] {
    (0..count).map(|_| color(rng)).collect::<Vec<_>>().leak()
}

pub fn opacity(rng: &mut Rng) -> u8 {
    if rng.chance(3, 4) { 255 } else { rng.range(-20..276).clamp(0, 255) as u8 }
}

pub fn tint(rng: &mut Rng) -> Tint {
    match rng.range(0..4) {
        0 => Tint::multiply(color(rng)),
        1 => Tint::fade(color(rng), rng.bits() as u8),
        _ => Tint::NONE,
    }
}

pub fn orientation(rng: &mut Rng) -> Orientation {
    Orientation::new(rng.chance(1, 3), rng.chance(1, 4), rng.chance(1, 4))
}

#[derive(Debug)]
pub struct Picture {
    pub image: &'static Image,
    /// The index or colour, and the alpha, of every pixel.
    pub rows: Vec<Vec<(u16, u8)>>,
}

/// Makes a picture of a size, which may have to fill it.
pub type Artist = fn(&mut Rng, Size, bool) -> &'static Picture;

impl Picture {
    /// A picture that `fills` has no margins, and mostly no transparency.
    pub fn random(rng: &mut Rng, size: Size, fills: bool) -> &'static Self {
        use {Depth::*, Transparency::*};
        let depth = one_of(rng, &[One, Two, Four, Four, Four, Eight, Sixteen]);
        let transparency =
            if fills { Opaque } else { one_of(rng, &[Opaque, Cutout, Cutout, Blended]) };
        Self::stored_as(depth, transparency, rng, size, fills)
    }

    /// Like [`random`](Self::random), with at most 16 colours and no soft edges.
    pub fn pixel_art(rng: &mut Rng, size: Size, fills: bool) -> &'static Self {
        let depth = one_of(rng, &[Depth::One, Depth::Two, Depth::Four, Depth::Four]);
        let is_opaque = fills || rng.chance(1, 4);
        let transparency = if is_opaque { Transparency::Opaque } else { Transparency::Cutout };
        Self::stored_as(depth, transparency, rng, size, fills)
    }

    fn stored_as(
        depth: Depth,
        transparency: Transparency,
        rng: &mut Rng,
        size: Size,
        fills: bool,
    ) -> &'static Self {
        use {Depth::*, Transparency::*};
        let mut stored = Rect::from(size);
        if !fills {
            let mut margin = |length: i32| rng.range(-2..=length / 3).max(0);
            let (left, top) = (margin(size.width), margin(size.height));
            stored = Rect::from_edges(
                left,
                top,
                size.width - margin(size.width),
                size.height - margin(size.height),
            );
        }
        let values = if depth == Sixteen { 1 << 16 } else { rng.range(2..=1 << depth as i32) };
        let palette = colors(rng, if depth == Sixteen { 0 } else { values });
        let alphas: Vec<u8> = palette.iter().map(|_| opacity(rng)).collect();
        let mut rows = vec![vec![(0, 0); size.width as usize]; size.height as usize];
        for at in stored.points() {
            // Real sprites have gaps, which painters step over.
            let is_gap = transparency == Cutout && at.y % 4 == 1 && at.x % 24 < 17;
            let value = rng.range(0..values) as u16 * u16::from(!is_gap);
            let alpha = match (transparency, depth) {
                (Opaque, _) => 255,
                (Cutout, Sixteen) => one_of(rng, &[0, 255]),
                (Cutout, _) => {
                    if value == 0 {
                        0
                    } else {
                        255
                    }
                }
                (Blended, Sixteen) => opacity(rng),
                (Blended, _) => alphas[usize::from(value)],
            };
            rows[at.y as usize][at.x as usize] = (value, alpha);
        }

        let plane = |bits: usize, field: fn(&(u16, u8)) -> u32| -> Vec<u32> {
            let rows = rows[stored.y as usize..stored.bottom() as usize].iter();
            rows.flat_map(|row| {
                pack(row[stored.x as usize..stored.right() as usize].iter().map(field), bits)
            })
            .collect()
        };
        let mut words = plane(depth as usize, |pixel| pixel.0.into());
        words.extend(match (transparency, depth) {
            (Cutout, Sixteen) => plane(1, |pixel| (pixel.1 & 1).into()),
            (Blended, Sixteen) => plane(8, |pixel| pixel.1.into()),
            (Blended, _) => pack(alphas.iter().map(|&alpha| alpha.into()), 8),
            _ => Vec::new(),
        });
        let anchor = rng.chance(1, 2).then(|| Point::new(rng.range(-4..30), rng.range(-4..30)));
        let (palette, words) = (leak(Palette::new(palette)), words.leak());
        let layout = ImageLayout::new(size, depth, transparency).storing(stored).anchored(anchor);
        leak(Self { image: leak(Image::new(leak(layout), palette, words)), rows })
    }
}

fn pack(fields: impl Iterator<Item = u32>, bits: usize) -> Vec<u32> {
    let fields: Vec<u32> = fields.collect();
    fields
        .chunks(32 / bits)
        .map(|word| word.iter().rev().fold(0, |word, field| word << bits | field))
        .collect()
}

/// Each frame of an animated tile lasts this many ticks.
pub const FRAME_TICKS: u32 = 2;

#[derive(Debug)]
pub struct Level {
    pub layer: &'static TileLayer,
    pub cells: Vec<Cell>,
    /// The frames of each tile.
    pub tiles: Vec<Vec<&'static Picture>>,
}

impl Level {
    pub fn random(rng: &mut Rng) -> &'static Self {
        Self::by(Picture::random, rng)
    }

    pub fn by(artist: Artist, rng: &mut Rng) -> &'static Self {
        let side = |rng: &mut Rng| one_of(rng, &[16, 16, 8, 24, 5, 13]);
        let width = side(rng);
        let cell = Size::new(width, if rng.chance(2, 3) { width } else { side(rng) });
        let (solid, regular) = (rng.chance(1, 3), rng.chance(2, 3));
        let projection =
            if regular { Projection::orthogonal(cell.width, cell.height) } else { projection(rng) };
        let projection = projection.with_origin(rng.range(-60..20), rng.range(-60..20));

        let mut tiles = Vec::new();
        let mut pictures = Vec::new();
        for _ in 0..6 {
            let size = if regular { cell } else { Size::new(rng.range(1..30), rng.range(1..40)) };
            let (count, fills) =
                (one_of(rng, &[1, 1, 1, 1, 3, i32::from(solid)]), solid || rng.chance(1, 2));
            let frames: Vec<_> = (0..count).map(|_| artist(rng, size, fills)).collect();
            let timed =
                frames.iter().map(|frame| Frame { image: frame.image, millis: 16 * FRAME_TICKS });
            let (image, animation) = match frames[..] {
                [] => (None, None),
                [only] => (Some(only.image), None),
                _ => (None, Some(leak(Animation::new(timed.collect::<Vec<_>>().leak())))),
            };
            let offset = [(); 2].map(|()| if regular { 0 } else { rng.range(-8..8) as i16 });
            tiles.push(Tile {
                image,
                kind: leak(TileKind { offset, animation, ..TileKind::PLAIN }),
            });
            pictures.push(frames);
        }
        let palettes = [5, 16, 256].map(|count| leak(Palette::new(colors(rng, count))));
        let tileset = leak(Tileset { palettes: leak(palettes), ..Tileset::new(tiles.leak()) });

        let entries = one_of(rng, &[2, 5, 40]);
        let mut legend: Vec<Cell> = (0..entries).map(|_| Self::cell(rng)).collect();
        if !solid {
            legend[one_of(rng, &[0, 0, 0, 1])] = Cell::EMPTY;
        }
        let size = Size::new(rng.range(1..40), rng.range(1..40));
        let keys: Vec<u8> = (0..size.width * size.height)
            .map(|_| rng.range(-entries..entries).max(0) as u8)
            .collect();
        let cells = keys.iter().map(|&key| legend[usize::from(key)]).collect();
        let keys = stored(rng, keys);
        let order = PaintOrder { leftwards: rng.chance(1, 4), upwards: rng.chance(1, 4) };
        let data = TileLayerData {
            size,
            projection,
            tileset,
            legend: legend.leak(),
            keys,
            order,
            style: style(rng),
        };
        leak(Self { layer: leak(TileLayer::new(data)), cells, tiles: pictures })
    }

    /// Each cell's place, and what stands there.
    pub fn cells_after(&self, edits: &[(Point, Cell)]) -> Vec<(Point, Cell)> {
        let size = self.layer.size();
        let mut cells: Vec<_> = Rect::from(size).points().zip(self.cells.iter().copied()).collect();
        edits.iter().for_each(|&(at, cell)| cells[(at.y * size.width + at.x) as usize].1 = cell);
        cells
    }

    pub fn cell(rng: &mut Rng) -> Cell {
        let cell = Cell::new(rng.range(0..6) as u16);
        let cell = if rng.chance(1, 3) { cell.with_palette(rng.range(0..3) as u8) } else { cell };
        if rng.chance(1, 3) { cell.with_orientation(orientation(rng)) } else { cell }
    }
}

/// The keys in any of their forms. Strips are stored last first.
fn stored(rng: &mut Rng, keys: Vec<u8>) -> Keys {
    match rng.range(0..8) {
        0 => return Keys::Wide(Vec::from_iter(keys.into_iter().map(u16::from)).leak()),
        1..6 => return Keys::Narrow(keys.leak()),
        _ => {}
    }
    let packed = |numbers: Vec<usize>, bits: u8| {
        let each_bit =
            numbers.iter().flat_map(|number| (0..bits).map(move |bit| number >> bit & 1));
        let words = pack(each_bit.chain([0; 32]).map(|bit| bit as u32), 1);
        Packed { bits, words: words.leak() }
    };
    let length = one_of(rng, &[1, 4, 16]);
    let pool = keys.chunks(length).rev().flatten().map(|&key| key.into()).collect();
    let starts = (1..=keys.len().div_ceil(length)).map(|n| keys.len().saturating_sub(n * length));
    let starts = packed(starts.collect(), rng.range(11..32) as u8);
    let pool = packed(pool, rng.range(6..=16) as u8);
    Keys::Shared(leak(Strips::new(keys.len(), length, starts, pool)))
}

fn projection(rng: &mut Rng) -> Projection {
    loop {
        let [a, b] = [(); 2].map(|()| (rng.range(-20..=20), rng.range(-20..=20)));
        match rng.range(0..4) {
            0 => return Projection::isometric(32, 16),
            1 => return Projection::orthogonal(16, 16),
            2 => {
                use scanbeam_core::math::Stagger::*;
                let stagger =
                    [OddRows, EvenRows, OddColumns, EvenColumns][rng.range(0..4) as usize];
                let (width, height) = (2 * rng.range(4..12), 2 * rng.range(4..12));
                return Projection::hexagonal(width, height, rng.range(0..9), stagger);
            }
            _ if (a.0 * b.1 - a.1 * b.0).abs() > 30 => return Projection::new((0, 0), a, b),
            _ => {}
        }
    }
}

pub fn style(rng: &mut Rng) -> LayerStyle {
    let parallax = [(); 2].map(|()| one_of(rng, &[fx!(1), fx!(1), fx!(1), fx!(0.3), fx!(0)]));
    LayerStyle {
        visible: true,
        opacity: opacity(rng),
        tint: tint(rng),
        parallax: Vec2::new(parallax[0], parallax[1]),
        parallax_origin: Point::new(rng.range(0..100), rng.range(0..100)),
    }
}
