use core::fmt::Display;

use bytemuck::{must_cast_slice, must_cast_slice_mut};

use super::shapes::ink_bits;
use super::{Canvas, Pass};
use crate::graphics::paint::{Band, glyphs};
use crate::graphics::text::{Line, Reader};
use crate::graphics::{Align, Color, TextStyle};
use crate::math::{Area, Point, Rect};
use crate::render::hashes::Hash;
use crate::render::list::{Op, TextOp};

/// The most glyphs in a command. A change to one repaints them all.
const PIECE: usize = 16;

impl Canvas<'_> {
    /// Text of any length, with the top of its first line at `at`: a string, a number or
    /// `format_args!`. The style is a colour or a [`TextStyle`].
    #[inline]
    pub fn text(&mut self, text: impl Display, at: impl Into<Point>, style: impl Into<TextStyle>) {
        self.lines(&text, at.into(), &style.into());
    }

    #[inline(never)]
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
        let (mut at, size) = (line.bytes.start, glyphs::index_bytes(style.font));
        while at < line.bytes.end {
            let (mut words, mut count, mut width) = ([0; 2 + PIECE / 2], 0, 0);
            while at < line.bytes.end && count < size * PIECE {
                let Some(character) = reader.char_at(at) else { return };
                at += character.len_utf8();
                if let Some((index, advance)) = style.glyph(character) {
                    // A second byte that is not needed is zero.
                    must_cast_slice_mut(&mut words[2..])[count..][..2]
                        .copy_from_slice(&index.to_le_bytes());
                    (count, width) = (count + size, width + advance);
                }
            }
            let area = inked(style, pen, width).intersection(self.state.clip);
            if !area.is_empty() {
                let shadow = self.state.tint.apply(style.shadow.unwrap_or_default());
                words[0] = pen.x as u32;
                words[1] = (pen.y as u32) << 16 | u32::from(shadow.to_rgb565());
                self.piece(&words[..2 + count.div_ceil(4)], count as u8, area, style);
            }
            pen.x = pen.x.saturating_add(width);
        }
    }

    /// Records glyphs. `words` holds the pen's x, its y with the shadow's colour, then their indices.
    fn piece(&mut self, words: &[u32], bytes: u8, area: Area, style: &TextStyle) {
        let TextStyle { font, zoom, .. } = *style;
        let (ink, has_shadow) = (self.tinted_ink(style.ink), style.shadow.is_some());
        self.reserve(words.len(), false);
        let data = self.list.store(words.iter().copied());
        let (color, opacity) = (ink.color, ink.opacity);
        let painter = if has_shadow { paint_with_shadow } else { paint };
        self.list.push(area, Op::Text(painter, TextOp { font, color, opacity, zoom }, bytes, data));
        if let Pass::Compare(hashes) = &mut self.pass {
            let hash = Hash::new(5).art(font).word(ink_bits(ink) | u32::from(zoom) << 24);
            let hash = hash.word(u32::from(has_shadow) << 8 | u32::from(bytes));
            hashes.add(area, hash.words(words).area(area));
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

fn paint(op: &TextOp, bytes: u8, data: &[u32], area: Area, band: &mut Band) {
    paint_moved(op, 0, bytes, data, area, band);
}

fn paint_with_shadow(op: &TextOp, bytes: u8, data: &[u32], area: Area, band: &mut Band) {
    let shadow = TextOp { color: Color::from_rgb565(data[1] as u16), ..*op };
    paint_moved(&shadow, op.zoom.into(), bytes, data, area, band);
    paint(op, bytes, data, area, band);
}

#[inline(never)]
fn paint_moved(op: &TextOp, by: i32, bytes: u8, data: &[u32], area: Area, band: &mut Band) {
    let pen = Point::new(data[0] as i32, data[1] as i32 >> 16) + Point::new(by, by);
    let indices = &must_cast_slice(&data[2..])[..bytes.into()];
    glyphs::paint(op.font, indices, pen, op.zoom.into(), op.color.alpha(op.opacity), area, band);
}
