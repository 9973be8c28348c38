//! From draw calls to the pixels that changed, with no framebuffer.
//!
//! A [`Canvas`] records commands and folds them into a hash for each cell of the screen. Cells whose
//! hash changed are merged into windows, and each window is painted a band of rows at a time.

mod bitmap;
mod canvas;
mod damage;
mod hashes;
#[cfg(feature = "embedded-graphics")]
mod interop;
mod layer_hash;
mod list;
mod ops;
mod renderer;
mod texture_hash;

pub(crate) use canvas::LayerRow;
pub use canvas::{Canvas, Drawable};
pub use list::Command;
use renderer::Draw;
pub(crate) use renderer::{Frame, Renderer};
