use scanbeam_format::Glyph;

use crate::math::{Point, Rect};

/// A proportional bitmap font. The `font!` macro makes them from font files.
///
/// A character that the font lacks is drawn as its U+FFFD, or else its `?`, or else its first glyph.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// assert_eq!(Font::BUILTIN.line_height(), 11);
/// assert_eq!(Font::BUILTIN.glyph('7').advance, 6);
/// assert_draws(|canvas| canvas.text("HI", (0, 0), TextStyle::new(Color::RED).font(&TINY)), "
///     R.R.R
///     RRR.R
///     R.R.R
/// ");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub(crate) glyphs: &'static [Glyph],
    pub(crate) bitmap: &'static [u8],
    line_height: u8,
    /// How far ink can stray from a glyph's own box: left, up, right and down.
    pub(crate) overhang: [u8; 4],
    substitute: u16,
}

impl Font {
    /// A font from its glyphs, sorted by character. In `bitmap`, each row of a glyph starts on a
    /// new byte, with its leftmost pixel in the lowest bit.
    ///
    /// # Panics
    /// If the parts disagree. In a constant, that fails the build.
    pub const fn new(glyphs: &'static [Glyph], bitmap: &'static [u8], line_height: u8) -> Self {
        const fn widen(overhang: u8, by: i32) -> u8 {
            assert!(by <= 255, "a glyph lies too far from its pen");
            if by > overhang as i32 { by as u8 } else { overhang }
        }
        assert!(!glyphs.is_empty() && glyphs.len() <= 1 << 16, "a font has 1 to 65536 glyphs");
        let (mut overhang, mut substitute, mut index) = ([0; 4], 0, 0);
        while index < glyphs.len() {
            let Glyph { character, width, height, left, top, advance, .. } = glyphs[index];
            assert!(index == 0 || glyphs[index - 1].character < character, "unsorted glyphs");
            assert!(glyphs[index].end() <= bitmap.len(), "a glyph lies outside the bitmap");
            overhang = [
                widen(overhang[0], -(left as i32)),
                widen(overhang[1], -(top as i32)),
                widen(overhang[2], left as i32 + width as i32 - advance as i32),
                widen(overhang[3], top as i32 + height as i32 - line_height as i32),
            ];
            if matches!(character, '?' | char::REPLACEMENT_CHARACTER) {
                substitute = index as u16;
            }
            index += 1;
        }
        Self { glyphs, bitmap, line_height, overhang, substitute }
    }

    /// From the top of one line to the top of the next.
    #[inline]
    pub const fn line_height(&self) -> i32 {
        self.line_height as i32
    }

    /// The glyph that is drawn for `character`.
    #[inline]
    pub fn glyph(&self, character: char) -> &'static Glyph {
        &self.glyphs[usize::from(self.index(character))]
    }

    /// Whether a pixel of one of the font's glyphs is inked.
    pub fn is_inked(&self, glyph: &Glyph, x: u8, y: u8) -> bool {
        glyph.is_inked(self.bitmap, x, y)
    }

    /// The pixels that one line of text inks, from its top left: for tools that have no canvas.
    pub fn ink(&self, line: impl Iterator<Item = char>) -> impl Iterator<Item = Point> {
        let mut pen = 0i32;
        line.map(|character| self.glyph(character)).flat_map(move |glyph| {
            let corner = Point::new(pen, 0) + Point::new(glyph.left.into(), glyph.top.into());
            pen = pen.saturating_add(glyph.advance.into());
            let stored = Rect::new(0, 0, glyph.width.into(), glyph.height.into()).points();
            stored
                .filter(|at| self.is_inked(glyph, at.x as u8, at.y as u8))
                .map(move |at| corner + at)
        })
    }

    #[inline]
    pub(crate) fn index(&self, character: char) -> u16 {
        // Most fonts begin with all of ASCII, which needs no search.
        let guess = (character as usize).wrapping_sub(' ' as usize);
        match self.glyphs.get(guess) {
            Some(glyph) if glyph.character == character => guess as u16,
            _ => self.search(character),
        }
    }

    #[inline(never)]
    fn search(&self, character: char) -> u16 {
        let found = self.glyphs.binary_search_by_key(&character, |glyph| glyph.character);
        found.map_or(self.substitute, |index| index as u16)
    }
}
