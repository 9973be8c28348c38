//! The interface for a host that keeps saves in a file or in a browser's storage.

use core::fmt;

use super::SaveError;

/// Which save is meant. It displays as `name`, or as `name:slot` for any slot but 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key<'a> {
    /// The type's [`NAME`](super::Save::NAME).
    pub name: &'a str,
    /// The number of its [`Slot`](super::Slot).
    pub slot: u8,
}

impl fmt::Display for Key<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)?;
        if self.slot == 0 { Ok(()) } else { write!(f, ":{}", self.slot) }
    }
}

/// A save as it is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    /// The [`VERSION`](super::Save::VERSION) that stored it.
    pub version: u16,
    /// How to read the bytes.
    pub encoding: Encoding,
    /// The value.
    pub bytes: &'a [u8],
}

/// How a value was turned into bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// With the names of its fields and variants.
    Named,
    /// By Scanbeam 0.1.0, in postcard's format.
    Postcard {
        /// The hash of its fields' names and types, if that is known.
        shape: Option<u32>,
    },
}

/// What becomes of the save that a write replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replaced {
    /// It is gone.
    Discard,
    /// It is kept whole, even if it is damaged.
    SetAside,
}

/// Where a host with files keeps saves.
pub trait Store {
    /// Shows a save to `visit`. With `set_aside`, it is the one that was set aside after that many
    /// others.
    fn read(
        &self,
        key: Key,
        set_aside: Option<u8>,
        visit: &mut dyn FnMut(Record),
    ) -> Result<(), SaveError>;

    /// Replaces a save, or with `None` erases it, whole or not at all.
    fn write(&self, key: Key, record: Option<Record>, old: Replaced) -> Result<(), SaveError>;

    /// Shows the player that something is amiss with a save. It has been logged already.
    fn notify(&self, message: fmt::Arguments);
}
