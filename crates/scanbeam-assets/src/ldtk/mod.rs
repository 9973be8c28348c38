//! Projects from LDtk. Each level becomes a map.

mod fields;
mod level;
mod project;
mod tiles;

pub use project::{is_project, read};
