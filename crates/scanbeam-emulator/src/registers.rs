//! What every peripheral is made of.

use std::ops::{Index, IndexMut};

use crate::riscv::bits;

/// A page of registers, by their offsets in bytes.
#[derive(Clone)]
pub struct Registers(Box<[u32; 1024]>);

impl Registers {
    /// Registers that are zero, but for these.
    pub fn with(values: &[(u32, u32)]) -> Self {
        let mut registers = Self::default();
        values.iter().for_each(|&(offset, value)| registers[offset] = value);
        registers
    }

    pub fn field(&self, offset: u32, low: u32, width: u32) -> u32 {
        bits(self[offset], low, width)
    }

    pub fn bit(&self, offset: u32, bit: u32) -> bool {
        is_set(self[offset], bit)
    }
}

pub fn is_set(word: u32, bit: u32) -> bool {
    word >> bit & 1 == 1
}

impl Default for Registers {
    fn default() -> Self {
        Self(Box::new([0; _]))
    }
}

impl Index<u32> for Registers {
    type Output = u32;

    fn index(&self, offset: u32) -> &u32 {
        &self.0[offset as usize / 4 % 1024]
    }
}

impl IndexMut<u32> for Registers {
    fn index_mut(&mut self, offset: u32) -> &mut u32 {
        &mut self.0[offset as usize / 4 % 1024]
    }
}

/// The offsets of the four registers through which a peripheral reports events.
#[derive(Clone, Copy)]
pub struct Flags {
    pub raw: u32,
    pub enabled: u32,
    pub status: u32,
    pub clear: u32,
}

impl Flags {
    pub fn raise(self, registers: &mut Registers, bit: u32) {
        registers[self.raw] |= 1 << bit;
    }

    /// Those that ask for an interrupt.
    pub fn pending(self, registers: &Registers) -> u32 {
        registers[self.raw] & registers[self.enabled]
    }

    /// Reads any register of the page.
    pub fn read(self, registers: &Registers, offset: u32) -> u32 {
        if offset == self.status { self.pending(registers) } else { registers[offset] }
    }

    /// Writes any register of the page.
    pub fn write(self, registers: &mut Registers, offset: u32, value: u32) {
        if offset == self.clear {
            registers[self.raw] &= !value;
        } else if offset != self.raw {
            registers[offset] = value;
        }
    }
}
