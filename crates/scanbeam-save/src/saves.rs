use core::cmp::Ordering;
use core::fmt;

use super::buffer::with_buffer;
use super::flash::{OpenPartition, Partition};
use super::value;
use super::{Encoding, Flash, Key, OldSave, Record, Replaced, Save, SaveError, Store};

/// The game's saves: `ctx.saves`. See [`Save`] for an example.
///
/// A call is finished when it returns. Its own methods use [slot](Self::slot) 0.
#[derive(Default)]
pub struct Saves(Backend);

// A board hands over bare flash, so that only a game that calls `Saves` links the log.
#[derive(Default)]
enum Backend {
    #[default]
    Nowhere,
    Flash(Partition),
    Store(&'static dyn Store),
}

impl Saves {
    /// Saves in a flash partition. The host calls this.
    pub fn in_flash(flash: &'static mut dyn Flash) -> Self {
        Self(Backend::Flash(Partition::new(flash)))
    }

    /// Saves in a file or the like. The host calls this.
    pub fn in_store(store: &'static dyn Store) -> Self {
        Self(Backend::Store(store))
    }

    /// One of 256 places for each type, such as one for each player.
    ///
    /// ```
    /// # use scanbeam_core::{self as scanbeam, builtin::doctest::*, prelude::*};
    /// # #[derive(Serialize, Deserialize)]
    /// # #[serde(crate = "scanbeam::serde")]
    /// # struct Progress { level: u8 }
    /// # impl Save for Progress { const NAME: &str = "lander"; }
    /// # let mut ctx = context();
    /// # let store = scanbeam_virtual::SaveStore::start(None, None).unwrap();
    /// # ctx.saves = scanbeam::save::Saves::in_store(store);
    /// ctx.saves.slot(1).store(&Progress { level: 4 })?;
    /// ctx.saves.slot(2).store(&Progress { level: 9 })?;
    /// ctx.saves.slot(2).erase::<Progress>()?;
    /// assert_eq!(ctx.saves.slot(1).load::<Progress>()?.level, 4);
    /// # Ok::<(), SaveError>(())
    /// ```
    pub fn slot(&mut self, number: u8) -> Slot<'_> {
        Slot { backend: &mut self.0, number }
    }

    /// The stored `T`, migrated if it is from an earlier version.
    ///
    /// On a board, the first load also makes room for later stores, which can take half a second.
    /// So load in `Game::start`.
    pub fn load<T: Save>(&mut self) -> Result<T, SaveError> {
        self.slot(0).load()
    }

    /// Stores `value`. If the save that it replaces does not [`load`](Self::load) whole, that is
    /// set aside. Storing the same value again writes nothing.
    pub fn store<T: Save>(&mut self, value: &T) -> Result<(), SaveError> {
        self.slot(0).store(value)
    }

    /// Stores `value` over whatever is there, and sets nothing aside.
    pub fn overwrite<T: Save>(&mut self, value: &T) -> Result<(), SaveError> {
        self.slot(0).overwrite(value)
    }

    /// Removes the stored `T`, if there is one.
    pub fn erase<T: Save>(&mut self) -> Result<(), SaveError> {
        self.slot(0).erase::<T>()
    }

    /// Of the saves that were set aside, the latest that loads as a `T`.
    pub fn load_set_aside<T: Save>(&mut self) -> Result<T, SaveError> {
        self.slot(0).load_set_aside()
    }
}

/// A numbered place for saves, from [`Saves::slot`].
pub struct Slot<'a> {
    backend: &'a mut Backend,
    number: u8,
}

impl Slot<'_> {
    /// As [`Saves::load`].
    pub fn load<T: Save>(&mut self) -> Result<T, SaveError> {
        if let Backend::Flash(partition) = self.backend {
            partition.collect_garbage_once();
        }
        let mut value = None;
        self.visit::<T, _>(|save| {
            save.load(None, &mut value).map_err(|failure| save.report("loaded", failure))
        })?;
        value.ok_or(SaveError::Empty)
    }

    /// As [`Saves::store`].
    pub fn store<T: Save>(&mut self, value: &T) -> Result<(), SaveError> {
        self.visit::<T, _>(|save| {
            let scratch = &mut None;
            let old = save.load(None, scratch).map_err(|failure| failure.error);
            save.store(value, old, scratch)
        })
    }

    /// As [`Saves::overwrite`].
    pub fn overwrite<T: Save>(&mut self, value: &T) -> Result<(), SaveError> {
        self.visit::<T, _>(|save| save.store(value, Err(SaveError::Empty), &mut None))
    }

    /// As [`Saves::erase`].
    pub fn erase<T: Save>(&mut self) -> Result<(), SaveError> {
        self.visit::<T, _>(|save| {
            save.write(None, Replaced::Discard).map_err(|error| save.report("erased", error.into()))
        })
    }

    /// As [`Saves::load_set_aside`].
    pub fn load_set_aside<T: Save>(&mut self) -> Result<T, SaveError> {
        self.visit::<T, _>(|save| {
            let mut latest = Err(SaveError::Empty);
            for earlier in 0..=u8::MAX {
                let mut value = None;
                match save.load(Some(earlier), &mut value).map_err(|failure| failure.error) {
                    Err(SaveError::Empty) => break,
                    Err(_) if latest.is_ok() => {}
                    found => latest = found.and(value.ok_or(SaveError::Empty)),
                }
            }
            latest
        })
    }

    /// Never inlined, so that its stack is taken only during the call.
    #[inline(never)]
    fn visit<T: Save, R>(&mut self, act: impl FnOnce(&mut OpenSave) -> R) -> R {
        const {
            assert!(
                super::is_valid_name(T::NAME),
                "a save's NAME is from 1 to 24 ASCII letters, digits, `-`, `_` and `.`"
            );
        }
        act(&mut OpenSave::new(self.backend, Key { name: T::NAME, slot: self.number }))
    }
}

/// One save, for the length of one call.
struct OpenSave<'a> {
    key: Key<'a>,
    backend: OpenBackend<'a>,
}

enum OpenBackend<'a> {
    /// It holds the error that a read gives.
    Missing(SaveError),
    Flash(OpenPartition<'a>),
    Store(&'a dyn Store),
}

struct Failure {
    error: SaveError,
    missing_field: Option<&'static str>,
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        Self { error, missing_field: None }
    }
}

impl<'a> OpenSave<'a> {
    #[inline(never)]
    fn new(backend: &'a mut Backend, key: Key<'a>) -> Self {
        let backend = match backend {
            Backend::Nowhere => OpenBackend::Missing(SaveError::Empty),
            Backend::Flash(it) => it.open().map_or_else(OpenBackend::Missing, OpenBackend::Flash),
            Backend::Store(store) => OpenBackend::Store(*store),
        };
        Self { key, backend }
    }

    /// Loads into `value`, and says whether that left parts of the save over.
    fn load<T: Save>(&mut self, aside: Option<u8>, value: &mut Option<T>) -> Result<bool, Failure> {
        let mut result = Err(SaveError::Empty.into());
        self.read(aside, &mut |record| result = decode(record, value))?;
        result
    }

    /// `old` is how the present save loads. `scratch` is room to try loading the new one.
    fn store<T: Save>(
        &mut self,
        value: &T,
        old: Result<bool, SaveError>,
        scratch: &mut Option<T>,
    ) -> Result<(), SaveError> {
        let stored = with_buffer(&mut |buffer| {
            let length = value::encode(value, buffer).map_err(|error| match error {
                value::Error::TooLarge => SaveError::TooLarge,
                _ => SaveError::Unsupported,
            })?;
            let bytes = &buffer[..length];
            let record = Record { version: T::VERSION, encoding: Encoding::Named, bytes };
            let skips_its_own = value::decode(record, scratch).or(Err(SaveError::Unsupported))?;
            // A type that does not read all that it writes always has leftovers.
            self.replace(record, old.map(|has_leftovers| has_leftovers && !skips_its_own))
        });
        stored.map_err(|error| self.report("stored", error.into()))
    }

    #[inline(never)]
    fn replace(&mut self, record: Record, old: Result<bool, SaveError>) -> Result<(), SaveError> {
        let reason = match old {
            Ok(false) | Err(SaveError::Empty) => {
                return self.write(Some(record), Replaced::Discard);
            }
            Err(SaveError::Unavailable) => return Err(SaveError::Unavailable),
            Ok(true) => "it has fields that the game has dropped",
            Err(error) => error.explanation(),
        };
        self.write(Some(record), Replaced::SetAside)?;
        self.notify(format_args!("the old `{}` was set aside: {reason}", self.key));
        Ok(())
    }

    #[inline(never)]
    fn read(&mut self, aside: Option<u8>, visit: &mut dyn FnMut(Record)) -> Result<(), SaveError> {
        match &mut self.backend {
            OpenBackend::Missing(error) => Err(*error),
            OpenBackend::Flash(opened) => opened.read(self.key, aside, visit),
            OpenBackend::Store(store) => store.read(self.key, aside, visit),
        }
    }

    #[inline(never)]
    fn write(&mut self, record: Option<Record>, old: Replaced) -> Result<(), SaveError> {
        match &mut self.backend {
            OpenBackend::Missing(_) => Err(SaveError::Unavailable),
            OpenBackend::Flash(opened) => opened.write(self.key, record, old),
            OpenBackend::Store(store) => store.write(self.key, record, old),
        }
    }

    #[inline(never)]
    fn report(&self, verb: &str, Failure { error, missing_field }: Failure) -> SaveError {
        let key = self.key;
        if let Some(field) = missing_field {
            self.notify(format_args!(
                "`{key}` was not {verb}: the new field `{field}` needs `#[serde(default)]`"
            ));
        } else if error != SaveError::Empty {
            self.notify(format_args!("`{key}` was not {verb}: {error}"));
        }
        error
    }

    #[inline(never)]
    fn notify(&self, message: fmt::Arguments) {
        log::warn!("{message}");
        if let OpenBackend::Store(store) = self.backend {
            store.notify(message);
        }
    }
}

#[inline(never)]
fn migrate<T: Save>(record: Record, value: &mut Option<T>) -> Result<bool, Failure> {
    *value = T::migrate(OldSave { record, new_names: value::field_names::<T> });
    if value.is_some() { Ok(false) } else { Err(SaveError::Older.into()) }
}

#[inline(never)]
fn decode<T: Save>(record: Record, value: &mut Option<T>) -> Result<bool, Failure> {
    match record.version.cmp(&T::VERSION) {
        Ordering::Less => migrate(record, value),
        Ordering::Equal => value::decode(record, value).map_err(|error| Failure {
            error: SaveError::Mismatched,
            missing_field: if let value::Error::Missing(name) = error { Some(name) } else { None },
        }),
        Ordering::Greater => Err(SaveError::Newer.into()),
    }
}
