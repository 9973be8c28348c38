use super::face::{Face, INK, RawGlyph};
use crate::error::Outcome;
use crate::limits::{self, Budget};
use crate::picture::{Picture, Pixel};
use ab_glyph::{Font, FontRef, ScaleFont};
use std::collections::{BTreeMap, BTreeSet};

/// Draws an outline font at `size` pixels to the em. A pixel is inked if half of it is covered.
pub(super) fn read(bytes: &[u8], size: u8, wanted: Option<BTreeSet<char>>) -> Outcome<Face> {
    let font = FontRef::try_from_slice(bytes).or(Err("is cut off or no TrueType font"))?;
    let units = font.units_per_em().ok_or("has no valid em size")?;
    let font = font.as_scaled(f32::from(size) * font.height_unscaled() / units);
    let ascent = font.ascent().round().clamp(-999.0, 999.0) as i32;
    let (mut drawings, mut budget) = (BTreeMap::new(), Budget::new(limits::PIXELS, "pixels"));
    for character in wanted.unwrap_or_else(|| (' '..='~').chain('\u{A0}'..='ÿ').collect()) {
        let glyph = font.scaled_glyph(character);
        if glyph.id.0 == 0 {
            continue;
        }
        let advance = font.h_advance(glyph.id).round() as i32;
        let mut drawing = RawGlyph { picture: Picture::default(), left: 0, top: 0, advance };
        if let Some(outline) = font.outline_glyph(glyph) {
            let bounds = outline.px_bounds();
            let (width, height) = (bounds.width() as u32, bounds.height() as u32);
            budget.spend(u64::from(width) * u64::from(height))?;
            let mut pixels = vec![Pixel::CLEAR; (width * height) as usize];
            outline.draw(|x, y, coverage| {
                if coverage >= 0.5 {
                    pixels[(y * width + x) as usize] = INK;
                }
            });
            drawing.picture = Picture { width, height, pixels, anchor: None };
            (drawing.left, drawing.top) = (bounds.min.x as i32, ascent + bounds.min.y as i32);
        }
        drawings.insert(character, drawing);
    }
    if drawings.values().all(|drawing| drawing.picture.pixels.is_empty()) {
        return Err("has no outlines for these characters; is it cut off, or a bitmap font?".into());
    }
    Ok(Face { drawings, line_height: (font.height() + font.line_gap()).round() as i32 })
}
