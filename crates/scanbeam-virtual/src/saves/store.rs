use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};

use scanbeam_core::save::{OldSave, SaveError, Store};

use super::{Record, SaveSet};

/// The first line of a file of saves.
const HEADING: &str = "scanbeam saves 1";

/// Somewhere that keeps the text of the saves, such as a file or a browser's local storage.
pub trait SaveFile {
    /// What to call it in a message.
    fn name(&self) -> String;

    /// All of it, which is nothing if it does not exist yet. An error is a message for the user.
    fn read(&self) -> Result<Vec<u8>, String>;

    /// Replaces all of it, or fails and leaves it as it was.
    fn write(&self, content: &[u8]) -> Result<(), String>;
}

/// The saves of one run, for [`Saves::in_store`](scanbeam_core::save::Saves::in_store).
///
/// A game only ever reads what the run started with and what it has stored since, so a replay is
/// exact. A save goes on to the file only if the file holds the value that it replaces, or none. So
/// neither a replay nor a second window undoes what the player has achieved.
pub struct SaveStore {
    saves: RefCell<SaveSet>,
    file: Option<Box<dyn SaveFile>>,
    has_warned: Cell<bool>,
    failure: RefCell<Option<String>>,
}

impl SaveStore {
    /// Starts from the `recorded` saves, or else from those in `file`. The store is never freed,
    /// since a game's context borrows it.
    pub fn start(
        recorded: Option<SaveSet>,
        file: Option<Box<dyn SaveFile>>,
    ) -> Result<&'static Self, String> {
        let saves = match (recorded, &file) {
            (None, Some(file)) => Content::of(&file.read()?).report(&file.name()),
            (recorded, _) => recorded.unwrap_or_default(),
        };
        let (has_warned, failure) = Default::default();
        Ok(Box::leak(Box::new(Self { saves: saves.into(), file, has_warned, failure })))
    }

    /// The saves as they are now.
    pub fn saves(&self) -> SaveSet {
        self.saves.borrow().clone()
    }

    /// Why the last write to the file failed, if it did.
    pub fn failure(&self) -> Option<String> {
        self.failure.borrow().clone()
    }

    fn keep(&self, file: &dyn SaveFile, name: &str, record: &Record) -> Result<(), String> {
        let bytes = file.read()?;
        let content = Content::of(&bytes);
        if content.is_foreign {
            return Err(alloc::format!("{} is no file of saves", file.name()));
        }
        let kept = content.saves.get(name);
        if kept != Err(SaveError::Empty) && kept != self.saves.borrow().get(name) {
            if !self.has_warned.replace(true) {
                log::warn!("{} has another run's `{name}`, which stays as it is", file.name());
            }
            return Ok(());
        }
        let (heading, line) = (alloc::format!("{HEADING}\n"), record.line(name));
        let mut updated = heading.into_bytes();
        for other in content.lines {
            if String::from_utf8_lossy(other).split_whitespace().nth(1) != Some(name) {
                updated.extend(other.iter().chain(b"\n"));
            }
        }
        updated.extend(line.bytes());
        file.write(&updated)
    }
}

impl Store for SaveStore {
    fn read<'a>(&self, name: &str, buffer: &'a mut [u8]) -> Result<OldSave<'a>, SaveError> {
        let saves = self.saves.borrow();
        let Record { version, bytes, shape } = saves.get(name)?;
        let buffer = buffer.get_mut(..bytes.len()).ok_or(SaveError::TooLarge)?;
        buffer.copy_from_slice(bytes);
        Ok(OldSave::new(*version, buffer).with_shape(*shape))
    }

    fn write(&self, name: &str, save: OldSave) -> Result<(), SaveError> {
        let record =
            Record { version: save.version(), bytes: save.bytes().into(), shape: save.shape() };
        let kept = self.file.as_deref().map_or(Ok(()), |file| self.keep(file, name, &record));
        self.failure.replace(kept.clone().err());
        kept.inspect_err(|message| log::error!("{message}")).map_err(|_| SaveError::Unavailable)?;
        self.saves.borrow_mut().records.insert(name.into(), record);
        Ok(())
    }
}

/// What a file holds.
#[derive(Default)]
struct Content<'a> {
    saves: SaveSet,
    /// The lines under the heading, byte for byte, so that damaged ones can be written back.
    lines: Vec<&'a [u8]>,
    is_foreign: bool,
    first_damaged_line: Option<usize>,
}

impl<'a> Content<'a> {
    fn of(bytes: &'a [u8]) -> Self {
        let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
        let lines = (1..).zip(bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii));
        let mut lines = lines.filter(|(_, line)| !line.is_empty());
        let is_foreign = lines.next().is_some_and(|(_, line)| line != HEADING.as_bytes());
        let mut content = Self { is_foreign, ..Self::default() };
        for (number, line) in lines.filter(|_| !is_foreign) {
            if !content.saves.read_line(&String::from_utf8_lossy(line)) {
                content.first_damaged_line.get_or_insert(number);
            }
            content.lines.push(line);
        }
        content.saves.is_damaged |= is_foreign || content.first_damaged_line.is_some();
        content
    }

    fn report(self, file: &str) -> SaveSet {
        if self.is_foreign {
            log::warn!("{file} does not start with `{HEADING}`. To save again, move it away");
        } else if let Some(line) = self.first_damaged_line {
            log::warn!(
                "line {line} of {file} is damaged. To start that save afresh, remove the line"
            );
        }
        self.saves
    }
}
