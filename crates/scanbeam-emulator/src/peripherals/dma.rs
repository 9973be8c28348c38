//! The sending half of GDMA: three channels that each walk a chain of descriptors.

use crate::fault::Cause;
use crate::ram::Ram;
use crate::registers::{Flags, Registers, is_set};
use crate::riscv::bits;

const CHANNELS: u32 = 3;
/// Where the first channel's registers start, and how far apart the channels are.
const FIRST: u32 = 0xd0;
const STRIDE: u32 = 0xc0;
const CONFIG: u32 = 0x00;
const OWNER_CONFIG: u32 = 0x04;
const FIFO: u32 = 0x08;
const LINK: u32 = 0x10;
const LAST_END: u32 = 0x18;
const PERIPHERAL: u32 = 0x30;

const OWNED_BY_DMA: u32 = 1 << 31;
const ENDS_FRAME: u32 = 1 << 30;

/// What a channel can feed.
#[derive(Clone, Copy)]
pub enum Sink {
    Spi = 0,
    I2s = 3,
}

/// A descriptor, as it was when the channel fetched it.
#[derive(Clone, Copy)]
struct Descriptor {
    address: u32,
    flags: u32,
    /// What is left of its buffer.
    data: u32,
    bytes: u32,
    next: u32,
}

impl Descriptor {
    fn fetch(ram: &Ram, address: u32) -> Result<Self, Cause> {
        let words = [0, 4, 8].map(|offset| ram.load(address.wrapping_add(offset), 4));
        let [Some(flags), Some(data), Some(next)] = words else {
            return Err(Cause::Dma("a descriptor is not in RAM"));
        };
        let bytes = bits(flags, 12, 12);
        ram.get(data, bytes as usize).ok_or(Cause::Dma("a buffer is not in RAM"))?;
        Ok(Self { address, flags, data, bytes, next })
    }
}

pub struct Dma {
    registers: Registers,
    is_c6: bool,
    current: [Option<Descriptor>; CHANNELS as usize],
}

impl Dma {
    pub fn new(is_c6: bool) -> Self {
        let unused = [0, 1, 2].map(|channel| (FIRST + STRIDE * channel + PERIPHERAL, 0x3f));
        Self { registers: Registers::with(&unused), is_c6, current: [None; _] }
    }

    fn flags(&self, channel: u32) -> Flags {
        let raw = 0x10 * channel + if self.is_c6 { 0x30 } else { 0 };
        Flags { raw, status: raw + 4, enabled: raw + 8, clear: raw + 12 }
    }

    fn flags_at(&self, offset: u32) -> Flags {
        self.flags(offset / 0x10 % CHANNELS)
    }

    /// The channel that has a register, and the register's place in it.
    fn place(offset: u32) -> Option<(usize, u32)> {
        let offset = offset.checked_sub(FIRST).filter(|&offset| offset < CHANNELS * STRIDE)?;
        Some(((offset / STRIDE) as usize, offset % STRIDE))
    }

    pub fn read(&self, offset: u32) -> u32 {
        match Self::place(offset) {
            // The bits that say "empty" and "parked".
            Some((channel, FIFO)) => u32::from(self.current[channel].is_none()) << 1,
            Some((channel, LINK)) => {
                self.registers[offset] | u32::from(self.current[channel].is_none()) << 23
            }
            _ => self.flags_at(offset).read(&self.registers, offset),
        }
    }

    pub fn write(&mut self, offset: u32, value: u32, ram: &Ram) -> Result<(), Cause> {
        self.flags_at(offset).write(&mut self.registers, offset, value);
        match Self::place(offset) {
            Some((channel, CONFIG)) if is_set(value, 0) => self.current[channel] = None,
            Some((channel, LINK)) => {
                self.registers[offset] = bits(value, 0, 20);
                if is_set(value, 21) {
                    self.fetch(channel, ram.start & !0xf_ffff | bits(value, 0, 20), ram)?;
                } else if is_set(value, 20) {
                    self.current[channel] = None;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn fetch(&mut self, channel: usize, address: u32, ram: &Ram) -> Result<(), Cause> {
        let descriptor = Descriptor::fetch(ram, address)?;
        let checks_owner = self.registers.bit(FIRST + STRIDE * channel as u32 + OWNER_CONFIG, 12);
        let is_allowed = !checks_owner || descriptor.flags & OWNED_BY_DMA != 0;
        self.current[channel] = is_allowed.then_some(descriptor);
        if !is_allowed {
            self.raise(channel, [6, 2]);
        }
        Ok(())
    }

    /// Raises the flag that has these numbers on the C3 and the C6.
    fn raise(&mut self, channel: usize, bits: [u32; 2]) {
        self.flags(channel as u32).raise(&mut self.registers, bits[usize::from(self.is_c6)]);
    }

    fn channel_of(&self, sink: Sink) -> Option<usize> {
        let feeds = |channel| self.registers[FIRST + STRIDE * channel + PERIPHERAL] == sink as u32;
        (0..CHANNELS).find(|&channel| feeds(channel)).map(|channel| channel as usize)
    }

    /// Up to `bytes` of what `sink` would get if memory stayed as it is.
    pub fn preview(&self, sink: Sink, bytes: usize, ram: &Ram, out: &mut Vec<u8>) {
        out.clear();
        let first = self.channel_of(sink).and_then(|channel| self.current[channel]);
        let chain = std::iter::successors(first, |last| Descriptor::fetch(ram, last.next).ok());
        for descriptor in chain.take(bytes) {
            let count = (descriptor.bytes as usize).min(bytes - out.len());
            out.extend(ram.get(descriptor.data, count).unwrap_or_default());
        }
    }

    /// Moves on by up to `bytes` of one buffer, and returns their address and number. It returns
    /// nothing once the chain has ended.
    pub fn take(
        &mut self,
        sink: Sink,
        bytes: usize,
        ram: &mut Ram,
    ) -> Result<Option<(u32, usize)>, Cause> {
        let Some(channel) = self.channel_of(sink) else { return Ok(None) };
        let Some(current) = &mut self.current[channel] else { return Ok(None) };
        if current.bytes == 0 {
            return Err(Cause::Dma("a descriptor has no bytes"));
        }
        let (start, count) = (current.data, current.bytes.min(bytes as u32));
        (current.data, current.bytes) = (start + count, current.bytes - count);
        if let Descriptor { bytes: 0, address, flags, next, .. } = *current {
            let registers = FIRST + STRIDE * channel as u32;
            if self.registers.bit(registers + CONFIG, 2) {
                ram.store(address, 4, flags & !OWNED_BY_DMA);
            }
            self.raise(channel, [3, 0]);
            if flags & ENDS_FRAME != 0 {
                self.registers[registers + LAST_END] = address;
                self.raise(channel, [4, 1]);
            }
            if next == 0 {
                self.current[channel] = None;
                self.raise(channel, [8, 3]);
            } else {
                self.fetch(channel, next, ram)?;
            }
        }
        Ok(Some((start, count as usize)))
    }

    /// A bit for each channel that asks for an interrupt.
    pub fn interrupting(&self) -> u32 {
        let asks = |channel| u32::from(self.flags(channel).pending(&self.registers) != 0);
        (0..CHANNELS).map(|channel| asks(channel) << channel).sum()
    }
}
