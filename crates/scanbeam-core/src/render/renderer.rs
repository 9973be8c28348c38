//! Runs the passes over a frame's `draw`, and hands out the windows that changed.

use super::canvas::{Canvas, Pass};
use super::damage::Damage;
use super::hashes::{Grid, Hashes, MAX_CELLS};
use super::list::DisplayList;
use crate::graphics::paint::{Band, Encoding, PaletteCache};
use crate::math::{Area, Size};

pub(crate) type Draw<'a> = &'a dyn Fn(&mut Canvas);

/// Usually one call of `draw` records the whole frame. If the list overflows, the frame is recorded
/// again in strips that fit, and where even one row of cells is too much, once for each band.
pub(crate) struct Renderer {
    list: DisplayList,
    damage: Damage,
    /// The new hashes while a frame is compared, then the palette cache.
    scratch: [u32; MAX_CELLS],
    grid: Grid,
    time: u32,
    /// The part of the screen that the list describes.
    recorded: Area,
    /// In rows of cells: the first that may be dirty, the end of the strip, and the next one's height.
    row: usize,
    strip_end: usize,
    strip_height: usize,
}

impl Renderer {
    /// The large parts are constants, which are written in place and not copied over the stack.
    #[inline(never)]
    pub const fn new(screen: Size) -> Self {
        Self {
            list: const { DisplayList::new() },
            damage: const { Damage::new() },
            scratch: const { [0; MAX_CELLS] },
            grid: Grid::new(screen),
            time: 0,
            recorded: Area::EMPTY,
            row: 0,
            strip_end: 0,
            strip_height: 0,
        }
    }

    /// Makes the next frame repaint everything.
    pub fn forget(&mut self) {
        self.damage.forget();
    }

    /// The first of the cells that the windows of such a screen are made of.
    #[inline(always)]
    pub const fn cell(screen: Size) -> Area {
        let side = 1 << Grid::new(screen).shift;
        Area::new(0, 0, side, side)
    }

    /// Starts a frame, and finds what changed.
    pub fn begin(&mut self, time: u32, draw: Draw) {
        let grid = self.grid;
        let hashes = Pass::Compare(Hashes::new(grid, &mut self.scratch));
        let overflows = Canvas::run(&mut self.list, hashes, grid.screen, grid.area(), time, draw);
        self.damage.compare(&grid, &self.scratch);
        PaletteCache(&mut self.scratch).clear();
        (self.time, self.row) = (time, 0);
        (self.recorded, self.strip_end) =
            if overflows == 0 { (grid.area(), grid.rows) } else { (Area::EMPTY, 0) };
        self.strip_height = grid.rows.div_ceil(overflows as usize + 2);
    }

    /// The next window to paint. `slack` is the cost of opening one, in cells.
    pub fn next_window(&mut self, slack: u32, draw: Draw) -> Option<Area> {
        let grid = self.grid;
        self.row = self.damage.first_dirty_row(self.row..grid.rows)?;
        if self.row >= self.strip_end && !self.record_strip(draw) {
            let window = self.damage.bounds(&grid, self.row..self.row + 1);
            self.damage.mark_clean(self.row);
            return Some(window);
        }
        Some(self.damage.take_window(&grid, self.row, self.strip_end, slack))
    }

    /// Whether the list holds the whole frame.
    pub fn has_whole_frame(&self) -> bool {
        self.recorded == self.grid.area()
    }

    /// Whether the windows that remain, the current one included, can be painted without `draw`.
    pub fn has_all_windows(&self) -> bool {
        let later = self.damage.first_dirty_row(self.strip_end..self.grid.rows);
        !self.recorded.is_empty() && later.is_none()
    }

    /// The top of `area` that fits in this many pixels. If possible it ends between two rows of
    /// tiles, so that fewer tiles are painted in two parts.
    #[inline]
    pub fn first_band(&self, area: Area, pixels: i32) -> Area {
        let (rows, (origin, height)) = (pixels / area.width(), self.list.tile_rows);
        if rows >= area.height() {
            return area;
        }
        let past =
            (area.top + rows - origin).checked_rem_euclid(height).filter(|&past| past < rows);
        Area { bottom: area.top + rows - past.unwrap_or(0), ..area }
    }

    /// Paints `area` into `words`, row after row.
    #[inline(always)]
    pub fn paint(&mut self, area: Area, words: &mut [u32], encoding: Encoding, draw: Draw) {
        if !self.recorded.contains(area) {
            return self.draw_and_paint(area, words, encoding, draw);
        }
        let palettes = PaletteCache(&mut self.scratch);
        self.list.paint(&mut Band { words, area, encoding, time: self.time, palettes });
    }

    #[cold]
    #[inline(never)]
    fn draw_and_paint(&mut self, area: Area, words: &mut [u32], encoding: Encoding, draw: Draw) {
        self.recorded = Area::EMPTY;
        let mut palettes = PaletteCache(&mut self.scratch);
        palettes.clear();
        let pass = Pass::Paint(Band { words, area, encoding, time: self.time, palettes });
        Canvas::run(&mut self.list, pass, self.grid.screen, area, self.time, draw);
    }

    /// Records the tallest strip that fits, unless not even one row of cells does.
    fn record_strip(&mut self, draw: Draw) -> bool {
        PaletteCache(&mut self.scratch).clear();
        loop {
            self.strip_end = (self.row + self.strip_height).min(self.grid.rows);
            self.recorded = self.damage.bounds(&self.grid, self.row..self.strip_end);
            let screen = self.grid.screen;
            if Canvas::run(&mut self.list, Pass::Record, screen, self.recorded, self.time, draw)
                == 0
            {
                if self.list.is_half_empty() {
                    self.strip_height *= 2;
                }
                return true;
            }
            self.strip_height = (self.strip_end - self.row).div_ceil(2);
            if self.strip_end == self.row + 1 {
                self.recorded = Area::EMPTY;
                return false;
            }
        }
    }
}
