/// The length of a tick in milliseconds. There are 62.5 ticks a second.
pub const TICK_MILLIS: u32 = 16;

/// The number of ticks that last at least `millis` milliseconds.
pub const fn ticks_in(millis: u32) -> u32 {
    millis.div_ceil(TICK_MILLIS)
}
