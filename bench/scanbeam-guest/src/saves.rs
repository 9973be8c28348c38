//! Where a played game's saves go.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use scanbeam_core::save::{
    Flash, FlashFault, Key, Record, Replaced, SECTOR_BYTES, SaveError, Saves, Store,
};
use scanbeam_virtual::{SaveSet, SaveStore, Script};

use crate::uncounted;

/// Empty flash, so that saving takes the instructions and the stack that it does on a board,
/// unless the script brings saves of its own.
pub fn of(script: &Script) -> Saves {
    if script.saves.as_ref().is_none_or(|saves| *saves == SaveSet::default()) {
        let flash = Memory(vec![0xff; 16 * SECTOR_BYTES as usize]);
        return Saves::in_flash(Box::leak(Box::new(flash)));
    }
    let store = SaveStore::start(script.saves.clone(), None).expect("no file is read");
    Saves::in_store(Box::leak(Box::new(Uncounted(store))))
}

struct Memory(Vec<u8>);

impl Flash for Memory {
    fn sectors(&self) -> u32 {
        self.0.len() as u32 / SECTOR_BYTES
    }

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), FlashFault> {
        bytes.copy_from_slice(&self.0[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), FlashFault> {
        self.0[offset as usize..].iter_mut().zip(bytes).for_each(|(cell, byte)| *cell &= byte);
        Ok(())
    }

    fn erase(&mut self, sector: u32) -> Result<(), FlashFault> {
        self.0[(sector * SECTOR_BYTES) as usize..][..SECTOR_BYTES as usize].fill(0xff);
        Ok(())
    }
}

/// The simulator's store allocates, which counted code must not.
struct Uncounted(&'static SaveStore);

impl Store for Uncounted {
    fn read(
        &self,
        key: Key,
        set_aside: Option<u8>,
        visit: &mut dyn FnMut(Record),
    ) -> Result<(), SaveError> {
        uncounted(|| self.0.read(key, set_aside, visit))
    }

    fn write(&self, key: Key, record: Option<Record>, old: Replaced) -> Result<(), SaveError> {
        uncounted(|| self.0.write(key, record, old))
    }

    fn notify(&self, message: fmt::Arguments) {
        uncounted(|| self.0.notify(message));
    }
}
