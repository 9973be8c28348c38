use core::cmp::Ordering;
use core::fmt;
use core::ops::Neg;

use super::overflow::{check, check_divisor, fits, quotient};
use super::{operator, saturate};
use crate::message::STOPS_AT_MISTAKES;

/// Writes a [`Fixed`] number, which is worked out when the game is built. A value that does not fit
/// fails the build.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// const GRAVITY: Fixed = fx!(0.25);
/// assert_eq!(GRAVITY * 8, fx!(2));
/// assert_eq!(fx!(1.0 / 4.0), GRAVITY);
/// ```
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
/// Products and quotients round towards zero, so friction brings a body to rest the same way in
/// both directions.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let speed: Fixed = fx!(1.5) * 3 - fx!(0.25);
/// assert_eq!(speed, fx!(4.25));
/// assert_eq!((speed.round(), speed.fraction()), (4, fx!(0.25)));
/// assert_eq!(fx!(2.25).sqrt(), fx!(1.5));
/// assert!(speed > 4 && speed < 5);
/// ```
///
/// # Overflow
/// A result outside the range, or a division by zero, stops the simulator and the tests at the
/// game's line. A board and a web page carry on with the nearest number that fits.
///
/// ```should_panic
/// # use scanbeam_core::prelude::*;
/// let on_minimap = fx!(1500) * 240 / 3000;
/// ```
///
/// Use [`mul_div`](Self::mul_div) or [`wide`](Self::wide) where only the middle of a calculation is
/// large, and the `saturating_` forms where the nearest number will do.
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

    /// A whole number. It is an overflow if that is outside the range.
    #[inline]
    #[track_caller]
    pub const fn new(whole: i32) -> Self {
        narrow(
            (whole as i64) << 16,
            "Fixed overflow: the whole number is not within -32768 to 32767. Write \
             `Fixed::ratio(a, b)` for `a / b`, `WideFixed::from(a)` for a larger number, or \
             `Fixed::saturating_new(a)` for the nearest that fits",
        )
    }

    /// The number nearest to `whole`.
    #[inline]
    pub const fn saturating_new(whole: i32) -> Self {
        Self(saturate((whole as i64) << 16))
    }

    /// `numerator / denominator`. Only the result has to be within the range.
    #[track_caller]
    pub const fn ratio(numerator: i32, denominator: i32) -> Self {
        check_divisor(denominator == 0);
        narrow(
            quotient((numerator as i64) << 16, denominator as i64),
            "Fixed overflow: the ratio is not within -32768 to 32767. Write \
             `WideFixed::from(a) / b` for a larger number, or `Fixed::saturating_ratio(a, b)` for \
             the nearest that fits",
        )
    }

    /// The number nearest to `numerator / denominator`. 0 / 0 is 0.
    pub const fn saturating_ratio(numerator: i32, denominator: i32) -> Self {
        Self(saturate(quotient((numerator as i64) << 16, denominator as i64)))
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
    #[track_caller]
    pub fn lerp(self, end: Self, amount: Self) -> Self {
        narrow(
            self.lerp_bits(end, amount),
            "Fixed overflow: `lerp` went past its end, and out of -32768 to 32767. Clamp its \
             amount, or write `saturating_lerp` for the nearest that fits",
        )
    }

    /// The number nearest to [`lerp`](Self::lerp)'s.
    pub fn saturating_lerp(self, end: Self, amount: Self) -> Self {
        Self(saturate(self.lerp_bits(end, amount)))
    }

    /// This value moved by at most `step` towards `target`, never past it.
    pub fn approach(self, target: Self, step: Self) -> Self {
        target.clamp(self.saturating_sub(step.abs()), self.saturating_add(step.abs()))
    }

    /// `self * numerator / denominator`, of which only the result has to be within the range. The
    /// two are both `i32` or both `Fixed`.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// assert_eq!(fx!(1500).mul_div(240, 3000), 120);
    /// assert_eq!(fx!(400).mul_div(fx!(100.5), fx!(201)), 200);
    /// ```
    #[track_caller]
    pub fn mul_div<F: Factor>(self, numerator: F, denominator: F) -> Self {
        check_divisor(denominator.bits() == 0);
        narrow(
            quotient(i64::from(self.0) * i64::from(numerator.bits()), denominator.bits().into()),
            "Fixed overflow: the result of `mul_div` is not within -32768 to 32767. Write \
             `a.wide() * b / c` for a larger number",
        )
    }

    /// The number nearest to the sum.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// assert_eq!(fx!(30_000).saturating_add(fx!(30_000)), Fixed::MAX);
    /// assert_eq!(fx!(-20_000).saturating_mul(2), Fixed::MIN);
    /// ```
    #[inline]
    pub const fn saturating_add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    /// The number nearest to the difference.
    #[inline]
    pub const fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// The number nearest to the product with an `i32` or a `Fixed`.
    #[inline]
    pub fn saturating_mul(self, factor: impl Factor) -> Self {
        Self(saturate(self.product_bits(factor)))
    }

    /// The number nearest to the quotient by an `i32` or a `Fixed`. 0 / 0 is 0.
    #[inline]
    pub fn saturating_div<F: Factor>(self, divisor: F) -> Self {
        // A board divides 32 bits in one instruction, and 64 in a library call.
        match divisor.bits() {
            whole if F::ONE == 1 && whole != 0 => Self(self.0.saturating_div(whole)),
            bits => Self::saturating_ratio(self.0, bits),
        }
    }

    #[inline]
    fn product_bits<F: Factor>(self, factor: F) -> i64 {
        i64::from(self.0) * i64::from(factor.bits()) / F::ONE
    }

    #[inline]
    fn lerp_bits(self, end: Self, amount: Self) -> i64 {
        let span = i64::from(end.0) - i64::from(self.0);
        i64::from(self.0) + span.saturating_mul(amount.0.into()) / 65536
    }
}

/// What a [`Fixed`] is multiplied or divided by: an `i32` or another `Fixed`.
pub trait Factor: Copy {
    /// The bits of 1.
    #[doc(hidden)]
    const ONE: i64;

    #[doc(hidden)]
    fn bits(self) -> i32;
}

impl Factor for i32 {
    const ONE: i64 = 1;

    #[inline]
    fn bits(self) -> i32 {
        self
    }
}

impl Factor for Fixed {
    const ONE: i64 = 65536;

    #[inline]
    fn bits(self) -> i32 {
        self.0
    }
}

operator!(Add add, AddAssign add_assign, |a: Fixed, b: Fixed| {
    check(i64::from(a.0) + i64::from(b.0), a, '+', b);
    a.saturating_add(b)
});
operator!(Sub sub, SubAssign sub_assign, |a: Fixed, b: Fixed| {
    check(i64::from(a.0) - i64::from(b.0), a, '-', b);
    a.saturating_sub(b)
});

macro_rules! scaling {
    ($($factor:ty),*) => {$(
        operator!(Mul mul, MulAssign mul_assign, |a: Fixed, b: $factor| {
            check(a.product_bits(b), a, '*', b);
            a.saturating_mul(b)
        });
        operator!(Div div, DivAssign div_assign, |a: Fixed, b: $factor| {
            check_divisor(b.bits() == 0);
            check(quotient(i64::from(a.0) * <$factor as Factor>::ONE, b.bits().into()), a, '/', b);
            a.saturating_div(b)
        });
    )*};
}
scaling!(Fixed, i32);

/// The number that is `bits` 65,536ths. If there is none, `message` says what to write instead.
#[inline]
#[track_caller]
pub(super) const fn narrow(bits: i64, message: &str) -> Fixed {
    if STOPS_AT_MISTAKES && !fits(bits) {
        panic!("{}", message);
    }
    Fixed::from_bits(saturate(bits))
}

// With the integer on the left too, every `whole < byte.into()` in a game would need its type named.
impl PartialEq<i32> for Fixed {
    #[inline]
    fn eq(&self, whole: &i32) -> bool {
        i64::from(self.0) == i64::from(*whole) << 16
    }
}

impl PartialOrd<i32> for Fixed {
    #[inline]
    fn partial_cmp(&self, whole: &i32) -> Option<Ordering> {
        Some(i64::from(self.0).cmp(&(i64::from(*whole) << 16)))
    }
}

impl Neg for Fixed {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl From<i32> for Fixed {
    #[inline]
    #[track_caller]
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

// No test runs on these targets, so each build for one checks that it carries on.
#[cfg(any(target_os = "none", target_family = "wasm"))]
const _: () = {
    assert!(Fixed::new(40_000).to_bits() == i32::MAX);
    assert!(Fixed::ratio(-1, 0).to_bits() == i32::MIN);
};
