//! The tables of a description, as they are written. Pins are GPIO numbers.

use std::path::PathBuf;

use scanbeam_core::input::Button;
use serde::Deserialize;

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

impl Buttons {
    pub fn pins(&self) -> Vec<(Button, u8)> {
        given([self.up, self.down, self.left, self.right, self.a, self.b, self.start, self.select])
    }
}

impl Ladder {
    pub fn steps(&self) -> Vec<(Button, u16)> {
        given([self.up, self.down, self.left, self.right, self.a, self.b, self.start, self.select])
    }
}
