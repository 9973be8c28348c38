use core::ops::Range;

use crate::math::{Point, Rect, Size};

/// A corner, the middle of an edge, or the centre.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let inside_margin = Rect::new(0, 0, 160, 128).grown(-4);
/// assert_eq!(Anchor::BottomRight.place((40, 10), inside_margin), Rect::new(116, 114, 40, 10));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Anchor {
    TopLeft,
    Top,
    TopRight,
    Left,
    #[default]
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Anchor {
    /// A rectangle of `size` at this place in `area`.
    pub fn place(self, size: impl Into<Size>, area: impl Into<Rect>) -> Rect {
        self.place_in(size.into(), area.into())
    }

    #[inline(never)]
    fn place_in(self, size: Size, area: Rect) -> Rect {
        let share = |room: i32, used, third| match third {
            0 => 0,
            1 => room.saturating_sub(used) / 2,
            _ => room.saturating_sub(used),
        };
        let x = share(area.width, size.width, self as u8 % 3);
        let y = share(area.height, size.height, self as u8 / 3);
        Rect::at(area.top_left() + Point::new(x, y), size)
    }
}

/// Cuts a rectangle into equal cells, numbered row by row. A cell can be cut again.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let buttons = Grid::row((0, 100, 160, 20), 3).gap(5);
/// assert_eq!(buttons.cell(1), Rect::new(55, 100, 50, 20));
/// assert_eq!(buttons.index_at((120, 110)), Some(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) area: Rect,
    pub(super) columns: usize,
    pub(super) count: usize,
    row_height: Option<i32>,
    gap: i32,
}

impl Grid {
    /// The most cells in a grid.
    pub const MAX_CELLS: usize = 1 << 20;

    /// `count` cells in rows of `columns`, which fill `area`.
    pub fn new(area: impl Into<Rect>, columns: usize, count: usize) -> Self {
        let (columns, count) = (columns.clamp(1, Self::MAX_CELLS), count.min(Self::MAX_CELLS));
        Self { area: area.into(), columns, count, row_height: None, gap: 0 }
    }

    /// `count` cells side by side.
    pub fn row(area: impl Into<Rect>, count: usize) -> Self {
        Self::new(area, count, count)
    }

    /// `count` cells one above another.
    pub fn column(area: impl Into<Rect>, count: usize) -> Self {
        Self::new(area, 1, count)
    }

    /// With this many pixels between cells.
    pub fn gap(self, gap: i32) -> Self {
        Self { gap: gap.max(0), ..self }
    }

    /// With rows of this height, even if they run past the bottom. A [`List`](super::List) scrolls
    /// them.
    pub fn row_height(self, height: i32) -> Self {
        Self { row_height: Some(height), ..self }
    }

    /// Where a cell is.
    #[inline(never)]
    pub fn cell(&self, index: usize) -> Rect {
        let (index, pitch) = (index.min(Self::MAX_CELLS), self.pitch());
        let (column, row) = ((index % self.columns) as i32, (index / self.columns) as i32);
        let offset = Point::new(pitch.x.saturating_mul(column), pitch.y.saturating_mul(row));
        Rect::at(self.area.top_left() + offset, (pitch.x - self.gap, pitch.y - self.gap))
    }

    /// The cell that holds `point`.
    pub fn index_at(&self, point: impl Into<Point>) -> Option<usize> {
        let point = point.into();
        let column = usize::try_from((point - self.area.top_left()).x / self.pitch().x).ok()?;
        let index = self.first_at(point.y).saturating_add(column);
        (index < self.count && self.cell(index).contains(point)).then_some(index)
    }

    /// The first cell of the row at `y`, or of the top row if `y` is above it.
    pub(super) fn first_at(&self, y: i32) -> usize {
        let row = y.saturating_sub(self.area.y).max(0) / self.pitch().y;
        (row as usize).saturating_mul(self.columns)
    }

    /// The columns that `view` reaches across.
    pub(super) fn columns_in(&self, view: Rect) -> Range<usize> {
        let column = |x: i32| (x.saturating_sub(self.area.x).max(0) / self.pitch().x) as usize;
        column(view.x).min(self.columns)
            ..(column(view.right().saturating_sub(1)) + 1).min(self.columns)
    }

    /// How far the rows run past the bottom.
    #[inline(never)]
    pub(super) fn overflow(&self) -> i32 {
        let last = self.cell(self.count.saturating_sub(1));
        last.bottom().saturating_sub(self.area.bottom()).max(0)
    }

    /// From one cell to the next, and at least a pixel.
    #[inline(never)]
    fn pitch(&self) -> Point {
        let share = |length: i32, parts: usize| length.saturating_add(self.gap) / parts as i32;
        let down = match self.row_height {
            Some(height) => height.saturating_add(self.gap),
            None => share(self.area.height, self.count.div_ceil(self.columns).max(1)),
        };
        Point::new(share(self.area.width, self.columns).max(1), down.max(1))
    }
}
