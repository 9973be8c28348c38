//! Saves as text, for files, browsers and recordings.

mod store;

pub use store::{SaveFile, SaveStore};

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use scanbeam_core::save::{MAX_SAVE_BYTES, SaveError, is_valid_name};

/// The saves at some moment. It displays as lines of a [`Script`](crate::Script).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveSet {
    records: BTreeMap<String, Record>,
    /// Whether there was something unreadable, which any save that is missing may have been.
    is_damaged: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Record {
    version: u16,
    bytes: Vec<u8>,
    shape: Option<u32>,
}

impl Record {
    fn checksum(&self, name: &str) -> u32 {
        let shape = Vec::from_iter(self.shape.into_iter().flat_map(u32::to_le_bytes));
        crc32fast::hash(
            &[name.as_bytes(), &[0], &self.version.to_le_bytes(), &shape, &self.bytes].concat(),
        )
    }

    fn line(&self, name: &str) -> String {
        let (value, checksum) = (hex::encode(&self.bytes), self.checksum(name));
        let shape = self.shape.map(|shape| alloc::format!(" {shape:08x}")).unwrap_or_default();
        alloc::format!("save {name} {} {value}{checksum:08x}{shape}\n", self.version)
    }
}

impl SaveSet {
    fn get(&self, name: &str) -> Result<&Record, SaveError> {
        let missing = if self.is_damaged { SaveError::Damaged } else { SaveError::Empty };
        self.records.get(name).ok_or(missing)
    }

    /// Takes in a line's words, and says whether they were sound and new.
    pub(crate) fn read_line(&mut self, line: &str) -> bool {
        let is = |word: &str, keyword| word.eq_ignore_ascii_case(keyword);
        match line.split_whitespace().take(6).collect::<Vec<_>>()[..] {
            [saves, none] if is(saves, "saves") && is(none, "none") => true,
            [saves, damaged] if is(saves, "saves") && is(damaged, "damaged") => {
                self.is_damaged = true;
                true
            }
            [save, name, version, digits, ref shape @ ..]
                if is(save, "save") && shape.len() < 2 =>
            {
                self.read_record(name, version, digits, shape.first().copied()).is_some()
            }
            _ => false,
        }
    }

    fn read_record(
        &mut self,
        name: &str,
        version: &str,
        digits: &str,
        shape: Option<&str>,
    ) -> Option<()> {
        let shape = shape.map(|shape| u32::from_str_radix(shape, 16)).transpose().ok()?;
        let bytes = hex::decode(digits).ok()?;
        let (bytes, checksum) = bytes.split_last_chunk()?;
        let record = Record { version: version.parse().ok()?, bytes: bytes.into(), shape };
        let is_sound = is_valid_name(name)
            && bytes.len() <= MAX_SAVE_BYTES
            && record.checksum(name) == u32::from_be_bytes(*checksum);
        (is_sound && !self.records.contains_key(name)).then(|| {
            self.records.insert(name.into(), record);
        })
    }
}

impl fmt::Display for SaveSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_damaged {
            f.write_str("saves damaged\n")?;
        } else if self.records.is_empty() {
            f.write_str("saves none\n")?;
        }
        self.records.iter().try_for_each(|(name, record)| f.write_str(&record.line(name)))
    }
}
