//! How art and sound are stored in flash. The importers write these formats and the engine reads them, and
//! neither has a definition of its own. Games reach what they need through the `scanbeam` crate.
//!
//! The asset macros are built with this crate, so it depends on nothing.
#![no_std]
#![forbid(unsafe_code)]

mod glyph;
mod image;
pub mod sizes;
pub mod sound;
mod stagger;
mod strips;

pub use glyph::Glyph;
pub use image::{Depth, ImageFormat, Transparency};
pub use stagger::{Stagger, StaggeredGrid};
pub use strips::{Packed, Strips};
