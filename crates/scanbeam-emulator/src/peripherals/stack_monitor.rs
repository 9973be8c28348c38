//! The part of ASSIST_DEBUG that raises an interrupt when the stack pointer leaves its range.

use crate::registers::{Flags, Registers};

const WATCHING: u32 = 0x00;
const FLAGS: Flags = Flags { raw: 0x04, enabled: 0x08, clear: 0x0c, status: u32::MAX };
const LOWEST: u32 = 0x38;
const HIGHEST: u32 = 0x3c;
const CULPRIT: u32 = 0x40;
const BELOW: u32 = 8;
const ABOVE: u32 = 9;

pub struct StackMonitor {
    registers: Registers,
    /// The ends of the range that are watched.
    lowest: u32,
    highest: u32,
}

impl Default for StackMonitor {
    fn default() -> Self {
        Self { registers: Registers::default(), lowest: 0, highest: u32::MAX }
    }
}

impl StackMonitor {
    pub fn read(&self, offset: u32) -> u32 {
        self.registers[offset]
    }

    pub fn write(&mut self, offset: u32, value: u32) {
        FLAGS.write(&mut self.registers, offset, value);
        let end = |bit, end| self.registers.bit(WATCHING, bit).then_some(self.registers[end]);
        self.lowest = end(BELOW, LOWEST).unwrap_or(0);
        self.highest = end(ABOVE, HIGHEST).unwrap_or(u32::MAX);
    }

    /// Says whether the instruction at `pc` has moved the pointer out of range.
    #[inline(always)]
    pub fn watch(&mut self, pointer: u32, pc: u32) -> bool {
        let is_outside = pointer < self.lowest || pointer > self.highest;
        if is_outside && self.registers[FLAGS.raw] == 0 {
            self.registers[CULPRIT] = pc;
            FLAGS.raise(&mut self.registers, if pointer < self.lowest { BELOW } else { ABOVE });
        }
        is_outside
    }

    pub fn is_interrupting(&self) -> bool {
        FLAGS.pending(&self.registers) != 0
    }
}
