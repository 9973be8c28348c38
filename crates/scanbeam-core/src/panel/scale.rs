//! Nearest-neighbour scaling inside a band buffer: pixel `d` of the viewport shows logical pixel
//! `d * logical / viewport`.
//!
//! The logical rows are painted at the end of the buffer and scaled towards its start. When
//! enlarging, the two may overlap, because writing never catches up with reading.

use core::cell::Cell;
use core::hint::black_box;

use bytemuck::must_cast_slice_mut;

use super::BandBuffer;
use crate::math::{Area, Size};

pub(super) const BAND_PIXELS: i32 = size_of::<BandBuffer>() as i32 / 2;

/// One axis of the scaling.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    logical: u32,
    shown: u32,
}

impl Axis {
    /// The logical pixel that a viewport pixel shows.
    #[inline]
    pub fn source(self, shown: i32) -> i32 {
        (shown as u32 * self.logical / self.shown.max(1)) as i32
    }

    /// The first viewport pixel that shows this logical pixel, or a later one.
    #[inline]
    pub fn start(self, logical: i32) -> i32 {
        (logical as u32 * self.shown).div_ceil(self.logical.max(1)) as i32
    }
}

#[derive(Clone, Copy)]
pub(super) struct Scaler {
    pub x: Axis,
    pub y: Axis,
    pub is_one_to_one: bool,
    pub enlarges: bool,
}

/// Scales a row of words to one row, or to two.
type RowScaler = fn(&[Cell<u32>], &[Cell<u32>], Option<&[Cell<u32>]>);

impl Scaler {
    pub const fn new(logical: Size, shown: Size) -> Self {
        Self {
            x: Axis { logical: logical.width as u32, shown: shown.width as u32 },
            y: Axis { logical: logical.height as u32, shown: shown.height as u32 },
            is_one_to_one: logical.width == shown.width && logical.height == shown.height,
            enlarges: logical.width <= shown.width && logical.height <= shown.height,
        }
    }

    /// The viewport pixels that show a logical area. When shrinking there may be none.
    #[inline]
    pub fn shown(&self, area: Area) -> Area {
        if self.is_one_to_one {
            return area;
        }
        Area::new(
            self.x.start(area.left),
            self.y.start(area.top),
            self.x.start(area.right),
            self.y.start(area.bottom),
        )
    }

    /// How many viewport pixels [`fill`](Self::fill) can take at once.
    pub fn capacity(&self) -> i32 {
        if self.enlarges { BAND_PIXELS } else { BAND_PIXELS / 2 }
    }

    /// Fills the start of `band` with `target`, an area of the viewport. `paint` paints logical areas.
    #[inline]
    pub fn fill(
        &self,
        target: Area,
        band: &mut BandBuffer,
        paint: &mut dyn FnMut(Area, &mut [u32]),
    ) {
        if self.is_one_to_one { paint(target, band) } else { self.fill_scaled(target, band, paint) }
    }

    #[inline(never)]
    fn fill_scaled(
        &self,
        target: Area,
        band: &mut BandBuffer,
        paint: &mut dyn FnMut(Area, &mut [u32]),
    ) {
        let (left, right) = (self.x.source(target.left), self.x.source(target.right - 1) + 1);
        let (width, target_width) = (right - left, target.width() as usize);
        let room =
            BAND_PIXELS - if self.enlarges { 0 } else { target.width() * target.height() + 1 };
        let fast = self.fast_path(target);
        let mut y = target.top;
        while y < target.bottom {
            let top = self.y.source(y);
            let end = self.y.start(top + room / width).min(target.bottom);
            let source = Area::new(left, top, right, self.y.source(end - 1) + 1);
            let pixels = (width * source.height()) as usize;
            let mut start = BAND_PIXELS as usize - pixels;
            paint(source, &mut band[start / 2..]);
            if start % 2 == 1 {
                // Painting starts on a word, but scaling in place counts on the very end.
                must_cast_slice_mut::<_, u16>(band)
                    .copy_within(start - 1..start - 1 + pixels, start);
            }
            let mut row = top;
            while y < end {
                let next = self.y.source(y);
                (start, row) = (start + ((next - row) * width) as usize, next);
                let copies = (self.y.start(row + 1).min(end) - y) as usize;
                let to = (y - target.top) as usize * target_width;
                let mut done = 1;
                if let Some(scale) = fast {
                    let words = Cell::from_mut(&mut band[..]).as_slice_of_cells();
                    let row_at = |pixel: usize, width: usize| &words[pixel / 2..][..width / 2];
                    let second = (copies > 1).then(|| row_at(to + target_width, target_width));
                    scale(row_at(start, width as usize), row_at(to, target_width), second);
                    done = 2;
                } else {
                    self.scale_row(
                        must_cast_slice_mut(band),
                        start..start + width as usize,
                        to,
                        target,
                    );
                }
                for copy in done..copies {
                    let pixels: &mut [u16] = must_cast_slice_mut(band);
                    pixels.copy_within(to..to + target_width, to + copy * target_width);
                }
                y += copies as i32;
            }
        }
    }

    /// Straight-line code for the ratios of the presets, if `target` is whole periods of one.
    fn fast_path(&self, target: Area) -> Option<RowScaler> {
        let paths: [(u32, u32, RowScaler); 4] = [
            (4, 8, repeat::<4, 8>),
            (4, 6, repeat::<4, 6>),
            (8, 15, repeat::<8, 15>),
            (4, 10, repeat::<4, 10>),
        ];
        let (_, words, scale) =
            paths.into_iter().find(|&(from, to, _)| self.x.logical * to == self.x.shown * from)?;
        let is_whole = |x: i32| (x as u32).is_multiple_of(2 * words);
        (is_whole(target.left) && is_whole(target.right)).then_some(scale)
    }

    fn scale_row(
        &self,
        pixels: &mut [u16],
        from: core::ops::Range<usize>,
        to: usize,
        target: Area,
    ) {
        // Twenty fraction bits, rounded up, give the exact quotient for every size allowed.
        let step = (self.x.logical << 20).div_ceil(self.x.shown);
        let mut place = (target.left as u32 * step) & 0xF_FFFF;
        let pixels = Cell::from_mut(pixels).as_slice_of_cells();
        let source = &pixels[from];
        let mut scale = |pixel: &Cell<u16>| {
            pixel.set(source[(place >> 20) as usize].get());
            place += step;
        };
        let (blocks, rest) = pixels[to..][..target.width() as usize].as_chunks::<4>();
        blocks.iter().for_each(|block| block.iter().for_each(&mut scale));
        rest.iter().for_each(scale);
    }
}

/// Makes every `FROM` words of `source` into `TO` words.
fn repeat<const FROM: usize, const TO: usize>(
    source: &[Cell<u32>],
    first: &[Cell<u32>],
    second: Option<&[Cell<u32>]>,
) {
    // Left in plain sight, the multiplication would be turned into two instructions.
    let both_halves = black_box(0x1_0001u32);
    let scaled = |block: &[Cell<u32>; FROM]| -> [u32; TO] {
        let words: [u32; FROM] = core::array::from_fn(|i| block[i].get());
        let pixel = |index: usize| words[index / 2] >> (index % 2 * 16) & 0xFFFF;
        core::array::from_fn(|word| match (2 * word * FROM / TO, (2 * word + 1) * FROM / TO) {
            (left, right) if left == right => pixel(left).wrapping_mul(both_halves),
            (left, right) => pixel(left) | pixel(right) << 16,
        })
    };
    let store = |block: &[Cell<u32>; TO], words: &[u32; TO]| {
        block.iter().zip(words).for_each(|(to, &word)| to.set(word))
    };
    let blocks = source.as_chunks().0.iter().zip(first.as_chunks().0);
    match second {
        None => blocks.for_each(|(from, to)| store(to, &scaled(from))),
        Some(second) => blocks.zip(second.as_chunks().0).for_each(|((from, to), again)| {
            let words = scaled(from);
            store(to, &words);
            store(again, &words);
        }),
    }
}
