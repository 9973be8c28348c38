//! Nearest-neighbour scaling: pixel `d` of the viewport shows logical pixel `d * logical / viewport`.

use bytemuck::{must_cast_slice, must_cast_slice_mut};

use super::{Format, HALF_BAND_WORDS, Rows, pack};
use crate::graphics::paint::storage::{Packed, Storage, Unpacked};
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
    fn source(self, shown: i32) -> i32 {
        (shown as u32 * self.logical / self.shown) as i32
    }

    /// The first viewport pixel that shows this logical pixel, or a later one.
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
    pub const fn shown(&self, area: Area) -> Area {
        let (x, y) = (self.x, self.y);
        Area::new(x.start(area.left), y.start(area.top), x.start(area.right), y.start(area.bottom))
    }

    /// Starts on an area of the viewport, which is then scaled from top to bottom.
    pub fn window(&self, window: Area, format: Format) -> ScaledWindow {
        let (left, right) = (self.x.source(window.left), self.x.source(window.right - 1) + 1);
        // Straight-line code for the ratios of the presets, if the window is whole periods of one.
        let period = (8 * self.x.shown / self.x.logical) as i32;
        let is_periodic = (8 * self.x.shown).is_multiple_of(self.x.logical)
            && window.left % period == 0
            && window.right % period == 0;
        // An even period is whole bytes in RGB444, so it can be packed on the way.
        let (scale_rows, is_packed): (ScaleRows, _) = match (is_periodic.then_some(period), format)
        {
            (Some(12), Format::Rgb444) => (stretch::<12, Packed>, true),
            (Some(16), Format::Rgb444) => (stretch::<16, Packed>, true),
            (Some(20), Format::Rgb444) => (stretch::<20, Packed>, true),
            (Some(12), _) => (stretch::<12, Unpacked>, false),
            (Some(15), _) => (stretch::<15, Unpacked>, false),
            (Some(16), _) => (double, false),
            (Some(20), _) => (stretch::<20, Unpacked>, false),
            _ => (ScaledWindow::sample, false),
        };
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
            scale_rows,
            is_packed,
            first_place: (window.left as u32 * step) & 0xF_FFFF,
            step,
        }
    }
}

/// Scales logical rows into a band, from one of its pixels on.
type ScaleRows = fn(&ScaledWindow, &[u16], &mut [u32], usize);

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
    scale_rows: ScaleRows,
    /// Whether that leaves its pixels packed.
    pub is_packed: bool,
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
    pub fn fill(
        &mut self,
        band: &mut [u32],
        spare: &mut [u32],
        mut paint: impl FnMut(Area, &mut [u32]) -> Area,
    ) -> Scaled {
        let (width, shown_width) = (self.held.width() as usize, self.left.width() as usize);
        let first = self.left.top;
        let (bottom, room) =
            (self.left.bottom.min(first + self.per_band), 2 * band.len() / shown_width);
        let (mut top, mut stored_rows, mut repeats) = (first, 0, 0);
        while top < bottom && stored_rows < room {
            let source = self.y.source(top);
            if source >= self.held.bottom {
                self.held = paint(Area { top: source, bottom: self.end, ..self.held }, spare);
            }
            // With no copies between them, logical rows are scaled together.
            let mut count = 1;
            if self.repeats {
                let most = (room - stored_rows).min((self.held.bottom - source) as usize);
                loop {
                    let next = self.y.start(source + count as i32).min(bottom);
                    repeats |= (1u32 << (next - 1 - first)) - (1 << (top - first));
                    top = next;
                    if count == most || top == bottom {
                        break;
                    }
                    count += 1;
                }
            } else {
                top += 1;
            }
            let (from, to) = ((source - self.held.top) as usize * width, stored_rows * shown_width);
            let logical = &must_cast_slice(spare)[from..from + count * width];
            (self.scale_rows)(self, logical, band, to);
            stored_rows += count;
        }
        self.left.top = top;
        let area = Area { top: first, bottom: top, ..self.left };
        Scaled { area, stored_rows: stored_rows as i32, repeats: repeats as u8 }
    }

    /// Scales rows by any ratio.
    fn sample(&self, source: &[u16], band: &mut [u32], start: usize) {
        let rows = must_cast_slice_mut(band)[start..].chunks_mut(self.left.width() as usize);
        for (source, row) in source.chunks(self.held.width() as usize).zip(rows) {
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
}

/// Makes every eight pixels into `PERIOD`.
fn stretch<const PERIOD: usize, S: Storage>(
    _: &ScaledWindow,
    source: &[u16],
    band: &mut [u32],
    start: usize,
) {
    let rows = must_cast_slice_mut(band)[S::length(start)..].chunks_exact_mut(S::length(PERIOD));
    for (from, to) in source.as_chunks::<8>().0.iter().zip(rows) {
        unrolled!(x in PERIOD => S::put(to, x, from[x * 8 / PERIOD]));
    }
}

/// Makes each pixel into two. That is so little work that a loop's own instructions count.
fn double(window: &ScaledWindow, source: &[u16], band: &mut [u32], start: usize) {
    let (blocks, rest) = source.as_chunks::<40>();
    let rows = must_cast_slice_mut::<_, u16>(band)[start..].as_chunks_mut::<80>().0;
    for (from, to) in blocks.iter().zip(rows) {
        unrolled!(x in 20 => to[4 * x..][..4].copy_from_slice(&[0, 0, 1, 1].map(|n| from[2 * x + n])));
    }
    stretch::<16, Unpacked>(window, rest, band, start + 80 * blocks.len());
}
