//! A hash for each cell of the screen, of everything that decides its pixels.

use core::ops::Range;

use crate::graphics::paint::unrolled;
use crate::math::{Area, Point, Size};

pub(super) const MAX_CELLS: usize = 300;
/// A row of cells is one word of flags.
pub(super) const MAX_SIDE: usize = 32;

/// A bit for each cell.
pub(super) type CellMask = [u32; MAX_SIDE];

/// A running hash. Each step is a bijection, so a change in any one word always shows.
#[derive(Clone, Copy)]
pub(super) struct Hash(u32);

impl Hash {
    /// `kind` keeps commands of different kinds with the same numbers apart.
    pub const fn new(kind: u8) -> Self {
        Self((kind as u32).wrapping_mul(0x9E37_79B9))
    }

    pub const fn word(self, word: u32) -> Self {
        let product = (self.0 ^ word).wrapping_mul(0x2C1B_3C6D);
        Self(product ^ product >> 15)
    }

    pub fn words(self, words: &[u32]) -> Self {
        words.iter().fold(self, |hash, &word| hash.word(word))
    }

    pub fn numbers(self, numbers: &[i32]) -> Self {
        self.words(bytemuck::must_cast_slice(numbers))
    }

    /// Another start for the same kind of command, unless `salt` is zero.
    pub fn salted(self, salt: usize) -> Self {
        Self(self.0 ^ salt as u32)
    }

    /// Art in flash never changes, so its address stands for its content.
    pub fn art<T>(self, art: &'static T) -> Self {
        self.address(core::ptr::from_ref(art).addr())
    }

    pub fn address(self, address: usize) -> Self {
        let hash = self.word(address as u32);
        if usize::BITS > 32 { hash.word((address as u64 >> 32) as u32) } else { hash }
    }

    /// An area of the screen.
    pub fn area(self, area: Area) -> Self {
        self.word((area.left | area.top << 16) as u32).word((area.right | area.bottom << 16) as u32)
    }
}

/// How the screen is cut into square cells.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub screen: Size,
    /// A cell is `1 << shift` pixels each way.
    pub shift: u32,
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    /// The finest grid that fits, down to 8 pixels.
    pub const fn new(screen: Size) -> Self {
        let mut shift = 3;
        loop {
            let columns = (screen.width as usize).div_ceil(1 << shift);
            let rows = (screen.height as usize).div_ceil(1 << shift);
            if columns <= MAX_SIDE && rows <= MAX_SIDE && columns * rows <= MAX_CELLS {
                return Self { screen, shift, columns, rows };
            }
            shift += 1;
        }
    }

    pub const fn area(&self) -> Area {
        Area::new(0, 0, self.screen.width, self.screen.height)
    }

    /// The cells that the pixels from `start` up to `end` touch.
    pub fn touched(&self, start: i32, end: i32) -> Range<usize> {
        (start >> self.shift) as usize..((end - 1) >> self.shift) as usize + 1
    }

    /// `area`, cut between the rows of cells.
    pub fn rows_of(self, area: Area) -> impl Iterator<Item = Area> {
        self.cuts(area.top, area.bottom).map(move |(top, bottom)| Area { top, bottom, ..area })
    }

    /// A part of one row of cells, cut between them.
    pub fn cells_of(self, row: Area) -> impl Iterator<Item = Area> {
        self.cuts(row.left, row.right).map(move |(left, right)| Area { left, right, ..row })
    }

    fn cuts(self, start: i32, end: i32) -> impl Iterator<Item = (i32, i32)> {
        let edge = move |cell: usize| (cell << self.shift) as i32;
        self.touched(start, end).map(move |cell| (edge(cell).max(start), edge(cell + 1).min(end)))
    }

    /// The cells that are [`touched`](Self::touched), as a bit for each.
    pub fn touched_bits(&self, start: i32, end: i32) -> u32 {
        (2u32 << ((end - 1) >> self.shift)).wrapping_sub(1 << (start >> self.shift))
    }
}

/// What the rows that [`Canvas::paint`](super::Canvas::paint) tried held in the last frame, in the
/// order that it tried them. A mistake here costs only time.
pub(super) struct Probes {
    last: [u16; 32],
    tried: usize,
    frame: u32,
}

impl Probes {
    pub const fn new() -> Self {
        Self { last: [0; _], tried: 0, frame: 0 }
    }

    /// If the next row has changed, gives a hash that no earlier frame had.
    pub fn changed(&mut self, Hash(row): Hash) -> Option<Hash> {
        let last = core::mem::replace(&mut self.last[self.tried % 32], row as u16);
        self.tried += 1;
        (last != row as u16).then(|| Hash::new(12).word(self.frame))
    }
}

/// The hashes of the frame that is being drawn. Every area given is on the screen, and not empty.
pub(super) struct Hashes<'a> {
    pub grid: Grid,
    pub probes: &'a mut Probes,
    cells: &'a mut [u32; MAX_CELLS],
    /// While all cells have the same hash, it is only here. They get it at the latest on dropping.
    uniform: Option<Hash>,
    /// The origin and the area of the last tile layer that had no gaps.
    pub ground: Option<(Point, Area)>,
}

impl<'a> Hashes<'a> {
    pub fn new(grid: Grid, cells: &'a mut [u32; MAX_CELLS], probes: &'a mut Probes) -> Self {
        (probes.tried, probes.frame) = (0, probes.frame.wrapping_add(1));
        Self { grid, probes, cells, uniform: Some(Hash(0)), ground: None }
    }

    /// Adds something that is painted somewhere in `area`.
    pub fn add(&mut self, area: Area, hash: Hash) {
        if let Some(uniform) = &mut self.uniform {
            if area == self.grid.area() {
                *uniform = hash.word(uniform.0);
                return;
            }
            self.spread();
        }
        let (columns, rows) =
            (self.grid.touched(area.left, area.right), self.grid.touched(area.top, area.bottom));
        let (mut cell, width) =
            (rows.start * self.grid.columns + columns.start, columns.end - columns.start);
        let last = (rows.end - 1) * self.grid.columns + columns.start;
        loop {
            self.add_row(cell, width, hash);
            if cell == last {
                return;
            }
            cell += self.grid.columns;
        }
    }

    /// Gives every cell the uniform hash, if there is one.
    fn spread(&mut self) {
        let Some(Hash(hash)) = self.uniform.take() else { return };
        let blocks = self.cells.as_chunks_mut::<15>().0.iter_mut();
        for block in blocks.take((self.grid.columns * self.grid.rows).div_ceil(15)) {
            unrolled!(n in 15 => block[n] = hash);
        }
    }

    fn add_row(&mut self, first: usize, count: usize, hash: Hash) {
        let (pairs, rest) = self.cells[first..first + count].as_chunks_mut::<2>();
        pairs.iter_mut().for_each(|pair| *pair = pair.map(|cell| hash.word(cell).0));
        rest.first_mut().into_iter().for_each(|cell| *cell = hash.word(*cell).0);
    }

    /// Adds something that is painted in the cells of `mask`.
    pub fn add_masked(&mut self, mask: &CellMask, hash: Hash) {
        self.spread();
        for (cells, &bits) in self.cells.chunks_mut(self.grid.columns).zip(mask) {
            let mut bits = bits;
            for cell in cells {
                if bits == 0 {
                    break;
                }
                if bits & 1 != 0 {
                    *cell = hash.word(*cell).0;
                }
                bits >>= 1;
            }
        }
    }

    /// Adds something that fills `area`, and whose `hash` leaves the area out. A moving edge then
    /// changes only the cells that it crosses, and what an opaque cover hides changes nothing.
    pub fn cover(&mut self, area: Area, hash: Hash, opaque: bool) {
        // That care gains nothing for something as small as a cell or two.
        if (area.width() | area.height()) >> self.grid.shift < 2 {
            self.add(area, hash.area(area));
        } else {
            self.cover_large(area, hash, opaque);
        }
    }

    fn cover_large(&mut self, area: Area, hash: Hash, opaque: bool) {
        let grid = self.grid;
        if opaque && area == grid.area() {
            self.uniform = Some(hash);
            return;
        }
        self.spread();
        // How much of the first cell lies before `start`, and of the last from `end` on, not
        // counting past the screen.
        let margins = |start: i32, end: i32, limit: i32| {
            let last = (1 << grid.shift) - 1;
            ((start & last) as u32, ((((end - 1) | last) + 1).min(limit) - end) as u32)
        };
        let (left, right) = margins(area.left, area.right, grid.screen.width);
        let (mut above, below) = margins(area.top, area.bottom, grid.screen.height);
        let add = |cell: &mut u32, margins: u32| {
            *cell = if margins == 0 && opaque { hash.0 } else { hash.word(margins).word(*cell).0 };
        };
        let (columns, rows) =
            (grid.touched(area.left, area.right), grid.touched(area.top, area.bottom));
        for row in rows.clone() {
            let level = above << 16 | if row + 1 == rows.end { below << 24 } else { 0 };
            let first = row * grid.columns;
            if let [others @ .., last] = &mut self.cells[first + columns.start..first + columns.end]
            {
                let mut margins = level | left;
                others
                    .iter_mut()
                    .for_each(|cell| add(cell, core::mem::replace(&mut margins, level)));
                add(last, margins | right << 8);
            }
            above = 0;
        }
    }
}

impl Drop for Hashes<'_> {
    fn drop(&mut self) {
        self.spread();
    }
}
