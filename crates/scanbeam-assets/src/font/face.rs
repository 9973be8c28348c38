use crate::picture::{Area, Picture, Pixel};
use std::collections::BTreeMap;

pub const INK: Pixel = Pixel(0xFF_FFFF);

/// A glyph as a reader finds it. It is placed from the pen at the top of the line.
#[derive(Default)]
pub struct RawGlyph {
    pub picture: Picture,
    pub left: i32,
    pub top: i32,
    pub advance: i32,
}

/// What a reader finds in a font file.
pub struct Face {
    pub drawings: BTreeMap<char, RawGlyph>,
    pub line_height: i32,
}

impl Face {
    /// Some fonts claim less height than their ink takes. Their lines are moved apart until a row
    /// is left between them, and their ink starts at the top of the line.
    pub fn part_lines(&mut self) {
        let inks = self.drawings.values().map(|it| (it.top, it.picture.content()));
        let inks = inks
            .filter(|(_, ink)| ink.count() > 0)
            .map(|(top, ink)| Area { y: top + ink.y, ..ink });
        let ink = inks.reduce(Area::union).unwrap_or_default();
        if ink.height as i32 > self.line_height {
            self.drawings.values_mut().for_each(|drawing| drawing.top -= ink.y);
            self.line_height = ink.height as i32 + 1;
        }
    }
}
