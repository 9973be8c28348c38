//! A circular log of entries, in the sectors of a partition.
//!
//! An entry is added in flash that is already blank, so it needs no erase. To free the oldest
//! sector, the entries in it that are still current are copied to the end of the log. One sector is
//! always kept free for that.

use core::ops::Range;

use super::chip::{CRC, Chip, SECTOR_BYTES, offsets_of};
use super::entry::{Body, Entry, OVERHEAD, size_for};
use crate::SaveError;

pub const MAX_SECTORS: usize = 16;

/// Where a sector has its number in the log and that number's checksum, twice. The words before it
/// stay blank, which tells it from a sector of version 0.1.0.
const HEADER: Range<u32> = 8..24;

pub struct Log<'a> {
    pub chip: Chip<'a>,
    /// The sectors that it may use.
    sectors: Range<u8>,
    /// Whether an erased id has to be remembered, since it hides a save outside the log.
    keeps_erasures: bool,
    /// The number and index of each sector in use, oldest first.
    used: heapless::Vec<(u32, u8), MAX_SECTORS>,
    /// A bit for each sector that it may use and does not.
    free: u32,
    /// The rest of the newest sector.
    tail: Range<u32>,
    /// The last entry. It is remembered between calls, which spares them a walk through its sector.
    last: &'a mut Option<Entry>,
    /// The latest answer of `find`.
    found: Option<(u32, Option<Entry>)>,
}

fn header(number: u32) -> [u32; 2] {
    [number, CRC.checksum(&number.to_le_bytes())]
}

fn entries_of(sector: u8) -> Range<u32> {
    offsets_of(sector).start + HEADER.end..offsets_of(sector).end
}

impl<'a> Log<'a> {
    /// Opens the log in `sectors`, less those with a bit in `taken`.
    pub fn open(
        chip: Chip<'a>,
        sectors: Range<u8>,
        taken: u32,
        last: &'a mut Option<Entry>,
    ) -> Result<Self, SaveError> {
        let (used, keeps_erasures) = (heapless::Vec::new(), taken != 0);
        let mut log =
            Self { chip, sectors, keeps_erasures, used, free: 0, tail: 0..0, last, found: None };
        for sector in log.sectors.clone().filter(|sector| taken >> sector & 1 == 0) {
            let [a, b, c, d] = log.chip.words(offsets_of(sector).start + HEADER.start)?;
            match [[a, b], [c, d]].into_iter().find(|&words| words == header(words[0])) {
                Some([number, _]) => {
                    let place = log.used.partition_point(|&(other, _)| other < number);
                    _ = log.used.insert(place, (number, sector));
                }
                None => log.free |= 1 << sector,
            }
        }
        log.find_tail()?;
        Ok(log)
    }

    #[inline(never)]
    fn find_tail(&mut self) -> Result<(), SaveError> {
        self.tail = self.used.last().map_or(0..0, |&(_, sector)| entries_of(sector));
        if let Some(last) = self.last.take().filter(|last| self.tail.contains(&last.start))
            && Entry::next(&mut self.chip, &mut (last.start..self.tail.end))? == Some(last)
        {
            self.tail.start = last.start;
        }
        while let Some(entry) = Entry::next(&mut self.chip, &mut self.tail)? {
            *self.last = Some(entry);
        }
        self.found = self.last.map(|last| (last.id, Some(last)));
        Ok(())
    }

    /// The latest entry with this id.
    #[inline(never)]
    pub fn find(&mut self, id: u32) -> Result<Option<Entry>, SaveError> {
        if let Some((_, entry)) = self.found.filter(|&(sought, _)| sought == id) {
            return Ok(entry);
        }
        let mut latest = None;
        for &(_, sector) in self.used.iter().rev() {
            let mut rest = entries_of(sector);
            while let Some(entry) = Entry::next(&mut self.chip, &mut rest)? {
                latest = Some(entry).filter(|entry| entry.id == id).or(latest);
            }
            if latest.is_some() {
                break;
            }
        }
        self.found = Some((id, latest));
        Ok(latest)
    }

    /// Shows `visit` the latest entry with each id.
    pub fn for_each_live(
        &mut self,
        mut visit: impl FnMut(&mut Chip, Entry),
    ) -> Result<(), SaveError> {
        for place in 0..self.used.len() {
            let mut rest = entries_of(self.used[place].1);
            while let Some(entry) = Entry::next(&mut self.chip, &mut rest)? {
                if self.is_live(entry, place)? {
                    visit(&mut self.chip, entry);
                }
            }
        }
        Ok(())
    }

    /// Makes sure that an entry with a body of this length can be added. Entries may move.
    #[inline(never)]
    pub fn make_room(&mut self, length: u16) -> Result<(), SaveError> {
        self.undo_unfinished_move()?;
        for _ in 0..2 * self.sectors.len() {
            if self.fits(length)? {
                return Ok(());
            } else if self.free.count_ones() > u32::from(self.can_move()) {
                self.start_sector()?;
            } else if self.can_move() && self.has_garbage(1)? {
                self.free_oldest()?;
            } else {
                break;
            }
        }
        Err(SaveError::Full)
    }

    /// Adds an entry that there is room for.
    #[inline(never)]
    pub fn append(&mut self, id: u32, body: Body) -> Result<(), SaveError> {
        let entry = Entry { start: self.tail.start, id, length: body.length() };
        self.found = None;
        entry.write(&mut self.chip, body)?;
        (self.tail.start, *self.last) = (entry.end(), Some(entry));
        Ok(())
    }

    /// Does ahead of time the erasing that later entries would need.
    pub fn collect_garbage(&mut self) -> Result<(), SaveError> {
        self.undo_unfinished_move()?;
        if self.has_garbage(SECTOR_BYTES)? {
            (1..self.used.len()).try_for_each(|_| self.free_oldest())?;
        }
        let mut free = self.sectors.clone().filter(|sector| self.free >> sector & 1 == 1);
        free.try_for_each(|sector| self.chip.make_blank(sector))
    }

    /// Whether there are two sectors to move entries between.
    fn can_move(&self) -> bool {
        self.used.len() + self.free.count_ones() as usize > 1
    }

    /// A value always leaves room for an erasure, so that a full log can be emptied.
    #[inline(never)]
    fn fits(&mut self, length: u16) -> Result<bool, SaveError> {
        let end = self.tail.start + size_for(length);
        let spare = if length > 0 { OVERHEAD } else { 0 };
        Ok(end + spare <= self.tail.end && self.chip.is_blank(self.tail.start..end)?)
    }

    /// Carries the log on in the next free sector, so that they wear evenly.
    #[inline(never)]
    fn start_sector(&mut self) -> Result<(), SaveError> {
        let (number, newest) = self.used.last().copied().unwrap_or((0, self.sectors.end));
        let mut in_turn = (newest..self.sectors.end).chain(self.sectors.clone());
        let sector = in_turn.find(|sector| self.free >> sector & 1 == 1).ok_or(SaveError::Full)?;
        let number = number.saturating_add(1);
        self.chip.make_blank(sector)?;
        let headers = [header(number).map(u32::to_le_bytes); 2];
        let offset = offsets_of(sector).start + HEADER.start;
        self.chip.write(offset, headers.as_flattened().as_flattened())?;
        _ = self.used.push((number, sector));
        self.free &= !(1 << sector);
        self.tail = entries_of(sector);
        Ok(())
    }

    #[inline(never)]
    fn free_oldest(&mut self) -> Result<(), SaveError> {
        if self.used.len() == 1 {
            self.start_sector()?;
        }
        let mut rest = entries_of(self.used[0].1);
        while let Some(entry) = Entry::next(&mut self.chip, &mut rest)? {
            if self.is_live(entry, 0)? {
                if !self.fits(entry.length)? {
                    self.start_sector()?;
                }
                self.append(entry.id, Body::CopyOf(entry))?;
            }
        }
        self.invalidate(0)
    }

    /// The last free sector is taken only for copies, whose originals are still there.
    #[inline(never)]
    fn undo_unfinished_move(&mut self) -> Result<(), SaveError> {
        if self.free == 0 && self.can_move() {
            self.invalidate(self.used.len() - 1)?;
            self.find_tail()?;
        }
        Ok(())
    }

    /// Clears a sector's header. An erase that is cut short can leave any mixture of bits, which
    /// could not be trusted to spoil the header along with the entries.
    #[inline(never)]
    fn invalidate(&mut self, place: usize) -> Result<(), SaveError> {
        let (_, sector) = self.used.remove(place);
        (self.free, self.found) = (self.free | 1 << sector, None);
        self.chip.write(offsets_of(sector).start + HEADER.start, &[0; 16])
    }

    /// Whether an entry in the sector at this place of the log has to be kept.
    #[inline(never)]
    fn is_live(&mut self, entry: Entry, place: usize) -> Result<bool, SaveError> {
        let mut start = Some(entry.end());
        for &(_, sector) in self.used.iter().skip(place) {
            let mut rest = entries_of(sector);
            rest.start = start.take().unwrap_or(rest.start);
            while let Some(later) = Entry::next(&mut self.chip, &mut rest)? {
                if later.id == entry.id {
                    return Ok(false);
                }
            }
        }
        Ok(entry.length > 0 || self.keeps_erasures)
    }

    /// Whether this many bytes are taken by entries that no longer count, or lie after a torn one.
    #[inline(never)]
    fn has_garbage(&mut self, enough: u32) -> Result<bool, SaveError> {
        let mut waste = 0;
        for place in 0..self.used.len() {
            let mut rest = entries_of(self.used[place].1);
            while let Some(entry) = Entry::next(&mut self.chip, &mut rest)? {
                if waste < enough && !self.is_live(entry, place)? {
                    waste += size_for(entry.length);
                }
            }
            if !self.chip.is_blank(rest.clone())? {
                waste += rest.end - rest.start;
            }
            if waste >= enough {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
