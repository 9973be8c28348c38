use core::fmt::Display;

use super::shapes::ink_bits;
use super::{Canvas, Pass};
use crate::graphics::paint::glyphs::{self, GlyphRow, Indices};
use crate::graphics::text::{Line, Reader};
use crate::graphics::{Align, Ink, TextStyle};
use crate::math::{Area, Point, Rect};
use crate::render::list::Room;
use crate::render::ops::Op;

impl Canvas<'_> {
    /// Text of any length, with the top of its first line at `at`: a string, a number or
    /// `format_args!`. The style is a colour or a [`TextStyle`].
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let lives = 3;
    /// assert_draws(|canvas| canvas.text(format_args!("H{lives}"), (0, 0), Color::WHITE), "
    ///     ...........
    ///     ...........
    ///     W...W.WWWW.
    ///     W...W.....W
    ///     W...W.....W
    ///     WWWWW..WWW.
    ///     W...W.....W
    ///     W...W.....W
    ///     W...W.WWWW.
    /// ");
    /// ```
    #[inline]
    pub fn text(&mut self, text: impl Display, at: impl Into<Point>, style: impl Into<TextStyle>) {
        self.lines(&text, at.into(), &style.into());
    }

    fn lines(&mut self, text: &dyn Display, at: Point, style: &TextStyle) {
        let mut reader = Reader::new(text);
        let (mut at, mut next) = (at + self.state.shift, Some(0));
        while let Some(start) = next {
            let rows = inked(style, at, 0);
            if rows.top >= self.state.clip.bottom || style.ink.opacity == 0 {
                return;
            }
            let line = style.line(&mut reader, start);
            if rows.bottom > self.state.clip.top {
                self.line_of_text(&mut reader, &line, at, style);
            }
            (at.y, next) = (at.y.saturating_add(style.line_height()), line.next);
        }
    }

    fn line_of_text(
        &mut self,
        reader: &mut Reader,
        line: &Line,
        mut pen: Point,
        style: &TextStyle,
    ) {
        pen.x = pen.x.saturating_sub(match style.align {
            Align::Left => 0,
            Align::Center => line.width / 2,
            Align::Right => line.width,
        });
        let mut at = line.bytes.start;
        while at < line.bytes.end {
            let (mut indices, mut width) = (Indices::default(), 0);
            while at < line.bytes.end && !indices.is_full() {
                let Some(character) = reader.char_at(at) else { return };
                at += character.len_utf8();
                if let Some((index, advance)) = style.glyph(character) {
                    indices.push(style.font, index);
                    width += advance;
                }
            }
            let area = inked(style, pen, width).intersection(self.state.clip);
            if !area.is_empty() {
                self.glyph_row(indices, pen, area, style);
            }
            pen.x = pen.x.saturating_add(width);
        }
    }

    fn glyph_row(&mut self, indices: Indices, pen: Point, area: Area, style: &TextStyle) {
        let TextStyle { font, zoom, .. } = *style;
        let ink @ Ink { color, opacity } = self.tinted_ink(style.ink);
        let shadow = style.shadow.map(|color| self.state.tint.apply(color));
        let (painter, x, y) = (glyphs::paint, pen.x, pen.y as i16);
        let row = GlyphRow { painter, font, x, y, color, shadow, opacity, zoom, indices };
        self.reserve(Room::ONE, false);
        self.push(area, Op::Text(row));
        let hash = self.hash(5);
        if let Pass::Compare(hashes) = &mut self.pass {
            let hash = hash.art(font).word(ink_bits(ink) | u32::from(zoom) << 24);
            let hash = hash.word(shadow.map_or(0, |color| ink_bits(color.into())));
            let hash = hash.word(x as u32).word((y as u32) << 8 | u32::from(indices.length));
            let words: [u32; 4] = bytemuck::must_cast(indices.bytes);
            hashes.add(area, hash.words(&words).area(area));
        }
    }
}

/// Where there may be ink when a line of this width starts at `pen`.
fn inked(style: &TextStyle, pen: Point, width: i32) -> Area {
    let (zoom, shadow) = (i32::from(style.zoom), i32::from(style.shadow.is_some()));
    let [left, up, right, down] = style.font.overhang.map(i32::from);
    let (right, bottom) =
        (width + (right + shadow) * zoom, style.line_height() + (down + shadow) * zoom);
    Area::saturating(Rect::from_edges(-left * zoom, -up * zoom, right, bottom).moved(pen))
}
