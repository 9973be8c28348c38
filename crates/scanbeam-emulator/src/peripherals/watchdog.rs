//! The watchdogs. Each goes through four stages, and only a stage that restarts the chip is modelled.

use crate::registers::Registers;
use crate::time::{Cycles, NEVER, SECOND, SLOW_CLOCK};

const CONFIG: u32 = 0;
const KEY: u32 = 0x50d8_3aa1;

pub struct Watchdog {
    registers: Registers,
    /// A timer group's has a prescaler before its stages' lengths.
    has_prescaler: bool,
    fed: Cycles,
    pub expiry: Cycles,
}

impl Watchdog {
    pub fn of_timer_group() -> Self {
        let registers = Registers::with(&[(0x1c, KEY)]);
        Self { registers, has_prescaler: true, fed: 0, expiry: NEVER }
    }

    /// The boot loader leaves this one running, with nine seconds to go.
    pub fn of_rtc() -> Self {
        let hold = (9 * SECOND / SLOW_CLOCK / 2) as u32;
        let registers = Registers::with(&[(CONFIG, 1 << 31 | 4 << 28), (4, hold), (0x18, KEY)]);
        Self { registers, has_prescaler: false, fed: 0, expiry: 9 * SECOND }
    }

    pub fn read(&self, offset: u32) -> u32 {
        self.registers[offset]
    }

    pub fn write(&mut self, offset: u32, value: u32, now: Cycles, clock: Cycles) {
        let holds = if self.has_prescaler { 8 } else { 4 };
        let (feed, key) = (holds + 0x10, holds + 0x14);
        if offset != key && self.registers[key] != KEY {
            return;
        }
        if offset == feed || !self.registers.bit(CONFIG, 31) {
            self.fed = now;
        }
        self.registers[offset] = value;
        self.expiry = NEVER;
        let mut end = self.fed;
        for stage in (0..4).filter(|_| self.registers.bit(CONFIG, 31)) {
            let (action, multiple) = match self.has_prescaler {
                true => (self.registers.field(CONFIG, 29 - 2 * stage, 2), self.registers[4] >> 16),
                // Its first stage counts at half the speed.
                false => (self.registers.field(CONFIG, 28 - 3 * stage, 3), 2 - stage.min(1)),
            };
            let hold = Cycles::from(self.registers[holds + 4 * stage]);
            end += hold * Cycles::from(multiple.max(1)) * clock;
            if action >= 2 {
                self.expiry = self.expiry.min(end);
            }
        }
    }
}
