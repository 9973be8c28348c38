//! The part of Scanbeam's firmware that needs no particular chip, and so can be tested on a
//! computer and counted under emulation. `scanbeam-esp` joins it to the hardware.

#![no_std]

mod analog;
mod blocking_spi;
mod i2c;
mod levels;
mod panic;
mod play;
mod queue;
mod soft_spi;
mod stream;
mod touch;

pub use analog::{Axis, Ladder};
pub use blocking_spi::BlockingSpi;
pub use i2c::I2cBus;
pub use levels::Levels;
pub use panic::{Wreck, draw_panic, report_panic};
pub use play::{Board, play};
pub use queue::{Port, Queue, QueuedBus, Transfer, Wire};
pub use soft_spi::SoftSpi;
pub use stream::{BLOCK_SAMPLES, Feeder, Stream};
pub use touch::Touchscreen;

/// The partition that holds saves: the last 64 KiB of the smallest flash in use, 2 MiB. It lies
/// after the program, so that an image does not cover it, and it must never move.
pub const SAVES_PARTITION: core::ops::Range<u32> = 0x1f_0000..0x20_0000;
