//! I2C0 as a master, which runs a list of up to eight commands.

use std::collections::VecDeque;

use super::system::System;
use crate::fault::Cause;
use crate::parts::Devices;
use crate::registers::{Flags, Registers, is_set};
use crate::riscv::bits;
use crate::time::{CRYSTAL, Cycles, NEVER};

const LOW_TIME: u32 = 0x00;
const CONTROL: u32 = 0x04;
const STATUS: u32 = 0x08;
const FIFO_CONFIG: u32 = 0x18;
const DATA: u32 = 0x1c;
const FLAGS: Flags = Flags { raw: 0x20, clear: 0x24, enabled: 0x28, status: 0x2c };
const HIGH_TIME: u32 = 0x38;
const CLOCK: u32 = 0x54;
const COMMANDS: u32 = 0x58;
const RECOVERY: u32 = 0x80;

const WRITE: u32 = 1;
const STOP: u32 = 2;
const READ: u32 = 3;
const PAUSE: u32 = 4;
const START: u32 = 6;

const PAUSED: u32 = 3;
const COMPLETE: u32 = 7;
const REFUSED: u32 = 10;
const FIFO_BYTES: usize = 32;

#[derive(Default)]
pub struct I2c {
    registers: Registers,
    to_send: VecDeque<u8>,
    received: VecDeque<u8>,
    /// The command that is running, and when it ends.
    running: Option<(u32, Cycles)>,
    bit_time: Cycles,
    holds_bus: bool,
    sends_address: bool,
    pub busy_time: Cycles,
}

impl I2c {
    pub fn reset(&mut self) {
        *self = Self { busy_time: self.busy_time, ..Self::default() };
    }

    pub fn read(&mut self, offset: u32) -> u32 {
        match offset {
            DATA => self.received.pop_front().unwrap_or(0).into(),
            // The lowest bit is the data line's level after the last transfer.
            STATUS => {
                let counts = (self.received.len() as u32) << 8 | (self.to_send.len() as u32) << 18;
                counts | u32::from(self.holds_bus) << 4 | 1
            }
            _ => FLAGS.read(&self.registers, offset),
        }
    }

    pub fn write(&mut self, offset: u32, value: u32, now: Cycles, system: &System) {
        FLAGS.write(&mut self.registers, offset, value);
        match offset {
            DATA if self.to_send.len() < FIFO_BYTES => self.to_send.push_back(value as u8),
            FIFO_CONFIG => {
                self.received.retain(|_| !is_set(value, 12));
                self.to_send.retain(|_| !is_set(value, 13));
            }
            RECOVERY => self.registers[RECOVERY] &= !1,
            CONTROL => {
                // The start, the reset and the update take no time.
                self.registers[CONTROL] &= !(1 << 5 | 1 << 10 | 1 << 11);
                if is_set(value, 10) {
                    (self.running, self.holds_bus) = (None, false);
                } else if is_set(value, 5) {
                    self.bit_time = self.bit_time(system);
                    self.begin(0, now);
                }
            }
            _ => {}
        }
    }

    fn bit_time(&self, system: &System) -> Cycles {
        let registers = &self.registers;
        let divider = match system.is_c6 {
            true => system.registers.field(0x24, 12, 8),
            false => registers.field(CLOCK, 0, 8),
        };
        let high = registers.field(HIGH_TIME, 0, 9) + registers.field(HIGH_TIME, 9, 7);
        Cycles::from((registers.field(LOW_TIME, 0, 9) + 1 + high) * (divider + 1)) * CRYSTAL
    }

    fn begin(&mut self, index: u32, now: Cycles) {
        let command = self.registers[COMMANDS + 4 * index];
        let bits = match bits(command, 11, 3) {
            WRITE | READ => 9 * bits(command, 0, 8),
            PAUSE => 0,
            _ => 1,
        };
        let time = Cycles::from(bits) * self.bit_time;
        self.busy_time += time;
        self.running = (index < 8).then_some((index, now + time));
    }

    pub fn next_event(&self) -> Cycles {
        self.running.map_or(NEVER, |(_, end)| end)
    }

    pub fn advance(&mut self, now: Cycles, devices: &mut impl Devices) -> Result<(), Cause> {
        while let Some((index, end)) = self.running.take_if(|(_, end)| *end <= now) {
            let command = self.registers[COMMANDS + 4 * index];
            self.registers[COMMANDS + 4 * index] |= 1 << 31;
            match self.finish(command, devices)? {
                Some(flag) => FLAGS.raise(&mut self.registers, flag),
                None => self.begin(index + 1, end),
            }
        }
        Ok(())
    }

    /// Carries out a command, and returns the flag that it ends the list with, if it does.
    fn finish(&mut self, command: u32, devices: &mut impl Devices) -> Result<Option<u32>, Cause> {
        let count = bits(command, 0, 8);
        match bits(command, 11, 3) {
            START => (self.holds_bus, self.sends_address) = (true, true),
            WRITE => {
                for _ in 0..count {
                    let byte = self.to_send.pop_front().unwrap_or(0);
                    if !std::mem::take(&mut self.sends_address) {
                        devices.write(byte);
                    } else if !devices.start(byte >> 1, byte & 1 == 1)? && is_set(command, 8) {
                        self.holds_bus = false;
                        return Ok(Some(REFUSED));
                    }
                }
            }
            READ => self.received.extend((0..count).map(|_| devices.read())),
            STOP => {
                self.holds_bus = false;
                return devices.stop().map(|()| Some(COMPLETE));
            }
            _ => return Ok(Some(PAUSED)),
        }
        Ok(None)
    }

    pub fn is_interrupting(&self) -> bool {
        FLAGS.pending(&self.registers) != 0
    }
}
