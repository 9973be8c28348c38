//! SPI2 as a master that sends. Each byte is read from memory as it leaves.

use super::dma::{Dma, Sink};
use super::system::System;
use crate::fault::Cause;
use crate::ram::Ram;
use crate::registers::{Flags, Registers, is_set};
use crate::riscv::bits;
use crate::time::{BUS_CLOCK, CRYSTAL, Cycles, NEVER};

const COMMAND: u32 = 0x00;
const CLOCK: u32 = 0x0c;
const USER: u32 = 0x10;
const LENGTH: u32 = 0x1c;
const MISC: u32 = 0x20;
const DMA_CONFIG: u32 = 0x30;
const FLAGS: Flags = Flags { enabled: 0x34, clear: 0x38, raw: 0x3c, status: 0x40 };
const DATA: u32 = 0x98;
const CLOCK_GATE: u32 = 0xe8;

const UPDATE: u32 = 23;
const BUSY: u32 = 24;
const DONE: u32 = 12;

/// How many bytes may leave between two looks at memory and at the pins.
const CHUNK: usize = 64;

/// The settings that take effect when the program asks for an update.
#[derive(Clone, Copy, Default)]
struct Settings {
    byte_time: Cycles,
    bytes: usize,
    mode: u8,
    sends: bool,
}

#[derive(Default)]
pub struct Spi {
    registers: Registers,
    settings: Settings,
    /// The running transfer's start, and its bytes as they were then.
    start: Cycles,
    expected: Vec<u8>,
    sent: usize,
    /// How long the bus has been busy, with the running transfer counted whole.
    pub busy_time: Cycles,
}

impl Spi {
    pub fn reset(&mut self) {
        *self = Self { busy_time: self.busy_time, ..Self::default() };
    }

    pub fn read(&self, offset: u32) -> u32 {
        FLAGS.read(&self.registers, offset)
    }

    pub fn write(&mut self, offset: u32, value: u32, system: &System) {
        if offset != COMMAND {
            return FLAGS.write(&mut self.registers, offset, value);
        }
        if is_set(value, UPDATE) {
            let registers = &self.registers;
            let source = match system.is_c6 {
                true => system.selected_clock(0xc4),
                false if registers.bit(CLOCK_GATE, 2) => BUS_CLOCK,
                false => CRYSTAL,
            };
            let clock = registers[CLOCK];
            let divider = (bits(clock, 12, 6) + 1) * (bits(clock, 18, 4) + 1);
            let (idles_high, edge) = (registers.bit(MISC, 29), registers.bit(USER, 9));
            self.settings = Settings {
                byte_time: 8 * source * if is_set(clock, 31) { 1 } else { divider.into() },
                bytes: (registers.field(LENGTH, 0, 18) as usize + 1).div_ceil(8),
                mode: u8::from(idles_high) << 1 | u8::from(idles_high != edge),
                sends: registers.bit(USER, 27),
            };
        }
    }

    /// Whether writing this starts a transfer.
    pub fn is_started_by(&self, offset: u32, value: u32) -> bool {
        offset == COMMAND && is_set(value, BUSY) && !self.is_busy()
    }

    pub fn start(&mut self, now: Cycles, dma: &Dma, ram: &Ram) {
        if self.uses_dma() {
            dma.preview(Sink::Spi, self.settings.bytes, ram, &mut self.expected);
        } else {
            let words = (0..16).map(|word| self.registers[DATA + 4 * word]);
            self.expected =
                words.flat_map(u32::to_le_bytes).cycle().take(self.settings.bytes).collect();
        }
        (self.start, self.sent) = (now, 0);
        self.busy_time += self.settings.bytes as Cycles * self.settings.byte_time;
        self.registers[COMMAND] = 1 << BUSY;
    }

    pub fn is_busy(&self) -> bool {
        self.registers.bit(COMMAND, BUSY)
    }

    fn uses_dma(&self) -> bool {
        self.registers.bit(DMA_CONFIG, 28) && self.settings.sends
    }

    pub fn next_event(&self) -> Cycles {
        let bytes = (self.sent + CHUNK).min(self.settings.bytes) as Cycles;
        if self.is_busy() { self.start + bytes * self.settings.byte_time } else { NEVER }
    }

    /// Hands `receive` the bytes that have left by now, and the SPI mode.
    pub fn advance(
        &mut self,
        now: Cycles,
        dma: &mut Dma,
        ram: &mut Ram,
        mut receive: impl FnMut(&[u8], u8) -> Result<(), Cause>,
    ) -> Result<(), Cause> {
        if !self.is_busy() {
            return Ok(());
        }
        let Settings { byte_time, bytes, mode, sends } = self.settings;
        let (first, due) = (self.sent, bytes.min(((now - self.start) / byte_time.max(1)) as usize));
        while self.sent < due && self.uses_dma() {
            let part = dma.take(Sink::Spi, due - self.sent, ram)?;
            let (address, count) =
                part.ok_or(Cause::Dma("its chain is shorter than the transfer"))?;
            if ram.get(address, count) != self.expected.get(self.sent..self.sent + count) {
                return Err(Cause::BufferChanged(address));
            }
            self.sent += count;
        }
        self.sent = due;
        if sends && due > first {
            receive(&self.expected[first..due], mode)?;
        }
        if due == bytes {
            self.registers[COMMAND] = 0;
            FLAGS.raise(&mut self.registers, DONE);
        }
        Ok(())
    }

    pub fn is_interrupting(&self) -> bool {
        FLAGS.pending(&self.registers) != 0
    }
}
