//! A resistive touch screen behind an XPT2046, bit by bit, after its datasheet.

use scanbeam_boards::parts;
use scanbeam_core::math::{Point, Size};

use crate::gpio::{Drive, Gpio};

pub struct Xpt2046 {
    pins: parts::Xpt2046,
    /// What the plates read along and across.
    finger: Option<(u16, u16)>,
    was_clock_high: bool,
    /// The bits of a control byte so far, from its start bit.
    control: u16,
    result: u16,
    output: bool,
}

impl Xpt2046 {
    pub fn new(pins: parts::Xpt2046) -> Self {
        Self { pins, finger: None, was_clock_high: false, control: 0, result: 0, output: false }
    }

    /// Presses a point of a panel of this size. As on real modules, the plates' axes are not the
    /// picture's, and do not reach the ends of the scale.
    pub fn press(&mut self, finger: Option<Point>, size: Size) {
        let scale = |at: i32, length: i32| (250 + at.clamp(0, length) * 3600 / length) as u16;
        self.finger = finger.map(|at| (4095 - scale(at.y, size.height), scale(at.x, size.width)));
    }

    pub fn follow_pins(&mut self, gpio: &Gpio) {
        let is_high = |pin| gpio.drive(pin) != Drive::Level(false);
        let is_clock_high = is_high(self.pins.sck);
        let was_clock_high = std::mem::replace(&mut self.was_clock_high, is_clock_high);
        if is_high(self.pins.cs) {
            (self.control, self.result, self.output) = (0, 0, false);
        } else if is_clock_high && !was_clock_high {
            self.control = self.control << 1 | u16::from(is_high(self.pins.mosi));
            if self.control & 0x80 != 0 {
                // One clock passes while it converts.
                self.result = self.convert(self.control >> 4 & 7) << 3;
                self.control = 0;
            }
        } else if was_clock_high && !is_clock_high {
            (self.output, self.result) = (self.result & 0x8000 != 0, self.result << 1);
        }
    }

    fn convert(&self, channel: u16) -> u16 {
        match (channel, self.finger) {
            (5, Some((x, _))) => x,
            (1, Some((_, y))) => y,
            (3, Some(_)) => 900,
            (4, Some(_)) => 3100,
            (1 | 4, None) => 4095,
            _ => 0,
        }
    }

    pub fn level(&self, pin: u8) -> Option<bool> {
        (pin == self.pins.miso).then_some(self.output)
    }
}
