//! Runs the passes over a frame's `draw`, and hands out the windows that changed.

use super::canvas::{Canvas, Outcome, Pass, TileRows};
use super::damage::Damage;
use super::hashes::{Grid, Hashes, MAX_CELLS, Probes};
use super::list::{Command, DisplayList, ListState};
use crate::graphics::paint::{Band, Encoding, PaletteCache};
use crate::math::{Area, Size};

pub(crate) type Draw<'a> = &'a dyn Fn(&mut Canvas);

/// What the renderer borrows for each step of a frame.
pub(crate) struct Frame<'a> {
    pub draw: Draw<'a>,
    /// The same throughout a frame.
    pub commands: &'a mut [Command],
}

/// Usually one call of `draw` records the whole frame. If the list overflows, the frame is recorded
/// again in strips that fit. Where even one row of cells is too much, or shows something that the
/// list cannot hold, `draw` is called once for each band.
pub(crate) struct Renderer {
    list: ListState,
    damage: Damage,
    /// The hashes of the latest frame.
    drawn: [u32; MAX_CELLS],
    probes: Probes,
    palettes: PaletteCache,
    grid: Grid,
    time: u32,
    /// Of the first pass.
    outcome: Outcome,
    /// The part of the screen that the list describes.
    recorded: Area,
    /// In rows of cells: the first that may be dirty, the end of the strip, and the next one's height.
    row: usize,
    strip_end: usize,
    strip_height: usize,
}

impl Renderer {
    /// Inlined, so that its large parts are written in place and not copied over the stack.
    #[inline(always)]
    pub const fn new(screen: Size) -> Self {
        Self {
            list: const { ListState::new() },
            damage: const { Damage::new() },
            drawn: const { [0; MAX_CELLS] },
            probes: const { Probes::new() },
            palettes: const { PaletteCache::new() },
            grid: Grid::new(screen),
            time: 0,
            outcome: Outcome { overflows: 0, unlisted_rows: 0, tile_rows: None },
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
    pub const fn cell(screen: Size) -> Area {
        let side = 1 << Grid::new(screen).shift;
        Area::new(0, 0, side, side)
    }

    /// Starts a frame, and finds what changed. Like [`start_strip`](Self::start_strip), it is kept out
    /// of its caller, so that its canvas is not on the stack while bands are painted.
    #[inline(never)]
    pub fn begin(&mut self, time: u32, Frame { draw, commands }: Frame) {
        let grid = self.grid;
        self.list.forget_copied_colors(&mut self.palettes);
        let list = DisplayList { commands, state: &mut self.list };
        let pass = Pass::Compare(Hashes::new(grid, &mut self.drawn, &mut self.probes));
        self.outcome = Canvas::run(list, pass, grid.screen, grid.area(), time, draw);
        self.damage.compare(&grid, &self.drawn);
        let Outcome { overflows, unlisted_rows, .. } = self.outcome;
        (self.time, self.row) = (time, 0);
        (self.recorded, self.strip_end) = if overflows | unlisted_rows == 0 {
            (grid.area(), grid.rows)
        } else {
            (Area::EMPTY, 0)
        };
        self.strip_height =
            if overflows == 0 { grid.rows } else { grid.rows.div_ceil(overflows as usize + 2) };
    }

    /// The next window to paint. `slack` is the cost of opening one, in cells.
    pub fn next_window(&mut self, slack: u32, frame: Frame) -> Option<Area> {
        let grid = self.grid;
        self.row = self.damage.first_dirty_row(self.row..grid.rows)?;
        if self.row >= self.strip_end && !self.start_strip(frame) {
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
    pub fn first_band(&self, area: Area, pixels: i32) -> Area {
        let mut rows = pixels / area.width();
        if rows >= area.height() {
            return area;
        }
        if let Some(TileRows { end, spacing }) = self.outcome.tile_rows {
            let past = (area.top + rows - end).checked_rem_euclid(spacing);
            rows -= past.filter(|&past| past < rows).unwrap_or(0);
        }
        Area { bottom: area.top + rows, ..area }
    }

    /// Whether `area` can be painted in a packed band.
    pub fn can_pack(&mut self, area: Area, commands: &mut [Command]) -> bool {
        area.width() % 8 == 0
            && self.recorded.contains(area)
            && DisplayList { commands, state: &mut self.list }.can_pack(area)
    }

    /// Paints `area` into `words`, row after row.
    pub fn paint(
        &mut self,
        area: Area,
        words: &mut [u32],
        encoding: Encoding,
        is_packed: bool,
        frame: Frame,
    ) {
        let is_recorded = self.recorded.contains(area);
        if !is_recorded {
            self.recorded = Area::EMPTY;
            self.list.forget_copied_colors(&mut self.palettes);
        }
        let list = DisplayList { commands: frame.commands, state: &mut self.list };
        let mut band = Band {
            words,
            area,
            encoding,
            is_packed,
            time: self.time,
            palettes: &mut self.palettes,
        };
        if is_recorded {
            list.paint(&mut band);
        } else {
            Canvas::run(list, Pass::Paint(band), self.grid.screen, area, self.time, frame.draw);
        }
    }

    /// Chooses the next strip, and records it if it can be listed. Returns false if not even one row
    /// of cells fits.
    #[inline(never)]
    fn start_strip(&mut self, Frame { draw, commands }: Frame) -> bool {
        let is_unlisted = |row: usize| self.outcome.unlisted_rows >> row & 1 == 1;
        let differs = |&row: &usize| is_unlisted(row) != is_unlisted(self.row);
        let end = (self.row..self.grid.rows).find(differs).unwrap_or(self.grid.rows);
        if is_unlisted(self.row) {
            (self.strip_end, self.recorded) = (end, Area::EMPTY);
            return true;
        }
        self.list.forget_copied_colors(&mut self.palettes);
        loop {
            self.strip_end = (self.row + self.strip_height).min(end);
            self.recorded = self.damage.bounds(&self.grid, self.row..self.strip_end);
            let (list, screen) =
                (DisplayList { commands, state: &mut self.list }, self.grid.screen);
            if Canvas::run(list, Pass::Record, screen, self.recorded, self.time, draw).overflows
                == 0
            {
                if (DisplayList { commands, state: &mut self.list }).is_half_empty() {
                    self.strip_height = (2 * self.strip_height).min(self.grid.rows);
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
