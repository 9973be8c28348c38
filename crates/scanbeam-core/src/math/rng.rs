use core::ops::{Bound, RangeBounds};

use rand_core::{Rng as _, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use super::{Angle, Fixed};

/// A seeded random generator. A seed gives the same numbers on every target and in every release.
///
/// Games use the one in their context, whose seed differs at each boot and is kept in recordings.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut rng = Rng::new(7);
/// assert!((1..=6).contains(&rng.range(1..=6)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro128PlusPlus);

impl Rng {
    /// A generator that starts from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    /// 32 random bits.
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A whole number in `range`. An empty range gives its start.
    pub fn range(&mut self, range: impl RangeBounds<i32>) -> i32 {
        let start = match range.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(&before) => before.saturating_add(1),
            Bound::Unbounded => i32::MIN,
        };
        let end = match range.end_bound() {
            Bound::Included(&last) => i64::from(last) + 1,
            Bound::Excluded(&end) => i64::from(end),
            Bound::Unbounded => 1 << 31,
        };
        let count = (end - i64::from(start)).max(0) as u64;
        start.wrapping_add(((u64::from(self.bits()) * count) >> 32) as i32)
    }

    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: Fixed, high: Fixed) -> Fixed {
        Fixed::from_bits(self.range(low.to_bits()..high.to_bits()))
    }

    /// True `times` times in `out_of`.
    pub fn chance(&mut self, times: i32, out_of: i32) -> bool {
        self.range(0..out_of) < times
    }

    /// Any direction.
    pub fn angle(&mut self) -> Angle {
        Angle::from_bits((self.bits() >> 16) as u16)
    }

    /// One of `options`, unless there are none.
    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        options.get(self.range(0..options.len() as i32) as usize)
    }
}
