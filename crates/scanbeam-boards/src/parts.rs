//! The tables of a description, as they are written. Pins are GPIO numbers.

#![expect(missing_docs, reason = "docs/boards.md says what each key means")]

use std::path::PathBuf;

use scanbeam_core::input::{self, Button};
use scanbeam_core::panel::Controller;
use scanbeam_device::{Axes, Sensor};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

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
    #[serde(default)]
    pub allow_old_revisions: bool,
    #[serde(default)]
    pub(crate) free_psram_pins: bool,
    pub log_pin: Option<u8>,
    #[serde(default)]
    pub pins: Pins,
    #[serde(default)]
    pub startup: Vec<Startup>,
    pub(crate) panel: panel::Settings,
    pub spi: Option<Spi>,
    pub parallel: Option<Parallel>,
    pub i2c: Option<I2c>,
    pub backlight: Option<Backlight>,
    #[serde(default)]
    pub buttons: Buttons,
    pub matrix: Option<Matrix>,
    pub expander: Option<Expander>,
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
    #[serde(default, deserialize_with = "optional_pin")]
    pub cs: Option<u8>,
    #[serde(default, deserialize_with = "optional_pin")]
    pub reset: Option<u8>,
    pub mhz: Option<u8>,
    pub mode: Option<u8>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parallel {
    pub data: [u8; 8],
    pub wr: u8,
    pub dc: u8,
    #[serde(default, deserialize_with = "optional_pin")]
    pub cs: Option<u8>,
    #[serde(default, deserialize_with = "optional_pin")]
    pub reset: Option<u8>,
    mhz: Option<u8>,
}

/// Pins at fixed levels.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Pins {
    pub high: Vec<u8>,
    pub low: Vec<u8>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Startup {
    pub address: u8,
    pub only_if: Option<[u8; 2]>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Write(Vec<u8>),
    Change([u8; 3]),
    Wait(u16),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct I2c {
    pub sda: u8,
    pub scl: u8,
    #[serde(default, deserialize_with = "optional_pin")]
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
    pub(crate) external_resistors: Resistors,
    pub(crate) left_and_right: Option<String>,
}

/// Which buttons have a resistor of their own.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected true, false, or buttons' names such as [\"a\", \"b\"]")]
pub(crate) enum Resistors {
    All(bool),
    Named(Vec<String>),
}

impl Default for Resistors {
    fn default() -> Self {
        Self::All(false)
    }
}

/// Each button's row and column.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Matrix {
    pub rows: Vec<u8>,
    pub columns: Vec<u8>,
    #[serde(default)]
    pub decoder: bool,
    up: Option<[u8; 2]>,
    down: Option<[u8; 2]>,
    left: Option<[u8; 2]>,
    right: Option<[u8; 2]>,
    a: Option<[u8; 2]>,
    b: Option<[u8; 2]>,
    start: Option<[u8; 2]>,
    select: Option<[u8; 2]>,
}

/// Each button's input.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expander {
    pub address: u8,
    pub register: Option<u8>,
    up: Option<u8>,
    down: Option<u8>,
    left: Option<u8>,
    right: Option<u8>,
    a: Option<u8>,
    b: Option<u8>,
    start: Option<u8>,
    select: Option<u8>,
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
    rest: Option<Level>,
    tolerance: Option<u16>,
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
#[serde(try_from = "TouchKeys")]
pub enum Touch {
    Resistive(Xpt2046),
    Capacitive { sensor: Sensor, reset: Option<u8>, axes: Axes },
}

/// All that `[touch]` may hold. Which keys it needs depends on the controller.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TouchKeys {
    controller: Option<String>,
    sck: Option<u8>,
    mosi: Option<u8>,
    miso: Option<u8>,
    cs: Option<u8>,
    #[serde(default, deserialize_with = "optional_pin")]
    reset: Option<u8>,
    #[serde(default)]
    swap_xy: bool,
    #[serde(default)]
    flip_x: bool,
    #[serde(default)]
    flip_y: bool,
}

impl TryFrom<TouchKeys> for Touch {
    type Error = anyhow::Error;

    fn try_from(keys: TouchKeys) -> anyhow::Result<Self> {
        let TouchKeys { controller, sck, mosi, miso, cs, reset, swap_xy, flip_x, flip_y } = keys;
        let sensors = [
            ("xpt2046", None),
            ("cst816", Some(Sensor::Cst816)),
            ("ft6336", Some(Sensor::Ft6336)),
            ("gt911", Some(Sensor::Gt911)),
        ];
        let sensor = panel::choose(
            "touch.controller",
            controller.as_deref().unwrap_or("xpt2046"),
            &sensors,
        )?;
        let is_plain = reset.is_none() && !(swap_xy || flip_x || flip_y);
        match (sensor, [sck, mosi, miso, cs]) {
            (None, [Some(sck), Some(mosi), Some(miso), Some(cs)]) if is_plain => {
                Ok(Self::Resistive(Xpt2046 { sck, mosi, miso, cs }))
            }
            (None, _) => {
                anyhow::bail!("an XPT2046 takes `sck`, `mosi`, `miso` and `cs`, and no more")
            }
            (Some(sensor), [None, None, None, None]) => {
                Ok(Self::Capacitive { sensor, reset, axes: Axes { swap_xy, flip_x, flip_y } })
            }
            (Some(_), _) => anyhow::bail!("a capacitive controller has its pins under [i2c]"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Xpt2046 {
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
    #[serde(default)]
    pub buttons: bool,
}

/// Arduino's libraries write -1 for a pin that is not wired.
fn optional_pin<'de, D: Deserializer<'de>>(value: D) -> Result<Option<u8>, D::Error> {
    match i64::deserialize(value)? {
        -1 => Ok(None),
        pin => {
            pin.try_into().map(Some).map_err(|_| D::Error::custom(format!("no chip has GPIO{pin}")))
        }
    }
}

pub(crate) fn button_named(name: &str) -> Option<Button> {
    Button::ALL.into_iter().find(|button| button.name().eq_ignore_ascii_case(name))
}

fn given<T>(values: [Option<T>; 8]) -> Vec<(Button, T)> {
    Button::ALL
        .into_iter()
        .zip(values)
        .filter_map(|(button, value)| Some((button, value?)))
        .collect()
}

impl Description {
    /// The buttons that the board has, in any form but touch and `[extras]`.
    pub fn wired_buttons(&self) -> input::Buttons {
        let switches = self.buttons.pins().into_iter().map(|(button, _)| button);
        let steps = self.ladder.iter().flat_map(Ladder::steps).map(|(button, _)| button);
        let axes = self.stick.iter().flat_map(Stick::axes).flat_map(|(_, low, high)| [low, high]);
        let keys = self.matrix.iter().flat_map(Matrix::keys).map(|(button, _)| button);
        let inputs = self.expander.iter().flat_map(Expander::keys).map(|(button, _)| button);
        switches.chain(steps).chain(axes).chain(keys).chain(inputs).collect()
    }

    pub fn has_buttons(&self) -> bool {
        self.wired_buttons() != input::Buttons::NONE
            || self.extras.as_ref().is_some_and(|extras| extras.buttons)
    }

    /// The I2C bus, if the panel is on it.
    pub fn panel_i2c(&self) -> Option<&I2c> {
        self.i2c.as_ref().filter(|_| self.spi.is_none() && self.parallel.is_none())
    }

    /// Whether an XPT2046 has the panel's clock and data pins.
    pub fn is_touch_shared(&self) -> bool {
        matches!((&self.spi, &self.touch), (Some(spi), Some(Touch::Resistive(touch))) if (spi.sck, spi.mosi) == (touch.sck, touch.mosi))
    }
}

impl Parallel {
    pub fn mhz(&self) -> u8 {
        self.mhz.unwrap_or(16)
    }
}

impl Matrix {
    pub fn keys(&self) -> Vec<(Button, [u8; 2])> {
        given([self.up, self.down, self.left, self.right, self.a, self.b, self.start, self.select])
    }
}

impl Expander {
    pub fn keys(&self) -> Vec<(Button, u8)> {
        given([self.up, self.down, self.left, self.right, self.a, self.b, self.start, self.select])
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

    pub fn has_resistor(&self, button: Button) -> bool {
        match &self.external_resistors {
            Resistors::All(all) => *all,
            Resistors::Named(names) => names.iter().any(|name| button_named(name) == Some(button)),
        }
    }

    /// What Left and Right together count as.
    pub fn chord(&self) -> Option<Button> {
        button_named(self.left_and_right.as_deref()?)
    }

    pub fn pins(&self) -> Vec<(Button, u8)> {
        given([self.up, self.down, self.left, self.right, self.a, self.b, self.start, self.select])
    }
}

impl Ladder {
    pub fn rests_high(&self) -> bool {
        self.rest != Some(Level::Low)
    }

    pub fn tolerance(&self) -> u16 {
        self.tolerance.unwrap_or(scanbeam_device::Ladder::TOLERANCE)
    }

    pub fn steps(&self) -> Vec<(Button, u16)> {
        given([self.up, self.down, self.left, self.right, self.a, self.b, self.start, self.select])
    }
}
