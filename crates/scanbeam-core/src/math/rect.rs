use super::{Area, Point, Size};

/// A rectangle of whole pixels. It is empty unless both its lengths are positive.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let door = Rect::new(10, 20, 16, 32);
/// assert!(door.contains((25, 20)) && !door.contains((26, 20)));
/// assert!(door.overlaps(Rect::centered((8, 30), (8, 8))));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Rect {
    /// A rectangle from its top-left corner and its lengths.
    #[inline]
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// A rectangle from its top-left corner and its size.
    #[inline]
    pub fn at(top_left: impl Into<Point>, size: impl Into<Size>) -> Self {
        let (corner, size) = (top_left.into(), size.into());
        Self::new(corner.x, corner.y, size.width, size.height)
    }

    /// A rectangle from its middle and its size.
    #[inline]
    pub fn centered(center: impl Into<Point>, size: impl Into<Size>) -> Self {
        let size = size.into();
        Self::at(center.into() - size.center(), size)
    }

    /// The rectangle from `left` and `top` up to, but without, `right` and `bottom`.
    #[inline]
    pub const fn from_edges(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::new(left, top, right.saturating_sub(left), bottom.saturating_sub(top))
    }

    /// The first column past the rectangle.
    #[inline]
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below the rectangle.
    #[inline]
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The top-left pixel.
    #[inline]
    pub const fn top_left(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The middle pixel.
    #[inline]
    pub fn center(self) -> Point {
        self.top_left() + self.size().center()
    }

    /// The width and the height.
    #[inline]
    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// Whether it holds no pixel.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether it holds this pixel.
    #[inline]
    pub fn contains(self, point: impl Into<Point>) -> bool {
        Area::saturating(self).holds(point.into())
    }

    /// Whether the two share a pixel.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// The pixels that the two share.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let shared = Area::saturating(self).intersection(Area::saturating(other));
        Self::from_edges(shared.left, shared.top, shared.right, shared.bottom)
    }

    /// The rectangle moved by `offset`.
    #[inline]
    pub fn moved(self, offset: impl Into<Point>) -> Self {
        Self::at(self.top_left() + offset.into(), self.size())
    }

    /// The rectangle with `margin` added on every side. A negative margin shrinks it.
    #[inline(never)]
    pub const fn grown(self, margin: i32) -> Self {
        Self::from_edges(
            self.x.saturating_sub(margin),
            self.y.saturating_sub(margin),
            self.right().saturating_add(margin),
            self.bottom().saturating_add(margin),
        )
    }

    /// Every pixel or cell inside, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom())
            .flat_map(move |y| (self.x..self.right()).map(move |x| Point::new(x, y)))
    }
}

impl Area {
    #[inline]
    pub const fn of(rect: Rect) -> Self {
        Self::new(rect.x, rect.y, rect.x + rect.width, rect.y + rect.height)
    }

    /// Like [`of`](Self::of), for a rectangle that may be anywhere.
    #[inline]
    pub const fn saturating(rect: Rect) -> Self {
        Self::new(rect.x, rect.y, rect.right(), rect.bottom())
    }

    #[inline]
    pub const fn rect(self) -> Rect {
        Rect::new(self.left, self.top, self.width(), self.height())
    }
}

impl From<Size> for Rect {
    #[inline]
    fn from(size: Size) -> Self {
        Self::at(Point::ZERO, size)
    }
}

impl From<(i32, i32, i32, i32)> for Rect {
    #[inline]
    fn from((x, y, width, height): (i32, i32, i32, i32)) -> Self {
        Self::new(x, y, width, height)
    }
}
