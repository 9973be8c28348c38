//! The control registers: traps, and watchpoints on stores.

use std::collections::HashMap;

use super::bits;

const MSTATUS: u32 = 0x300;
const MTVEC: u32 = 0x305;
const MEPC: u32 = 0x341;
const MCAUSE: u32 = 0x342;
const MTVAL: u32 = 0x343;
const TSELECT: u32 = 0x7a0;
const TDATA1: u32 = 0x7a1;
const TDATA2: u32 = 0x7a2;
const TCONTROL: u32 = 0x7a5;

/// The bits that enable interrupts in `mstatus`, and watchpoints in `tcontrol`. A trap moves each
/// four places up.
const ENABLED: u32 = 1 << 3;
const WAS_ENABLED: u32 = 1 << 7;

#[derive(Clone, Copy, Default)]
struct Trigger {
    control: u32,
    address: u32,
}

impl Trigger {
    /// The start and length of what it watches for stores in machine mode.
    fn watched(self) -> (u32, u32) {
        const STORE_IN_MACHINE_MODE: u32 = 1 << 1 | 1 << 6;
        match (self.control & STORE_IN_MACHINE_MODE, bits(self.control, 7, 4)) {
            (STORE_IN_MACHINE_MODE, 0) => (self.address, 1),
            // The address's trailing ones give the size of an aligned block.
            (STORE_IN_MACHINE_MODE, 1) => {
                let mask = self.address ^ self.address.wrapping_add(1);
                (self.address & !mask, mask.saturating_add(1))
            }
            _ => (0, 0),
        }
    }
}

#[derive(Default)]
pub struct Csrs {
    status: u32,
    trigger_control: u32,
    triggers: [Trigger; 2],
    watched: [(u32, u32); 2],
    /// Every other register holds what is written.
    others: HashMap<u32, u32>,
}

impl Csrs {
    pub fn read(&self, number: u32) -> u32 {
        let trigger = || self.triggers.get(self.read(TSELECT) as usize).copied();
        match number {
            MSTATUS => self.status,
            TCONTROL => self.trigger_control,
            TDATA1 => trigger().unwrap_or_default().control,
            TDATA2 => trigger().unwrap_or_default().address,
            _ => self.others.get(&number).copied().unwrap_or(0),
        }
    }

    pub fn write(&mut self, number: u32, value: u32) {
        match number {
            MSTATUS => self.status = value,
            TCONTROL => self.trigger_control = value,
            TDATA1 | TDATA2 => {
                let selected = self.read(TSELECT) as usize;
                if let Some(Trigger { control, address }) = self.triggers.get_mut(selected) {
                    *(if number == TDATA1 { control } else { address }) = value;
                }
                self.watched = self.triggers.map(Trigger::watched);
            }
            _ => _ = self.others.insert(number, value),
        }
    }

    pub fn are_interrupts_on(&self) -> bool {
        self.status & ENABLED != 0
    }

    pub fn enable_interrupts(&mut self) {
        self.status |= ENABLED;
    }

    #[inline]
    pub fn is_watched(&self, address: u32) -> bool {
        self.watched.iter().any(|&(start, length)| address.wrapping_sub(start) < length)
            && self.trigger_control & ENABLED != 0
    }

    /// Records a trap at `pc`, and returns the address of its handler.
    pub fn enter_trap(&mut self, cause: u32, pc: u32, value: u32) -> u32 {
        self.others.extend([(MCAUSE, cause), (MEPC, pc), (MTVAL, value)]);
        for register in [&mut self.status, &mut self.trigger_control] {
            *register = *register & !(ENABLED | WAS_ENABLED) | (*register & ENABLED) << 4;
        }
        let vector = self.read(MTVEC);
        let is_vectored = vector & 1 == 1 && cause >> 31 == 1;
        (vector & !3).wrapping_add(if is_vectored { 4 * (cause & 31) } else { 0 })
    }

    /// Returns the address at which the program goes on.
    pub fn leave_trap(&mut self) -> u32 {
        for register in [&mut self.status, &mut self.trigger_control] {
            *register = *register & !ENABLED | (*register & WAS_ENABLED) >> 4 | WAS_ENABLED;
        }
        self.read(MEPC)
    }
}
