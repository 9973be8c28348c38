use core::fmt;
use core::ops::Neg;

use super::{operator, saturate};

/// A [`Fixed`] literal, worked out at compile time: `fx!(1.5)`, `fx!(1.0 / 3.0)`, `fx!(8)`.
///
/// A value that does not fit fails the build.
///
/// ```compile_fail
/// let too_far = scanbeam_core::fx!(40_000);
/// ```
#[macro_export]
macro_rules! fx {
    ($value:expr) => {
        const { $crate::math::Fixed::literal(($value) as f64) }
    };
}

/// A Q16.16 number: from -32,768 to just under 32,768, in steps of 1/65,536.
///
/// Results saturate at the ends of the range. Products and quotients round towards zero, so
/// friction brings a body to rest the same way in both directions.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let speed = fx!(1.5) * 3 - fx!(0.25);
/// assert_eq!(speed, fx!(4.25));
/// assert_eq!((speed.round(), speed.fraction()), (4, fx!(0.25)));
/// assert_eq!(fx!(2.25).sqrt(), fx!(1.5));
/// assert_eq!(fx!(-20_000) * 2, Fixed::MIN);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed(i32);

impl Fixed {
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 0.5.
    pub const HALF: Self = Self(1 << 15);
    /// 1.
    pub const ONE: Self = Self(1 << 16);
    /// The smallest step, 1/65,536.
    pub const EPSILON: Self = Self(1);
    /// -32,768.
    pub const MIN: Self = Self(i32::MIN);
    /// Just under 32,768.
    pub const MAX: Self = Self(i32::MAX);

    /// A whole number.
    #[inline]
    pub const fn new(whole: i32) -> Self {
        Self(saturate((whole as i64) << 16))
    }

    /// `numerator / denominator`. Dividing by zero saturates.
    pub const fn ratio(numerator: i32, denominator: i32) -> Self {
        if denominator == 0 {
            return Self(numerator.signum() * i32::MAX);
        }
        Self(saturate(((numerator as i64) << 16) / denominator as i64))
    }

    #[doc(hidden)]
    pub const fn literal(value: f64) -> Self {
        let bits = (value * 65536.0 + 0.5f64.copysign(value)) as i64;
        assert!(bits as i32 as i64 == bits && !value.is_nan(), "fx! holds -32768 to 32767");
        Self(bits as i32)
    }

    /// The number that is `bits` 65,536ths.
    #[inline]
    pub const fn from_bits(bits: i32) -> Self {
        Self(bits)
    }

    /// The number in 65,536ths.
    #[inline]
    pub const fn to_bits(self) -> i32 {
        self.0
    }

    /// The whole number at or below this one.
    #[inline]
    pub const fn floor(self) -> i32 {
        self.0 >> 16
    }

    /// The whole number at or above this one.
    #[inline]
    pub const fn ceil(self) -> i32 {
        self.floor() + (self.0 & 0xFFFF != 0) as i32
    }

    /// The nearest whole number. Halves go up on both sides of zero, so that every pixel is
    /// equally wide.
    #[inline]
    pub const fn round(self) -> i32 {
        ((self.0 >> 15) + 1) >> 1
    }

    /// What [`floor`](Self::floor) leaves: from 0 to just under 1.
    #[inline]
    pub const fn fraction(self) -> Self {
        Self(self.0 & 0xFFFF)
    }

    /// The distance from zero.
    #[inline]
    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// -1, 0 or 1.
    #[inline]
    pub const fn signum(self) -> i32 {
        self.0.signum()
    }

    /// The square root, or 0 for a negative number.
    pub const fn sqrt(self) -> Self {
        if self.0 <= 0 { Self::ZERO } else { Self(((self.0 as u64) << 16).isqrt() as i32) }
    }

    /// The value `amount` of the way to `end`: this one at 0, and `end` at 1.
    pub fn lerp(self, end: Self, amount: Self) -> Self {
        let span = i64::from(end.0) - i64::from(self.0);
        Self(saturate(i64::from(self.0) + span.saturating_mul(amount.0.into()) / 65536))
    }

    /// This value moved by at most `step` towards `target`, never past it.
    pub fn approach(self, target: Self, step: Self) -> Self {
        target.clamp(self - step.abs(), self + step.abs())
    }
}

operator!(Add add, AddAssign add_assign, |a: Fixed, b: Fixed| Fixed(a.0.saturating_add(b.0)));
operator!(Sub sub, SubAssign sub_assign, |a: Fixed, b: Fixed| Fixed(a.0.saturating_sub(b.0)));
operator!(Mul mul, MulAssign mul_assign, |a: Fixed, b: Fixed| {
    Fixed(saturate(i64::from(a.0) * i64::from(b.0) / 65536))
});
operator!(Div div, DivAssign div_assign, |a: Fixed, b: Fixed| Fixed::ratio(a.0, b.0));
operator!(Mul mul, MulAssign mul_assign, |a: Fixed, b: i32| Fixed(a.0.saturating_mul(b)));
operator!(Div div, DivAssign div_assign, |a: Fixed, b: i32| {
    if b == 0 { Fixed::ratio(a.0, 0) } else { Fixed(a.0.saturating_div(b)) }
});

impl Neg for Fixed {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl From<i32> for Fixed {
    #[inline]
    fn from(whole: i32) -> Self {
        Self::new(whole)
    }
}

/// Prints two decimals, or up to five if asked (`{:.4}`), with no floating point.
impl fmt::Display for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let decimals = f.precision().unwrap_or(2).min(5);
        let unit = 10u32.pow(decimals as u32);
        let scaled = ((u64::from(self.0.unsigned_abs()) * u64::from(unit) + 0x8000) >> 16) as u32;
        let mut digits = heapless::String::<12>::new();
        fmt::write(&mut digits, format_args!("{}", scaled / unit))?;
        if decimals > 0 {
            fmt::write(&mut digits, format_args!(".{:0decimals$}", scaled % unit))?;
        }
        f.pad_integral(self.0 >= 0 || scaled == 0, "", &digits)
    }
}

impl fmt::Debug for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self:.5}")
    }
}
