//! Values that outlive the power: a high score, a chapter, the settings.
//!
//! A game implements [`Save`] for a type, and uses [`Saves`] through `ctx.saves`. A host supplies
//! the place: a [`Flash`] partition on a board, or a [`Store`] elsewhere.

mod error;
mod log;
mod math;
mod saves;
mod sectors;
mod shape;

pub use error::SaveError;
pub use saves::{Saves, Store};
pub use sectors::{Flash, FlashFault, SECTOR_BYTES};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The most bytes that a saved value can take. A number takes from one byte to five, by its size.
pub const MAX_SAVE_BYTES: usize = 1000;

/// The longest [`Save::NAME`].
pub const MAX_NAME_BYTES: usize = 24;

/// A value that a game keeps.
///
/// A save loads only into the fields that it was stored from. So raise [`VERSION`](Self::VERSION)
/// with any change to them, and [`migrate`](Self::migrate) from the old ones.
///
/// ```
/// use scanbeam_core::prelude::*;
/// # use scanbeam_core as scanbeam;
///
/// #[derive(Default, Serialize, Deserialize)]
/// #[serde(crate = "scanbeam::serde")]
/// struct Progress {
///     best: u32,
///     level: u8,
/// }
///
/// impl Save for Progress {
///     const NAME: &str = "lander";
///     const VERSION: u16 = 2;
///
///     fn migrate(old: OldSave) -> Option<Self> {
///         match old.version() {
///             1 => Some(Self { best: old.read()?, level: 1 }),
///             _ => None,
///         }
///     }
/// }
///
/// fn beat_the_record(ctx: &mut Context) {
///     let mut progress: Progress = ctx.saves.load().unwrap_or_default();
///     progress.best += 1;
///     ctx.saves.store(&progress).ok();
/// }
/// # fn main() {}
/// ```
pub trait Save: Serialize + DeserializeOwned {
    /// What it is kept under: up to 24 ASCII letters, digits, `-`, `_` and `.`. All the games that
    /// are flashed to a board share its saves, so start with the game's name.
    const NAME: &'static str;

    /// The version of its fields.
    const VERSION: u16 = 1;

    /// Brings a save of a lower version up to date, or gives `None` if that can't be done.
    fn migrate(_old: OldSave) -> Option<Self> {
        None
    }
}

/// A save as some version of the game stored it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OldSave<'a> {
    version: u16,
    bytes: &'a [u8],
    shape: Option<u32>,
}

impl<'a> OldSave<'a> {
    /// A save from its version and its value in the postcard format.
    pub const fn new(version: u16, bytes: &'a [u8]) -> Self {
        Self { version, bytes, shape: None }
    }

    /// The save with the hash of its fields' names and types, if that is known.
    pub const fn with_shape(self, shape: Option<u32>) -> Self {
        Self { shape, ..self }
    }

    /// That hash, for a [`Store`] to keep.
    pub const fn shape(&self) -> Option<u32> {
        self.shape
    }

    /// The value in the postcard format, for a [`Store`] to keep.
    pub const fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The [`Save::VERSION`] that stored it.
    pub const fn version(&self) -> u16 {
        self.version
    }

    /// The value, if it has just the fields of `T`.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        match postcard::take_from_bytes(self.bytes) {
            Ok((value, [])) => Some(value),
            _ => None,
        }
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
