//! The partition that holds saves.

use core::sync::atomic::{AtomicBool, Ordering};

use esp_storage::FlashStorage;
use scanbeam_core::save::{Flash, FlashFault, SECTOR_BYTES, Saves};
use scanbeam_device::SAVES_PARTITION;
use static_cell::StaticCell;

use crate::{micros, raw};

/// Saves use the start of the partition. This must never change.
const SECTORS: u32 = 4;
/// Until the next interrupt, the mixer's fade, and then what the output holds.
const MILLIS_TO_SILENCE: u32 = 2 + 4 + 12 + 2;
/// Data goes through a buffer of this many words. Given bytes that might not be aligned,
/// esp-storage would put a whole sector on the stack.
const WORDS: usize = 16;

static IS_WRITING: AtomicBool = AtomicBool::new(false);

/// Whether the mixer must stand still, since writing stops all interrupts.
pub fn is_writing() -> bool {
    IS_WRITING.load(Ordering::Relaxed)
}

/// The board's saves. It can be called once.
pub fn saves(has_sound: bool) -> Saves {
    static PARTITION: StaticCell<Partition> = StaticCell::new();
    let storage = FlashStorage::new(raw::peripherals().FLASH);
    Saves::in_flash(PARTITION.init(Partition { storage, has_sound }))
}

struct Partition {
    storage: FlashStorage<'static>,
    has_sound: bool,
}

fn addresses(offset: u32) -> impl Iterator<Item = u32> {
    (SAVES_PARTITION.start + offset..).step_by(4 * WORDS)
}

impl Flash for Partition {
    fn sectors(&self) -> u32 {
        SECTORS
    }

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), FlashFault> {
        let mut words = [0u32; WORDS];
        for (address, part) in addresses(offset).zip(bytes.chunks_mut(4 * WORDS)) {
            let aligned = &mut bytemuck::cast_slice_mut(&mut words)[..part.len()];
            self.storage.read_nor(address, aligned).map_err(|_| FlashFault)?;
            part.copy_from_slice(aligned);
        }
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), FlashFault> {
        let mut words = [0u32; WORDS];
        for (address, part) in addresses(offset).zip(bytes.chunks(4 * WORDS)) {
            let aligned = &mut bytemuck::cast_slice_mut(&mut words)[..part.len()];
            aligned.copy_from_slice(part);
            self.storage.write_nor(address, aligned).map_err(|_| FlashFault)?;
        }
        Ok(())
    }

    fn erase(&mut self, sector: u32) -> Result<(), FlashFault> {
        let start = SAVES_PARTITION.start + sector * SECTOR_BYTES;
        self.storage.erase(start, start + SECTOR_BYTES).map_err(|_| FlashFault)
    }

    fn set_writing(&mut self, writing: bool) {
        IS_WRITING.store(writing, Ordering::Relaxed);
        let start = micros();
        while writing && self.has_sound && micros().wrapping_sub(start) < MILLIS_TO_SILENCE * 1000 {
        }
    }
}
