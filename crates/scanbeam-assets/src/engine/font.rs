use super::preview::Preview;
use crate::font::Typeface;
use scanbeam_core::graphics::{Color, Font, Glyph};
use scanbeam_core::math::{Point, Rect};

impl Typeface {
    /// The font, as `font!` would put it into flash. Its memory is never freed.
    pub fn font(&self) -> Font {
        Font::new(self.glyphs.clone().leak(), self.bitmap.clone().leak(), self.line_height)
    }

    /// Every glyph in white, in lines of 32.
    pub fn preview(&self) -> Preview {
        let (font, lines) = (self.font(), self.glyphs.chunks(32));
        let width_of = |line: &[Glyph]| line.iter().map(|each| i32::from(each.advance)).sum();
        let width: i32 = lines.clone().map(width_of).fold(1, i32::max);
        let height = lines.len() as i32 * font.line_height();
        let mut preview = Preview::blank(Rect::new(0, 0, width, height));
        for (line, number) in lines.zip(0..) {
            let top = Point::new(0, number * font.line_height());
            for point in font.ink(line.iter().map(|glyph| glyph.character)) {
                preview.blend(top + point, Color::WHITE.into());
            }
        }
        preview
    }
}
