use core::ops::Neg;

use super::operator;

/// A pixel, or a cell of a map. `y` points down.
///
/// Drawing calls take anything that converts to one: a `Point`, an `(x, y)` pair or a
/// [`Vec2`](super::Vec2).
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let door = Point::new(10, 20) + Point::new(1, 0) * 16;
/// assert_eq!(door, (26, 20).into());
/// assert_eq!(Point::from(Vec2::new(fx!(25.7), fx!(20.2))), door);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Down.
    pub y: i32,
}

impl Point {
    /// The origin.
    pub const ZERO: Self = Self::new(0, 0);

    /// A point from its coordinates.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The number of horizontal and vertical steps to `other`.
    pub const fn manhattan(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }
}

operator!(Add add, AddAssign add_assign, |a: Point, b: Point| {
    Point::new(a.x.saturating_add(b.x), a.y.saturating_add(b.y))
});
operator!(Sub sub, SubAssign sub_assign, |a: Point, b: Point| {
    Point::new(a.x.saturating_sub(b.x), a.y.saturating_sub(b.y))
});
operator!(Mul mul, MulAssign mul_assign, |a: Point, b: i32| {
    Point::new(a.x.saturating_mul(b), a.y.saturating_mul(b))
});

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl From<(i32, i32)> for Point {
    #[inline]
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

/// A column and a row: a [`Point`] or an `(x, y)` pair. A [`Vec2`](super::Vec2) is in pixels, so it
/// is not one.
///
/// ```compile_fail,E0277
/// # use scanbeam_core::prelude::*;
/// fn flags_under(layer: &TileLayer, feet: Vec2) -> u32 {
///     layer.flags(feet)
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a column and a row",
    note = "for a position in pixels, write `layer.flags_at(position)` or `layer.cell_at(position)`"
)]
pub trait GridPoint: Into<Point> {}

impl GridPoint for Point {}

impl GridPoint for (i32, i32) {}

/// A width and a height.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let screen = Size::new(320, 240);
/// assert_eq!(screen.center(), Point::new(160, 120));
/// assert!(Rect::from(screen).contains((319, 0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// From side to side.
    pub width: i32,
    /// From top to bottom.
    pub height: i32,
}

impl Size {
    /// A size from its two lengths.
    #[inline]
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// The middle of something this large whose top-left corner is the origin.
    #[inline]
    pub const fn center(self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }

    /// The size after a quarter turn.
    #[inline]
    pub const fn transposed(self) -> Self {
        Self::new(self.height, self.width)
    }
}

impl From<(i32, i32)> for Size {
    #[inline]
    fn from((width, height): (i32, i32)) -> Self {
        Self::new(width, height)
    }
}
