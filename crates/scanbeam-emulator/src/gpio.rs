//! The pins: IO_MUX, the GPIO matrix and the sigma-delta modulator.

use crate::layout::{Layout, Signal};
use crate::registers::{Registers, is_set};

const OUT: u32 = 0x04;
const ENABLE: u32 = 0x20;
pub const IN: u32 = 0x3c;
const STATUS: u32 = 0x44;
const CPU_STATUS: u32 = 0x5c;
const PINS: u32 = 0x74;
const SIGNALS: u32 = 0x554;
const SIGMA_DELTA: u32 = 0xf00;

/// The signal that stands for the pin's bit of `OUT`.
const PLAIN: u32 = 128;
const PIN_COUNT: u8 = 31;

/// What the chip does to a pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drive {
    /// Nothing, but perhaps to pull it weakly to a level.
    Open(Option<bool>),
    Level(bool),
    Signal(Signal),
}

pub struct Gpio {
    layout: &'static Layout,
    registers: Registers,
    pub io_mux: Registers,
    /// Whether any pin is set to raise an interrupt.
    pub is_listening: bool,
}

impl Gpio {
    pub fn new(layout: &'static Layout) -> Self {
        let (mut registers, mut io_mux) = (Registers::default(), Registers::default());
        for pin in 0..u32::from(PIN_COUNT) {
            (registers[SIGNALS + 4 * pin], io_mux[4 + 4 * pin]) = (PLAIN, 0x800);
        }
        Self { layout, registers, io_mux, is_listening: false }
    }

    pub fn read(&self, offset: u32) -> u32 {
        self.registers[if offset == CPU_STATUS { STATUS } else { offset }]
    }

    pub fn write(&mut self, offset: u32, value: u32) {
        // These three are each followed by a register that sets bits, and one that clears them.
        match [OUT, ENABLE, STATUS].map(|register| offset.wrapping_sub(register)) {
            steps if steps.contains(&4) => self.registers[offset - 4] |= value,
            steps if steps.contains(&8) => self.registers[offset - 8] &= !value,
            _ => self.registers[offset] = value,
        }
        if (PINS..PINS + 4 * u32::from(PIN_COUNT)).contains(&offset) {
            self.is_listening = (0..PIN_COUNT).any(|pin| self.trigger(pin) != 0);
        }
    }

    /// The kind of edge or level at which a pin raises an interrupt, or zero.
    fn trigger(&self, pin: u8) -> u32 {
        let settings = PINS + 4 * u32::from(pin);
        if self.registers.bit(settings, 13) { self.registers.field(settings, 7, 3) } else { 0 }
    }

    pub fn drive(&self, pin: u8) -> Drive {
        let (number, pad) = (u32::from(pin), 4 + 4 * u32::from(pin));
        let pulls = (self.io_mux.bit(pad, 8), self.io_mux.bit(pad, 7));
        let open = Drive::Open((pulls.0 != pulls.1).then_some(pulls.0));
        let selection = SIGNALS + 4 * number;
        match (self.io_mux.field(pad, 12, 3), self.registers.field(selection, 0, 8)) {
            (1, PLAIN) => {
                let level = self.registers.bit(OUT, number) != self.registers.bit(selection, 8);
                let lets_go = level && self.registers.bit(PINS + 4 * number, 2);
                if self.registers.bit(ENABLE, number) && !lets_go {
                    Drive::Level(level)
                } else {
                    open
                }
            }
            (1, signal) => Drive::Signal(self.layout.signal(signal)),
            (0, _) => open,
            (function, _) => Drive::Signal(self.layout.direct_signal(pin, function)),
        }
    }

    pub fn carries(&self, pin: u8, signal: Signal) -> bool {
        self.drive(pin) == Drive::Signal(signal)
    }

    /// Reads the pins, given the level to which the `outside` ties each. One that floats reads low.
    pub fn sense(&mut self, outside: impl Fn(&Self, u8) -> Option<bool>) {
        let inputs = (0..PIN_COUNT).filter(|&pin| self.io_mux.bit(4 + 4 * u32::from(pin), 9));
        let is_high = |&pin: &u8| match self.drive(pin) {
            Drive::Level(level) => level,
            Drive::Open(pull) => outside(self, pin).or(pull).unwrap_or(false),
            // An idle I2C bus is high.
            Drive::Signal(_) => true,
        };
        let levels = inputs.filter(is_high).fold(0, |levels, pin| levels | 1 << pin);
        let before = std::mem::replace(&mut self.registers[IN], levels);
        for pin in (0..PIN_COUNT).filter(|_| self.is_listening) {
            let (was, is) = (is_set(before, pin.into()), is_set(levels, pin.into()));
            let fires = [false, is && !was, was && !is, is != was, !is, is, false, false];
            self.registers[STATUS] |= u32::from(fires[self.trigger(pin) as usize]) << pin;
        }
    }

    pub fn is_interrupting(&self) -> bool {
        self.is_listening && self.registers[STATUS] != 0
    }

    /// How dense a sigma-delta channel's pulses are, from -128 for none to 127 for nearly all.
    pub fn pulse_density(&self, channel: u32) -> i8 {
        self.registers[SIGMA_DELTA + 4 * channel] as i8
    }
}
