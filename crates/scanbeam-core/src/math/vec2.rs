use core::ops::Neg;

use super::{Angle, Fixed, Point, Rect, operator, saturate};

/// A position or a velocity in fractions of a pixel. `y` points down.
///
/// Lengths are worked out in 64 bits, so they are right across the whole world.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let across = Vec2::new(fx!(3000), fx!(4000));
/// assert_eq!((across.length(), across.distance(-across)), (fx!(5000), fx!(10_000)));
/// assert!(across.normalized().is_within(Fixed::EPSILON * 2, Vec2::new(fx!(0.6), fx!(0.8))));
/// assert_eq!(across.with_length(fx!(2.5)), Vec2::new(fx!(1.5), fx!(2)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vec2 {
    /// To the right.
    pub x: Fixed,
    /// Down.
    pub y: Fixed,
}

impl Vec2 {
    /// No displacement.
    pub const ZERO: Self = Self::pixels(0, 0);

    /// A vector from its two parts.
    #[inline]
    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    /// A vector of whole pixels.
    #[inline]
    pub const fn pixels(x: i32, y: i32) -> Self {
        Self::new(Fixed::new(x), Fixed::new(y))
    }

    /// The nearest pixel, which is where a sprite at this position is drawn.
    #[inline]
    pub const fn round(self) -> Point {
        Point::new(self.x.round(), self.y.round())
    }

    /// The pixel that contains this position.
    #[inline]
    pub const fn floor(self) -> Point {
        Point::new(self.x.floor(), self.y.floor())
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> Fixed {
        let product = |a: Fixed, b: Fixed| i64::from(a.to_bits()) * i64::from(b.to_bits());
        let sum = product(self.x, other.x).saturating_add(product(self.y, other.y));
        Fixed::from_bits(saturate(sum / 65536))
    }

    /// How long the vector is.
    pub fn length(self) -> Fixed {
        Fixed::from_bits(saturate(self.squared_bits().isqrt() as i64))
    }

    /// How far away `other` is.
    pub fn distance(self, other: Self) -> Fixed {
        (other - self).length()
    }

    /// Whether `other` is at most `radius` away. Much cheaper than [`distance`](Self::distance).
    #[inline]
    pub fn is_within(self, radius: Fixed, other: Self) -> bool {
        radius >= Fixed::ZERO
            && (other - self).squared_bits() <= Self::new(radius, Fixed::ZERO).squared_bits()
    }

    /// The same direction with another length. Zero stays zero.
    pub fn with_length(self, length: Fixed) -> Self {
        // Short vectors are scaled up first, or their length would keep too few digits.
        let (x, y) = (self.x.to_bits(), self.y.to_bits());
        let headroom = (x.unsigned_abs() | y.unsigned_abs()).leading_zeros().clamp(2, 31) - 2;
        let long = Self::new(Fixed::from_bits(x << headroom), Fixed::from_bits(y << headroom));
        let current = long.squared_bits().isqrt().max(1) as i64;
        let scale = |part: Fixed| {
            let scaled = i64::from(part.to_bits()) * i64::from(length.to_bits()) / current;
            Fixed::from_bits(saturate(scaled))
        };
        Self::new(scale(long.x), scale(long.y))
    }

    /// The same direction with length 1. Zero stays zero.
    pub fn normalized(self) -> Self {
        self.with_length(Fixed::ONE)
    }

    /// The direction that the vector points in.
    pub fn angle(self) -> Angle {
        Angle::atan2(self.y, self.x)
    }

    /// The vector turned clockwise on screen.
    pub fn rotated(self, angle: Angle) -> Self {
        let (sin, cos) = (angle.sin(), angle.cos());
        Self::new(self.dot(Self::new(cos, -sin)), self.dot(Self::new(sin, cos)))
    }

    /// The point `amount` of the way to `end`.
    pub fn lerp(self, end: Self, amount: Fixed) -> Self {
        Self::new(self.x.lerp(end.x, amount), self.y.lerp(end.y, amount))
    }

    /// The nearest position that is drawn inside `area`.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// assert_eq!(Vec2::pixels(300, -4).kept_in(Size::new(240, 240)), Vec2::pixels(239, 0));
    /// ```
    pub fn kept_in(self, area: impl Into<Rect>) -> Self {
        let area = area.into();
        let first = Self::from(area.top_left());
        let last = Self::from(Point::new(area.right(), area.bottom()) - Point::new(1, 1));
        Self::new(self.x.min(last.x).max(first.x), self.y.min(last.y).max(first.y))
    }

    #[inline]
    fn squared_bits(self) -> u64 {
        let square = |part: Fixed| u64::from(part.to_bits().unsigned_abs()).pow(2);
        square(self.x) + square(self.y)
    }
}

operator!(Add add, AddAssign add_assign, |a: Vec2, b: Vec2| Vec2::new(a.x + b.x, a.y + b.y));
operator!(Sub sub, SubAssign sub_assign, |a: Vec2, b: Vec2| Vec2::new(a.x - b.x, a.y - b.y));
operator!(Mul mul, MulAssign mul_assign, |a: Vec2, b: Fixed| Vec2::new(a.x * b, a.y * b));
operator!(Div div, DivAssign div_assign, |a: Vec2, b: Fixed| Vec2::new(a.x / b, a.y / b));
operator!(Mul mul, MulAssign mul_assign, |a: Vec2, b: i32| Vec2::new(a.x * b, a.y * b));
operator!(Div div, DivAssign div_assign, |a: Vec2, b: i32| Vec2::new(a.x / b, a.y / b));

impl Neg for Vec2 {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl From<Point> for Vec2 {
    #[inline]
    fn from(point: Point) -> Self {
        Self::pixels(point.x, point.y)
    }
}

impl From<(i32, i32)> for Vec2 {
    #[inline]
    fn from((x, y): (i32, i32)) -> Self {
        Self::pixels(x, y)
    }
}

impl From<Vec2> for Point {
    #[inline]
    fn from(position: Vec2) -> Self {
        position.round()
    }
}
