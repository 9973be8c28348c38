/// One character of a font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// The character.
    pub character: char,
    /// The place of its first byte in the font's bitmap.
    pub start: u32,
    /// The columns stored.
    pub width: u8,
    /// The rows stored.
    pub height: u8,
    /// From the pen to the first column.
    pub left: i8,
    /// From the top of the line to the first row.
    pub top: i8,
    /// How far the pen moves on.
    pub advance: u8,
}

impl Glyph {
    /// The place after its last byte. Each row starts on a new byte, with its leftmost pixel in
    /// the lowest bit.
    pub const fn end(&self) -> usize {
        self.byte(0, self.height)
    }

    /// Whether one of its pixels is inked in the font's `bitmap`.
    #[inline]
    pub fn is_inked(&self, bitmap: &[u8], x: u8, y: u8) -> bool {
        let byte = bitmap.get(self.byte(x, y)).copied().unwrap_or(0);
        x < self.width && y < self.height && byte >> (x % 8) & 1 != 0
    }

    /// Inks one of its pixels in a `bitmap` that reaches its [`end`](Self::end).
    pub const fn ink(&self, bitmap: &mut [u8], x: u8, y: u8) {
        bitmap[self.byte(x, y)] |= 1 << (x % 8);
    }

    #[inline(always)]
    const fn byte(&self, x: u8, y: u8) -> usize {
        self.start as usize + y as usize * self.width.div_ceil(8) as usize + x as usize / 8
    }
}
