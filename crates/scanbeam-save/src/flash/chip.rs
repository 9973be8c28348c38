use core::ops::Range;

use crc::{Algorithm, CRC_32_ISCSI, Crc};

use crate::SaveError;

/// The size of a flash sector, which is the least that can be erased.
pub const SECTOR_BYTES: u32 = 4096;

/// CRC-32C, from a start that makes the checksum of blank flash other than blank.
pub static CRC: Crc<u32> = Crc::<u32>::new(&Algorithm { init: 0x7777_7777, ..CRC_32_ISCSI });

/// A board's flash partition for saves. Offsets count from its start. Offsets and lengths are
/// multiples of four, and no call crosses from one sector into the next.
pub trait Flash {
    /// How many sectors it has. Saves need two, use up to 16, and should keep the same number for
    /// ever.
    fn sectors(&self) -> u32;

    /// Fills `bytes`, which may lie at any address.
    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), FlashFault>;

    /// Clears the bits that are clear in `bytes`, which may lie at any address.
    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), FlashFault>;

    /// Sets every bit of the sector with this index.
    fn erase(&mut self, sector: u32) -> Result<(), FlashFault>;

    /// Called with `true` before a run of erases, and with `false` after it: the place to bring the
    /// speaker to silence, and to let it carry on. A plain write is too short to need that.
    fn set_writing(&mut self, _is_writing: bool) {}
}

/// The flash chip refused or failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlashFault;

impl From<FlashFault> for SaveError {
    fn from(_: FlashFault) -> Self {
        Self::Unavailable
    }
}

/// The offsets of a sector's bytes.
pub fn offsets_of(sector: u8) -> Range<u32> {
    u32::from(sector) * SECTOR_BYTES..(u32::from(sector) + 1) * SECTOR_BYTES
}

/// The flash, for the length of one call.
pub struct Chip<'a> {
    flash: &'a mut dyn Flash,
    is_erasing: bool,
}

impl<'a> Chip<'a> {
    pub fn new(flash: &'a mut dyn Flash) -> Self {
        Self { flash, is_erasing: false }
    }

    pub fn sectors(&self) -> u32 {
        self.flash.sectors()
    }

    pub fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), FlashFault> {
        self.flash.read(offset, bytes)
    }

    pub fn words<const N: usize>(&mut self, offset: u32) -> Result<[u32; N], FlashFault> {
        let mut words = [0; N];
        self.read(offset, bytemuck::must_cast_slice_mut(&mut words))?;
        Ok(words.map(u32::from_le))
    }

    /// Reads `length` bytes into the front of `buffer`, or fails with `TooLarge`.
    pub fn read_into<'b>(
        &mut self,
        offset: u32,
        length: usize,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], SaveError> {
        let whole_words =
            buffer.get_mut(..length.next_multiple_of(4)).ok_or(SaveError::TooLarge)?;
        self.read(offset, whole_words)?;
        Ok(&whole_words[..length])
    }

    /// Whether `accept` is true of each piece of these bytes, in order.
    #[inline(never)]
    pub fn all(
        &mut self,
        offsets: Range<u32>,
        accept: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<bool, SaveError> {
        let mut buffer = [0; 128];
        for offset in offsets.clone().step_by(buffer.len()) {
            let length = buffer.len().min((offsets.end - offset) as usize);
            if !accept(self.read_into(offset, length, &mut buffer)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn is_blank(&mut self, offsets: Range<u32>) -> Result<bool, SaveError> {
        let is_set = |word: &[u8; 4]| *word == [0xFF; 4];
        self.all(offsets, &mut |piece| piece.as_chunks().0.iter().all(is_set))
    }

    #[inline(never)]
    pub fn holds(&mut self, offset: u32, mut bytes: &[u8]) -> Result<bool, SaveError> {
        let offsets = offset..offset + bytes.len() as u32;
        self.all(offsets, &mut |piece| bytes.split_off(..piece.len()) == Some(piece))
    }

    /// Writes, and reads back what it wrote.
    #[inline(never)]
    pub fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), SaveError> {
        self.flash.write(offset, bytes)?;
        self.holds(offset, bytes)?.then_some(()).ok_or(SaveError::Unavailable)
    }

    /// Erases a sector, unless it is blank.
    #[inline(never)]
    pub fn make_blank(&mut self, sector: u8) -> Result<(), SaveError> {
        if self.is_blank(offsets_of(sector))? {
            return Ok(());
        }
        if !core::mem::replace(&mut self.is_erasing, true) {
            self.flash.set_writing(true);
        }
        Ok(self.flash.erase(sector.into())?)
    }
}

impl Drop for Chip<'_> {
    fn drop(&mut self) {
        if self.is_erasing {
            self.flash.set_writing(false);
        }
    }
}
