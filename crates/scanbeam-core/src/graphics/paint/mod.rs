//! The painters: they put pixels into a band, a few rows of the screen.

mod band;
mod blended;
mod brush;
mod colors;
mod direct;
mod encoding;
pub(crate) mod glyphs;
mod ground;
mod images;
mod indexed;
pub(crate) mod light;
mod palettes;
mod repeats;
pub(crate) mod sampler;
mod scaled;
pub(crate) mod shapes;
pub(crate) mod storage;
pub(crate) mod tiles;
mod walk;

pub(crate) use band::Band;
pub(crate) use encoding::Encoding;
pub(crate) use images::{Blit, ImagePainter, image_painter};
pub(crate) use palettes::{ColorSource, PaletteCache, Table};

/// Runs `$body` for each `$n` below `$count`, which is a constant of at most 20, as straight-line
/// code. The compiler unrolls few loops for RISC-V, and a loop's own instructions double a pixel's.
macro_rules! unrolled {
    ($n:ident in $count:expr => $body:expr) => {
        unrolled!(@ $n, $count, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19)
    };
    (@ $n:ident, $count:expr, $body:expr, $($value:literal)*) => {{
        const { assert!($count <= 20) };
        $(if const { $value < $count } {
            let $n: usize = $value % $count;
            $body;
        })*
    }};
}
pub(crate) use unrolled;
