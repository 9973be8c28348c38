//! Paints text.

use super::storage::{Packed, Storage, Strip, Unpacked};
use super::{Band, unrolled};
use crate::graphics::{Color, Font, Glyph, Ink};
use crate::math::{Area, Point};

/// A few glyphs of one line. A change to one repaints them all.
#[derive(Clone, Copy)]
pub(crate) struct GlyphRow {
    /// Always [`paint`], which only a game with text then links.
    pub painter: fn(&GlyphRow, Area, &mut Band),
    pub font: &'static Font,
    /// The top left of the line at the first glyph, on the screen.
    pub x: i32,
    pub y: i16,
    pub color: Color,
    pub shadow: Option<Color>,
    pub opacity: u8,
    pub zoom: u8,
    pub indices: Indices,
}

/// Places in a font: a byte each, or two, lowest first, in a font of over 256 glyphs.
#[derive(Clone, Copy, Default)]
pub(crate) struct Indices {
    pub bytes: [u8; 16],
    pub length: u8,
}

impl Indices {
    pub fn is_full(&self) -> bool {
        usize::from(self.length) == self.bytes.len()
    }

    pub fn push(&mut self, font: &Font, index: u16) {
        for &byte in &index.to_le_bytes()[..index_bytes(font)] {
            self.bytes[usize::from(self.length)] = byte;
            self.length += 1;
        }
    }
}

fn index_bytes(font: &Font) -> usize {
    if font.glyphs.len() > 256 { 2 } else { 1 }
}

/// Paints the part of a row that lies in `area`.
pub(crate) fn paint(row: &GlyphRow, area: Area, band: &mut Band) {
    if let Some(shadow) = row.shadow {
        paint_moved(row, row.zoom.into(), shadow.alpha(row.opacity), area, band);
    }
    paint_moved(row, 0, row.color.alpha(row.opacity), area, band);
}

/// Paints the glyphs `by` pixels down and to the right.
fn paint_moved(row: &GlyphRow, by: i32, ink: Ink, area: Area, band: &mut Band) {
    let (font, zoom, pixel) = (row.font, i32::from(row.zoom), band.encoding.encode(ink.color));
    let mut pen = Point::new(row.x + by, i32::from(row.y) + by);
    let mut indices = &row.indices.bytes[..row.indices.length.into()];
    loop {
        let index;
        (index, indices) = match (index_bytes(font), indices) {
            (2, [low, high, rest @ ..]) => (u16::from_le_bytes([*low, *high]), rest),
            (_, [index, rest @ ..]) => (u16::from(*index), rest),
            _ => return,
        };
        let glyph = &font.glyphs[usize::from(index)];
        let (left, top) =
            (pen.x + zoom * i32::from(glyph.left), pen.y + zoom * i32::from(glyph.top));
        let (width, height) = (zoom * i32::from(glyph.width), zoom * i32::from(glyph.height));
        let whole = Area::new(left, top, left + width, top + height);
        pen.x += zoom * i32::from(glyph.advance);
        let part = whole.intersection(area);
        if part.is_empty() {
            continue;
        }
        let strip = Strip::of(part, band.area);
        if zoom == 1 && ink.opacity == 255 && glyph.width <= 8 && strip.has_room(8, band.words) {
            let rows = &font.bitmap[(glyph.start as i32 + part.top - top) as usize..];
            let visible = (1u32 << part.width()) - 1;
            let rows = rows.iter().map(|&row| u32::from(row) >> (part.left - left) & visible);
            match band.is_packed {
                false => paint_small::<Unpacked>(rows, pixel, strip, band.words),
                true => paint_small::<Packed>(rows, pixel, strip, band.words),
            }
        } else {
            paint_runs(font, glyph, whole, zoom, ink, part, band);
        }
    }
}

/// The common case: opaque, at its own size, and at most eight pixels wide. Each of `rows` has a bit
/// for each pixel.
fn paint_small<S: Storage>(
    mut rows: impl Iterator<Item = u32>,
    pixel: u16,
    strip: Strip,
    band: &mut [u32],
) {
    // The runs of a packed strip may start one pixel before it.
    let (width, shift) = (8 + usize::from(S::IS_PACKED), usize::from(strip.splits_pair::<S>()));
    strip.for_each_row::<S>(width, band, |row| {
        let Some(bits) = rows.next().map(|bits| bits << shift) else { return };
        unrolled!(x in 9 => {
            // Most glyphs are narrow.
            if x == width || x == width - 3 && bits < 1 << x {
                return;
            }
            if bits & 1 << x != 0 {
                S::put(row, x, pixel);
            }
        });
    });
}

#[cold]
fn paint_runs(
    font: &Font,
    glyph: &Glyph,
    whole: Area,
    zoom: i32,
    ink: Ink,
    part: Area,
    band: &mut Band,
) {
    for y in (part.top - whole.top) / zoom..=(part.bottom - 1 - whole.top) / zoom {
        let inked = |x: i32| x < glyph.width.into() && font.is_inked(glyph, x as u8, y as u8);
        let (mut x, top) = (0, whole.top + y * zoom);
        while x < glyph.width.into() {
            let start = x;
            while inked(x) {
                x += 1;
            }
            let run = Area::new(whole.left + start * zoom, top, whole.left + x * zoom, top + zoom);
            if !run.intersection(part).is_empty() {
                band.fill(&run.intersection(part), ink);
            }
            x += 1;
        }
    }
}
