//! Pins as plain outputs.

use esp_hal::gpio::{Level, Output, OutputConfig, OutputSignal};
use scanbeam_core::panel::Bus;

use crate::raw;

/// Makes a pin an output. It keeps its level when the result is dropped.
#[inline(never)]
pub fn output(pin: u8, level: Level) -> Output<'static> {
    Output::new(raw::pin(pin), level, OutputConfig::default())
}

/// Keeps a pin at one level.
pub fn hold(pin: u8, is_high: bool) {
    output(pin, is_high.into());
}

/// Sends what the first serial port sends to this GPIO as well.
pub fn log_on(pin: u8) {
    hold(pin, true);
    OutputSignal::U0TXD.connect_to(&raw::pin(pin));
}

/// Pulses a chip's reset line, and runs `meanwhile` while it is low.
pub fn reset<B: Bus + ?Sized>(pin: u8, bus: &mut B, meanwhile: impl FnOnce(&mut B)) {
    let mut line = output(pin, Level::Low);
    meanwhile(bus);
    bus.pause(1);
    line.set_high();
    bus.pause(120);
}
