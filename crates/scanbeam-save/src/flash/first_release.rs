//! Reads the sectors in which version 0.1.0 kept saves, as pages of sequential-storage's map. They
//! are never written.

use core::ops::Range;

use super::chip::{CRC, Chip, offsets_of};
use crate::buffer::with_buffer;
use crate::{Encoding, MAX_NAME_BYTES, Record, SaveError};

/// How many sectors it used, at the start of the partition.
pub const SECTORS: u8 = 4;

// An item is a header, a kind, a name, a serial number, a version, and the value or its shape.
const HEADER_BYTES: u32 = 8;
const KEY_BYTES: usize = 1 + MAX_NAME_BYTES;
const VALUE_START: usize = KEY_BYTES + 4 + 2;
const VALUE: u8 = b'V';
const SEAL: u8 = b'S';

/// A bit for each sector that it has in use: one whose first word is set and whose second is clear,
/// but for a few bits that may have decayed.
pub fn sectors_in_use(chip: &mut Chip) -> Result<u32, SaveError> {
    (0..chip.sectors().min(SECTORS.into())).try_fold(0, |in_use, sector| {
        let [live, mark] = chip.words(offsets_of(sector as u8).start)?;
        Ok(in_use | u32::from(live.count_zeros() <= 4 && mark.count_ones() <= 4) << sector)
    })
}

#[derive(Clone, Default)]
struct Item {
    /// It counts from 1. With 0, there is no item.
    serial: u32,
    version: u16,
    /// The four bytes after the version, if it has them.
    shape: Option<u32>,
    offsets: Range<u32>,
}

/// Shows the save of this name to `visit`. Each store wrote a value, and then a seal with the same
/// serial number. So a value that is behind its seal has taken the place of a damaged one.
#[inline(never)]
pub fn read(
    chip: &mut Chip,
    in_use: u32,
    name: &str,
    visit: &mut dyn FnMut(Record),
) -> Result<(), SaveError> {
    let (value, seal) = (latest(chip, in_use, VALUE, name)?, latest(chip, in_use, SEAL, name)?);
    if value.serial < seal.serial {
        return Err(SaveError::Damaged);
    } else if value.serial == 0 {
        return Err(SaveError::Empty);
    }
    let encoding = Encoding::Postcard { shape: seal.shape.filter(|_| seal.serial == value.serial) };
    with_buffer(&mut |buffer| {
        let item = chip.read_into(value.offsets.start, value.offsets.len(), buffer)?;
        visit(Record { version: value.version, encoding, bytes: &item[VALUE_START..] });
        Ok(())
    })
}

#[inline(never)]
fn latest(chip: &mut Chip, in_use: u32, kind: u8, name: &str) -> Result<Item, SaveError> {
    let mut key = [0; KEY_BYTES];
    key.iter_mut().zip([kind].into_iter().chain(name.bytes())).for_each(|(to, from)| *to = from);
    let mut latest = Item::default();
    for sector in (0..SECTORS).filter(|sector| in_use >> sector & 1 == 1) {
        // The sector's first two words and its last are marks.
        let mut rest = offsets_of(sector).start + 8..offsets_of(sector).end - 4;
        while let Some((checksum, offsets)) = next_item(chip, &mut rest)? {
            let mut front = [0; (VALUE_START + 4).next_multiple_of(4)];
            let length = front.len().min(offsets.len());
            let front = chip.read_into(offsets.start, length, &mut front)?;
            let Some(&[a, b, c, d, low, high, ref value @ ..]) = front.strip_prefix(&key) else {
                continue;
            };
            let serial = u32::from_le_bytes([a, b, c, d]);
            if serial > latest.serial && checksum == checksum_of(chip, offsets.clone())? {
                let shape = value.first_chunk().copied().map(u32::from_le_bytes);
                latest = Item { serial, version: u16::from_le_bytes([low, high]), shape, offsets };
            }
        }
    }
    Ok(latest)
}

/// Takes the next item off the front of `rest`, and gives its checksum and what that covers.
fn next_item(
    chip: &mut Chip,
    rest: &mut Range<u32>,
) -> Result<Option<(u32, Range<u32>)>, SaveError> {
    while rest.start + HEADER_BYTES <= rest.end {
        let [checksum, length] = chip.words(rest.start)?;
        if checksum & length == u32::MAX {
            break;
        }
        let start = rest.start + HEADER_BYTES;
        let end = start + (length & 0xFFFF);
        if length_check(length as u16) == (length >> 16) as u16 && end <= rest.end {
            rest.start = end.next_multiple_of(4);
            return Ok(Some((checksum, start..end)));
        }
        rest.start += 4;
    }
    Ok(None)
}

/// A 16-bit CRC that is never blank.
fn length_check(length: u16) -> u16 {
    let shift = |crc: u16, _| crc >> 1 ^ if crc & 1 == 1 { 0x1A2E } else { 0 };
    (!(0..16).fold(!length, shift)).min(0xFFFE)
}

/// A CRC whose low byte is neither blank nor clear.
fn checksum_of(chip: &mut Chip, offsets: Range<u32>) -> Result<u32, SaveError> {
    let mut digest = CRC.digest();
    chip.all(offsets, &mut |piece| {
        digest.update(piece);
        true
    })?;
    let crc = digest.finalize();
    Ok(if let 0 | 0xFF = crc as u8 { crc ^ 1 } else { crc })
}
