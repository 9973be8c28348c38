//! What happens when a game's arithmetic leaves the range of a [`Fixed`](super::Fixed).

use core::fmt::Debug;

use crate::message::STOPS_AT_MISTAKES;

#[inline]
pub(super) const fn fits(bits: i64) -> bool {
    bits as i32 as i64 == bits
}

/// Stops, if this target does, unless the `exact` bits of `left operator right` fit.
#[inline(always)]
#[track_caller]
pub(super) fn check(exact: i64, left: impl Debug, operator: char, right: impl Debug) {
    if STOPS_AT_MISTAKES && !fits(exact) {
        stop(&left, operator, &right);
    }
}

#[cold]
#[track_caller]
fn stop(left: &dyn Debug, operator: char, right: &dyn Debug) -> ! {
    let advice = match operator {
        '+' => "`a.wide() + b` for a larger number, or `a.saturating_add(b)`",
        '-' => "`a.wide() - b` for a larger number, or `a.saturating_sub(b)`",
        '*' => {
            "`a.mul_div(b, c)` for `a * b / c`, `a.wide() * b` for a larger number, or \
             `a.saturating_mul(b)`"
        }
        _ => "`a.wide() / b` for a larger number, or `a.saturating_div(b)`",
    };
    panic!(
        "Fixed overflow: {left:?} {operator} {right:?} is not within -32768 to 32767. Write \
         {advice} for the nearest that fits"
    )
}

/// `dividend / divisor`, where dividing by zero gives a number too large for any use.
#[inline]
pub(super) const fn quotient(dividend: i64, divisor: i64) -> i64 {
    match dividend.checked_div(divisor) {
        Some(quotient) => quotient,
        None => dividend.signum() * i64::MAX,
    }
}

/// Stops, if this target does, on a division by zero.
#[inline(always)]
#[track_caller]
pub(super) const fn check_divisor(is_zero: bool) {
    if STOPS_AT_MISTAKES && is_zero {
        panic!(
            "Fixed division by zero. Test the divisor first, or write `a.saturating_div(b)` or \
             `Fixed::saturating_ratio(a, b)`"
        );
    }
}
