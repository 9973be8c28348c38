use crate::picture::{Picture, Pixel};
use std::collections::BTreeMap;

pub const INK: Pixel = Pixel(0xFF_FFFF);

/// A glyph as a reader finds it. It is placed from the pen at the top of the line.
pub struct Drawing {
    pub picture: Picture,
    pub left: i32,
    pub top: i32,
    pub advance: i32,
}

/// What a reader finds in a font file.
pub struct Face {
    pub drawings: BTreeMap<char, Drawing>,
    pub line_height: i32,
}
