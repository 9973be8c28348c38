//! The colour controllers.

use core::ops::RangeInclusive;

use super::glass::{Drive, Ram};
use super::module::Chip;
use super::stream::Stream;
use super::{Module, Violation};

const NOP: u8 = 0x00;
const SWRESET: u8 = 0x01;
const SLPIN: u8 = 0x10;
const SLPOUT: u8 = 0x11;
const NORON: u8 = 0x13;
const INVOFF: u8 = 0x20;
const INVON: u8 = 0x21;
const DISPOFF: u8 = 0x28;
const DISPON: u8 = 0x29;
const CASET: u8 = 0x2A;
const RASET: u8 = 0x2B;
const RAMWR: u8 = 0x2C;
const RGBSET: u8 = 0x2D;
const TEOFF: u8 = 0x34;
const TEON: u8 = 0x35;
const MADCTL: u8 = 0x36;
const COLMOD: u8 = 0x3A;
const RAMWRC: u8 = 0x3C;

const BGR: u8 = 0x08;

/// A colour controller after a hardware reset and its wait.
pub(super) struct Lcd {
    chip: Chip,
    /// The last command, and as many of its parameters as have come.
    code: u8,
    parameters: [u8; 4],
    received: usize,
    columns: [u16; 2],
    rows: [u16; 2],
    madctl: u8,
    depth: u32,
    stream: Option<Stream>,
    awake: bool,
    on: bool,
    inverted: bool,
    is_unlocked: bool,
    /// The milliseconds until any command may come, and until one that changes the sleep state.
    busy_for: u64,
    settling_for: u64,
}

impl Lcd {
    pub fn new(module: &Module) -> Self {
        Self {
            chip: module.chip,
            code: NOP,
            parameters: [0; 4],
            received: 0,
            columns: [0, module.ram.width as u16 - 1],
            rows: [0, module.ram.height as u16 - 1],
            madctl: 0,
            depth: 18,
            stream: None,
            awake: false,
            on: false,
            inverted: false,
            is_unlocked: false,
            busy_for: 0,
            settling_for: 0,
        }
    }

    pub fn drive(&self) -> Option<Drive> {
        let bgr = self.madctl & BGR != 0;
        (self.awake && self.on).then(|| Drive { inverted: self.inverted, bgr, ..Drive::default() })
    }

    pub fn wait(&mut self, millis: u32) {
        self.busy_for = self.busy_for.saturating_sub(millis.into());
        self.settling_for = self.settling_for.saturating_sub(millis.into());
    }

    /// How many parameters a command takes, if this controller has it.
    fn parameter_counts(&self, code: u8) -> Option<RangeInclusive<usize>> {
        Some(match (code, self.chip) {
            (NOP | SWRESET | SLPIN | SLPOUT | NORON | INVOFF | INVON, _) => 0..=0,
            (DISPOFF | DISPON | TEOFF | RAMWR, _) => 0..=0,
            (RAMWRC, chip) if chip != Chip::St7735 => 0..=0,
            (MADCTL | COLMOD | TEON, _) => 1..=1,
            (CASET | RASET, _) => 4..=4,
            // The table that widens colours. What it holds is not modelled.
            (RGBSET, Chip::St7735) => 128..=128,
            // Power, frame rate and gamma tuning, which leave the pixels as they are.
            (0xB1..=0xB7 | 0xC0..=0xC7 | 0xE0 | 0xE1, _) => 1..=16,
            (0xE8 | 0xF0, Chip::St7796) => 1..=8,
            // The GC9A01's inner registers, and the two commands that unlock them.
            (0xFE | 0xEF, Chip::Gc9a01) => 0..=0,
            (0x60.., Chip::Gc9a01) if self.is_unlocked => 1..=12,
            _ => return None,
        })
    }

    pub fn command(&mut self, module: &Module, ram: &mut Ram, code: u8) -> Result<(), Violation> {
        if self.parameter_counts(self.code).is_some_and(|counts| !counts.contains(&self.received)) {
            return Err(Violation::ParameterCount(self.code));
        }
        self.parameter_counts(code).ok_or(Violation::UnknownCommand(code))?;
        let changes_sleep = matches!((code, self.awake), (SLPIN, true) | (SLPOUT, false));
        let millis = if changes_sleep { self.settling_for } else { self.busy_for };
        if millis > 0 {
            return Err(Violation::TooSoon { code, millis });
        }
        (self.code, self.received) = (code, 0);
        match code {
            // The pixel format survives a software reset.
            SWRESET => *self = Self { depth: self.depth, ..Self::new(module) },
            SLPIN | SLPOUT => self.awake = code == SLPOUT,
            0xEF => self.is_unlocked = true,
            DISPON if self.chip == Chip::Gc9a01 && !self.is_unlocked => {
                return Err(Violation::WrongSetting(0xEF));
            }
            INVOFF | INVON => self.inverted = code == INVON,
            DISPOFF | DISPON => self.on = code == DISPON,
            RAMWR => self.stream = Some(Stream::open(ram, self.columns, self.rows, self.madctl)?),
            RAMWRC => {
                self.stream.as_mut().ok_or(Violation::UnknownCommand(code))?.drop_partial_pixel();
            }
            _ => {}
        }
        if code == SWRESET || changes_sleep {
            self.busy_for = if self.chip == Chip::St7735 { 120 } else { 5 };
            self.settling_for = 120;
        }
        Ok(())
    }

    pub fn data(&mut self, ram: &mut Ram, bytes: &[u8]) -> Result<(), Violation> {
        match (self.code, &mut self.stream) {
            (RAMWR | RAMWRC, _) if self.depth == 18 => Err(Violation::FormatNotSet),
            (RAMWR | RAMWRC, Some(stream)) => stream.write(ram, self.depth, bytes),
            _ => bytes.iter().try_for_each(|&byte| self.parameter(byte)),
        }
    }

    fn parameter(&mut self, byte: u8) -> Result<(), Violation> {
        match self.parameter_counts(self.code).map_or(0, |counts| *counts.end()) {
            0 => return Err(Violation::StrayData),
            most if self.received == most => return Err(Violation::ParameterCount(self.code)),
            _ => self.received += 1,
        }
        let [_, a, b, c] = self.parameters;
        self.parameters = [a, b, c, byte];
        let ends = [u16::from_be_bytes([a, b]), u16::from_be_bytes([c, byte])];
        match (self.code, self.received) {
            (CASET, 4) => self.columns = ends,
            (RASET, 4) => self.rows = ends,
            (MADCTL, _) => self.madctl = byte,
            (COLMOD, _) => {
                self.depth = match byte & 7 {
                    3 if matches!(self.chip, Chip::St7789 | Chip::St7735) => 12,
                    5 => 16,
                    6 => 18,
                    _ => return Err(Violation::BadParameter(COLMOD)),
                }
            }
            _ => {}
        }
        Ok(())
    }
}
