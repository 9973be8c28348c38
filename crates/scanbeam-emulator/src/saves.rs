//! The simulator's saves in the virtual board's flash, so that both play from the same ones.

use anyhow::{Result, anyhow};
use scanbeam_core::save::{
    Flash, FlashFault, Key, Record, Replaced, SECTOR_BYTES, Store, read_all, write_one,
};
use scanbeam_virtual::{SaveSet, SaveStore};

use crate::Emulator;

/// Puts `saves` in the flash of a board that has not started.
pub fn fill(emulator: &mut Emulator, saves: &SaveSet) -> Result<()> {
    let flash = &mut Partition(emulator.saves());
    saves.records().try_for_each(|(key, record)| {
        write_one(flash, key, record)
            .map_err(|error| anyhow!("cannot give the board `{key}`: {error}"))
    })
}

/// Makes `store` hold what the flash does.
pub fn copy_out(emulator: &mut Emulator, store: &SaveStore) -> Result<()> {
    let (before, flash) = (store.saves(), &mut Partition(emulator.saves()));
    let find = |key: Key, record: Record| before.records().find(|&old| old == (key, record));
    let (mut erased, mut set_aside) = (Vec::from_iter(before.records().map(|it| it.0)), Vec::new());
    let read = read_all(flash, &mut |key, record, is_set_aside| {
        set_aside.extend(find(key, record).filter(|_| is_set_aside).map(|(key, _)| key));
    });
    // The store keeps its own failures, for the end of the run.
    let read = read.and(read_all(flash, &mut |key, record, is_set_aside| {
        erased.retain(|&other| is_set_aside || other != key);
        if !is_set_aside && find(key, record).is_none() {
            let old = if set_aside.contains(&key) { Replaced::SetAside } else { Replaced::Discard };
            _ = store.write(key, Some(record), old);
        }
    }));
    read.map_err(|error| anyhow!("cannot read the board's saves: {error}"))?;
    erased.into_iter().for_each(|key| _ = store.write(key, None, Replaced::Discard));
    Ok(())
}

struct Partition<'a>(&'a mut [u8]);

impl Partition<'_> {
    fn part(&mut self, offset: u32, bytes: usize) -> Result<&mut [u8], FlashFault> {
        self.0.get_mut(offset as usize..offset as usize + bytes).ok_or(FlashFault)
    }
}

impl Flash for Partition<'_> {
    fn sectors(&self) -> u32 {
        self.0.len() as u32 / SECTOR_BYTES
    }

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), FlashFault> {
        bytes.copy_from_slice(self.part(offset, bytes.len())?);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), FlashFault> {
        self.part(offset, bytes.len())?
            .iter_mut()
            .zip(bytes)
            .for_each(|(cell, byte)| *cell &= byte);
        Ok(())
    }

    fn erase(&mut self, sector: u32) -> Result<(), FlashFault> {
        self.part(sector * SECTOR_BYTES, SECTOR_BYTES as usize)?.fill(0xff);
        Ok(())
    }
}
