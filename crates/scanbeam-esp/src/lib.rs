//! Runs Scanbeam games on the ESP32, S2, S3, C3 and C6. A feature of the chip's name picks one.
//!
//! A firmware's `main.rs` is generated from a board description, whose checks this crate relies
//! on: it takes pins by number. A user's own `extras` file needs only [`Voltage`] from here.

#![no_std]
#![cfg(target_os = "none")]

mod analog;
mod background;
mod clock;
mod flash;
mod hardware;
mod i2c;
#[cfg(feature = "esp32s3")]
mod parallel;
mod pins;
#[allow(unsafe_code)]
mod raw;
mod room;
mod run;
mod sound;
mod spi;
mod spi_link;
mod switches;
mod touch;
mod wiring;

pub use analog::Voltage;
use esp_hal::clock::CpuClock;
use esp_hal::peripherals::Peripherals;

/// What a generated `main.rs` is written in.
pub mod prelude {
    pub use esp_bootloader_esp_idf::esp_app_desc;
    pub use scanbeam_core::builtin::{TestCard, TouchPad};
    pub use scanbeam_core::game::Profiler;
    pub use scanbeam_core::input::{Button, Buttons};
    pub use scanbeam_core::panel::Screen;
    pub use scanbeam_device::{Axes, Axis, Expander, Ladder, Sensor, Startup, Step, chord};
    pub use static_cell::StaticCell;

    pub use crate::analog::{Converter, Voltage};
    pub use crate::hardware::{Hardware, show_panic};
    pub use crate::i2c::{I2cPins, I2cWiring};
    pub use crate::init;
    #[cfg(feature = "esp32s3")]
    pub use crate::parallel::ParallelWiring;
    pub use crate::pins::{hold, log_on};
    pub use crate::room::require_room;
    pub use crate::run::run;
    pub use crate::sound::*;
    pub use crate::spi::SpiWiring;
    pub use crate::switches::{Switches, matrix};
    pub use crate::touch::{CapacitiveWiring, NoTouch, ResistiveWiring};
}

/// Starts the chip at its top clock, with the log on the serial port.
#[inline(never)]
pub fn init() -> Peripherals {
    let chip = esp_hal::init(esp_hal::Config::default().with_cpu_clock(CpuClock::max()));
    esp_println::logger::init_logger(log::LevelFilter::Info);
    #[cfg(target_arch = "riscv32")]
    raw::traps::watch_stack();
    chip
}
