//! Single readings from ADC1, whose channel N is GPIO N.

use crate::registers::{Flags, Registers, is_set};
use crate::riscv::bits;
use crate::time::{Cycles, MICROSECOND};

const SAMPLE: u32 = 0x20;
const DATA: u32 = 0x2c;
const FLAGS: Flags = Flags { enabled: 0x40, raw: 0x44, status: 0x48, clear: 0x4c };
const START: u32 = 29;
const DONE: u32 = 31;

/// An estimate.
const CONVERSION: Cycles = 10 * MICROSECOND;

#[derive(Default)]
pub struct Adc {
    registers: Registers,
    end: Option<Cycles>,
}

impl Adc {
    pub fn read(&mut self, offset: u32, now: Cycles) -> u32 {
        if self.end.take_if(|end| *end <= now).is_some() {
            FLAGS.raise(&mut self.registers, DONE);
        }
        FLAGS.read(&self.registers, offset)
    }

    /// `reference` is what 1,370 mV reads at the widest range.
    pub fn write(
        &mut self,
        offset: u32,
        value: u32,
        now: Cycles,
        reference: u32,
        millivolts: impl Fn(u8) -> u16,
    ) {
        if offset == SAMPLE && is_set(value, START) && !self.registers.bit(SAMPLE, START) {
            // The voltage at which each range is calibrated.
            let calibrated_at = [400, 550, 750, 1370][bits(value, 23, 2) as usize];
            let voltage = u32::from(millivolts(bits(value, 25, 3) as u8));
            self.registers[DATA] = (voltage * reference / calibrated_at).min(4095);
            self.end = Some(now + CONVERSION);
        }
        FLAGS.write(&mut self.registers, offset, value);
    }
}
