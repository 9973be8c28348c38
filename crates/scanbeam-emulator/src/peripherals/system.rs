//! Clocks, gates and resets: SYSTEM on the C3, and PCR on the C6.

use crate::layout::Block;
use crate::registers::Registers;
use crate::time::{BUS_CLOCK, CRYSTAL, Cycles};

/// The blocks whose gate and reset are modelled.
pub const GATED: [Block; 7] = [
    Block::Spi,
    Block::Dma,
    Block::I2s,
    Block::I2c,
    Block::Adc,
    Block::Timers(0),
    Block::Timers(1),
];

pub struct System {
    pub registers: Registers,
    pub is_c6: bool,
}

impl System {
    /// The boot loader leaves the CPU at 80 MHz, from the PLL.
    pub fn new(is_c6: bool) -> Self {
        let registers = Registers::with(if is_c6 {
            &[
                (0x110, 0x2801_0200),
                (0x118, 0x100),
                // Every gate is open.
                (0x20, 1),
                (0x3c, 1),
                (0x48, 1),
                (0x6c, 1),
                (0x80, 5),
                (0xbc, 1),
                (0xc0, 1),
            ]
        } else {
            &[(0x08, 0x0c), (0x58, 0x0002_8400), (0x10, 0xf9c1_e06f), (0x1c, 0x1fe)]
        });
        Self { registers, is_c6 }
    }

    pub fn cpu_clock(&self) -> Cycles {
        let registers = &self.registers;
        match self.is_c6 {
            true if registers.field(0x110, 16, 2) == 1 => (registers.field(0x118, 8, 8) + 1).into(),
            false if registers.field(0x58, 10, 2) == 1 => 2 - Cycles::from(registers[0x08] & 1),
            _ => CRYSTAL,
        }
    }

    /// The clock that the C6 selects for a peripheral in this register.
    pub fn selected_clock(&self, offset: u32) -> Cycles {
        if self.registers.field(offset, 20, 2) == 1 { BUS_CLOCK } else { CRYSTAL }
    }

    /// Whether a block has its clock, and whether it is held in reset.
    fn state(&self, block: Block) -> (bool, bool) {
        let (c3_register, c3_bit, c6_register) = match block {
            Block::Spi => (0x10, 6, 0xc0),
            Block::I2c => (0x10, 7, 0x20),
            Block::Timers(0) => (0x10, 13, 0x3c),
            Block::Timers(_) => (0x10, 15, 0x48),
            Block::I2s => (0x10, 21, 0x6c),
            Block::Adc => (0x10, 28, 0x80),
            Block::Dma => (0x14, 6, 0xbc),
            _ => return (true, false),
        };
        let bit = |offset, bit| self.registers.bit(offset, bit);
        match (self.is_c6, block) {
            // Its registers have a gate and a reset apart from the converter's.
            (true, Block::Adc) => (bit(c6_register, 2), bit(c6_register, 3)),
            (true, _) => (bit(c6_register, 0), bit(c6_register, 1)),
            (false, _) => (bit(c3_register, c3_bit), bit(c3_register + 8, c3_bit)),
        }
    }

    /// Whether a block takes what is written to it.
    pub fn is_running(&self, block: Block) -> bool {
        self.state(block) == (true, false)
    }

    pub fn is_in_reset(&self, block: Block) -> bool {
        self.state(block).1
    }
}
