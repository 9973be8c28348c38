//! Nearest-neighbour scaling: pixel `d` of the viewport shows logical pixel `d * logical / viewport`.

use core::hint::black_box;

use bytemuck::{cast_slice_mut, must_cast_slice, must_cast_slice_mut};

use super::{Format, HALF_BAND_WORDS, Rows, pack};
use crate::graphics::paint::unrolled;
use crate::math::{Area, Size};

/// Narrower rows are stored again, since so few of them would make transfers short.
const NARROWEST_REPEATED: i32 = 64;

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

    /// Whether a viewport pixel that shows nothing before `logical` still shows that.
    #[inline]
    fn shows(self, shown: i32, logical: i32) -> bool {
        shown as u32 * self.logical < (logical as u32 + 1) * self.shown
    }

    /// The first viewport pixel that shows this logical pixel, or a later one.
    #[inline]
    const fn start(self, logical: i32) -> i32 {
        (logical as u32 * self.shown).div_ceil(self.logical) as i32
    }
}

#[derive(Clone, Copy)]
pub(super) struct Scaler {
    x: Axis,
    y: Axis,
}

impl Scaler {
    pub const fn new(logical: Size, shown: Size) -> Self {
        Self {
            x: Axis { logical: logical.width as u32, shown: shown.width as u32 },
            y: Axis { logical: logical.height as u32, shown: shown.height as u32 },
        }
    }

    pub const fn is_one_to_one(&self) -> bool {
        self.x.logical == self.x.shown && self.y.logical == self.y.shown
    }

    /// The viewport pixels that show a logical area. When shrinking there may be none.
    #[inline]
    pub const fn shown(&self, area: Area) -> Area {
        let (x, y) = (self.x, self.y);
        Area::new(x.start(area.left), y.start(area.top), x.start(area.right), y.start(area.bottom))
    }

    /// Starts on an area of the viewport, which is then scaled from top to bottom.
    #[inline]
    pub fn window(&self, window: Area, format: Format) -> ScaledWindow {
        let (left, right) = (self.x.source(window.left), self.x.source(window.right - 1) + 1);
        // Straight-line code for the ratios of the presets, if the window is whole periods of one.
        let period = (8 * self.x.shown / self.x.logical) as i32;
        let is_periodic = (8 * self.x.shown).is_multiple_of(self.x.logical)
            && window.left % period == 0
            && window.right % period == 0;
        // Twenty fraction bits, rounded up, give the exact quotient for every size allowed.
        let step = (self.x.logical << 20).div_ceil(self.x.shown);
        let width = window.width();
        let repeats = matches!(format, Format::Rgb565 | Format::Rgb444)
            && self.y.shown > self.y.logical
            && width >= NARROWEST_REPEATED
            && pack::bytes(format, 2 * width as usize).is_multiple_of(8);
        let fitting = 2 * HALF_BAND_WORDS as i32 / width;
        ScaledWindow {
            y: self.y,
            left: window,
            repeats,
            per_band: match format {
                _ if repeats => Rows::MOST as i32,
                // Only a window's last band may end in the middle of a byte.
                Format::Rgb444 if width % 2 == 1 => fitting & !1,
                _ => fitting,
            },
            held: Area::new(left, 0, right, 0),
            end: self.y.source(window.bottom - 1) + 1,
            scale_row: match period {
                12 if is_periodic => stretch::<12>,
                15 if is_periodic => stretch::<15>,
                16 if is_periodic => double,
                20 if is_periodic => stretch::<20>,
                _ => ScaledWindow::sample,
            },
            first_place: (window.left as u32 * step) & 0xF_FFFF,
            step,
        }
    }
}

/// A window on its way through the scaler.
pub(super) struct ScaledWindow {
    y: Axis,
    /// The part that is still to come.
    pub left: Area,
    /// Whether the bus is to repeat rows that are the same.
    repeats: bool,
    per_band: i32,
    /// The logical pixels that are in the spare memory.
    held: Area,
    /// The first logical row past the window.
    end: i32,
    scale_row: fn(&Self, &[u16], &mut [u16]),
    first_place: u32,
    step: u32,
}

/// What a half band holds.
pub(super) struct Scaled {
    /// In the viewport.
    pub area: Area,
    pub stored_rows: i32,
    /// As in [`Rows`].
    pub repeats: u8,
}

impl ScaledWindow {
    /// Scales the next rows into `band`. `paint` paints as many rows of a logical area as fit into
    /// `spare`, and returns that part.
    #[inline(always)]
    pub fn fill(
        &mut self,
        band: &mut [u32],
        spare: &mut [u32],
        mut paint: impl FnMut(Area, &mut [u32]) -> Area,
    ) -> Scaled {
        let (first, width) = (self.left.top, self.held.width() as usize);
        let bottom = self.left.bottom.min(first + self.per_band);
        let (mut top, mut stored_rows, mut repeats) = (first, 0, 0u32);
        for row in must_cast_slice_mut(band).chunks_exact_mut(self.left.width() as usize) {
            let source = self.y.source(top);
            if source >= self.held.bottom {
                self.held = paint(Area { top: source, bottom: self.end, ..self.held }, spare);
            }
            let start = (source - self.held.top) as usize * width;
            (self.scale_row)(self, &must_cast_slice(spare)[start..start + width], row);
            (top, stored_rows) = (top + 1, stored_rows + 1);
            while self.repeats && top < bottom && self.y.shows(top, source) {
                (repeats, top) = (repeats | 1 << (top - 1 - first), top + 1);
            }
            if top == bottom {
                break;
            }
        }
        self.left.top = top;
        let area = Area { top: first, bottom: top, ..self.left };
        Scaled { area, stored_rows, repeats: repeats as u8 }
    }

    /// Scales a row by any ratio.
    fn sample(&self, source: &[u16], row: &mut [u16]) {
        let mut place = self.first_place;
        let mut next = || {
            let pixel = source[(place >> 20) as usize];
            place += self.step;
            pixel
        };
        let (blocks, rest) = row.as_chunks_mut::<4>();
        blocks.iter_mut().for_each(|block| *block = [next(), next(), next(), next()]);
        rest.fill_with(next);
    }
}

/// Makes every eight pixels into `PERIOD`.
fn stretch<const PERIOD: usize>(_: &ScaledWindow, source: &[u16], row: &mut [u16]) {
    for (from, to) in source.as_chunks::<8>().0.iter().zip(row.as_chunks_mut::<PERIOD>().0) {
        unrolled!(x in PERIOD => to[x] = from[x * 8 / PERIOD]);
    }
}

/// Makes each pixel into two. Rows are whole periods, so each starts on a word.
fn double(_: &ScaledWindow, mut source: &[u16], row: &mut [u16]) {
    // Left in plain sight, the multiplication would be turned into two instructions.
    let both_halves = black_box(0x1_0001u32);
    let mut pairs: &mut [u32] = cast_slice_mut(row);
    source = &source[..pairs.len()];
    double_blocks::<20>(&mut source, &mut pairs, both_halves);
    double_blocks::<4>(&mut source, &mut pairs, both_halves);
}

/// Doubles whole blocks, and leaves the slices at what remains.
#[inline(always)]
fn double_blocks<const N: usize>(source: &mut &[u16], pairs: &mut &mut [u32], both_halves: u32) {
    let ((from, source_rest), (to, pairs_rest)) =
        (source.as_chunks::<N>(), core::mem::take(pairs).as_chunks_mut::<N>());
    for (from, to) in from.iter().zip(to) {
        unrolled!(x in N => to[x] = u32::from(from[x]).wrapping_mul(both_halves));
    }
    (*source, *pairs) = (source_rest, pairs_rest);
}
