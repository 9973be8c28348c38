use super::preview::Preview;
use crate::font::Typeface;
use scanbeam_core::graphics::{Color, Font};
use scanbeam_core::math::{Point, Rect};

impl Typeface {
    /// The font, as `font!` would put it into flash. Its memory is never freed.
    pub fn font(&self) -> Font {
        Font::new(self.glyphs.clone().leak(), self.bitmap.clone().leak(), self.line_height)
    }

    /// Every glyph in white, in lines of 32, with room for all their ink.
    pub fn preview(&self) -> Preview {
        let (font, mut points) = (self.font(), Vec::new());
        let inked = || self.glyphs.iter().filter(|glyph| glyph.height > 0);
        let top = inked().map(|glyph| i32::from(glyph.top)).fold(0, i32::min);
        let bottoms = inked().map(|glyph| i32::from(glyph.top) + i32::from(glyph.height));
        let height = bottoms.fold(font.line_height(), i32::max) - top;
        let (mut left, mut right, mut bottom) = (0, 1, 0);
        for line in self.glyphs.chunks(32) {
            let ink = font.ink(line.iter().map(|glyph| glyph.character));
            points.extend(ink.map(|point| point + Point::new(0, bottom - top)));
            right = right.max(line.iter().map(|glyph| i32::from(glyph.advance)).sum());
            bottom += height;
        }
        for point in &points {
            (left, right) = (left.min(point.x), right.max(point.x + 1));
        }
        let mut preview = Preview::blank(Rect::from_edges(left, 0, right, bottom));
        points.into_iter().for_each(|point| preview.blend(point, Color::WHITE.into()));
        preview
    }
}
