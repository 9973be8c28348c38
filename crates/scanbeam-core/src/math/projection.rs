use scanbeam_format::{Stagger, StaggeredGrid};

use super::{Area, GridPoint, Point, Rect, Size, saturate};

/// Where the cells of a grid lie in the world: an origin and the step along each axis.
///
/// Top-down, isometric, hexagonal, oblique and mirrored views are all values of this type.
///
/// ```
/// # use scanbeam_core::{math::Projection, prelude::*};
/// const VIEW: Projection = Projection::isometric(32, 16).with_origin(120, 80);
/// assert_eq!(VIEW.center((3, 3)), Point::new(120, 136));
/// assert_eq!(VIEW.cell_at((120, 136)), Point::new(3, 3));
/// assert_eq!(VIEW.cell_at((120, 79)), Point::new(-1, -1));
/// ```
///
/// A constant whose axes are parallel fails the build:
///
/// ```compile_fail
/// # use scanbeam_core::math::Projection;
/// const FLAT: Projection = Projection::new((0, 0), (16, 8), (32, 16));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Projection {
    origin: Point,
    x_axis: Point,
    y_axis: Point,
    staggered: Option<StaggeredGrid>,
}

impl Projection {
    /// The longest step from one cell to the next, in pixels along each screen axis.
    pub const MAX_STEP: i32 = 4096;

    /// `origin` is the corner where cell (0, 0) begins. The axes lead from there to the same corner
    /// of cells (1, 0) and (0, 1).
    ///
    /// # Panics
    /// If the axes are parallel or exceed [`MAX_STEP`](Self::MAX_STEP). In a constant, that fails
    /// the build.
    pub const fn new(origin: (i32, i32), x_axis: (i32, i32), y_axis: (i32, i32)) -> Self {
        const fn fits((x, y): (i32, i32)) -> bool {
            let limit = Projection::MAX_STEP as u32;
            x.unsigned_abs() <= limit && y.unsigned_abs() <= limit
        }
        assert!(fits(x_axis) && fits(y_axis), "a projection's cells are at most 4096 pixels apart");
        let projection = Self {
            origin: Point::new(origin.0, origin.1),
            x_axis: Point::new(x_axis.0, x_axis.1),
            y_axis: Point::new(y_axis.0, y_axis.1),
            staggered: None,
        };
        assert!(projection.determinant() != 0, "a projection's axes must not be parallel or zero");
        projection
    }

    /// Rectangular cells, seen from above or from the side.
    pub const fn orthogonal(width: i32, height: i32) -> Self {
        Self::new((0, 0), (width, 0), (0, height))
    }

    /// Diamonds of this size. The x axis runs down to the right and the y axis down to the left,
    /// from the top corner of cell (0, 0).
    pub const fn isometric(width: i32, height: i32) -> Self {
        Self::new((0, 0), (width / 2, height / 2), (-width / 2, height / 2))
    }

    /// Hexagons in rectangles of this size, numbered as in Tiled. `side` is the length of the
    /// upright sides if rows are moved, and of the level ones if columns are. With a `side` of 0
    /// the cells are diamonds, which Tiled calls staggered.
    ///
    /// ```
    /// # use scanbeam_core::{math::{Projection, Stagger}, prelude::*};
    /// const BOARD: Projection = Projection::hexagonal(16, 16, 8, Stagger::OddRows);
    /// assert_eq!(BOARD.center((0, 1)), Point::new(16, 20));
    /// assert_eq!(BOARD.cell_at((16, 13)), Point::new(0, 1));
    /// assert_eq!(BOARD.cell_at((9, 13)), Point::new(0, 0));
    /// ```
    ///
    /// # Panics
    /// If the width or height is odd, or the side does not fit. In a constant, that fails the build.
    pub const fn hexagonal(width: i32, height: i32, side: i32, stagger: Stagger) -> Self {
        let is_even = (width | height) & 1 == 0 && width > 0 && height > 0;
        let fits = width <= Self::MAX_STEP && height <= Self::MAX_STEP;
        assert!(is_even && fits, "a hexagon's width and height are even, from 2 to 4096");
        let room = if stagger.moves_columns() { width } else { height };
        assert!(0 <= side && side <= room, "a hexagon's side must fit in its rectangle");
        let (width, height, side) = (width as u16, height as u16, side as u16);
        let grid = StaggeredGrid { width, height, side, stagger };
        Self { staggered: Some(grid), ..Self::orthogonal(grid.steps().0, grid.steps().1) }
    }

    /// The same axes from another origin.
    pub const fn with_origin(self, x: i32, y: i32) -> Self {
        Self { origin: Point::new(x, y), ..self }
    }

    /// The corner where cell (0, 0) begins.
    pub const fn origin(&self) -> Point {
        self.origin
    }

    /// The step to the next cell in x, before any stagger.
    pub const fn x_axis(&self) -> Point {
        self.x_axis
    }

    /// The step to the next cell in y, before any stagger.
    pub const fn y_axis(&self) -> Point {
        self.y_axis
    }

    /// The corner where `cell` begins: its top left when seen from above.
    pub fn corner(&self, cell: impl GridPoint) -> Point {
        let cell = cell.into();
        let along = |origin: i32, x_step: i32, y_step: i32| {
            let steps =
                i64::from(cell.x) * i64::from(x_step) + i64::from(cell.y) * i64::from(y_step);
            saturate(i64::from(origin) + steps)
        };
        Point::new(
            along(self.origin.x, self.x_axis.x, self.y_axis.x),
            along(self.origin.y, self.x_axis.y, self.y_axis.y),
        ) + self.shift_of(cell)
    }

    /// The middle of `cell`, where something standing on it has its feet.
    pub fn center(&self, cell: impl GridPoint) -> Point {
        let diagonal = match self.staggered {
            Some(grid) => Point::new(grid.width.into(), grid.height.into()),
            None => self.x_axis + self.y_axis,
        };
        self.corner(cell) + Point::new(diagonal.x >> 1, diagonal.y >> 1)
    }

    /// The smallest rectangle round `cell`.
    pub fn bounds(&self, cell: impl GridPoint) -> Rect {
        self.cell_box().moved(self.corner(cell))
    }

    /// The cell that holds the middle of the pixel `point`.
    pub fn cell_at(&self, point: impl Into<Point>) -> Point {
        let point = point.into();
        if self.is_upright() {
            let from_origin = point - self.origin;
            let column = from_origin.x.div_euclid(self.x_axis.x);
            return Point::new(column, from_origin.y.div_euclid(self.y_axis.y));
        }
        if let Some(grid) = self.staggered {
            let from_origin = point - self.origin;
            return grid.cell_at((from_origin.x, from_origin.y)).into();
        }
        // In half pixels.
        let x = 2 * (i64::from(point.x) - i64::from(self.origin.x)) + 1;
        let y = 2 * (i64::from(point.y) - i64::from(self.origin.y)) + 1;
        let area = 2 * i64::from(self.determinant());
        let solve = |cross: i64| saturate((cross * area.signum()).div_euclid(area.abs()));
        Point::new(
            solve(x * i64::from(self.y_axis.y) - y * i64::from(self.y_axis.x)),
            solve(y * i64::from(self.x_axis.x) - x * i64::from(self.x_axis.y)),
        )
    }

    /// The size of the smallest rectangle round a cell.
    pub const fn cell_size(&self) -> Size {
        if let Some(grid) = self.staggered {
            return Size::new(grid.width as i32, grid.height as i32);
        }
        let (x, y) = (self.x_axis, self.y_axis);
        Size::new(x.x.abs() + y.x.abs(), x.y.abs() + y.y.abs())
    }

    /// The smallest rectangle round a cell, measured from the cell's corner.
    pub(crate) const fn cell_box(&self) -> Rect {
        let (x, y, size) = (self.x_axis, self.y_axis, self.cell_size());
        if self.staggered.is_some() {
            return Rect::new(0, 0, size.width, size.height);
        }
        Rect::new(
            (x.x + y.x - size.width) / 2,
            (x.y + y.y - size.height) / 2,
            size.width,
            size.height,
        )
    }

    /// The box round the corners of `size` columns and rows, measured from the origin.
    pub(crate) const fn corners(&self, size: Size) -> Area {
        const fn along(axis: Point, count: i32) -> Area {
            let (x, y) = (axis.x * (count - 1), axis.y * (count - 1));
            Area::new(0, 0, 1, 1).union(Area::new(x, y, x + 1, y + 1))
        }
        let corners = along(self.x_axis, size.width).sweep(along(self.y_axis, size.height));
        match self.staggered {
            Some(grid) => corners.sweep(along(Point::new(grid.shift().0, grid.shift().1), 2)),
            None => corners,
        }
    }

    /// The grid, if every other row or column is moved.
    #[inline]
    pub(crate) const fn staggered(&self) -> Option<StaggeredGrid> {
        self.staggered
    }

    /// How far stagger moves `cell`.
    #[inline]
    pub(crate) fn shift_of(&self, cell: Point) -> Point {
        self.staggered.map_or(Point::ZERO, |grid| grid.shift_of((cell.x, cell.y)).into())
    }

    /// Whether cells are rectangles, with columns running right and rows down.
    pub(crate) const fn is_upright(&self) -> bool {
        let (x, y) = (self.x_axis, self.y_axis);
        x.x > 0 && y.y > 0 && x.y == 0 && y.x == 0 && self.staggered.is_none()
    }

    /// The area of a cell, negative in a mirrored view.
    pub(crate) const fn determinant(&self) -> i32 {
        self.x_axis.x * self.y_axis.y - self.x_axis.y * self.y_axis.x
    }
}
