use esp_hal::gpio::{Input, InputConfig, Pull};
use scanbeam_core::input::{Button, Buttons};

use crate::raw;

#[inline(never)]
pub fn input(pin: u8, config: InputConfig) -> Input<'static> {
    Input::new(raw::pin(pin), config)
}

/// Buttons with a pin each.
pub struct Switches<const N: usize> {
    inputs: [(Button, Input<'static>); N],
    active_high: bool,
}

impl<const N: usize> Switches<N> {
    /// Buttons that connect these GPIOs to ground or, if `active_high`, to 3.3 V. With
    /// `pulled_inside`, the chip's own resistors hold the pins at the other level.
    pub fn new(pins: [(Button, u8); N], active_high: bool, pulled_inside: bool) -> Self {
        let config = InputConfig::default().with_pull(match (pulled_inside, active_high) {
            (false, _) => Pull::None,
            (true, false) => Pull::Up,
            (true, true) => Pull::Down,
        });
        let inputs = pins.map(|(button, pin)| (button, input(pin, config)));
        Self { inputs, active_high }
    }

    /// The contacts that are closed now.
    pub fn read(&self) -> Buttons {
        let closed = self.inputs.iter().filter(|(_, input)| input.is_high() == self.active_high);
        closed.map(|&(button, _)| button).collect()
    }
}
