//! The usual scaled sprite, quickly: a cut-out with a palette that is not turned.
//!
//! Each row of the band shows one row of the image. That is read a word at a time, and a word with
//! nothing in it is stepped over.

use bytemuck::must_cast_slice_mut;

use super::sampler::Sampler;
use super::{Band, Table};
use crate::graphics::rays::Rays;
use crate::graphics::{Depth, Image, Transparency};
use crate::math::Area;

impl Sampler<'_> {
    /// Paints `area` and returns true, if `image` is such a sprite.
    #[inline(never)]
    pub(super) fn paint_scaled(
        &self,
        image: &Image,
        rays: &Rays,
        area: Area,
        band: &mut Band,
    ) -> bool {
        let Rays::Affine(rays) = rays else { return false };
        let (layout, width) = (image.layout, area.width());
        let [step, slope] = rays.at(area.left, area.top).step;
        let is_usual = (slope, self.opacity, self.repeats) == (0, 255, false)
            && layout.depth != Depth::Sixteen
            && !image.is_opaque()
            && layout.transparency != Transparency::Blended;
        // A longer ray could wrap round, and meet the image twice.
        if !is_usual || step == 0 || step.checked_mul(width).is_none() {
            return false;
        }
        let (bits, words_per_row) = (layout.depth as usize, usize::from(layout.words_per_row));
        let (start, stride) = (band.index(area.left, area.top), band.stride());
        let wanted = Table { image, bits, colors: self.colors, tint: self.tint };
        let table = band.palettes.table(wanted, band.encoding);
        let reader = Reader {
            table,
            bits_log: bits.ilog2(),
            step,
            pixels_a_texel: u32::MAX / step.unsigned_abs(),
        };
        let stored = Area::of(image.stored());
        let shown = stored.intersection(self.bounds);
        let rows = must_cast_slice_mut::<_, u16>(band.words)[start..].chunks_mut(stride);
        for (y, row) in (area.top..area.bottom).zip(rows) {
            let ray = rays.at(area.left, y);
            if !(shown.top..shown.bottom).contains(&ray.texel().y) {
                continue;
            }
            let is_shown = |&x: &i32| (shown.left..shown.right).contains(&ray.after(x).texel().x);
            let (Some(first), Some(last)) = ((0..width).find(is_shown), (0..width).rfind(is_shown))
            else {
                continue;
            };
            let words = &image.words[(ray.texel().y - stored.top) as usize * words_per_row..];
            let x = ray.after(first).at[0] - (stored.left << 16);
            reader.paint(words, x as u32, &mut row[first as usize..last as usize + 1]);
        }
        true
    }
}

/// Reads rows of one image at one scale.
struct Reader<'a> {
    /// It has an entry for every index.
    table: &'a [u16],
    bits_log: u32,
    step: i32,
    /// With 16 fraction bits, rounded down.
    pixels_a_texel: u32,
}

impl Reader<'_> {
    /// `x` is the first pixel's point in `words`. All the pixels lie in their row.
    #[inline(always)]
    fn paint(&self, words: &[u32], mut x: u32, mut pixels: &mut [u16]) {
        let Self { table, bits_log, step, pixels_a_texel } = *self;
        let mask = table.len().checked_sub(1).expect("a table has colours");
        let word_shift = 21 - bits_log;
        let (in_word, backwards) = ((1 << word_shift) - 1, (step >> 31).cast_unsigned());
        while !pixels.is_empty() {
            let (word, to_edge) = (words[(x >> word_shift) as usize], (!x ^ backwards) & in_word);
            let count = ((u64::from(to_edge) * u64::from(pixels_a_texel)) >> 32) as usize + 1;
            let run;
            (run, pixels) = pixels.split_at_mut(count.min(pixels.len()));
            if word == 0 {
                x = x.wrapping_add_signed(step.wrapping_mul(count as i32));
                continue;
            }
            for pixel in run {
                let index = word.wrapping_shr(x >> 16 << bits_log) as usize & mask;
                if index != 0 {
                    *pixel = table[index];
                }
                x = x.wrapping_add_signed(step);
            }
        }
    }
}
