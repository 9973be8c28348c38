//! Writes imported assets as Rust source.
//!
//! Text from a file reaches the source in two ways only: as an identifier from a [`names::Scope`],
//! or as a string literal through `{:?}`.

mod art;
mod expressions;
mod font;
mod list;
mod maps;
mod names;
mod objects;
mod sprites;
mod tile_shapes;
mod tiles;
mod types;
mod writer;

pub use names::is_keyword;
pub use writer::{Item, Module};
