//! Where samples go.

mod i2s;
mod timed;

use scanbeam_core::audio::Mix;
use scanbeam_device::{BLOCK_SAMPLES, Output, RING_BLOCKS};

pub use i2s::I2sWiring;
#[cfg(any(feature = "esp32", feature = "esp32s2"))]
pub use timed::DacWiring;
pub use timed::PwmWiring;

const BUFFERED_SAMPLES: usize = RING_BLOCKS * BLOCK_SAMPLES;

/// A way to a speaker.
pub trait SoundWiring {
    /// Starts the output.
    fn open(self) -> impl Output + Send;
}

/// The sound wiring of a board without a speaker.
#[derive(Clone, Copy, Debug)]
pub struct NoSpeaker;

impl SoundWiring for NoSpeaker {
    fn open(self) -> impl Output + Send {
        self
    }
}

impl Output for NoSpeaker {
    fn queued(&mut self) -> usize {
        RING_BLOCKS
    }

    fn push(&mut self, _: &mut dyn Mix) {}
}
