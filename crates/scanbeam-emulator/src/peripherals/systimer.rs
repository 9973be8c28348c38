//! The system timer: a count of 16 MHz since power-on, with three alarms.

use crate::registers::{Flags, Registers};
use crate::time::{Cycles, NEVER};

const PERIOD: Cycles = 10;
const CONFIG: u32 = 0x00;
const TARGETS: u32 = 0x1c;
const MODES: u32 = 0x34;
const LATCHED: u32 = 0x40;
const LOAD_ALARMS: u32 = 0x50;
const FLAGS: Flags = Flags { enabled: 0x64, raw: 0x68, clear: 0x6c, status: 0x70 };
const VALID: u32 = 1 << 29;

pub struct SysTimer {
    registers: Registers,
    alarms: [Cycles; 3],
}

impl Default for SysTimer {
    fn default() -> Self {
        Self { registers: Registers::with(&[(CONFIG, 0x4600_0000)]), alarms: [NEVER; 3] }
    }
}

impl SysTimer {
    pub fn read(&self, offset: u32) -> u32 {
        FLAGS.read(&self.registers, offset)
    }

    pub fn write(&mut self, offset: u32, value: u32, now: Cycles) {
        match offset {
            // Either unit latches its count.
            4 | 8 => {
                let (count, latched) = (now / PERIOD, LATCHED + 2 * (offset - 4));
                self.registers[latched] = (count >> 32) as u32;
                self.registers[latched + 4] = count as u32;
                self.registers[offset] = VALID;
            }
            LOAD_ALARMS..0x5c => {
                let alarm = (offset - LOAD_ALARMS) / 4;
                let [high, low] = [0, 4].map(|word| self.registers[TARGETS + 8 * alarm + word]);
                let target = (Cycles::from(high) << 32 | Cycles::from(low)) * PERIOD;
                self.alarms[alarm as usize] = self.period(alarm).map_or(target, |time| now + time);
            }
            _ => FLAGS.write(&mut self.registers, offset, value),
        }
    }

    /// How often an alarm repeats, if it does.
    fn period(&self, alarm: u32) -> Option<Cycles> {
        let mode = MODES + 4 * alarm;
        let counts = self.registers.field(mode, 0, 26).max(1);
        self.registers.bit(mode, 30).then_some(Cycles::from(counts) * PERIOD)
    }

    fn time_of(&self, alarm: u32) -> Cycles {
        if self.registers.bit(CONFIG, 24 - alarm) { self.alarms[alarm as usize] } else { NEVER }
    }

    pub fn next_alarm(&self) -> Cycles {
        (0..3).map(|alarm| self.time_of(alarm)).fold(NEVER, Cycles::min)
    }

    pub fn advance(&mut self, now: Cycles) {
        for alarm in 0..3 {
            let time = self.time_of(alarm);
            if now >= time {
                self.alarms[alarm as usize] = self.period(alarm).map_or(NEVER, |more| time + more);
                FLAGS.raise(&mut self.registers, alarm);
            }
        }
    }

    /// A bit for each alarm that asks for an interrupt.
    pub fn interrupting(&self) -> u32 {
        FLAGS.pending(&self.registers) & 7
    }
}
