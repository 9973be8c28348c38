//! Where samples go.

mod i2s;
mod timed;

use scanbeam_core::audio::Mix;

pub use i2s::I2sWiring;
#[cfg(any(feature = "esp32", feature = "esp32s2"))]
pub use timed::DacWiring;
pub use timed::PwmWiring;

/// How much sound an output holds: 12 ms.
const BUFFERED_SAMPLES: usize = 384;

/// A way to a speaker.
pub trait SoundWiring {
    /// Starts the output, and returns what tops it up. That must run every few milliseconds.
    fn open(self) -> impl FnMut(&mut dyn Mix) + Send;
}

/// The sound wiring of a board without a speaker.
#[derive(Clone, Copy, Debug)]
pub struct NoSpeaker;

impl SoundWiring for NoSpeaker {
    fn open(self) -> impl FnMut(&mut dyn Mix) + Send {
        |_| ()
    }
}
