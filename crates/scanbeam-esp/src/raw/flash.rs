//! The partition of saves, through the ROM. Offsets start at the partition, and cannot leave it.
//! esp-storage's own safe calls each put a whole sector on the stack.

use esp_storage::ll;
use scanbeam_core::save::{FlashFault, SECTOR_BYTES};
use scanbeam_device::SAVES_PARTITION;

fn address(offset: u32, bytes: u32) -> Result<u32, FlashFault> {
    let fits = offset.saturating_add(bytes) <= SAVES_PARTITION.end - SAVES_PARTITION.start;
    (fits && offset.is_multiple_of(4)).then(|| SAVES_PARTITION.start + offset).ok_or(FlashFault)
}

pub fn read(offset: u32, words: &mut [u32]) -> Result<(), FlashFault> {
    let bytes = size_of_val(words) as u32;
    // SAFETY: it writes only `words`.
    unsafe { ll::spiflash_read(address(offset, bytes)?, words.as_mut_ptr(), bytes) }
        .map_err(|_| FlashFault)
}

pub fn write(offset: u32, words: &[u32]) -> Result<(), FlashFault> {
    let bytes = size_of_val(words) as u32;
    // SAFETY: it reads only `words`, and the program is in another partition.
    unsafe { ll::spiflash_write(address(offset, bytes)?, words.as_ptr(), bytes) }
        .map_err(|_| FlashFault)
}

pub fn erase(sector: u32) -> Result<(), FlashFault> {
    let address = address(sector.saturating_mul(SECTOR_BYTES), SECTOR_BYTES)?;
    // SAFETY: the program is in another partition.
    unsafe { ll::spiflash_erase_sector(address / SECTOR_BYTES) }.map_err(|_| FlashFault)
}

/// Lifts the flash chip's write protection.
pub fn unlock() -> Result<(), FlashFault> {
    // SAFETY: it changes no memory.
    unsafe { ll::spiflash_unlock() }.map_err(|_| FlashFault)
}
