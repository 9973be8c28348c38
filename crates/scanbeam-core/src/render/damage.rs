//! Which cells differ from what the panel shows, and the windows that cover them.

use core::ops::Range;

use super::hashes::{CellMask, Grid, MAX_CELLS, MAX_SIDE};
use crate::graphics::paint::unrolled;
use crate::math::Area;

pub(super) struct Damage {
    /// The hashes of what the panel shows once every dirty cell has been sent.
    shown: [u32; MAX_CELLS],
    is_known: bool,
    dirty: CellMask,
}

impl Damage {
    pub const fn new() -> Self {
        Self { shown: [0; MAX_CELLS], is_known: false, dirty: [0; MAX_SIDE] }
    }

    pub fn forget(&mut self) {
        self.is_known = false;
    }

    /// Marks the cells whose hash has changed.
    pub fn compare(&mut self, grid: &Grid, drawn: &[u32; MAX_CELLS]) {
        let unknown = if self.is_known { 0 } else { grid.touched_bits(0, grid.screen.width) };
        for (row, dirty) in self.dirty[..grid.rows].iter_mut().enumerate() {
            let cells = row * grid.columns..(row + 1) * grid.columns;
            let (shown, drawn) =
                (self.shown[cells.clone()].as_chunks_mut::<5>(), drawn[cells].as_chunks::<5>());
            let (mut changed, mut bit) = (unknown, 1u32);
            let mut compare = |shown: &mut u32, drawn: u32, bit: u32| {
                if *shown != drawn {
                    (*shown, changed) = (drawn, changed | bit);
                }
            };
            for (shown, drawn) in shown.0.iter_mut().zip(drawn.0) {
                unrolled!(n in 5 => compare(&mut shown[n], drawn[n], bit << n));
                bit <<= 5;
            }
            for (shown, &drawn) in shown.1.iter_mut().zip(drawn.1) {
                compare(shown, drawn, bit);
                bit <<= 1;
            }
            *dirty = changed;
        }
        self.is_known = true;
    }

    pub fn first_dirty_row(&self, rows: Range<usize>) -> Option<usize> {
        rows.into_iter().find(|&row| self.dirty[row % MAX_SIDE] != 0)
    }

    /// The box round the dirty cells of `rows`, of which there are some.
    pub fn bounds(&self, grid: &Grid, rows: Range<usize>) -> Area {
        pixels(grid, self.dirty[rows.clone()].iter().fold(0, |all, row| all | row), rows)
    }

    pub fn mark_clean(&mut self, row: usize) {
        self.dirty[row] = 0;
    }

    /// Takes a window that starts at the first dirty cell of row `top` and ends by row `end`. It
    /// grows for as long as each step takes in at most `slack` clean cells, which is what a window
    /// of their own would cost.
    pub fn take_window(&mut self, grid: &Grid, top: usize, end: usize, slack: u32) -> Area {
        let first = self.dirty[top] & self.dirty[top].wrapping_neg();
        let mut columns = widen(first, self.dirty[top], slack);
        let mut bottom = top + 1;
        while bottom < end && self.dirty[bottom] & columns != 0 {
            let wider = widen(columns, self.dirty[bottom], 0);
            let clean_below = wider & !self.dirty[bottom];
            if (clean_below | wider & !columns) != 0 {
                let clean_beside = count(wider & !columns) * (bottom - top) as u32;
                if count(clean_below) + clean_beside > slack {
                    break;
                }
            }
            (columns, bottom) = (wider, bottom + 1);
        }
        self.dirty[top..bottom].iter_mut().for_each(|row| *row &= !columns);
        pixels(grid, columns, top..bottom)
    }
}

/// The chips have no instruction for this, and few bits are set.
fn count(mut cells: u32) -> u32 {
    let mut count = 0;
    while cells != 0 {
        (cells, count) = (cells & (cells - 1), count + 1);
    }
    count
}

/// The run of `columns` grown both ways over dirty cells, and rightwards across gaps up to `slack`.
fn widen(mut columns: u32, dirty: u32, slack: u32) -> u32 {
    loop {
        let touching = (columns << 1 | columns >> 1) & dirty & !columns;
        if touching != 0 {
            columns |= touching;
            continue;
        }
        let mut bridged = columns;
        for _ in 0..slack {
            bridged |= bridged << 1;
            if bridged << 1 & dirty & !bridged != 0 {
                break;
            }
        }
        if bridged << 1 & dirty & !bridged == 0 {
            return columns;
        }
        columns = bridged;
    }
}

/// The box round `columns`, of which there are some.
fn pixels(grid: &Grid, mut columns: u32, rows: Range<usize>) -> Area {
    let mut left = 0;
    while columns & 1 == 0 && columns != 0 {
        (columns, left) = (columns >> 1, left + 1);
    }
    let mut right = left;
    while columns != 0 {
        (columns, right) = (columns >> 1, right + 1);
    }
    let [left, top, right, bottom] =
        [left, rows.start, right, rows.end].map(|n| (n << grid.shift) as i32);
    Area::new(left, top, right, bottom).intersection(grid.area())
}
