//! The ROM's functions, which are modelled and not run. Their addresses are from esp-rom-sys.

use std::collections::HashMap;

use super::{Memory, libgcc};
use crate::fault::Cause;
use crate::layout::Layout;
use crate::riscv::{A0, Bus, Cpu, Exception, RA, T0};
use crate::time::{Cycles, MICROSECOND, MILLISECOND};

const START: u32 = 0x4000_0000;
const BYTES: u32 = 0x6_0000;

/// The flash of the common modules, with the typical times of a W25Q32.
const FLASH_BYTES: usize = 4 << 20;
const PAGE_BYTES: u32 = 256;
const PAGE_START: Cycles = 30 * MICROSECOND;
const WRITE_BYTE: Cycles = 3 * MICROSECOND / 2;
const SECTOR_ERASE: Cycles = 45 * MILLISECOND;
const BLOCK_ERASE: Cycles = 150 * MILLISECOND;

/// How much a function that works through memory does before an interrupt gets its chance.
const CHUNK: u32 = 32;

#[derive(Clone, Copy, Debug)]
enum Function {
    Set,
    Copy,
    Move,
    Compare,
    ResetReason,
    Delay,
    CpuMegahertz,
    PutCharacter,
    Restart,
    EraseBlock,
    EraseSector,
    WriteFlash,
    ReadFlash,
    ReadAnalog,
    WriteAnalog,
    /// Any that changes nothing here.
    Nothing,
}

/// Each function's name, and its offset on the C3 and the C6.
const FUNCTIONS: [(&str, Function, [u32; 2]); 20] = [
    ("memcpy", Function::Copy, [0x358, 0x4ac]),
    ("memset", Function::Set, [0x354, 0x4a8]),
    ("memmove", Function::Move, [0x35c, 0x4b0]),
    ("memcmp", Function::Compare, [0x360, 0x4b4]),
    ("ets_delay_us", Function::Delay, [0x50, 0x40]),
    ("rtc_get_reset_reason", Function::ResetReason, [0x18, 0x18]),
    ("ets_get_cpu_frequency", Function::CpuMegahertz, [0x584, 0x44]),
    ("ets_update_cpu_frequency", Function::Nothing, [0x588, 0x48]),
    ("uart_tx_one_char", Function::PutCharacter, [0x68, 0x58]),
    ("uart_tx_flush", Function::Nothing, [0x80, 0x74]),
    ("software_reset", Function::Restart, [0x90, 0x90]),
    ("esp_rom_spiflash_erase_block", Function::EraseBlock, [0x124, 0x148]),
    ("esp_rom_spiflash_erase_sector", Function::EraseSector, [0x128, 0x144]),
    ("esp_rom_spiflash_write", Function::WriteFlash, [0x12c, 0x14c]),
    ("esp_rom_spiflash_read", Function::ReadFlash, [0x130, 0x150]),
    ("esp_rom_spiflash_unlock", Function::Nothing, [0x140, 0x154]),
    ("rom_i2c_readReg", Function::ReadAnalog, [0x1954, BYTES]),
    ("rom_i2c_readReg_Mask", Function::Nothing, [0x1958, BYTES]),
    ("rom_i2c_writeReg", Function::WriteAnalog, [0x195c, BYTES]),
    ("rom_i2c_writeReg_Mask", Function::Nothing, [0x1960, BYTES]),
];

/// How far a call has got.
enum Progress {
    /// It has this word to carry on from.
    Busy(u32),
    Returned(u64),
}

pub struct Rom {
    /// The flash chip, which only the ROM writes.
    pub flash: Vec<u8>,
    /// How many writes and erases have begun.
    pub flash_changes: u64,
    is_c6: bool,
    analog: HashMap<(u32, u32), u32>,
}

impl Rom {
    pub fn new(layout: &Layout, image: &[u8]) -> Self {
        let mut flash = image.to_vec();
        flash.resize(FLASH_BYTES, 0xff);
        Self { flash, flash_changes: 0, is_c6: layout.is_c6(), analog: HashMap::new() }
    }

    pub fn holds(address: u32) -> bool {
        address.wrapping_sub(START) < BYTES
    }

    pub fn name(&self, address: u32) -> Option<&'static str> {
        let offset = address.wrapping_sub(START) & !3;
        self.function(offset).map(|found| found.0).or(libgcc::name(offset, self.is_c6))
    }

    fn function(&self, offset: u32) -> Option<(&'static str, Function)> {
        let found = FUNCTIONS.iter().find(|entry| entry.2[usize::from(self.is_c6)] == offset);
        found.map(|entry| (entry.0, entry.1))
    }

    /// Runs some or all of the function at the CPU's `pc`. One that is not done waits two bytes
    /// past its entry, with its progress in `t0`, which an interrupt keeps as it does for real code.
    pub fn call(&mut self, cpu: &mut Cpu, memory: &mut Memory) -> Result<(), Cause> {
        let (entry, so_far) = (cpu.pc & !3, (cpu.pc & 2 != 0).then_some(cpu.registers[T0]));
        let arguments: [u32; 4] = std::array::from_fn(|index| cpu.registers[A0 + index]);
        let progress = if let Some((_, function)) = self.function(entry - START) {
            let changes_flash = matches!(
                function,
                Function::WriteFlash | Function::EraseSector | Function::EraseBlock
            );
            if changes_flash && cpu.are_interrupts_on() {
                return Err(Cause::FlashWithInterrupts);
            }
            self.flash_changes += u64::from(changes_flash && so_far.is_none());
            self.run(function, arguments, so_far, memory)?
        } else {
            let (result, cycles) = libgcc::call(entry - START, self.is_c6, arguments)
                .ok_or(Cause::UnknownRomFunction(entry))?;
            memory.spend(cycles);
            Progress::Returned(result)
        };
        match progress {
            Progress::Busy(word) => (cpu.pc, cpu.registers[T0]) = (entry + 2, word),
            Progress::Returned(result) => {
                cpu.registers[A0] = result as u32;
                cpu.registers[A0 + 1] = (result >> 32) as u32;
                cpu.pc = cpu.registers[RA];
            }
        }
        Ok(())
    }

    fn run(
        &mut self,
        function: Function,
        [a, b, c, d]: [u32; 4],
        so_far: Option<u32>,
        memory: &mut Memory,
    ) -> Result<Progress, Cause> {
        let done = so_far.unwrap_or(0);
        // The jump from the table, the checks at the start, and the return.
        memory.spend(if so_far.is_none() { 16 } else { 0 });
        let progress = |count: u32, total: u32, result: u32| match done + count {
            done if done < total => Progress::Busy(done),
            _ => Progress::Returned(result.into()),
        };
        let count = c.saturating_sub(done).min(CHUNK);
        Ok(match function {
            Function::Set => {
                (done..done + count).try_for_each(|at| store(memory, a.wrapping_add(at), b))?;
                memory.spend(count.div_ceil(2));
                progress(count, c, a)
            }
            Function::Copy | Function::Move => {
                let is_backwards = matches!(function, Function::Move) && a.wrapping_sub(b) < c;
                for at in done..done + count {
                    let at = if is_backwards { c - 1 - at } else { at };
                    let byte = load(memory, b.wrapping_add(at))?;
                    store(memory, a.wrapping_add(at), byte)?;
                }
                // Newlib moves whole words only forwards, and between places that align alike.
                let in_words = if (a ^ b) & 3 == 0 && !is_backwards { count & !3 } else { 0 };
                memory.spend(in_words * 3 / 4 + (count - in_words) * 7);
                progress(count, c, a)
            }
            Function::Compare => {
                for at in done..done + count {
                    let (left, right) = (a.wrapping_add(at), b.wrapping_add(at));
                    let difference = load(memory, left)?.wrapping_sub(load(memory, right)?);
                    memory.spend(if (a | b) & 3 == 0 { 3 } else { 9 });
                    if difference != 0 {
                        return Ok(Progress::Returned(difference.into()));
                    }
                }
                progress(count, c, 0)
            }
            // Its word is the time at which it ends, in microseconds.
            Function::Delay => {
                let now = memory.now / MICROSECOND;
                let end = so_far.unwrap_or((now as u32).wrapping_add(a));
                let left = Cycles::try_from(end.wrapping_sub(now as u32) as i32).unwrap_or(0);
                let end_cycle = memory.now + left * MICROSECOND;
                memory.now = end_cycle.min(memory.deadline.max(memory.now + 1));
                if memory.now < end_cycle { Progress::Busy(end) } else { Progress::Returned(0) }
            }
            // Power-on.
            Function::ResetReason => Progress::Returned(1),
            Function::CpuMegahertz => Progress::Returned(MICROSECOND / memory.cpu_clock),
            Function::PutCharacter => {
                memory.peripherals.log.put(a as u8);
                Progress::Returned(0)
            }
            Function::Restart => return Err(Cause::Restart),
            Function::EraseSector | Function::EraseBlock => {
                let (bytes, time) = match function {
                    Function::EraseSector => (4 << 10, SECTOR_ERASE),
                    _ => (64 << 10, BLOCK_ERASE),
                };
                let start = a.saturating_mul(bytes).saturating_add(done);
                let Some(part) = self.part(start, CHUNK) else { return Ok(Progress::Returned(1)) };
                part.fill(0xff);
                memory.now += time / Cycles::from(bytes / CHUNK);
                progress(CHUNK, bytes, 0)
            }
            Function::WriteFlash | Function::ReadFlash
                if (a | b) & 3 != 0 || self.part(a, c).is_none() =>
            {
                Progress::Returned(1)
            }
            // A byte at a time, so that the power can go at any.
            Function::WriteFlash if count > 0 => {
                self.flash[(a + done) as usize] &= load(memory, b.wrapping_add(done))? as u8;
                let starts_page = done == 0 || (a + done).is_multiple_of(PAGE_BYTES);
                memory.now += WRITE_BYTE + if starts_page { PAGE_START } else { 0 };
                progress(1, c, 0)
            }
            Function::ReadFlash => {
                for at in done..done + count {
                    store(memory, b.wrapping_add(at), self.flash[(a + at) as usize].into())?;
                }
                memory.spend(200 + 10 * count);
                progress(count, c, 0)
            }
            Function::ReadAnalog => {
                Progress::Returned(self.analog.get(&(a, c)).copied().unwrap_or(0).into())
            }
            Function::WriteAnalog => {
                self.analog.insert((a, c), d);
                Progress::Returned(0)
            }
            Function::Nothing | Function::WriteFlash => Progress::Returned(0),
        })
    }

    fn part(&mut self, start: u32, bytes: u32) -> Option<&mut [u8]> {
        self.flash.get_mut(start as usize..)?.get_mut(..bytes as usize)
    }
}

fn load(memory: &mut Memory, address: u32) -> Result<u32, Cause> {
    let in_ram = memory.ram.load(address, 1);
    let byte = in_ram.or_else(|| memory.load(address, 1, START));
    byte.ok_or(Cause::Exception(Exception::Load(address)))
}

fn store(memory: &mut Memory, address: u32, byte: u32) -> Result<(), Cause> {
    memory.store(address, 1, byte).ok_or(Cause::Exception(Exception::Store(address)))
}
