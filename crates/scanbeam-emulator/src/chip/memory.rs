//! The memory map, and the clock that every access moves on.

use anyhow::{Context, Result};

use super::Image;
use super::cache::Cache;
use crate::layout::Layout;
use crate::peripherals::Peripherals;
use crate::profile::Counters;
use crate::ram::Ram;
use crate::riscv::{Bus, Instruction};
use crate::time::Cycles;

/// An estimate of what reaching a peripheral's register adds to a load or store.
const REGISTER_CYCLES: Cycles = 7;

pub struct Memory {
    pub now: Cycles,
    /// When the CPU must next look up from its instructions.
    pub deadline: Cycles,
    /// The period of the CPU's clock.
    pub cpu_clock: Cycles,
    /// How long the CPU has waited for flash.
    pub stalled: Cycles,
    pub ram: Ram,
    pub peripherals: Peripherals,
    pub counters: Counters,
    /// The lowest that the stack pointer has been.
    pub lowest_stack: u32,
    layout: &'static Layout,
    code_ram: u32,
    rtc_ram: Ram,
    /// The program's code and constants, by their offset in the window that maps them.
    mapped: Ram,
    cache: Cache,
    /// The instruction at each even address.
    ram_code: Vec<Instruction>,
    flash_code: Vec<Instruction>,
}

impl Memory {
    /// Memory as the boot loader leaves it.
    pub fn new(layout: &'static Layout, image: &Image, peripherals: Peripherals) -> Result<Self> {
        let mut ram = Ram::new(layout.data_ram, layout.ram_bytes);
        let (mut rtc_ram, mut mapped) = (Ram::new(Layout::RTC_RAM, 16 << 10), Ram::new(0, 0));
        // A segment at address zero is only padding.
        for &(address, bytes) in image.segments.iter().filter(|segment| segment.0 != 0) {
            let place = if let Some(offset) = flash_offset(layout, address) {
                let end = (offset as usize + bytes.len()).next_multiple_of(1 << 16);
                mapped.bytes.resize(end.max(mapped.bytes.len()), 0xff);
                mapped.get_mut(offset, bytes.len()).filter(|_| end <= Layout::FLASH_WINDOW as usize)
            } else {
                let in_ram = ram.get_mut(data_address(layout, address), bytes.len());
                in_ram.or(rtc_ram.get_mut(address, bytes.len()))
            };
            place
                .with_context(|| {
                    format!("part of it goes to {address:#x}, where there is no room")
                })?
                .copy_from_slice(bytes);
        }
        Ok(Self {
            now: 0,
            deadline: 0,
            cpu_clock: peripherals.cpu_clock(),
            stalled: 0,
            counters: Counters::new(layout.ram_bytes, mapped.bytes.len()),
            lowest_stack: u32::MAX,
            layout,
            code_ram: layout.code_ram,
            cache: Cache::new(layout, image),
            ram_code: vec![Instruction::default(); layout.ram_bytes / 2],
            flash_code: vec![Instruction::default(); mapped.bytes.len() / 2],
            ram,
            rtc_ram,
            mapped,
            peripherals,
        })
    }

    /// Lets the peripherals do what has fallen due.
    #[inline]
    pub fn catch_up(&mut self) {
        if self.now >= self.peripherals.next_event() {
            self.peripherals.advance(self.now, &mut self.ram);
            self.deadline = 0;
        }
    }

    #[inline(always)]
    fn wait_for_flash(&mut self, offset: u32, address: u32) {
        let wait = self.cache.wait(offset, self.now);
        if wait > 0 {
            self.now += wait;
            self.stalled += wait;
            self.counters.add_stall(address, wait);
        }
    }

    #[inline(never)]
    fn load_elsewhere(&mut self, address: u32, bytes: usize, pc: u32) -> Option<u32> {
        if let Some(offset) = flash_offset(self.layout, address) {
            let value = self.mapped.load(offset, bytes)?;
            self.wait_for_flash(offset, address);
            self.counters.add_flash_read(offset);
            return Some(value);
        }
        let Some(block) = self.layout.block(address) else {
            let in_ram = self.ram.load(data_address(self.layout, address), bytes);
            return in_ram.or_else(|| self.rtc_ram.load(address, bytes));
        };
        self.now += REGISTER_CYCLES;
        self.catch_up();
        let word = self.peripherals.read(block, address & !3, self.now, pc);
        Some(word >> (8 * (address & 3)) & mask(bytes))
    }

    #[inline(never)]
    fn store_elsewhere(&mut self, address: u32, bytes: usize, mut value: u32) -> Option<()> {
        let Some(block) = self.layout.block(address) else {
            let in_ram = self.ram.store(data_address(self.layout, address), bytes, value);
            return in_ram.or_else(|| self.rtc_ram.store(address, bytes, value));
        };
        self.now += REGISTER_CYCLES;
        self.catch_up();
        if bytes < 4 {
            let (old, shift) =
                (self.peripherals.read(block, address & !3, self.now, 0), 8 * (address & 3));
            value = old & !(mask(bytes) << shift) | (value & mask(bytes)) << shift;
        }
        self.peripherals.write(block, address & !3, value, self.now, &mut self.ram);
        self.cpu_clock = self.peripherals.cpu_clock();
        self.deadline = 0;
        Some(())
    }
}

fn mask(bytes: usize) -> u32 {
    u32::MAX >> (32 - 8 * bytes)
}

fn flash_offset(layout: &Layout, address: u32) -> Option<u32> {
    let offsets = [layout.data_flash, Layout::CODE_FLASH].map(|start| address.wrapping_sub(start));
    offsets.into_iter().find(|&offset| offset < Layout::FLASH_WINDOW)
}

/// Where code in RAM is seen as data. Any other address stays as it is.
fn data_address(layout: &Layout, address: u32) -> u32 {
    match address.wrapping_sub(layout.code_ram) {
        offset if (offset as usize) < layout.ram_bytes => layout.data_ram + offset,
        _ => address,
    }
}

impl Bus for Memory {
    #[inline(always)]
    fn fetch(&mut self, address: u32) -> Instruction {
        let in_ram = address.wrapping_sub(self.code_ram);
        if let Some(&instruction) = self.ram_code.get(in_ram as usize / 2) {
            return instruction;
        }
        let offset = address.wrapping_sub(Layout::CODE_FLASH);
        let Some(&instruction) = self.flash_code.get(offset as usize / 2) else {
            return Instruction::default();
        };
        self.wait_for_flash(offset, address);
        instruction
    }

    #[cold]
    fn decode(&mut self, address: u32) -> bool {
        let places = [
            (self.code_ram, &mut self.ram_code, &self.ram),
            (Layout::CODE_FLASH, &mut self.flash_code, &self.mapped),
        ];
        places.into_iter().any(|(start, decoded, memory)| {
            let offset = address.wrapping_sub(start) as usize;
            let slot = decoded.get_mut(offset / 2);
            slot.map(|slot| *slot = Instruction::decode(&memory.bytes[offset..])).is_some()
        })
    }

    fn forget_code(&mut self) {
        self.ram_code.fill(Instruction::default());
    }

    #[inline(always)]
    fn load(&mut self, address: u32, bytes: usize, pc: u32) -> Option<u32> {
        match self.ram.load(address, bytes) {
            Some(value) => {
                self.counters.add_ram_read(address - self.ram.start);
                Some(value)
            }
            None => self.load_elsewhere(address, bytes, pc),
        }
    }

    #[inline(always)]
    fn store(&mut self, address: u32, bytes: usize, value: u32) -> Option<()> {
        let in_ram = self.ram.store(address, bytes, value);
        in_ram.or_else(|| self.store_elsewhere(address, bytes, value))
    }

    #[inline(always)]
    fn spend(&mut self, cycles: u32) {
        self.now += Cycles::from(cycles) * self.cpu_clock;
    }

    fn cycles(&self) -> u64 {
        self.now
    }

    #[inline(always)]
    fn is_due(&self) -> bool {
        self.now >= self.deadline
    }

    #[inline(always)]
    fn move_stack(&mut self, pointer: u32, pc: u32) {
        self.lowest_stack = self.lowest_stack.min(pointer);
        if self.peripherals.watch_stack(pointer, pc) {
            self.deadline = 0;
        }
    }
}
