//! Sound: a synthesiser for effects and music, with the same samples on every target.

mod host;

pub use host::{Mix, Silent, Speaker};

/// Samples a second, on every target.
pub const SAMPLE_RATE: u32 = 32_000;

/// Samples in one tick.
pub const TICK_SAMPLES: usize = 512;
