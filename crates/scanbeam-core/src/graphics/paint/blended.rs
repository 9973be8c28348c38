//! Paints images with a palette and partial alpha, at their own size: soft shadows and lights.

use bytemuck::{must_cast_slice, must_cast_slice_mut};

use super::images::sample_indexed;
use super::{Band, Blit};
use crate::graphics::Image;

pub(super) fn paint<const BITS: usize>(image: &Image, blit: &Blit, band: &mut Band) {
    if !blit.is_one_to_one() {
        return sample_indexed::<BITS>(image, blit, band);
    }
    let (start, stride) = (band.index(blit.area.left, blit.area.top), band.stride());
    let (encoding, colors) = (band.encoding, image.palette.colors().len());
    let table = &band.palettes.table::<BITS>(blit.colors, colors, blit.tint, encoding)[..1 << BITS];
    let pixels: &mut [u16] = must_cast_slice_mut(band.words);

    let (stored, turn, pitch) =
        (image.stored(), blit.orientation, usize::from(image.layout.words_per_row));
    let (words, alphas) = image.words.split_at(pitch * stored.height as usize);
    let alphas: &[u8] = must_cast_slice(alphas);
    // Places in the image are counted in bits, so that every orientation is just two steps.
    let (mut across, mut down) = (BITS as i32, 32 * pitch as i32);
    if turn.transposes() {
        (across, down) = (down, across);
    }
    let (size, mut first) = (turn.size(stored.size()), 0);
    if turn.flips_x() {
        (first, across) = (first + (size.width - 1) * across, -across);
    }
    if turn.flips_y() {
        (first, down) = (first + (size.height - 1) * down, -down);
    }
    first += blit.skip.x * across + blit.skip.y * down;

    // Shadows mostly fall on flat colour, so the last few blends are kept.
    let mut recent = [(u32::MAX, 0u16); 8];
    for row in 0..blit.area.height() {
        let mut bit = first + row * down;
        for pixel in &mut pixels[start + row as usize * stride..][..blit.area.width() as usize] {
            let index = (words[bit as usize / 32] >> (bit & 31)) as usize & ((1 << BITS) - 1);
            bit += across;
            let alpha = alphas[index];
            if alpha == 0 {
                continue;
            }
            if alpha == 255 {
                *pixel = table[index];
                continue;
            }
            let (key, entry) = ((index as u32) << 16 | u32::from(*pixel), &mut recent[index % 8]);
            if entry.0 != key {
                *entry = (key, encoding.blend(*pixel, table[index], alpha));
            }
            *pixel = entry.1;
        }
    }
}
