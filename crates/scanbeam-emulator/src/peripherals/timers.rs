//! A timer group: its timer, its watchdog, and the gauge of the slow clocks.

use super::watchdog::Watchdog;
use crate::registers::{Flags, Registers, is_set};
use crate::time::{BUS_CLOCK, CRYSTAL, Cycles, NEVER, SLOW_CLOCK};

const CONFIG: u32 = 0x00;
const LATCHED: u32 = 0x04;
const UPDATE: u32 = 0x0c;
const ALARM: u32 = 0x10;
const RELOAD: u32 = 0x18;
const LOAD: u32 = 0x20;
const WATCHDOG: u32 = 0x48;
const GAUGE: u32 = 0x68;
const GAUGED: u32 = 0x6c;
const FLAGS: Flags = Flags { enabled: 0x70, raw: 0x74, status: 0x78, clear: 0x7c };

const ALARM_ON: u32 = 10;
const RELOADS: u32 = 29;
const RUNS: u32 = 31;

pub struct TimerGroup {
    registers: Registers,
    pub watchdog: Watchdog,
    /// The count at some time, and the time of one count. It only counts up.
    count: u64,
    since: Cycles,
    period: Cycles,
    pub next_alarm: Cycles,
}

impl Default for TimerGroup {
    fn default() -> Self {
        let registers = Registers::with(&[(CONFIG, 0x6000_2000)]);
        let watchdog = Watchdog::of_timer_group();
        Self { registers, watchdog, count: 0, since: 0, period: 1, next_alarm: NEVER }
    }
}

impl TimerGroup {
    fn wide(&self, offset: u32) -> u64 {
        u64::from(self.registers[offset + 4]) << 32 | u64::from(self.registers[offset])
    }

    /// The periods of the timer's and the watchdog's clocks, as the C3 selects them.
    pub fn own_clocks(&self) -> [Cycles; 2] {
        let wants_crystal = [self.registers.bit(CONFIG, 9), is_set(self.watchdog.read(0), 21)];
        wants_crystal.map(|wants_crystal| if wants_crystal { CRYSTAL } else { BUS_CLOCK })
    }

    pub fn read(&self, offset: u32) -> u32 {
        match offset {
            WATCHDOG..GAUGE => self.watchdog.read(offset - WATCHDOG),
            _ => FLAGS.read(&self.registers, offset),
        }
    }

    /// The C6 selects those two `clocks` elsewhere.
    pub fn write(&mut self, offset: u32, value: u32, now: Cycles, clocks: Option<[Cycles; 2]>) {
        let counts = (now - self.since) / self.period;
        self.since += counts * self.period;
        self.count += if self.registers.bit(CONFIG, RUNS) { counts } else { 0 };
        match offset {
            UPDATE => {
                self.registers[LATCHED] = self.count as u32;
                self.registers[LATCHED + 4] = (self.count >> 32) as u32;
            }
            LOAD => (self.count, self.since) = (self.wide(RELOAD), now),
            WATCHDOG..GAUGE => {
                let [_, clock] = clocks.unwrap_or(self.own_clocks());
                self.watchdog.write(offset - WATCHDOG, value, now, clock);
            }
            GAUGE => self.calibrate(value),
            _ => FLAGS.write(&mut self.registers, offset, value),
        }
        let divider = match self.registers.field(CONFIG, 13, 16) {
            0 => 1 << 16,
            divider => divider.max(2),
        };
        self.period = Cycles::from(divider) * clocks.unwrap_or(self.own_clocks())[0];
        let is_armed = self.registers.bit(CONFIG, RUNS) && self.registers.bit(CONFIG, ALARM_ON);
        let wait = self.wide(ALARM).saturating_sub(self.count).saturating_mul(self.period);
        self.next_alarm = if is_armed { self.since.saturating_add(wait).max(now) } else { NEVER };
    }

    /// Counts the crystal's cycles in so many of a slow clock's. It takes no time here.
    fn calibrate(&mut self, config: u32) {
        const READY: u32 = 1 << 15;
        let is_started = is_set(config, 31) || is_set(config, 12);
        self.registers[GAUGE] = config & !READY | if is_started { READY } else { 0 };
        // The second is the fast oscillator over 256, and the third a watch crystal.
        let period = [SLOW_CLOCK, 2340, 4883, 4883][self.registers.field(GAUGE, 13, 2) as usize];
        let cycles = Cycles::from(self.registers.field(GAUGE, 16, 15)) * period / CRYSTAL;
        self.registers[GAUGED] = (cycles as u32) << 7;
    }

    pub fn advance(&mut self, now: Cycles) {
        if now >= self.next_alarm {
            if self.registers.bit(CONFIG, RELOADS) {
                (self.count, self.since) = (self.wide(RELOAD), self.next_alarm);
            }
            // The program has to arm it again.
            self.registers[CONFIG] &= !(1 << ALARM_ON);
            self.next_alarm = NEVER;
            FLAGS.raise(&mut self.registers, 0);
        }
    }

    pub fn is_interrupting(&self) -> bool {
        FLAGS.pending(&self.registers) & 1 != 0
    }
}
