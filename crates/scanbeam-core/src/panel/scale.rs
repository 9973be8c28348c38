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
        ((logical as u32 * self.shown + self.logical - 1) / self.logical) as i32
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
            period: if is_periodic { period } else { 0 },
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
    /// How many pixels eight logical ones become, if that is a whole number.
    period: i32,
    first_place: u32,
    step: u32,
}

/// Paints the top of a logical area into words, and returns the row that it stopped at.
pub(super) type PaintRows<'a> = &'a mut dyn FnMut(Area, &mut [u32]) -> i32;

impl ScaledRows {
    /// Fills `band` with the window's rows from `top` up to `bottom`.
    #[inline(never)]
    pub fn fill(
        &mut self,
        mut top: i32,
        bottom: i32,
        band: &mut [u32],
        spare: &mut [u32],
        paint: PaintRows,
    ) {
        let (width, mut start) = (self.held.width() as usize, 0);
        while top < bottom {
            let row = self.y.source(top);
            if row >= self.held.bottom {
                self.held = Area { top: row, bottom: self.end, ..self.held };
                self.held.bottom = paint(self.held, spare);
            }
            let source = &must_cast_slice(spare)[(row - self.held.top) as usize * width..][..width];
            let twice = top + 1 < bottom && self.y.source(top + 1) == row;
            let end = start + (self.width << u8::from(twice));
            let rows = &mut must_cast_slice_mut(band)[start..end];
            match self.period {
                16 => double(source, &mut band[start / 2..end / 2]),
                12 => stretch::<12>(source, rows),
                15 => stretch::<15>(source, rows),
                20 => stretch::<20>(source, rows),
                _ => self.sample(source, rows),
            }
            (top, start) = (top + 1 + i32::from(twice), end);
        }
    }

    /// Like the fast paths below, this fills `rows`, which is one row or two.
    #[inline(never)]
    fn sample(&self, source: &[u16], rows: &mut [u16]) {
        let ((first, second), mut place) = (rows.split_at_mut(self.width), self.first_place);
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

#[inline(never)]
fn double(source: &[u16], rows: &mut [u32]) {
    // Left in plain sight, the multiplication would be turned into two instructions.
    let both_halves = black_box(0x1_0001u32);
    periodic::<8, _>(source, rows, |block, x| u32::from(block[x]).wrapping_mul(both_halves));
}

#[inline(never)]
fn stretch<const PERIOD: usize>(source: &[u16], rows: &mut [u16]) {
    periodic::<PERIOD, _>(source, rows, |block, x| block[x * 8 / PERIOD]);
}

/// Makes `N` values of each row from every eight pixels of `source`.
#[inline(always)]
fn periodic<const N: usize, T: Copy>(
    source: &[u16],
    rows: &mut [T],
    value: impl Fn(&[u16; 8], usize) -> T,
) {
    let (source, _) = source.as_chunks::<8>();
    let (first, second) = rows.as_chunks_mut::<N>().0.split_at_mut(source.len());
    if second.is_empty() {
        for (block, first) in source.iter().zip(first) {
            unrolled!(x in N => first[x] = value(block, x));
        }
    } else {
        for ((block, first), second) in source.iter().zip(first).zip(second) {
            unrolled!(x in N => (first[x], second[x]) = (value(block, x), value(block, x)));
        }
    }
}
