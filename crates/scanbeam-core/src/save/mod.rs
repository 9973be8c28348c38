//! Values that are kept while the power is off, such as a high score, a chapter or the settings.
//!
//! A game implements [`Save`] for a type, and loads and stores it with the methods of [`Saves`] on
//! `ctx.saves`. The program that runs the game supplies the storage: a [`Flash`] partition on a
//! board, or a [`Store`] elsewhere.

mod math;
mod tile_edits;

pub use scanbeam_save::*;
