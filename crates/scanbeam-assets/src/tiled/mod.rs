//! Maps, tilesets and templates from Tiled.

mod cells;
mod grid;
mod ids;
mod importer;
mod json;
mod map;
mod objects;
mod project;
mod properties;
mod raw_object;
mod tileset;
mod values;

pub use importer::Importer;
