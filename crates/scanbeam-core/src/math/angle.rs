use core::ops::Neg;

use super::{Fixed, operator};

/// A direction, in 65,536ths of a turn. Zero points right, and angles grow clockwise on screen.
/// Sums wrap round the circle.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// assert_eq!(Angle::degrees(90).direction(), Vec2::pixels(0, 1));
/// assert_eq!(Vec2::pixels(-5, -5).angle().to_degrees(), 225);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Angle(u16);

const QUARTER: i32 = 1 << 14;

/// `x` times a polynomial in its square, highest power first. All values have 15 fraction bits.
const fn odd_series(x: i32, coefficients: &[i32]) -> i32 {
    let square = (x * x + (1 << 14)) >> 15;
    let (mut sum, mut i) = (0, 0);
    while i < coefficients.len() {
        sum = ((sum * square + (1 << 14)) >> 15) + coefficients[i];
        i += 1;
    }
    (sum * x + (1 << 14)) >> 15
}

impl Angle {
    /// Pointing right.
    pub const ZERO: Self = Self(0);

    /// An angle in degrees.
    pub const fn degrees(degrees: i32) -> Self {
        Self(((degrees.rem_euclid(360) * 65536 + 180) / 360) as u16)
    }

    /// How far a cycle of `period` ticks has turned after `ticks`, for things that bob and pulse.
    pub const fn cycle(ticks: u32, period: u16) -> Self {
        match ticks.checked_rem(period as u32) {
            Some(phase) => Self(((phase << 16) / period as u32) as u16),
            None => Self::ZERO,
        }
    }

    /// The angle that is `bits` 65,536ths of a turn.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The angle in 65,536ths of a turn.
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The nearest whole degree, from 0 to 359.
    pub const fn to_degrees(self) -> i32 {
        ((self.0 as i32 * 360 + 0x8000) >> 16) % 360
    }

    /// The sine, within 0.0001, and exact at quarter turns.
    pub const fn sin(self) -> Fixed {
        let in_half = self.0 as i32 % (2 * QUARTER);
        let from_zero = QUARTER - (in_half - QUARTER).abs();
        let sine = odd_series(2 * from_zero, &[-143, 2604, -21165, 51472]);
        let size = if sine > 1 << 15 { 1 << 16 } else { 2 * sine };
        Fixed::from_bits(if (self.0 as i32) < 2 * QUARTER { size } else { -size })
    }

    /// The cosine.
    pub const fn cos(self) -> Fixed {
        Self(self.0.wrapping_add(QUARTER as u16)).sin()
    }

    /// The direction of the vector (`x`, `y`), within 0.02 degrees. Zero has angle zero.
    pub fn atan2(y: Fixed, x: Fixed) -> Self {
        let (across, down) = (x.to_bits().unsigned_abs(), y.to_bits().unsigned_abs());
        let (short, long) = (across.min(down), across.max(down).max(1));
        // Both lose the same low bits, so that the quotient needs only 32.
        let excess = 16u32.saturating_sub(long.leading_zeros());
        let slope = ((short >> excess) << 15) / (long >> excess);
        let mut turn = odd_series(slope as i32, &[217, -888, 1879, -3445, 10429]);
        if down > across {
            turn = QUARTER - turn;
        }
        if x < Fixed::ZERO {
            turn = 2 * QUARTER - turn;
        }
        Self(if y < Fixed::ZERO { -turn } else { turn } as u16)
    }
}

operator!(Add add, AddAssign add_assign, |a: Angle, b: Angle| Angle(a.0.wrapping_add(b.0)));
operator!(Sub sub, SubAssign sub_assign, |a: Angle, b: Angle| Angle(a.0.wrapping_sub(b.0)));
operator!(Mul mul, MulAssign mul_assign, |a: Angle, b: i32| Angle(a.0.wrapping_mul(b as u16)));

impl Neg for Angle {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}
