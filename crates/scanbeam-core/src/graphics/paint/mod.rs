//! The painters: they put pixels into a band, a few rows of the screen.

mod band;
mod encoding;
pub(crate) mod glyphs;
mod images;
mod indexed;
mod palettes;
pub(crate) mod shapes;
pub(crate) mod tiles;

pub(crate) use band::Band;
pub(crate) use encoding::Encoding;
pub(crate) use images::{Blit, ImagePainter, image_painter};
pub(crate) use palettes::{ColorSource, PaletteCache, PaletteSlots};
