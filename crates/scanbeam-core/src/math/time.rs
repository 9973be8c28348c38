use core::fmt;

/// The length of a tick in milliseconds. There are 62.5 ticks a second.
pub const TICK_MILLIS: u32 = 16;

/// The number of ticks that last at least `millis` milliseconds.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// assert_eq!(ticks_in(2000), 125);
/// assert_eq!(ticks_in(20), 2); // It rounds up.
/// ```
pub const fn ticks_in(millis: u32) -> u32 {
    millis.div_ceil(TICK_MILLIS)
}

/// A number of ticks that displays as minutes and seconds.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// assert_eq!(Clock(ticks_in(65_000)).to_string(), "1:05");
/// assert_eq!(Clock(u32::MAX).to_string(), "1145324:36");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock(pub u32);

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0 / 1000 * TICK_MILLIS + self.0 % 1000 * TICK_MILLIS / 1000;
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)
    }
}
