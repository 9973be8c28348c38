use super::{Module, Writer, array};
use crate::Typeface;
use crate::font::PackedGlyph;

const GLYPH_BYTES: usize = 16;

impl Typeface {
    /// The source that `font!` expands to.
    pub fn module(&self) -> Module {
        let mut writer = Writer::new(&self.files);
        let glyphs = self.glyphs.iter().map(|glyph| {
            let PackedGlyph { character, start, width, height, left, top, advance } = glyph;
            format!(
                "__g::Glyph {{ character: {character:?}, start: {start}, width: {width}, \
                 height: {height}, left: {left}, top: {top}, advance: {advance} }}"
            )
        });
        let (bitmap, line_height) = (writer.run("pixels", &self.bitmap, 1), self.line_height);
        let value = format!("__g::Font::new(&{}, {bitmap}, {line_height})", array(glyphs));
        let note = format!("{} glyphs, lines {line_height} apart", self.glyphs.len());
        writer.line("#[allow(long_running_const_eval)]");
        writer.item("static", "FONT", "__g::Font", &value, &note);
        writer.charge("glyphs", GLYPH_BYTES * self.glyphs.len());
        writer.finish()
    }
}
