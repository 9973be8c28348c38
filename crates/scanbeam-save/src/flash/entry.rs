//! One entry of the log: a seal, a header, a copy of the header, and a body.
//!
//! The seal is written last, so an entry that a power cut interrupted has none, and is ignored. If
//! a sealed entry fails its checksum, the flash has decayed since. That save must then be reported
//! as damaged, and not replaced by an older entry. The copy of the header still tells which save it
//! was.

use core::ops::Range;

use super::chip::Chip;
use crate::SaveError;

const SEAL_BYTES: u32 = 4;
/// What an entry takes beside its body.
pub const OVERHEAD: u32 = SEAL_BYTES + 16;
/// The most that the chip writes in one go.
const PAGE_BYTES: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub start: u32,
    /// Whose it is. A later entry with the same id replaces it.
    pub id: u32,
    /// Of its body. An entry with none says that its id was erased.
    pub length: u16,
}

/// Where the body of a new entry comes from.
#[derive(Clone, Copy)]
pub enum Body<'a> {
    Joined(&'a [u8], &'a [u8]),
    CopyOf(Entry),
}

impl Body<'_> {
    pub fn length(&self) -> u16 {
        match self {
            Self::Joined(first, second) => (first.len() + second.len()) as u16,
            Self::CopyOf(entry) => entry.length,
        }
    }

    fn read(&self, chip: &mut Chip, skipped: usize, piece: &mut [u8]) -> Result<(), SaveError> {
        match *self {
            Self::Joined(first, second) => {
                let mut bytes = first.iter().chain(second).skip(skipped);
                piece.fill_with(|| bytes.next().map_or(0xFF, |&byte| byte));
            }
            Self::CopyOf(entry) => chip.read(entry.body() + skipped as u32, piece)?,
        }
        Ok(())
    }
}

/// What an entry with a body of this length takes.
pub fn size_for(length: u16) -> u32 {
    OVERHEAD + u32::from(length).next_multiple_of(4)
}

impl Entry {
    pub fn body(&self) -> u32 {
        self.start + OVERHEAD
    }

    pub fn end(&self) -> u32 {
        self.start + size_for(self.length)
    }

    fn head(&self) -> [u32; 2] {
        let check = self.id as u16 ^ (self.id >> 16) as u16 ^ self.length ^ 0x5CA7;
        [self.id, u32::from(check) << 16 | u32::from(self.length)]
    }

    /// Takes the next entry off the front of `rest`, which lies within one sector.
    #[inline(never)]
    pub fn next(chip: &mut Chip, rest: &mut Range<u32>) -> Result<Option<Self>, SaveError> {
        let mut is_lost = false;
        while rest.start + OVERHEAD <= rest.end {
            let [seal, a, b, c, d] = chip.words(rest.start)?;
            let is_sealed = seal.count_ones() <= 16;
            if !is_sealed && !is_lost {
                break;
            }
            for head @ [id, length] in [[a, b], [c, d]] {
                let entry = Self { start: rest.start, id, length: length as u16 };
                let is_sound = entry.head() == head && entry.end() <= rest.end;
                if is_sound && is_sealed && (!is_lost || [a, b] == [c, d]) {
                    rest.start = entry.end();
                    return Ok(Some(entry));
                }
            }
            // Both heads are damaged, so the next entry could start at any word.
            is_lost = true;
            rest.start += 4;
        }
        Ok(None)
    }

    /// Writes the entry to blank flash.
    #[inline(never)]
    pub fn write(&self, chip: &mut Chip, body: Body) -> Result<(), SaveError> {
        let mut page = [0; PAGE_BYTES];
        let heads = [self.head().map(u32::to_le_bytes); 2];
        let heads = heads.as_flattened().as_flattened();
        page[..heads.len()].copy_from_slice(heads);
        for offset in (self.start + SEAL_BYTES..self.end()).step_by(PAGE_BYTES) {
            let piece = &mut page[..PAGE_BYTES.min((self.end() - offset) as usize)];
            match offset.checked_sub(self.body()) {
                None => body.read(chip, 0, &mut piece[heads.len()..])?,
                Some(skipped) => body.read(chip, skipped as usize, piece)?,
            }
            chip.write(offset, piece)?;
        }
        chip.write(self.start, &[0; SEAL_BYTES as usize])
    }
}
