//! Saves in a board's flash. `docs/save-formats.md` has the layout.

mod chip;
mod entry;
mod first_release;
mod label;
mod log;

pub use chip::{Flash, FlashFault, SECTOR_BYTES};

use super::buffer::with_buffer;
use super::{Key, Record, Replaced, SaveError};
use chip::{CRC, Chip};
use entry::{Body, Entry};
use label::Label;
use log::{Log, MAX_SECTORS};

/// How many saves are kept aside for each key: the first ones, and the latest.
const SET_ASIDE: u8 = 4;

/// A board's partition, and what is remembered of it between calls.
pub struct Partition {
    flash: &'static mut dyn Flash,
    last: Option<Entry>,
    is_collected: bool,
}

impl Partition {
    pub fn new(flash: &'static mut dyn Flash) -> Self {
        Self { flash, last: None, is_collected: false }
    }

    pub fn open(&mut self) -> Result<OpenPartition<'_>, SaveError> {
        OpenPartition::open(self.flash, &mut self.last)
    }

    /// Erases ahead, so that the stores of this run need not.
    #[inline(never)]
    pub fn collect_garbage_once(&mut self) {
        if !core::mem::replace(&mut self.is_collected, true) {
            // If it fails, a store that needs the room tries again and reports it.
            _ = self.open().and_then(|mut opened| opened.log.collect_garbage());
        }
    }
}

/// The saves in a partition, for the length of one call.
pub struct OpenPartition<'a> {
    log: Log<'a>,
    /// A bit for each sector that holds saves of version 0.1.0.
    old_sectors: u32,
}

impl<'a> OpenPartition<'a> {
    #[inline(never)]
    fn open(flash: &'a mut dyn Flash, last: &'a mut Option<Entry>) -> Result<Self, SaveError> {
        let mut chip = Chip::new(flash);
        let old_sectors = first_release::sectors_in_use(&mut chip)?;
        let end = chip.sectors().min(MAX_SECTORS as u32) as u8;
        // A game that was built with 0.1.0 may be flashed again, and will use all of its four.
        let start = if end >= 2 * first_release::SECTORS { first_release::SECTORS } else { 0 };
        Ok(Self { log: Log::open(chip, start..end, old_sectors, last)?, old_sectors })
    }

    #[inline(never)]
    pub fn read(
        &mut self,
        key: Key,
        set_aside: Option<u8>,
        visit: &mut dyn FnMut(Record),
    ) -> Result<(), SaveError> {
        match (self.log.find(id_of(key, set_aside))?, set_aside) {
            (Some(Entry { length: 0, .. }), None) | (None, Some(_)) => Err(SaveError::Empty),
            (Some(entry @ Entry { length: 1.., .. }), _) => {
                read_entry(&mut self.log.chip, key, entry, visit)
            }
            _ if key.slot > 0 => Err(SaveError::Empty),
            _ => first_release::read(&mut self.log.chip, self.old_sectors, key.name, visit),
        }
    }

    #[inline(never)]
    pub fn write(
        &mut self,
        key: Key,
        record: Option<Record>,
        old: Replaced,
    ) -> Result<(), SaveError> {
        if old == Replaced::SetAside {
            self.set_aside(key)?;
        }
        if record.is_none() && self.read(key, None, &mut |_| {}) == Err(SaveError::Empty) {
            return Ok(());
        }
        let (id, label) = (id_of(key, None), record.map(|record| Label::of(key, record)));
        let label = label.as_ref().map_or(&[][..], Label::bytes);
        let bytes = record.map_or(&[][..], |record| record.bytes);
        let body = Body::Joined(label, bytes);
        if let Some(entry) = self.log.find(id)?.filter(|entry| entry.length == body.length())
            && self.log.chip.holds(entry.body(), label)?
            && self.log.chip.holds(entry.body() + label.len() as u32, bytes)?
        {
            return Ok(());
        }
        self.log.make_room(body.length())?;
        self.log.append(id, body)
    }

    /// Copies the present save to an id of its own. One of version 0.1.0 stays where it is, and
    /// an empty entry with that id stands for it.
    #[inline(never)]
    fn set_aside(&mut self, key: Key) -> Result<(), SaveError> {
        let Some(entry) = self.log.find(id_of(key, None))? else {
            self.log.make_room(0)?;
            return self.log.append(id_of(key, Some(0)), Body::Joined(&[], &[]));
        };
        let [checksum] = self.log.chip.words(entry.body())?;
        let mut id = 0;
        for earlier in 0..SET_ASIDE {
            id = id_of(key, Some(earlier));
            let Some(kept) = self.log.find(id)? else { break };
            if kept.length == entry.length && self.log.chip.words(kept.body())? == [checksum] {
                return Ok(());
            }
        }
        self.log.make_room(entry.length)?;
        let entry = self.log.find(id_of(key, None))?.ok_or(SaveError::Unavailable)?;
        self.log.append(id, Body::CopyOf(entry))
    }
}

#[inline(never)]
fn checksum(key: Key, first: &[u8], second: &[u8]) -> u32 {
    let mut digest = CRC.digest();
    [key.name.as_bytes(), &[0, key.slot], first, second].iter().for_each(|it| digest.update(it));
    digest.finalize()
}

fn id_of(key: Key, set_aside: Option<u8>) -> u32 {
    checksum(key, set_aside.as_slice(), &[])
}

fn read_entry(
    chip: &mut Chip,
    key: Key,
    entry: Entry,
    visit: &mut dyn FnMut(Record),
) -> Result<(), SaveError> {
    let label = Label::read(chip, entry)?;
    let (skipped, length) = (label.bytes().len(), usize::from(entry.length));
    with_buffer(&mut |buffer| {
        let bytes = chip.read_into(entry.body() + skipped as u32, length - skipped, buffer)?;
        let record = label.record(bytes);
        let is_sound = Label::of(key, record).bytes() == label.bytes();
        is_sound.then(|| visit(record)).ok_or(SaveError::Damaged)
    })
}

/// Puts a save in a partition, as a store would. It is for hosts that move saves about.
pub fn write_one(flash: &mut dyn Flash, key: Key, record: Record) -> Result<(), SaveError> {
    OpenPartition::open(flash, &mut None)?.write(key, Some(record), Replaced::Discard)
}

/// Shows `visit` each sound save in a partition, but for those of 0.1.0, and whether it is set aside.
pub fn read_all(
    flash: &mut dyn Flash,
    visit: &mut dyn FnMut(Key, Record, bool),
) -> Result<(), SaveError> {
    OpenPartition::open(flash, &mut None)?.log.for_each_live(|chip, entry| {
        let Ok(label) = Label::read(chip, entry) else { return };
        let name = str::from_utf8(label.name()).unwrap_or_default();
        // Only the slot's own key agrees with the entry's checksum.
        (0..=u8::MAX).map(|slot| Key { name, slot }).any(|key| {
            let is_set_aside = entry.id != id_of(key, None);
            read_entry(chip, key, entry, &mut |record| visit(key, record, is_set_aside)).is_ok()
        });
    })
}
