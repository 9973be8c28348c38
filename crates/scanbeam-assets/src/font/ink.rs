//! Decides which pixels of a font's picture are ink. Glyphs have no colours of their own.

use super::face::INK;
use crate::picture::{Picture, Pixel};

/// Beside pixels at least this bright, those darker than [`SHADOW`] are an outline or a shadow.
const BRIGHT: u8 = 160;
const SHADOW: u8 = 80;

/// The picture with every pixel either [`INK`] or clear.
pub fn mask(mut picture: Picture) -> Picture {
    let mut counts = vec![0u32; 1 << 16];
    let mut has_holes = false;
    for pixel in &picture.pixels {
        has_holes |= pixel.alpha() < 128;
        counts[pixel.color() as usize] += (pixel.alpha() >= 128) as u32;
    }
    let rgb = |color: usize| Pixel(color as u32).rgba();
    let mut inks = Vec::from_iter((0..counts.len()).filter(|&color| counts[color] > 0));
    if !has_holes {
        // The commonest colour is the paper.
        let paper = rgb(inks.iter().copied().max_by_key(|&color| counts[color]).unwrap_or(0));
        let contrast = |color: usize| (0..3).map(|n| rgb(color)[n].abs_diff(paper[n])).max();
        let most = inks.iter().filter_map(|&color| contrast(color)).max().unwrap_or(0);
        inks.retain(|&color| contrast(color) > Some(most / 2));
    }
    let brightness = |color: usize| rgb(color).into_iter().max().unwrap_or(0);
    if inks.iter().any(|&color| brightness(color) >= BRIGHT) {
        inks.retain(|&color| brightness(color) >= SHADOW);
    }
    let mut is_ink = vec![false; counts.len()];
    inks.into_iter().for_each(|color| is_ink[color] = true);
    for pixel in &mut picture.pixels {
        let inked = pixel.alpha() >= 128 && is_ink[pixel.color() as usize];
        *pixel = if inked { INK } else { Pixel::CLEAR };
    }
    picture
}
