//! What an entry's body starts with, before the value.

use super::checksum;
use super::chip::Chip;
use super::entry::Entry;
use crate::{Encoding, Key, MAX_NAME_BYTES, Record, SaveError};

/// A checksum, the version, the encoding and the length of the name.
const FIXED_BYTES: usize = 8;
/// Only a value of 0.1.0 has a shape, and it is short enough to leave room.
const SHAPE_BYTES: usize = 4;

/// It ends with the save's name, so that a computer can list what a partition holds.
pub struct Label([u8; FIXED_BYTES + MAX_NAME_BYTES + SHAPE_BYTES]);

impl Label {
    pub fn of(key: Key, record: Record) -> Self {
        let (kind, shape) = match record.encoding {
            Encoding::Named => (0, 0),
            Encoding::Postcard { shape } => (1 + u8::from(shape.is_some()), shape.unwrap_or(0)),
        };
        let (mut label, [low, high]) = (Self([0; _]), record.version.to_le_bytes());
        let name = key.name.bytes().take(MAX_NAME_BYTES);
        let rest = [low, high, kind, name.len() as u8].into_iter().chain(name);
        label.0[4..]
            .iter_mut()
            .zip(rest.chain(shape.to_le_bytes()))
            .for_each(|(to, byte)| *to = byte);
        let sum = checksum(key, &label.bytes()[4..], record.bytes);
        label.0[..4].copy_from_slice(&sum.to_le_bytes());
        label
    }

    pub fn read(chip: &mut Chip, entry: Entry) -> Result<Self, SaveError> {
        let mut label = Self([0; _]);
        let most = usize::from(entry.length).next_multiple_of(4).min(label.0.len());
        chip.read(entry.body(), &mut label.0[..most])?;
        let is_whole = label.bytes().len() <= entry.length.into();
        is_whole.then_some(label).ok_or(SaveError::Damaged)
    }

    /// All of it, in whole words.
    pub fn bytes(&self) -> &[u8] {
        let shape = if self.0[6] == 2 { SHAPE_BYTES } else { 0 };
        &self.0[..FIXED_BYTES + self.name().len().next_multiple_of(4) + shape]
    }

    pub fn name(&self) -> &[u8] {
        &self.0[FIXED_BYTES..][..usize::from(self.0[7]).min(MAX_NAME_BYTES)]
    }

    /// What it says of the value in `bytes`.
    pub fn record<'a>(&self, bytes: &'a [u8]) -> Record<'a> {
        let shape = self.0[FIXED_BYTES + self.name().len()..].first_chunk().copied();
        let encoding = match self.0[6] {
            0 => Encoding::Named,
            kind => {
                Encoding::Postcard { shape: shape.filter(|_| kind == 2).map(u32::from_le_bytes) }
            }
        };
        Record { version: u16::from_le_bytes([self.0[4], self.0[5]]), encoding, bytes }
    }
}
