use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cell::RefCell;
use core::fmt;

use scanbeam_core::save::{Key, Record, Replaced, SaveError, Store};

use super::SaveSet;
use super::content::{Content, HEADING, is_file_of_saves};
use super::line::{ASIDE, REPLACED, SaveLine};

/// Turns a file's content into its next, or into `None` to leave it as it is.
pub type Change<'a> = &'a mut dyn FnMut(&[u8]) -> Option<Vec<u8>>;

/// Somewhere that keeps the text of the saves, such as a file or a browser's local storage.
pub trait SaveFile {
    /// What to call it in a message.
    fn name(&self) -> String;

    /// Whether a user chose it, and so may have named some other file, which must not be written.
    fn is_chosen(&self) -> bool;

    /// All of it, which is nothing if it does not exist yet. An error is a message for the user.
    fn read(&self) -> Result<Vec<u8>, String>;

    /// Changes all of it, or fails and leaves it as it was. No other program's change may come
    /// between the reading and the writing. It may call `change` again, and keep the last result.
    fn update(&self, change: Change) -> Result<(), String>;
}

/// The saves of one run, for [`Saves::in_store`](scanbeam_core::save::Saves::in_store).
///
/// A game only ever reads what the run started with and what it has stored since, so a replay is
/// exact. What it stores goes on to the file, unless that would let a replay undo later progress.
pub struct SaveStore {
    file: Option<Box<dyn SaveFile>>,
    run: RefCell<Run>,
}

#[derive(Default)]
struct Run {
    saves: SaveSet,
    /// During a replay, the keys at which the file has moved on since the recording.
    held_back: Option<BTreeSet<String>>,
    failure: Option<String>,
    notice: Option<String>,
    is_used: bool,
}

impl SaveStore {
    /// Starts from the saves in `file`. With `recorded` ones it starts from those instead, and is
    /// a replay until [`end_replay`](Self::end_replay). The store is never freed, since a game's
    /// context borrows it.
    pub fn start(
        recorded: Option<SaveSet>,
        file: Option<Box<dyn SaveFile>>,
    ) -> Result<&'static Self, String> {
        let held_back = recorded.is_some().then(BTreeSet::new);
        let saves = match (recorded, &file) {
            (None, Some(file)) => Content::of(&file.read()?).saves,
            (recorded, _) => recorded.unwrap_or_default(),
        };
        let run = Run { saves, held_back, ..Run::default() }.into();
        Ok(Box::leak(Box::new(Self { file, run })))
    }

    /// Says that the input is a player's from now on, so that every store reaches the file.
    pub fn end_replay(&self) {
        let held_back = self.run.borrow_mut().held_back.take().unwrap_or_default();
        let Some(file) = self.file.as_ref().filter(|_| !held_back.is_empty()) else { return };
        let kept = Content::of(&file.read().unwrap_or_default()).saves;
        for key in held_back {
            if kept.current.get(&key) != self.run.borrow().saves.current.get(&key) {
                self.warn(format!("the replay left `{key}` as it was. The next store replaces it"));
            }
        }
    }

    /// The saves as they are now.
    pub fn saves(&self) -> SaveSet {
        self.run.borrow().saves.clone()
    }

    /// Whether the game has loaded or stored anything, or tried to.
    pub fn is_used(&self) -> bool {
        self.run.borrow().is_used
    }

    /// Why the last write to the file failed, if it did.
    pub fn failure(&self) -> Option<String> {
        self.run.borrow().failure.clone()
    }

    /// The latest thing that the player should be told about the saves, once.
    pub fn take_notice(&self) -> Option<String> {
        self.run.borrow_mut().notice.take()
    }

    fn warn(&self, message: String) {
        log::warn!("{message}");
        self.run.borrow_mut().notice = Some(message);
    }

    /// Writes a save to the file, and gives any warning that this calls for.
    fn keep(
        run: &mut Run,
        file: &dyn SaveFile,
        key: &str,
        new: Option<&SaveLine>,
        old: Replaced,
    ) -> Result<Option<String>, String> {
        let (name, mut outcome) = (file.name(), Ok(None));
        file.update(&mut |bytes| {
            outcome = Ok(None);
            if file.is_chosen() && !is_file_of_saves(bytes) {
                outcome = Err(format!("{name} does not start with `{HEADING}`. Move it away"));
                return None;
            }
            let content = Content::of(bytes);
            let kept = content.saves.current.get(key);
            let has_moved_on = !bytes.is_empty() && kept != run.saves.current.get(key);
            if let Some(held_back) = &mut run.held_back
                && (has_moved_on || held_back.contains(key))
            {
                held_back.insert(key.into());
                return None;
            }
            if kept == new && !content.has_damaged_lines() {
                return None;
            }
            let is_another_runs = has_moved_on && kept.is_some();
            let keep_as = match old {
                Replaced::SetAside => Some(ASIDE),
                Replaced::Discard => (is_another_runs && kept != new).then_some(REPLACED),
            };
            outcome = Ok(if keep_as == Some(REPLACED) {
                Some(format!("another run's `{key}` was replaced, and is set aside in {name}"))
            } else {
                let is_news = content.has_damaged_lines() && old == Replaced::Discard;
                is_news.then(|| format!("a damaged line of {name} was set aside"))
            });
            Some(content.with(key, new, keep_as))
        })?;
        outcome
    }
}

impl Store for SaveStore {
    fn read(
        &self,
        key: Key,
        set_aside: Option<u8>,
        visit: &mut dyn FnMut(Record),
    ) -> Result<(), SaveError> {
        self.run.borrow_mut().is_used = true;
        let (saves, key) = (&self.run.borrow().saves, key.to_string());
        let save = match set_aside {
            None => saves.get(&key)?,
            Some(earlier) => {
                let mut all = saves.set_aside.iter().filter(|save| save.key == key);
                all.nth(earlier.into()).ok_or(SaveError::Empty)?
            }
        };
        visit(save.record());
        Ok(())
    }

    fn write(&self, key: Key, record: Option<Record>, old: Replaced) -> Result<(), SaveError> {
        let (new, key) = (record.map(|record| SaveLine::new(key, record)), key.to_string());
        let mut run = self.run.borrow_mut();
        run.is_used = true;
        let kept = self.file.as_deref().map(|it| Self::keep(&mut run, it, &key, new.as_ref(), old));
        let kept = kept.unwrap_or(Ok(None));
        run.failure = kept.clone().err();
        let warning =
            kept.inspect_err(|why| log::error!("{why}")).or(Err(SaveError::Unavailable))?;

        let previous = run.saves.current.remove(&key);
        run.saves.set_aside.extend(previous.filter(|_| old == Replaced::SetAside));
        run.saves.current.extend(new.map(|new| (key, new)));
        run.saves.is_damaged = false;
        drop(run);
        warning.into_iter().for_each(|warning| self.warn(warning));
        Ok(())
    }

    fn notify(&self, message: fmt::Arguments) {
        let mut run = self.run.borrow_mut();
        let cause = run.failure.as_ref().map(|why| format!(" ({why})")).unwrap_or_default();
        run.notice = Some(format!("{message}{cause}"));
    }
}
