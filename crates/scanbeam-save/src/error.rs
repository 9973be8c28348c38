use core::fmt;

/// Why a save was not loaded or stored. All but `Empty` are also logged as warnings.
///
/// ```
/// # use scanbeam_core::{self as scanbeam, builtin::doctest::*, prelude::*};
/// #[derive(Serialize, Deserialize)]
/// #[serde(crate = "scanbeam::serde")]
/// struct Best(u32);
///
/// impl Save for Best {
///     const NAME: &str = "lander.best";
/// }
///
/// # let mut ctx = context();
/// # let store = scanbeam_virtual::SaveStore::start(None, None).unwrap();
/// # ctx.saves = scanbeam::save::Saves::in_store(store);
/// let greeting = match ctx.saves.load::<Best>() {
///     Ok(_) => "Welcome back",
///     Err(SaveError::Empty) => "Welcome",
///     Err(_) => "Your save could not be loaded",
/// };
/// assert_eq!(greeting, "Welcome");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// Nothing has been stored yet.
    Empty,
    /// The save is from a later version of the game.
    Newer,
    /// The save is from an earlier version, and [`migrate`](super::Save::migrate) refused it.
    Older,
    /// The save has the type's version, but a field is missing or has a value that does not fit.
    Mismatched,
    /// The stored bytes have changed since they were written.
    Damaged,
    /// The value takes more than [`MAX_SAVE_BYTES`](super::MAX_SAVE_BYTES).
    TooLarge,
    /// The value would not load again, as with serde's `flatten` or `untagged`.
    Unsupported,
    /// Other saves have taken all of the room.
    Full,
    /// There is no flash partition or file, or it failed.
    Unavailable,
}

impl SaveError {
    pub(super) fn explanation(self) -> &'static str {
        match self {
            Self::Empty => "nothing has been saved yet",
            Self::Newer => "the save is from a newer version of the game",
            Self::Older => "the save is from an older version, which `migrate` does not handle",
            Self::Mismatched => "the save does not fit the game's fields",
            Self::Damaged => "the save is damaged",
            Self::TooLarge => "the value takes more than 4000 bytes",
            Self::Unsupported => "the value has a part that would not load again",
            Self::Full => "there is no room left for saves",
            Self::Unavailable => "the place for saves is missing or has failed",
        }
    }
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.explanation())
    }
}

impl core::error::Error for SaveError {}
