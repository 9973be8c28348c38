//! The partition that holds saves.

use core::sync::atomic::{AtomicBool, Ordering};

use scanbeam_core::save::{Flash, FlashFault, SECTOR_BYTES, Saves};
use scanbeam_device::{RING_BLOCKS, SAVES_PARTITION};
use static_cell::StaticCell;

use crate::{clock, raw};

/// Until the next interrupt, the mixer's fade, and then what the output holds.
const MILLIS_TO_SILENCE: u32 = 2 + 4 + 2 * RING_BLOCKS as u32;
/// The ROM takes whole words, so data goes through a buffer. It holds one page of the flash.
const WORDS: usize = 64;

static IS_WRITING: AtomicBool = AtomicBool::new(false);

/// Whether the mixer must stand still, since an erase stops all interrupts for a long time.
pub fn is_writing() -> bool {
    IS_WRITING.load(Ordering::Relaxed)
}

/// The board's saves. It can be called once.
pub fn saves(has_sound: bool) -> Saves {
    static PARTITION: StaticCell<Partition> = StaticCell::new();
    Saves::in_flash(PARTITION.init(Partition { has_sound, is_unlocked: false }))
}

struct Partition {
    has_sound: bool,
    is_unlocked: bool,
}

impl Partition {
    fn unlock(&mut self) -> Result<(), FlashFault> {
        if !self.is_unlocked {
            raw::flash::unlock()?;
            self.is_unlocked = true;
        }
        Ok(())
    }
}

impl Flash for Partition {
    fn sectors(&self) -> u32 {
        (SAVES_PARTITION.end - SAVES_PARTITION.start) / SECTOR_BYTES
    }

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), FlashFault> {
        let mut words = [0u32; WORDS];
        for (offset, part) in (offset..).step_by(4 * WORDS).zip(bytes.chunks_mut(4 * WORDS)) {
            raw::flash::read(offset, &mut words[..part.len().div_ceil(4)])?;
            part.copy_from_slice(&bytemuck::cast_slice(&words)[..part.len()]);
        }
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), FlashFault> {
        self.unlock()?;
        for (offset, part) in (offset..).step_by(4 * WORDS).zip(bytes.chunks(4 * WORDS)) {
            let mut words = [u32::MAX; WORDS];
            bytemuck::cast_slice_mut(&mut words)[..part.len()].copy_from_slice(part);
            raw::flash::write(offset, &words[..part.len().div_ceil(4)])?;
        }
        Ok(())
    }

    fn erase(&mut self, sector: u32) -> Result<(), FlashFault> {
        self.unlock()?;
        raw::flash::erase(sector)
    }

    fn set_writing(&mut self, writing: bool) {
        IS_WRITING.store(writing, Ordering::Relaxed);
        if writing && self.has_sound {
            clock::sleep_for(MILLIS_TO_SILENCE * 1000);
        }
    }
}
