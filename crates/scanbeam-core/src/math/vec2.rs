use core::ops::Neg;

use super::fixed::narrow;
use super::{Angle, Factor, Fixed, Point, Rect, WideFixed, operator, saturate};

/// A position or a velocity in fractions of a pixel. `y` points down.
///
/// Lengths are worked out in 64 bits, so they are right across the whole world. A part that
/// overflows does as a [`Fixed`] does. A [`Point`] converts to the nearest position.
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
    #[track_caller]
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

    /// The dot product. That of two vectors 182 pixels long may overflow, so use
    /// [`wide_dot`](Self::wide_dot) for positions.
    #[inline]
    #[track_caller]
    pub fn dot(self, other: Self) -> Fixed {
        narrow(
            self.wide_dot(other).to_bits(),
            "Fixed overflow: the dot product is not within -32768 to 32767. Write `a.wide_dot(b)`, \
             as in `(a.wide_dot(b) / b.wide_dot(b)).to_fixed()`",
        )
    }

    /// The dot product of vectors of any length.
    #[inline]
    pub fn wide_dot(self, other: Self) -> WideFixed {
        let product = |a: Fixed, b: Fixed| i64::from(a.to_bits()) * i64::from(b.to_bits());
        let sum = product(self.x, other.x).saturating_add(product(self.y, other.y));
        WideFixed::from_bits(sum / 65536)
    }

    /// How long the vector is.
    #[track_caller]
    pub fn length(self) -> Fixed {
        self.distance(Self::ZERO)
    }

    /// How far away `other` is.
    #[track_caller]
    pub fn distance(self, other: Self) -> Fixed {
        narrow(self.squared_bits_to(other).isqrt() as i64, TOO_LONG)
    }

    /// Whether `other` is at most `radius` away. Much cheaper than [`distance`](Self::distance).
    #[inline]
    pub fn is_within(self, radius: Fixed, other: Self) -> bool {
        radius >= Fixed::ZERO
            && self.squared_bits_to(other) <= Self::new(radius, Fixed::ZERO).squared_bits()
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
    #[track_caller]
    pub fn rotated(self, angle: Angle) -> Self {
        let (sin, cos) = (angle.sin(), angle.cos());
        let (x, y) = (self.wide_dot(Self::new(cos, -sin)), self.wide_dot(Self::new(sin, cos)));
        Self::new(narrow(x.to_bits(), TOO_LONG), narrow(y.to_bits(), TOO_LONG))
    }

    /// The point `amount` of the way to `end`.
    #[track_caller]
    pub fn lerp(self, end: Self, amount: Fixed) -> Self {
        Self::new(self.x.lerp(end.x, amount), self.y.lerp(end.y, amount))
    }

    /// `self * numerator / denominator`, as [`Fixed::mul_div`] gives it.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// assert_eq!(Vec2::pixels(1500, 500).mul_div(240, 3000), Vec2::pixels(120, 40));
    /// ```
    #[track_caller]
    pub fn mul_div<F: Factor>(self, numerator: F, denominator: F) -> Self {
        Self::new(self.x.mul_div(numerator, denominator), self.y.mul_div(numerator, denominator))
    }

    /// The vector nearest to the sum.
    #[inline]
    pub const fn saturating_add(self, other: Self) -> Self {
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }

    /// The vector nearest to the difference.
    #[inline]
    pub const fn saturating_sub(self, other: Self) -> Self {
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }

    /// The vector nearest to the product with an `i32` or a `Fixed`.
    #[inline]
    pub fn saturating_mul(self, factor: impl Factor) -> Self {
        Self::new(self.x.saturating_mul(factor), self.y.saturating_mul(factor))
    }

    /// The vector nearest to the quotient by an `i32` or a `Fixed`.
    #[inline]
    pub fn saturating_div(self, divisor: impl Factor) -> Self {
        Self::new(self.x.saturating_div(divisor), self.y.saturating_div(divisor))
    }

    /// The point nearest to [`lerp`](Self::lerp)'s.
    pub fn saturating_lerp(self, end: Self, amount: Fixed) -> Self {
        Self::new(self.x.saturating_lerp(end.x, amount), self.y.saturating_lerp(end.y, amount))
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
        self.squared_bits_to(Self::ZERO)
    }

    #[inline]
    fn squared_bits_to(self, other: Self) -> u64 {
        let square = |a: Fixed, b: Fixed| u64::from(a.to_bits().abs_diff(b.to_bits())).pow(2);
        square(self.x, other.x).saturating_add(square(self.y, other.y))
    }
}

impl Angle {
    /// The vector of length 1 that points this way.
    pub const fn direction(self) -> Vec2 {
        Vec2::new(self.cos(), self.sin())
    }
}

const TOO_LONG: &str = "Fixed overflow: the vector is over 32767 long. Write `is_within` to compare \
    a distance, or divide the vector first";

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
        Self::new(Fixed::saturating_new(point.x), Fixed::saturating_new(point.y))
    }
}

impl From<(i32, i32)> for Vec2 {
    #[inline]
    fn from((x, y): (i32, i32)) -> Self {
        Point::new(x, y).into()
    }
}

impl From<Vec2> for Point {
    #[inline]
    fn from(position: Vec2) -> Self {
        position.round()
    }
}
