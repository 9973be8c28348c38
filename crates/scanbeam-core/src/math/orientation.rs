use super::{Point, Rect, Size};

/// One of the eight ways to flip and turn an image.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orientation(u8);

impl Orientation {
    /// As drawn.
    pub const UPRIGHT: Self = Self::new(false, false, false);

    /// Tiled's three flags. The axes are swapped first, and the result is flipped.
    #[inline]
    pub const fn new(flip_x: bool, flip_y: bool, transpose: bool) -> Self {
        Self(flip_x as u8 | (flip_y as u8) << 1 | (transpose as u8) << 2)
    }

    /// This many quarter turns clockwise.
    #[inline]
    pub const fn turns(quarters: i32) -> Self {
        let quarters = quarters & 3;
        Self::new(quarters == 1 || quarters == 2, quarters >= 2, quarters & 1 == 1)
    }

    /// This orientation followed by `next`.
    #[inline]
    pub const fn then(self, next: Self) -> Self {
        let swapped = Self::new(self.flips_y(), self.flips_x(), self.transposes());
        Self(if next.transposes() { swapped.0 } else { self.0 } ^ next.0)
    }

    /// Whether left and right change places.
    #[inline]
    pub const fn flips_x(self) -> bool {
        self.0 & 1 != 0
    }

    /// Whether top and bottom change places.
    #[inline]
    pub const fn flips_y(self) -> bool {
        self.0 & 2 != 0
    }

    /// Whether rows become columns.
    #[inline]
    pub const fn transposes(self) -> bool {
        self.0 & 4 != 0
    }

    /// The size that an image of `size` ends up with.
    #[inline]
    pub const fn size(self, size: Size) -> Size {
        if self.transposes() { size.transposed() } else { size }
    }

    /// The pixel of an image of `size` that ends up `at` this place.
    #[inline]
    pub const fn source(self, at: Point, size: Size) -> Point {
        const fn unflip(flips: bool, at: i32, length: i32) -> i32 {
            if flips { length.wrapping_sub(1).wrapping_sub(at) } else { at }
        }
        let Size { width, height } = self.size(size);
        let (x, y) = (unflip(self.flips_x(), at.x, width), unflip(self.flips_y(), at.y, height));
        if self.transposes() { Point::new(y, x) } else { Point::new(x, y) }
    }

    /// Where `part` of an image of `size` ends up.
    #[inline]
    pub(crate) const fn place(self, part: Rect, size: Size) -> Rect {
        if self.0 == 0 {
            return part;
        }
        let size = self.size(size);
        let mut part = if self.transposes() {
            Rect::new(part.y, part.x, part.height, part.width)
        } else {
            part
        };
        if self.flips_x() {
            part.x = size.width - part.x - part.width;
        }
        if self.flips_y() {
            part.y = size.height - part.y - part.height;
        }
        part
    }

    #[inline]
    pub(crate) const fn to_bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }
}
