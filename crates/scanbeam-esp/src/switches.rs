use esp_hal::delay::Delay;
use esp_hal::gpio::{DriveMode, Input, InputConfig, Level, Output, OutputConfig, Pull};
use scanbeam_core::input::{Button, Buttons};
use scanbeam_device::Matrix;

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
    /// Buttons that connect these GPIOs to ground or, if `active_high`, to 3.3 V. The chip's own
    /// resistors hold those that are `pulled_inside` at the other level.
    pub fn new(pins: [(Button, u8); N], active_high: bool, pulled_inside: Buttons) -> Self {
        let pull = if active_high { Pull::Down } else { Pull::Up };
        let inputs = pins.map(|(button, pin)| {
            let pull = if pulled_inside.contains(button) { pull } else { Pull::None };
            (button, input(pin, InputConfig::default().with_pull(pull)))
        });
        Self { inputs, active_high }
    }

    /// The contacts that are closed now.
    pub fn read(&self) -> Buttons {
        let closed = self.inputs.iter().filter(|(_, input)| input.is_high() == self.active_high);
        closed.map(|&(button, _)| button).collect()
    }
}

/// A key matrix on these GPIOs.
pub fn matrix<const ROWS: usize, const COLUMNS: usize>(
    rows: [u8; ROWS],
    columns: [u8; COLUMNS],
    has_decoder: bool,
    keys: &'static [(Button, [u8; 2])],
) -> Matrix<Output<'static>, Input<'static>, Delay, ROWS, COLUMNS> {
    let mode = if has_decoder { DriveMode::PushPull } else { DriveMode::OpenDrain };
    let config = OutputConfig::default().with_drive_mode(mode);
    let rows = rows.map(|pin| Output::new(raw::pin(pin), Level::High, config));
    let columns = columns.map(|pin| input(pin, InputConfig::default().with_pull(Pull::Up)));
    Matrix { rows, columns, has_decoder, keys, delay: Delay::new() }
}
