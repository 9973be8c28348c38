use core::ops::{Add, Neg, Sub};

use crate::math::{Fixed, Orientation, Vec2};

/// One pixel, one tick, or the length of a normal.
pub const ONE: i32 = Fixed::ONE.to_bits();

/// The product, rounded down.
pub const fn mul(a: i32, b: i32) -> i32 {
    ((a as i64 * b as i64) >> 16) as i32
}

/// `part / whole` to 15 bits and never too large, for `0 <= part <= whole`.
///
/// A 64-bit division is a library call on the boards, and this is one instruction.
pub const fn fraction(part: i32, whole: i32) -> i32 {
    let (mut part, mut whole) = (part as u32, whole as u32);
    let mut inexact = 0;
    while whole >= 1 << 19 {
        (part, whole, inexact) = (part >> 4, whole >> 4, 1);
    }
    while whole >= 1 << 16 {
        (part, whole, inexact) = (part >> 1, whole >> 1, 1);
    }
    if whole == 0 { 0 } else { ((part << 16) / (whole + inexact)) as i32 }
}

/// `a / b` for any `b` but zero. It is slow on a board.
pub fn quotient(a: i32, b: i32) -> i32 {
    ((i64::from(a) << 16) / i64::from(b)) as i32
}

/// A [`Vec2`] that wraps, which takes a fraction of the instructions of saturating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vector {
    pub x: i32,
    pub y: i32,
}

impl Vector {
    pub const ZERO: Self = Self::new(0, 0);
    pub const UP: Self = Self::new(0, -ONE);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn of(vector: Vec2) -> Self {
        Self::new(vector.x.to_bits(), vector.y.to_bits())
    }

    pub fn dot(self, other: Self) -> i32 {
        let product = |a: i32, b: i32| i64::from(a) * i64::from(b);
        (product(self.x, other.x).wrapping_add(product(self.y, other.y)) >> 16) as i32
    }

    pub fn times(self, factor: i32) -> Self {
        Self::new(mul(self.x, factor), mul(self.y, factor))
    }

    pub const fn abs(self) -> Self {
        Self::new(self.x.wrapping_abs(), self.y.wrapping_abs())
    }

    /// The vector after a quarter turn.
    pub const fn tangent(self) -> Self {
        Self::new(self.y.wrapping_neg(), self.x)
    }

    /// The vector flipped and turned as a picture is.
    pub fn oriented(self, orientation: Orientation) -> Self {
        self.transposed_by(orientation).flipped_by(orientation)
    }

    /// The reverse of [`oriented`](Self::oriented).
    pub fn unoriented(self, orientation: Orientation) -> Self {
        self.flipped_by(orientation).transposed_by(orientation)
    }

    fn transposed_by(self, orientation: Orientation) -> Self {
        if orientation.transposes() { Self::new(self.y, self.x) } else { self }
    }

    fn flipped_by(self, orientation: Orientation) -> Self {
        let flipped = |part: i32, flips| if flips { part.wrapping_neg() } else { part };
        Self::new(flipped(self.x, orientation.flips_x()), flipped(self.y, orientation.flips_y()))
    }

    /// The length of the longer part.
    pub fn max_norm(self) -> i32 {
        self.x.wrapping_abs().max(self.y.wrapping_abs())
    }

    /// What is left of the vector along a surface with this normal.
    pub fn along_surface(self, normal: Self) -> Self {
        normal.tangent().times(self.dot(normal.tangent()))
    }

    /// The direction, which is up for zero, and the length.
    pub const fn direction_and_length(self) -> (Self, i32) {
        let size = self.abs();
        let (long, short) = if size.x >= size.y { (size.x, size.y) } else { (size.y, size.x) };
        if long == 0 {
            return (Self::UP, 0);
        }
        // The root of 1 + slope², in 15 bits: a straight-line guess, then Newton's method.
        let slope = fraction(short, long);
        let slope_squared = (slope as u32 >> 1).pow(2);
        let square = (1 << 30) + slope_squared;
        let mut root = (1 << 15) + (((slope_squared >> 15) * 27_146) >> 16);
        root = (root + square / root) >> 1;
        root = (root + square / root) >> 1;

        let major = ((1 << 31) / root) as i32;
        let minor = mul(major, slope);
        let (x, y) = if size.x >= size.y { (major, minor) } else { (minor, major) };
        let unit = Self::new(if self.x < 0 { -x } else { x }, if self.y < 0 { -y } else { y });
        (unit, mul(long, (root << 1) as i32))
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x.wrapping_add(other.x), self.y.wrapping_add(other.y))
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x.wrapping_sub(other.x), self.y.wrapping_sub(other.y))
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl From<Vec2> for Vector {
    fn from(vector: Vec2) -> Self {
        Self::of(vector)
    }
}

impl From<Vector> for Vec2 {
    fn from(vector: Vector) -> Self {
        Self::new(Fixed::from_bits(vector.x), Fixed::from_bits(vector.y))
    }
}
