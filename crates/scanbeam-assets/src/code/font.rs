use super::expressions::array;
use super::writer::{Module, Writer, counted};
use crate::font::Typeface;

impl Typeface {
    /// The source that `font!` expands to.
    pub fn module(&self) -> Module {
        let mut writer = Writer::new(&self.files);
        let glyphs = self.glyphs.iter().map(|glyph| format!("__g::{glyph:?}"));
        let (bitmap, line_height) = (writer.run("pixels", &self.bitmap, 1), self.line_height);
        let value = format!("__g::Font::new(&{}, {bitmap}, {line_height})", array(glyphs));
        let note = format!("{}, lines {line_height} apart", counted(self.glyphs.len(), "glyph"));
        writer.line("#[allow(long_running_const_eval)]");
        writer.item("static", "FONT", "__g::Font", &value, &note);
        writer.count_flash("glyphs", size_of_val(&self.glyphs[..]));
        writer.finish()
    }
}
