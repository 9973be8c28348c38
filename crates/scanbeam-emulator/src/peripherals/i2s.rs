//! I2S as a master that sends from DMA.

use super::dma::{Dma, Sink};
use super::system::System;
use crate::fault::Cause;
use crate::ram::Ram;
use crate::registers::{Flags, Registers, is_set};
use crate::riscv::bits;
use crate::time::{Cycles, NEVER};

const FLAGS: Flags = Flags { raw: 0x0c, status: 0x10, enabled: 0x14, clear: 0x18 };
const RECEIVER_CONFIG: u32 = 0x20;
const CONFIG: u32 = 0x24;
const FORMAT: u32 = 0x2c;
const SLOTS: u32 = 0x54;
const STATE: u32 = 0x6c;

const START: u32 = 2;
const STOPS_WHEN_DRY: u32 = 13;
/// The two resets and the update, which take no time.
const SELF_CLEARING: u32 = 1 << 0 | 1 << 1 | 1 << 8;

/// How many frames may play between two looks at memory.
const CHUNK: u64 = 16;

#[derive(Default)]
pub struct I2s {
    registers: Registers,
    is_playing: bool,
    start: Cycles,
    frames: u64,
    /// The time of a frame, as a fraction.
    period: (u64, u64),
    /// How often it has run dry.
    pub underruns: u64,
}

impl I2s {
    pub fn read(&self, offset: u32) -> u32 {
        if offset == STATE {
            (!self.is_playing).into()
        } else {
            FLAGS.read(&self.registers, offset)
        }
    }

    pub fn write(&mut self, offset: u32, value: u32, now: Cycles, system: &System) {
        if offset != CONFIG {
            let value = if offset == RECEIVER_CONFIG { value & !SELF_CLEARING } else { value };
            return FLAGS.write(&mut self.registers, offset, value);
        }
        if is_set(value, START) && !self.registers.bit(CONFIG, START) {
            (self.is_playing, self.start, self.frames) = (true, now, 0);
            self.period = self.frame_period(system);
        }
        self.is_playing &= is_set(value, START);
        self.registers[CONFIG] = value & !SELF_CLEARING;
    }

    fn frame_period(&self, system: &System) -> (u64, u64) {
        let (whole, source, fraction) = if system.is_c6 {
            let clock = system.registers[0x70];
            (bits(clock, 12, 8), bits(clock, 20, 2), system.registers[0x74])
        } else {
            let clock = self.registers[0x34];
            (bits(clock, 0, 8), bits(clock, 27, 2), self.registers[0x3c])
        };
        let [z, y, x] = [0, 9, 18].map(|low| bits(fraction, low, 9));
        let denominator = if z == 0 { 1 } else { (x + 1) * z + y };
        let numerator = if is_set(fraction, 27) && z > 0 { denominator - z } else { z };
        let bit_clocks = 2 * (self.registers.field(FORMAT, 18, 6) + 1);
        let master_clocks = bit_clocks * (self.registers.field(FORMAT, 7, 6) + 1);
        let megahertz = [40, 240, 160, 160][source as usize];
        let source_clocks = u64::from(whole.max(1) * denominator + numerator);
        (160 * source_clocks * u64::from(master_clocks), megahertz * u64::from(denominator))
    }

    fn time_of(&self, frame: u64) -> Cycles {
        self.start
            + (u128::from(frame) * u128::from(self.period.0) / u128::from(self.period.1)) as u64
    }

    pub fn next_event(&self) -> Cycles {
        if self.is_playing { self.time_of(self.frames + CHUNK - 1) } else { NEVER }
    }

    /// Hands `play` the first channel of each frame that has begun by now, with its time.
    pub fn advance(
        &mut self,
        now: Cycles,
        dma: &mut Dma,
        ram: &mut Ram,
        mut play: impl FnMut(i16, Cycles),
    ) -> Result<(), Cause> {
        let slots = self.registers.field(SLOTS, 0, self.registers.field(SLOTS, 16, 4) + 1);
        let sample_bytes = (self.registers.field(FORMAT, 13, 5) as usize + 1).div_ceil(8);
        let frame_bytes = sample_bytes * slots.count_ones().max(1) as usize;
        while self.is_playing && self.time_of(self.frames) <= now {
            let mut frame = [0; 64];
            let mut filled = 0;
            while filled < frame_bytes
                && let Some((address, count)) = dma.take(Sink::I2s, frame_bytes - filled, ram)?
            {
                frame[filled..][..count]
                    .copy_from_slice(ram.get(address, count).unwrap_or_default());
                filled += count;
            }
            let low = if sample_bytes > 1 { frame[sample_bytes - 2] } else { 0 };
            play(i16::from_le_bytes([low, frame[sample_bytes - 1]]), self.time_of(self.frames));
            self.frames += 1;
            if filled < frame_bytes && self.registers.bit(CONFIG, STOPS_WHEN_DRY) {
                self.is_playing = false;
                self.underruns += 1;
                FLAGS.raise(&mut self.registers, 1);
            }
        }
        Ok(())
    }
}
