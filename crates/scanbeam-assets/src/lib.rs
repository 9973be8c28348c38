//! Scanbeam's importers. They turn the files that artists save into engine data, for the asset
//! macros, for build scripts and for the `scanbeam` command.
//!
//! Import a file as [`Sprites`], [`Maps`] or a [`Typeface`], then ask it for its [`Module`]: Rust
//! source, a list of what that offers, and its cost in flash.
//! `docs/assets.md` describes the formats.

mod cells;
mod code;
mod contents;
mod document;
#[cfg(feature = "engine")]
mod engine;
mod error;
mod files;
mod font;
mod interner;
mod kind;
mod ldtk;
mod limits;
mod map;
mod maps;
mod pack;
mod picture;
mod raster;
mod sprites;
mod tiled;

pub use code::{Item, Module, is_keyword};
pub use contents::Clip;
#[cfg(feature = "engine")]
pub use engine::{MapView, Preview};
pub use error::Error;
pub use font::{FontOptions, Typeface};
pub use kind::FileKind;
pub use map::Keep;
pub use maps::{MapOptions, Maps};
pub use sprites::{Region, SpriteOptions, Sprites};
