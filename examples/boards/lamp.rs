//! The hardware side of the `lamp` example. Only firmware for `lamp.toml` compiles this file.

use esp_hal::gpio::{Level, Output, OutputConfig, OutputPin};
use game::lamp::Lamp;
use scanbeam_esp::Voltage;

/// Runs once, with what the description lists under `[extras]`. The result runs after each frame.
pub fn attach(led: impl OutputPin + 'static, mut battery: impl Voltage) -> impl FnMut(&mut Lamp) {
    let mut led = Output::new(led, Level::High, OutputConfig::default());
    move |lamp| {
        // The SuperMini's LED is lit when its pin is low.
        led.set_level(Level::from(!lamp.is_lit));
        // Two equal resistors halve the battery's voltage.
        lamp.battery_millivolts = Some(2 * battery.millivolts());
    }
}
