//! Flash whose sectors are erased all at once, or not at all.
//!
//! A power cut can leave any mixture of an erasing sector's bits, and the map above can take such a
//! sector for a good one. So the first word of each sector is kept from the map, and erasing only
//! clears that word, which retires the sector. A sector that is not in use reads as blank, whatever
//! it holds, and is really erased when the map starts to write it. The same rule hides what other
//! firmware has left in the partition.

use core::ops::Range;

use embedded_storage_async::nor_flash::{
    ErrorType, NorFlash, NorFlashError, NorFlashErrorKind, ReadNorFlash,
};

/// The size of a flash sector, which is the least that can be erased.
pub const SECTOR_BYTES: u32 = 4096;

const WORD: u32 = 4;
/// What the map sees of a sector.
const PAGE_BYTES: u32 = SECTOR_BYTES - WORD;

/// A board's flash partition for saves. Offsets count from its start. Offsets and lengths are
/// multiples of four, and no call crosses from one sector into the next.
pub trait Flash {
    /// How many sectors it has. Saves need two, and should keep the same number for ever.
    fn sectors(&self) -> u32;

    /// Fills `bytes`, which may lie at any address.
    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), FlashFault>;

    /// Clears the bits that are clear in `bytes`, which may lie at any address.
    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), FlashFault>;

    /// Sets every bit of the sector with this index.
    fn erase(&mut self, sector: u32) -> Result<(), FlashFault>;

    /// Called with `true` before the first write or erase of a save, and with `false` after the
    /// last: the place to bring the speaker to silence, and to let it carry on.
    fn set_writing(&mut self, _is_writing: bool) {}
}

/// The flash chip refused or failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlashFault;

impl NorFlashError for FlashFault {
    fn kind(&self) -> NorFlashErrorKind {
        NorFlashErrorKind::Other
    }
}

pub(super) struct Sectors<'a> {
    flash: &'a mut dyn Flash,
    /// The last sector that was found to be in use.
    in_use: Option<u32>,
    is_writing: bool,
}

impl<'a> Sectors<'a> {
    pub fn new(flash: &'a mut dyn Flash) -> Self {
        Self { flash, in_use: None, is_writing: false }
    }

    /// The map's addresses.
    pub fn range(&self) -> Range<u32> {
        0..self.flash.sectors().saturating_mul(PAGE_BYTES)
    }

    /// A sector is in use if its first word is set and its second, the map's mark, is clear. Erasing
    /// sets bits in both words alike, so a half-erased sector fails one test or the other. The
    /// margins let a few bits decay.
    fn is_in_use(&mut self, sector: u32) -> Result<bool, FlashFault> {
        if self.in_use != Some(sector) {
            let mut words = [0u32; 2];
            self.flash.read(sector * SECTOR_BYTES, bytemuck::must_cast_slice_mut(&mut words))?;
            let is_in_use = words[0].count_zeros() <= 4 && words[1].count_ones() <= 4;
            self.in_use = is_in_use.then_some(sector);
        }
        Ok(self.in_use.is_some())
    }

    fn is_blank(&mut self, sector: u32) -> Result<bool, FlashFault> {
        let mut bytes = [0; 32];
        for offset in (0..SECTOR_BYTES).step_by(bytes.len()) {
            self.flash.read(sector * SECTOR_BYTES + offset, &mut bytes)?;
            if bytes != [0xFF; 32] {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn for_writing(&mut self) -> &mut dyn Flash {
        if !core::mem::replace(&mut self.is_writing, true) {
            self.flash.set_writing(true);
        }
        self.in_use = None;
        self.flash
    }

    #[inline(never)]
    fn read_page(&mut self, address: u32, bytes: &mut [u8]) -> Result<(), FlashFault> {
        if self.is_in_use(address / PAGE_BYTES)? {
            return self.flash.read(offset_of(address), bytes);
        }
        bytes.fill(0xFF);
        Ok(())
    }

    #[inline(never)]
    fn write_page(&mut self, address: u32, bytes: &[u8]) -> Result<(), FlashFault> {
        let sector = address / PAGE_BYTES;
        if address.is_multiple_of(PAGE_BYTES) && !self.is_blank(sector)? {
            self.for_writing().erase(sector)?;
        }
        self.for_writing().write(offset_of(address), bytes)
    }
}

fn offset_of(address: u32) -> u32 {
    address + (address / PAGE_BYTES + 1) * WORD
}

impl Drop for Sectors<'_> {
    fn drop(&mut self) {
        if self.is_writing {
            self.flash.set_writing(false);
        }
    }
}

impl ErrorType for Sectors<'_> {
    type Error = FlashFault;
}

impl ReadNorFlash for Sectors<'_> {
    const READ_SIZE: usize = WORD as usize;

    async fn read(&mut self, address: u32, bytes: &mut [u8]) -> Result<(), FlashFault> {
        self.read_page(address, bytes)
    }

    fn capacity(&self) -> usize {
        self.range().len()
    }
}

impl NorFlash for Sectors<'_> {
    const WRITE_SIZE: usize = WORD as usize;
    const ERASE_SIZE: usize = PAGE_BYTES as usize;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), FlashFault> {
        (from / PAGE_BYTES..to / PAGE_BYTES)
            .try_for_each(|sector| self.for_writing().write(sector * SECTOR_BYTES, &[0; 4]))
    }

    async fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), FlashFault> {
        self.write_page(address, bytes)
    }
}
