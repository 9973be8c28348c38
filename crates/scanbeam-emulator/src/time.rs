//! The model's one clock.

/// A time or a duration, in cycles of 160 MHz. Every clock of the chip divides that.
pub type Cycles = u64;

/// The cycles of a microsecond.
pub const MICROSECOND: Cycles = 160;
/// The cycles of a millisecond.
pub const MILLISECOND: Cycles = 1000 * MICROSECOND;
/// The cycles of a second.
pub const SECOND: Cycles = 1000 * MILLISECOND;

pub const NEVER: Cycles = Cycles::MAX;

/// The periods of the crystal's 40 MHz, and of the peripherals' 80 MHz.
pub const CRYSTAL: Cycles = 4;
pub const BUS_CLOCK: Cycles = 2;
/// The period of the slow oscillator that the real-time clock runs on, about 136 kHz.
pub const SLOW_CLOCK: Cycles = 1176;
