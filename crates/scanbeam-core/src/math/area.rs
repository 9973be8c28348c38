use super::Point;

/// A rectangle by its edges, which is the quick form to compare and clip. The renderer, the broad
/// phase and [`Rect`](super::Rect) all do that with this. Its sums do not saturate, so they are only
/// for coordinates that are known to be moderate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

const fn min(a: i32, b: i32) -> i32 {
    if a < b { a } else { b }
}

const fn max(a: i32, b: i32) -> i32 {
    if a > b { a } else { b }
}

impl Area {
    pub const EMPTY: Self = Self::new(0, 0, 0, 0);

    #[inline]
    pub const fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self { left, top, right, bottom }
    }

    #[inline]
    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    #[inline]
    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.top >= self.bottom || self.left >= self.right
    }

    #[inline]
    pub const fn overlaps(self, other: Self) -> bool {
        self.top < other.bottom
            && other.top < self.bottom
            && self.left < other.right
            && other.left < self.right
    }

    #[inline]
    pub const fn contains(self, other: Self) -> bool {
        self.top <= other.top
            && other.bottom <= self.bottom
            && self.left <= other.left
            && other.right <= self.right
    }

    #[inline]
    pub const fn holds(self, point: Point) -> bool {
        self.left <= point.x && point.x < self.right && self.top <= point.y && point.y < self.bottom
    }

    #[inline]
    pub const fn intersection(self, other: Self) -> Self {
        let (right, bottom) = (min(self.right, other.right), min(self.bottom, other.bottom));
        Self::new(max(self.left, other.left), max(self.top, other.top), right, bottom)
    }

    #[inline]
    pub const fn union(self, other: Self) -> Self {
        let (right, bottom) = (max(self.right, other.right), max(self.bottom, other.bottom));
        Self::new(min(self.left, other.left), min(self.top, other.top), right, bottom)
    }

    #[inline]
    pub const fn moved(self, by: Point) -> Self {
        Self::new(self.left + by.x, self.top + by.y, self.right + by.x, self.bottom + by.y)
    }

    /// What `brush` covers as its origin visits every point of this area.
    #[inline]
    pub const fn sweep(self, brush: Self) -> Self {
        let (right, bottom) = (self.right + brush.right - 1, self.bottom + brush.bottom - 1);
        Self::new(self.left + brush.left, self.top + brush.top, right, bottom)
    }

    /// The origins from which `brush` touches this area.
    #[inline]
    pub const fn reached_by(self, brush: Self) -> Self {
        self.sweep(Self::new(1 - brush.right, 1 - brush.bottom, 1 - brush.left, 1 - brush.top))
    }
}
