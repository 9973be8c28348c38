//! Saves as text, for files, browsers and recordings.

mod content;
mod line;
mod store;

pub use content::import_saves;
pub use store::{Change, SaveFile, SaveStore};

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use scanbeam_core::save::{Key, Record, SaveError};

use line::{ASIDE, SaveLine, after_word, parse_key};

/// The saves at some moment. It displays as lines of a [`Script`](crate::Script).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveSet {
    /// By their keys.
    current: BTreeMap<String, SaveLine>,
    /// Oldest first.
    set_aside: Vec<SaveLine>,
    /// Whether there was something unreadable, which any save that is missing may have been.
    is_damaged: bool,
}

impl SaveSet {
    /// Each save that is not set aside.
    pub fn records(&self) -> impl Iterator<Item = (Key<'_>, Record<'_>)> {
        self.current.values().filter_map(|save| Some((parse_key(&save.key)?, save.record())))
    }

    fn get(&self, key: &str) -> Result<&SaveLine, SaveError> {
        let missing = if self.is_damaged { SaveError::Damaged } else { SaveError::Empty };
        self.current.get(key).ok_or(missing)
    }

    /// Takes in a line's words, and says whether they were sound and new.
    pub(crate) fn read_line(&mut self, line: &str) -> bool {
        if let Some(state) = after_word("saves", line) {
            let is_damaged = after_word("damaged", state) == Some("");
            self.is_damaged |= is_damaged;
            return is_damaged || after_word("none", state) == Some("");
        }
        if let Some(line) = after_word(ASIDE, line) {
            return SaveLine::parse(line).map(|save| self.set_aside.push(save)).is_some();
        }
        let new = SaveLine::parse(line).filter(|save| !self.current.contains_key(&save.key));
        new.map(|save| self.current.insert(save.key.clone(), save)).is_some()
    }
}

impl fmt::Display for SaveSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_damaged {
            f.write_str("saves damaged\n")?;
        } else if self.current.is_empty() {
            f.write_str("saves none\n")?;
        }
        self.set_aside.iter().try_for_each(|save| writeln!(f, "{ASIDE} {save}"))?;
        self.current.values().try_for_each(|save| writeln!(f, "{save}"))
    }
}
