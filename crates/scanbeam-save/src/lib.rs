//! Scanbeam's saves, which games know as `scanbeam::save`.
//!
//! They are a crate of their own so that firmware can build them for size, and the rest of the
//! engine for speed.
#![no_std]
#![forbid(unsafe_code)]

mod array;
mod buffer;
mod error;
mod flash;
mod saves;
mod store;
mod value;

pub use array::LongArray;
pub use error::SaveError;
pub use flash::{Flash, FlashFault, SECTOR_BYTES, read_all, write_one};
pub use saves::{Saves, Slot};
pub use store::{Encoding, Key, Record, Replaced, Store};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The most bytes that a saved value can take, with the names of its fields.
pub const MAX_SAVE_BYTES: usize = 4000;

/// The longest [`Save::NAME`].
pub const MAX_NAME_BYTES: usize = 24;

/// A value that a game keeps.
///
/// Fields and variants are found by name, so they can be added, removed, reordered and widened.
/// With serde's `default`, a field that the save lacks is taken from the type's [`Default`].
///
/// ```
/// # use scanbeam_core::{self as scanbeam, builtin::doctest::*, prelude::*};
/// #[derive(Default, Serialize, Deserialize)]
/// #[serde(crate = "scanbeam::serde", default)]
/// struct Progress {
///     best: u32,
///     level: u8,
/// }
///
/// impl Save for Progress {
///     const NAME: &str = "lander";
/// }
///
/// # let mut ctx = context();
/// # let store = scanbeam_virtual::SaveStore::start(None, None).unwrap();
/// # ctx.saves = scanbeam::save::Saves::in_store(store);
/// let mut progress: Progress = ctx.saves.load().unwrap_or_default();
/// progress.best = 4200;
/// ctx.saves.store(&progress)?;
/// assert_eq!(ctx.saves.load::<Progress>()?.best, 4200);
/// # Ok::<(), SaveError>(())
/// ```
pub trait Save: Serialize + DeserializeOwned {
    /// What it is kept under: up to 24 ASCII letters, digits, `-`, `_` and `.`. All the games that
    /// are flashed to a board share its saves, so start with the game's name.
    const NAME: &'static str;

    /// Raise it when a field changes its meaning, and [`migrate`](Self::migrate) from the old one.
    const VERSION: u16 = 1;

    /// Brings a save of a lower version up to date, or gives `None` if that can't be done.
    fn migrate(_old: OldSave) -> Option<Self> {
        None
    }
}

/// A save as an earlier version of the game stored it, for [`Save::migrate`].
///
/// ```
/// # use scanbeam_core::{self as scanbeam, builtin::doctest::*, prelude::*};
/// #[derive(Serialize, Deserialize)]
/// #[serde(crate = "scanbeam::serde")]
/// struct Lap {
///     ticks: u32,
/// }
///
/// // The same save, as the first version of the game had it.
/// #[derive(Serialize, Deserialize)]
/// #[serde(crate = "scanbeam::serde")]
/// struct FirstLap {
///     seconds: u32,
/// }
///
/// impl Save for Lap {
///     const NAME: &str = "racer.lap";
///     const VERSION: u16 = 2;
///
///     fn migrate(old: OldSave) -> Option<Self> {
///         match old.version() {
///             1 => old.read().map(|FirstLap { seconds }| Self { ticks: seconds * 1000 / 16 }),
///             _ => None,
///         }
///     }
/// }
///
/// # impl Save for FirstLap { const NAME: &str = "racer.lap"; }
/// # let mut ctx = context();
/// # let store = scanbeam_virtual::SaveStore::start(None, None).unwrap();
/// # ctx.saves = scanbeam::save::Saves::in_store(store);
/// # ctx.saves.store(&FirstLap { seconds: 2 })?;
/// // The first version stored a lap of two seconds.
/// assert_eq!(ctx.saves.load::<Lap>()?.ticks, 125);
/// # Ok::<(), SaveError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct OldSave<'a> {
    record: Record<'a>,
    /// Gives the fields of the type that it is migrated to.
    new_names: fn() -> value::Names,
}

impl OldSave<'_> {
    /// The [`Save::VERSION`] that stored it.
    pub const fn version(&self) -> u16 {
        self.record.version
    }

    /// The value as the old struct, as a tuple of its fields, or as its only field. It is `None` if
    /// any part does not fit.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        let mut value = None;
        let is_read = value::decode_old(self.record, (self.new_names)(), &mut value);
        value.filter(|_| is_read)
    }
}

/// Whether `name` can be a [`Save::NAME`].
pub const fn is_valid_name(name: &str) -> bool {
    let mut rest = name.as_bytes();
    while let [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'_' | b'.', tail @ ..] = rest {
        rest = tail;
    }
    rest.is_empty() && !name.is_empty() && name.len() <= MAX_NAME_BYTES
}
