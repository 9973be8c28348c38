use core::ops::Neg;

use super::fixed::narrow;
use super::overflow::check_divisor;
use super::{Fixed, operator};
use crate::message::STOPS_AT_MISTAKES;

/// A number with the steps of a [`Fixed`] and 48 bits before the point, for the middle of a
/// calculation. The right side of an operator may also be a `Fixed` or an `i32`.
///
/// It is slower than `Fixed`, above all in a division. It overflows as `Fixed` does.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// assert_eq!((fx!(1.5).wide() * 50_000).round(), 75_000);
///
/// let (a, b) = (Vec2::pixels(300, 0), Vec2::pixels(200, 200));
/// assert_eq!((a.wide_dot(b) / b.wide_dot(b)).to_fixed(), fx!(0.75));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WideFixed(i64);

impl Fixed {
    /// The same number with room to grow, for a product that is too large for a `Fixed`.
    #[inline]
    pub const fn wide(self) -> WideFixed {
        WideFixed::from_bits(self.to_bits() as i64)
    }
}

impl WideFixed {
    /// The number that is `bits` 65,536ths.
    #[inline]
    pub const fn from_bits(bits: i64) -> Self {
        Self(bits)
    }

    /// The number in 65,536ths.
    #[inline]
    pub const fn to_bits(self) -> i64 {
        self.0
    }

    /// The same number as a `Fixed`. It is an overflow if there is none.
    #[inline]
    #[track_caller]
    pub const fn to_fixed(self) -> Fixed {
        narrow(
            self.0,
            "Fixed overflow: `to_fixed` needs a number within -32768 to 32767. Write `round()` for \
             an `i32`, or `saturating_to_fixed()` for the nearest that fits",
        )
    }

    /// The nearest `Fixed`.
    #[inline]
    pub const fn saturating_to_fixed(self) -> Fixed {
        Fixed::from_bits(super::saturate(self.0))
    }

    /// The whole number at or below this one. It is an overflow if that is no `i32`.
    #[inline]
    #[track_caller]
    pub const fn floor(self) -> i32 {
        whole(self.0 >> 16)
    }

    /// The nearest whole number, as [`Fixed::round`] gives. It is an overflow if that is no `i32`.
    #[inline]
    #[track_caller]
    pub const fn round(self) -> i32 {
        whole(((self.0 >> 15) + 1) >> 1)
    }

    #[inline]
    #[track_caller]
    fn exactly(bits: i128) -> Self {
        let nearest = bits.clamp(i64::MIN.into(), i64::MAX.into());
        assert!(
            !STOPS_AT_MISTAKES || nearest == bits,
            "WideFixed overflow: divide before you multiply"
        );
        Self(nearest as i64)
    }
}

#[track_caller]
const fn whole(number: i64) -> i32 {
    narrow(number, "WideFixed overflow: the number is no `i32`. Write `to_bits() >> 16`").to_bits()
}

fn bits(number: impl Into<WideFixed>) -> i128 {
    number.into().0.into()
}

macro_rules! operators {
    ($($right:ty),*) => {$(
        operator!(Add add, AddAssign add_assign, |a: WideFixed, b: $right| {
            WideFixed::exactly(bits(a) + bits(b))
        });
        operator!(Sub sub, SubAssign sub_assign, |a: WideFixed, b: $right| {
            WideFixed::exactly(bits(a) - bits(b))
        });
        operator!(Mul mul, MulAssign mul_assign, |a: WideFixed, b: $right| {
            WideFixed::exactly(bits(a) * bits(b) / 65536)
        });
        operator!(Div div, DivAssign div_assign, |a: WideFixed, b: $right| {
            check_divisor(bits(b) == 0);
            let endless = bits(a).signum() * i128::MAX;
            WideFixed::exactly((bits(a) << 16).checked_div(bits(b)).unwrap_or(endless))
        });
    )*};
}
operators!(WideFixed, Fixed, i32);

impl Neg for WideFixed {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl From<Fixed> for WideFixed {
    #[inline]
    fn from(number: Fixed) -> Self {
        number.wide()
    }
}

impl From<i32> for WideFixed {
    #[inline]
    fn from(whole: i32) -> Self {
        Self(i64::from(whole) << 16)
    }
}
