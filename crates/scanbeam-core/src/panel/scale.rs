//! Nearest-neighbour scaling: pixel `d` of the viewport shows logical pixel `d * logical / viewport`.

use core::hint::black_box;

use bytemuck::{must_cast_slice, must_cast_slice_mut};

use crate::graphics::paint::unrolled;
use crate::math::{Area, Size};

/// One axis of the scaling.
#[derive(Clone, Copy)]
struct Axis {
    logical: u32,
    shown: u32,
}

impl Axis {
    /// The logical pixel that a viewport pixel shows.
    #[inline]
    fn source(self, shown: i32) -> i32 {
        (shown as u32 * self.logical / self.shown) as i32
    }

    /// The first viewport pixel that shows this logical pixel, or a later one.
    #[inline]
    fn start(self, logical: i32) -> i32 {
        (logical as u32 * self.shown).div_ceil(self.logical) as i32
    }
}

#[derive(Clone, Copy)]
pub(super) struct Scaler {
    x: Axis,
    y: Axis,
    pub is_one_to_one: bool,
}

impl Scaler {
    pub const fn new(logical: Size, shown: Size) -> Self {
        Self {
            x: Axis { logical: logical.width as u32, shown: shown.width as u32 },
            y: Axis { logical: logical.height as u32, shown: shown.height as u32 },
            is_one_to_one: logical.width == shown.width && logical.height == shown.height,
        }
    }

    /// The viewport pixels that show a logical area. When shrinking there may be none.
    #[inline]
    pub fn shown(&self, area: Area) -> Area {
        let (x, y) = (self.x, self.y);
        Area::new(x.start(area.left), y.start(area.top), x.start(area.right), y.start(area.bottom))
    }

    /// Starts on an area of the viewport, which is then scaled from top to bottom.
    #[inline]
    pub fn rows(&self, window: Area) -> ScaledRows {
        let (left, right) = (self.x.source(window.left), self.x.source(window.right - 1) + 1);
        // Straight-line code for the ratios of the presets, if the window is whole periods of one.
        let period = (8 * self.x.shown / self.x.logical) as i32;
        let is_periodic = (8 * self.x.shown).is_multiple_of(self.x.logical)
            && window.left % period == 0
            && window.right % period == 0;
        // Twenty fraction bits, rounded up, give the exact quotient for every size allowed.
        let step = (self.x.logical << 20).div_ceil(self.x.shown);
        ScaledRows {
            y: self.y,
            width: window.width() as usize,
            held: Area::new(left, 0, right, 0),
            end: self.y.source(window.bottom - 1) + 1,
            ready: 0,
            doubles: is_periodic
                && period == 16
                && self.y.shown == 2 * self.y.logical
                && (window.top | window.bottom) % 2 == 0,
            scale_row: match period {
                12 if is_periodic => stretch::<12>,
                15 if is_periodic => stretch::<15>,
                20 if is_periodic => stretch::<20>,
                _ => ScaledRows::sample,
            },
            first_place: (window.left as u32 * step) & 0xF_FFFF,
            step,
        }
    }
}

/// A window on its way through the scaler.
pub(super) struct ScaledRows {
    y: Axis,
    width: usize,
    /// The logical pixels that are in the spare memory.
    held: Area,
    /// The first logical row past the window.
    end: i32,
    /// The first row of the viewport past those that are held.
    ready: i32,
    /// Whether it is twice the size both ways, in whole pairs of rows.
    doubles: bool,
    scale_row: RowScaler,
    first_place: u32,
    step: u32,
}

impl ScaledRows {
    /// Whether bands must have an even number of rows.
    pub fn needs_pairs(&self) -> bool {
        self.doubles
    }

    /// The logical rows to paint before row `top` of the viewport can be scaled, if it needs any.
    /// Paint as many as fit into the spare memory, and say so with [`hold`](Self::hold).
    #[inline(always)]
    pub fn wanted(&self, top: i32) -> Option<Area> {
        (top >= self.ready).then(|| Area { top: self.y.source(top), bottom: self.end, ..self.held })
    }

    #[inline(always)]
    pub fn hold(&mut self, painted: Area) {
        (self.held, self.ready) = (painted, self.y.start(painted.bottom));
    }

    /// Scales the held rows into `band`, which is for `area`. Starts at row `top`, and returns the
    /// row that it stopped at.
    #[inline(always)]
    pub fn fill(&self, mut top: i32, area: &Area, band: &mut [u32], spare: &[u32]) -> i32 {
        let (width, bottom) = (self.held.width() as usize, area.bottom.min(self.ready));
        let (source, start) = (must_cast_slice(spare), (top - area.top) as usize * self.width);
        let offset = |y| (self.y.source(y) - self.held.top) as usize * width;
        if self.doubles {
            double(&source[offset(top)..offset(bottom)], width, &mut band[start / 2..]);
            return bottom;
        }
        let (mut row, mut start) = (offset(top), start);
        while top < bottom {
            let twice = top + 1 < bottom && offset(top + 1) == row;
            let end = start + (self.width << u8::from(twice));
            (self.scale_row)(
                self,
                &source[row..][..width],
                &mut must_cast_slice_mut(band)[start..end],
            );
            (top, start) = (top + 1 + i32::from(twice), end);
            row = offset(top);
        }
        bottom
    }

    /// The [`RowScaler`] for any ratio.
    fn sample(&self, source: &[u16], rows: &mut [u16]) {
        let (first, second) = rows.split_at_mut(self.width);
        let mut place = self.first_place;
        let mut next = || {
            let pixel = source[(place >> 20) as usize];
            place += self.step;
            pixel
        };
        let (blocks, rest) = first.as_chunks_mut::<4>();
        blocks.iter_mut().for_each(|block| *block = [next(), next(), next(), next()]);
        rest.fill_with(next);
        second.copy_from_slice(&first[..second.len()]);
    }
}

/// Scales `source` to one row, or to two that are the same.
type RowScaler = fn(&ScaledRows, &[u16], &mut [u16]);

/// Makes every eight pixels into `PERIOD`.
fn stretch<const PERIOD: usize>(_: &ScaledRows, source: &[u16], rows: &mut [u16]) {
    let (source, _) = source.as_chunks::<8>();
    let (first, second) = rows.as_chunks_mut::<PERIOD>().0.split_at_mut(source.len());
    if second.is_empty() {
        for (block, first) in source.iter().zip(first) {
            unrolled!(x in PERIOD => first[x] = block[x * 8 / PERIOD]);
        }
    } else {
        for ((block, first), second) in source.iter().zip(first).zip(second) {
            unrolled!(x in PERIOD => (first[x], second[x]) = (block[x * 8 / PERIOD], block[x * 8 / PERIOD]));
        }
    }
}

/// Makes each pixel of rows that are `width` wide into two by two.
#[inline(never)]
fn double(mut source: &[u16], width: usize, mut band: &mut [u32]) {
    // Left in plain sight, the multiplication would be turned into two instructions.
    let both_halves = black_box(0x1_0001u32);
    while let Some((row, later)) = source.split_at_checked(width) {
        let (first, rest) = band.split_at_mut(width);
        let (second, rest) = rest.split_at_mut(width);
        let done = double_blocks::<20>(row, first, second, both_halves);
        if done < width {
            double_blocks::<4>(&row[done..], &mut first[done..], &mut second[done..], both_halves);
        }
        (source, band) = (later, rest);
    }
}

/// Returns how many pixels the whole blocks had.
#[inline(always)]
fn double_blocks<const N: usize>(
    row: &[u16],
    first: &mut [u32],
    second: &mut [u32],
    both_halves: u32,
) -> usize {
    let copies = first.as_chunks_mut::<N>().0.iter_mut().zip(second.as_chunks_mut::<N>().0);
    for (block, (first, second)) in row.as_chunks::<N>().0.iter().zip(copies) {
        unrolled!(x in N => {
            let pair = u32::from(block[x]).wrapping_mul(both_halves);
            (first[x], second[x]) = (pair, pair);
        });
    }
    row.len() / N * N
}
