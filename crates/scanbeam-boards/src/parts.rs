//! The tables of a description, as they are written. Pins are GPIO numbers.

#![expect(missing_docs, reason = "docs/boards.md says what each key means")]

use std::path::PathBuf;

use scanbeam_core::input::{self, Button};
use scanbeam_core::panel::Controller;
use serde::Deserialize;

use crate::{Chip, panel};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Description {
    #[serde(default)]
    pub(crate) summary: String,
    pub(crate) chip: Chip,
    #[serde(default)]
    pub flash: Flash,
    #[serde(default)]
    pub profiler: bool,
    pub(crate) panel: panel::Settings,
    pub spi: Option<Spi>,
    pub i2c: Option<I2c>,
    pub backlight: Option<Backlight>,
    #[serde(default)]
    pub buttons: Buttons,
    pub stick: Option<Stick>,
    #[serde(default)]
    pub ladder: Vec<Ladder>,
    pub sound: Option<Sound>,
    pub touch: Option<Touch>,
    pub extras: Option<Extras>,
}

/// Whether flash is read on two wires, which every module allows, or on four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Flash {
    #[default]
    Dio,
    Qio,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Low,
    High,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spi {
    pub sck: u8,
    pub mosi: u8,
    pub dc: u8,
    pub cs: Option<u8>,
    pub reset: Option<u8>,
    pub mhz: Option<u8>,
    pub mode: Option<u8>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct I2c {
    pub sda: u8,
    pub scl: u8,
    pub reset: Option<u8>,
    pub address: Option<u8>,
    pub khz: Option<u16>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backlight {
    pub pin: u8,
    pub active: Option<Level>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Buttons {
    up: Option<u8>,
    down: Option<u8>,
    left: Option<u8>,
    right: Option<u8>,
    a: Option<u8>,
    b: Option<u8>,
    start: Option<u8>,
    select: Option<u8>,
    #[serde(default)]
    pub active: Level,
    #[serde(default)]
    pub external_resistors: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stick {
    pub x: u8,
    pub y: u8,
    #[serde(default)]
    pub flip_x: bool,
    #[serde(default)]
    pub flip_y: bool,
}

/// Each button's voltage, in millivolts.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ladder {
    pub pin: u8,
    up: Option<u16>,
    down: Option<u16>,
    left: Option<u16>,
    right: Option<u16>,
    a: Option<u16>,
    b: Option<u16>,
    start: Option<u16>,
    select: Option<u16>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
pub enum Sound {
    I2s { bclk: u8, lrck: u8, dout: u8 },
    Dac(u8),
    Pwm(u8),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Touch {
    pub sck: u8,
    pub mosi: u8,
    pub miso: u8,
    pub cs: u8,
}

/// The user's own code, and what it is given.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Extras {
    pub file: PathBuf,
    #[serde(default)]
    pub pins: Vec<u8>,
    #[serde(default)]
    pub analog: Vec<u8>,
    #[serde(default)]
    pub peripherals: Vec<String>,
}

fn given<T>(values: [Option<T>; 8]) -> Vec<(Button, T)> {
    Button::ALL
        .into_iter()
        .zip(values)
        .filter_map(|(button, value)| Some((button, value?)))
        .collect()
}

impl Description {
    /// The buttons that the board has, in any form but touch.
    pub fn wired_buttons(&self) -> input::Buttons {
        let switches = self.buttons.pins().into_iter().map(|(button, _)| button);
        let steps = self.ladder.iter().flat_map(Ladder::steps).map(|(button, _)| button);
        let axes = self.stick.iter().flat_map(Stick::axes).flat_map(|(_, low, high)| [low, high]);
        switches.chain(steps).chain(axes).collect()
    }

    pub fn has_buttons(&self) -> bool {
        self.wired_buttons() != input::Buttons::NONE
    }
}

impl Spi {
    /// The clock that is asked for, or else one at which nearly all such modules work.
    pub fn mhz(&self, controller: Controller) -> u8 {
        self.mhz.unwrap_or(match controller {
            Controller::St7789
            | Controller::Ili9341
            | Controller::Ili9342
            | Controller::St7796
            | Controller::Gc9a01 => 40,
            Controller::St7735 => 27,
            Controller::Ssd1306 => 10,
            Controller::Sh1106 => 4,
        })
    }

    pub fn mode(&self, controller: Controller) -> u8 {
        let needs_mode_3 = self.cs.is_none() && controller == Controller::St7789;
        self.mode.unwrap_or(if needs_mode_3 { 3 } else { 0 })
    }
}

impl I2c {
    pub fn address(&self) -> u8 {
        self.address.unwrap_or(0x3c)
    }

    pub fn khz(&self) -> u16 {
        self.khz.unwrap_or(400)
    }
}

impl Backlight {
    pub fn is_lit_when_high(&self) -> bool {
        self.active != Some(Level::Low)
    }
}

impl Stick {
    /// Each axis's pin, with the buttons that it holds at a low voltage and at a high one.
    pub fn axes(&self) -> [(u8, Button, Button); 2] {
        let axis = |pin, flip, low, high| if flip { (pin, high, low) } else { (pin, low, high) };
        [
            axis(self.x, self.flip_x, Button::Left, Button::Right),
            axis(self.y, self.flip_y, Button::Up, Button::Down),
        ]
    }
}

impl Buttons {
    /// Buttons on these pins, in the order of [`Button::ALL`].
    pub(crate) fn on(pins: &[u8]) -> Self {
        let [up, down, left, right, a, b, start, select] =
            std::array::from_fn(|index| pins.get(index).copied());
        Self { up, down, left, right, a, b, start, select, ..Self::default() }
    }

    pub fn pins(&self) -> Vec<(Button, u8)> {
        given([self.up, self.down, self.left, self.right, self.a, self.b, self.start, self.select])
    }
}

impl Ladder {
    pub fn steps(&self) -> Vec<(Button, u16)> {
        given([self.up, self.down, self.left, self.right, self.a, self.b, self.start, self.select])
    }
}
