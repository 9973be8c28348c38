use core::cmp::Ordering;

use postcard::ser_flavors::Flavor;

use super::log::{Buffer, Log};
use super::shape::shape_of;
use super::{Flash, MAX_SAVE_BYTES, OldSave, Save, SaveError, is_valid_name};

/// Where a host with files keeps saves.
pub trait Store {
    /// Copies the save of this name into `buffer`, which has room for the largest.
    fn read<'a>(&self, name: &str, buffer: &'a mut [u8]) -> Result<OldSave<'a>, SaveError>;

    /// Replaces the save of this name, whole or not at all.
    fn write(&self, name: &str, save: OldSave) -> Result<(), SaveError>;
}

/// The game's saves: `ctx.saves`. See [`Save`] for an example.
///
/// A call is finished when it returns. On a board, storing can hold the game up for some tens of
/// milliseconds, so do it at a pause, such as the end of a level.
#[derive(Default)]
pub struct Saves(Place);

// A board hands over bare flash, so that only a game that calls `Saves` links the log.
#[derive(Default)]
enum Place {
    #[default]
    Nowhere,
    Flash(&'static mut dyn Flash),
    Store(&'static dyn Store),
}

/// Writes a value's bytes, and says how many there are.
pub(super) type Encode<'a> = &'a dyn Fn(&mut [u8]) -> Result<usize, SaveError>;

impl Saves {
    /// Saves in a flash partition of two sectors or more. The host calls this.
    pub fn in_flash(flash: &'static mut dyn Flash) -> Self {
        Self(Place::Flash(flash))
    }

    /// Saves in a file or the like. The host calls this.
    pub fn in_store(store: &'static dyn Store) -> Self {
        Self(Place::Store(store))
    }

    /// The stored `T`, migrated if it is from an earlier version.
    pub fn load<T: Save>(&mut self) -> Result<T, SaveError> {
        self.visit(name::<T>(), "loaded", |open, buffer| {
            open.read(T::NAME, buffer).and_then(decode)
        })
    }

    /// Stores `value`, unless the save that it would replace does not [`load`](Self::load): one that
    /// is newer or damaged stays as it is. Storing the same value again writes nothing.
    pub fn store<T: Save>(&mut self, value: &T) -> Result<(), SaveError> {
        self.visit(name::<T>(), "stored", |open, buffer| match open.read(T::NAME, buffer) {
            Ok(old) if holds(old, value) => Ok(()),
            old => match old.and_then(decode::<T>).err() {
                None | Some(SaveError::Empty) => open.write(value, buffer),
                Some(error) => Err(error),
            },
        })
    }

    /// Stores `value` over whatever is there. Ask the player first.
    pub fn overwrite<T: Save>(&mut self, value: &T) -> Result<(), SaveError> {
        self.visit(name::<T>(), "stored", |open, buffer| open.write(value, buffer))
    }

    /// Never inlined, so that the buffer takes stack only during the call.
    #[inline(never)]
    fn visit<R>(
        &mut self,
        name: &str,
        verb: &str,
        act: impl FnOnce(&mut Open, &mut Buffer) -> Result<R, SaveError>,
    ) -> Result<R, SaveError> {
        let mut open = match &mut self.0 {
            Place::Nowhere => Open::Nowhere,
            Place::Flash(flash) => Log::open(*flash).map_or(Open::Nowhere, Open::Log),
            Place::Store(store) => Open::Store(*store),
        };
        act(&mut open, &mut Buffer::new()).inspect_err(|&error| report(name, verb, error))
    }
}

/// A [`Place`], for the length of one call.
enum Open<'a> {
    Nowhere,
    Log(Log<'a>),
    Store(&'a dyn Store),
}

impl Open<'_> {
    fn read<'a>(&mut self, name: &str, buffer: &'a mut Buffer) -> Result<OldSave<'a>, SaveError> {
        match self {
            Self::Nowhere => Err(SaveError::Empty),
            Self::Log(log) => log.read(name, buffer),
            Self::Store(store) => store.read(name, &mut buffer.0[..MAX_SAVE_BYTES]),
        }
    }

    fn write<T: Save>(&mut self, value: &T, buffer: &mut Buffer) -> Result<(), SaveError> {
        let encode: Encode = &|room| match postcard::to_slice(value, &mut room[..MAX_SAVE_BYTES]) {
            Ok(bytes) => Ok(bytes.len()),
            Err(postcard::Error::SerializeBufferFull) => Err(SaveError::TooLarge),
            Err(_) => Err(SaveError::Unsupported),
        };
        let length = encode(&mut buffer.0)?;
        // A value that could never be loaded would keep every later one out.
        let shape = shape_of(value);
        let save = OldSave::new(T::VERSION, &buffer.0[..length]).with_shape(Some(shape));
        decode::<T>(save).or(Err(SaveError::Unsupported))?;
        match self {
            Self::Nowhere => Err(SaveError::Unavailable),
            Self::Log(log) => log.write(T::NAME, T::VERSION, shape, encode, buffer),
            Self::Store(store) => store.write(T::NAME, save),
        }
    }
}

fn name<T: Save>() -> &'static str {
    const {
        assert!(
            is_valid_name(T::NAME),
            "a save's NAME is from 1 to 24 ASCII letters, digits, `-`, `_` and `.`"
        );
    }
    T::NAME
}

fn decode<T: Save>(save: OldSave) -> Result<T, SaveError> {
    match save.version.cmp(&T::VERSION) {
        Ordering::Less => T::migrate(save).ok_or(SaveError::Older),
        Ordering::Equal => {
            let fits = |value: &T| save.shape.is_none_or(|shape| shape == shape_of(value));
            save.read().filter(fits).ok_or(SaveError::Mismatched)
        }
        Ordering::Greater => Err(SaveError::Newer),
    }
}

fn report(name: &str, verb: &str, error: SaveError) {
    if error != SaveError::Empty {
        log::warn!("`{name}` was not {verb}: {error}");
    }
}

/// Whether `save` is `value` already. Comparing while encoding needs no second buffer.
fn holds<T: Save>(save: OldSave, value: &T) -> bool {
    struct Expect<'a>(&'a [u8]);

    impl Flavor for Expect<'_> {
        type Output = bool;

        fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
            self.0 = self.0.strip_prefix(&[byte]).ok_or(postcard::Error::SerializeBufferFull)?;
            Ok(())
        }

        fn finalize(self) -> postcard::Result<bool> {
            Ok(self.0.is_empty())
        }
    }
    save.version == T::VERSION
        && postcard::serialize_with_flavor(value, Expect(save.bytes)) == Ok(true)
        && save.shape == Some(shape_of(value))
}
