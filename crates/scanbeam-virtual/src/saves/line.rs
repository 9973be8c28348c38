//! One save as a line of text. `docs/save-formats.md` defines it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use scanbeam_core::save::{Encoding, Key, MAX_SAVE_BYTES, Record, is_valid_name};

/// Goes before a line that did not load.
pub const ASIDE: &str = "aside";
/// Goes before a line that another run stored, and this one has stored over.
pub const REPLACED: &str = "replaced";
/// Ends a line whose value is [`Encoding::Named`].
const NAMED: &str = "named";

/// The rest of `line`, if its first word is `keyword`.
pub fn after_word<'a>(keyword: &str, line: &'a str) -> Option<&'a str> {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    word.eq_ignore_ascii_case(keyword).then_some(rest)
}

/// The key that displays as `text`.
pub fn parse_key(text: &str) -> Option<Key<'_>> {
    let (name, slot) = text.split_once(':').unwrap_or((text, "0"));
    Some(Key { name, slot: slot.parse().ok()? })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveLine {
    /// As a [`Key`] displays.
    pub key: String,
    version: u16,
    encoding: Encoding,
    bytes: Vec<u8>,
}

impl SaveLine {
    pub fn new(key: Key, Record { version, encoding, bytes }: Record) -> Self {
        Self { key: key.to_string(), version, encoding, bytes: bytes.into() }
    }

    pub fn record(&self) -> Record<'_> {
        Record { version: self.version, encoding: self.encoding, bytes: &self.bytes }
    }

    /// The save, if the line is a sound one.
    pub fn parse(line: &str) -> Option<Self> {
        let words = Vec::from_iter(after_word("save", line)?.split_whitespace().take(5));
        let (&[key, version, digits], last) = words.split_first_chunk()?;
        let encoding = match last {
            [] => Encoding::Postcard { shape: None },
            [NAMED] => Encoding::Named,
            [shape] => Encoding::Postcard { shape: Some(u32::from_str_radix(shape, 16).ok()?) },
            _ => return None,
        };
        let key = parse_key(key)?;
        let bytes = hex::decode(digits).ok()?;
        let (bytes, checksum) = bytes.split_last_chunk()?;
        let record = Record { version: version.parse().ok()?, encoding, bytes };
        let save = Self::new(key, record);
        let is_sound = is_valid_name(key.name)
            && bytes.len() <= MAX_SAVE_BYTES
            && save.checksum() == u32::from_be_bytes(*checksum);
        is_sound.then_some(save)
    }

    fn checksum(&self) -> u32 {
        let encoding = match self.encoding {
            Encoding::Named => NAMED.into(),
            Encoding::Postcard { shape } => {
                Vec::from_iter(shape.into_iter().flat_map(u32::to_le_bytes))
            }
        };
        let version = self.version.to_le_bytes();
        crc32fast::hash(&[self.key.as_bytes(), &[0], &version, &encoding, &self.bytes].concat())
    }
}

impl fmt::Display for SaveLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (value, checksum) = (hex::encode(&self.bytes), self.checksum());
        write!(f, "save {} {} {value}{checksum:08x}", self.key, self.version)?;
        match self.encoding {
            Encoding::Named => write!(f, " {NAMED}"),
            Encoding::Postcard { shape: Some(shape) } => write!(f, " {shape:08x}"),
            Encoding::Postcard { shape: None } => Ok(()),
        }
    }
}
