//! What a board's description wires to the chip's pins.

mod chips;
mod controls;
mod display;
mod speaker;
mod xpt2046;

use scanbeam_boards::Board;
use scanbeam_boards::parts::Touch;

use crate::fault::Cause;
use crate::gpio::Gpio;
use crate::layout::Signal;
use crate::time::Cycles;

pub struct Parts {
    pub display: display::Display,
    pub controls: controls::Controls,
    pub touch: Option<xpt2046::Xpt2046>,
    pub chips: chips::Chips,
    pub speaker: speaker::Speaker,
    /// The data and clock pins of the I2C bus.
    i2c_pins: Option<(u8, u8)>,
}

impl Parts {
    pub fn of(board: &Board) -> Self {
        let parts = &board.parts;
        Self {
            display: display::Display::of(board),
            controls: controls::Controls::of(parts),
            touch: match &parts.touch {
                Some(Touch::Resistive(pins)) => Some(xpt2046::Xpt2046::new(pins.clone())),
                _ => None,
            },
            chips: chips::Chips::of(parts),
            speaker: speaker::Speaker::new(parts.sound.clone()),
            i2c_pins: parts.i2c.as_ref().map(|i2c| (i2c.sda, i2c.scl)),
        }
    }

    /// Lets the parts see that the chip may have changed a pin.
    pub fn follow_pins(&mut self, gpio: &Gpio, now: Cycles) {
        self.display.follow_reset(gpio);
        self.speaker.follow_pulses(gpio, now);
        if let Some(touch) = &mut self.touch {
            touch.follow_pins(gpio);
        }
    }

    /// The level to which a part ties a pin.
    pub fn level(&self, gpio: &Gpio, pin: u8) -> Option<bool> {
        self.controls.level(gpio, pin).or_else(|| self.touch.as_ref()?.level(pin))
    }

    /// The parts as the I2C controller reaches them.
    pub fn on_i2c<'a>(&'a mut self, gpio: &'a Gpio, now: Cycles) -> impl Devices {
        I2cBus { parts: self, gpio, now }
    }
}

struct I2cBus<'a> {
    parts: &'a mut Parts,
    gpio: &'a Gpio,
    now: Cycles,
}

impl Devices for I2cBus<'_> {
    fn start(&mut self, address: u8, is_read: bool) -> Result<bool, Cause> {
        self.stop()?;
        let is_wired = self.parts.i2c_pins.is_some_and(|(sda, scl)| {
            self.gpio.carries(sda, Signal::I2cData) && self.gpio.carries(scl, Signal::I2cClock)
        });
        let Parts { chips, display, .. } = &mut *self.parts;
        Ok(is_wired && (chips.start(address, self.gpio) || !is_read && display.start_i2c(address)))
    }

    fn write(&mut self, byte: u8) {
        self.parts.display.receive_i2c(byte);
        self.parts.chips.write(byte);
    }

    fn read(&mut self) -> u8 {
        self.parts.chips.read()
    }

    fn stop(&mut self) -> Result<(), Cause> {
        self.parts.display.stop_i2c(self.now)
    }
}

/// What is on the two wires of I2C.
pub trait Devices {
    /// Whether a device answers to this address.
    fn start(&mut self, address: u8, is_read: bool) -> Result<bool, Cause>;
    fn write(&mut self, byte: u8);
    fn read(&mut self) -> u8;
    fn stop(&mut self) -> Result<(), Cause>;
}
