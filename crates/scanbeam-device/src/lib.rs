//! The part of Scanbeam's firmware that needs no particular chip, and so can be tested on a
//! computer. `scanbeam-esp` joins it to the hardware.

#![no_std]

mod analog;
mod blocking_spi;
mod i2c;
mod keys;
mod levels;
mod mixing;
mod panic;
mod play;
mod probe;
mod queue;
mod soft_spi;
mod startup;
mod stream;
mod touch;

pub use analog::{Axis, Ladder};
pub use blocking_spi::BlockingSpi;
pub use i2c::I2cBus;
pub use keys::{Expander, Matrix, chord};
pub use levels::Levels;
pub use mixing::{BLOCK_SAMPLES, Mixing, Output, RING_BLOCKS};
pub use panic::{PanicHost, draw_panic, report_panic};
pub use play::{Board, play, play_in};
pub use probe::Probe;
pub use queue::{Band, MOST_BANDS, Port, Queue, QueuedBus, Transfer, Wire};
pub use soft_spi::SoftSpi;
pub use startup::{Startup, Step};
pub use stream::{Stream, StreamOutput};
pub use touch::{Axes, Capacitive, Sensor, Touchscreen};

/// The partition that holds saves: the last 64 KiB of the smallest flash in use, 2 MiB. It lies
/// after the program, so that an image does not cover it, and it must never move.
pub const SAVES_PARTITION: core::ops::Range<u32> = 0x1f_0000..0x20_0000;
