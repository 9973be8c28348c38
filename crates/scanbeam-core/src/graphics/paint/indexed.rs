//! The hot loops: opaque and cut-out images with a palette, at their own size.
//!
//! An image is painted in upright strips, so that all the work of clipping is done once a strip and
//! a row is straight-line code.

use bytemuck::must_cast_slice_mut;

use super::images::{paint_uncached, sample_indexed};
use super::{Band, Blit, unrolled};
use crate::graphics::{Image, Orientation};

/// The width of a strip that needs no test for its end.
const WIDE: usize = 16;

pub(super) fn paint<const BITS: usize, const CUTOUT: bool>(
    image: &Image,
    blit: &Blit,
    band: &mut Band,
) {
    if !blit.is_one_to_one() {
        return sample_indexed::<BITS>(image, blit, band);
    }
    let (start, stride) = (band.index(blit.area.left, blit.area.top), band.stride());
    let colors = image.palette.colors().len();
    let is_plain = BITS == 8 && !CUTOUT && blit.orientation == Orientation::UPRIGHT;
    if is_plain && !band.palettes.has_room_for(blit.colors, colors, blit.tint) {
        return paint_uncached(image, blit, band);
    }
    let table = band.palettes.table::<BITS>(blit.colors, colors, blit.tint, band.encoding);
    let (width, height) = (blit.area.width() as usize, blit.area.height() as usize);
    let pixels = &mut must_cast_slice_mut(band.words)[start..start + (height - 1) * stride + width];
    if blit.orientation.transposes() {
        return transposed::<BITS, CUTOUT>(image, blit, table, pixels, stride);
    }

    let stored = image.stored();
    let (mut row, mut step) = (blit.skip.y, i32::from(image.words_per_row));
    if blit.orientation.flips_y() {
        (row, step) = (stored.height - 1 - row, -step);
    }
    let source = Source::<BITS, CUTOUT> {
        words: image.words,
        first: row as usize * usize::from(image.words_per_row),
        step: step as usize,
        table,
    };
    if blit.orientation.flips_x() {
        source.strips::<true>((stored.width - blit.skip.x) as usize, width, pixels, stride);
    } else {
        source.strips::<false>(blit.skip.x as usize, width, pixels, stride);
    }
}

struct Source<'a, const BITS: usize, const CUTOUT: bool> {
    words: &'a [u32],
    /// The start of the first row to paint, and the wrapping step to the next.
    first: usize,
    step: usize,
    table: &'a [u16],
}

impl<const BITS: usize, const CUTOUT: bool> Source<'_, BITS, CUTOUT> {
    const PER_WORD: usize = 32 / BITS;
    /// The most pixels in a strip that is not wide.
    const NARROW: usize = if BITS == 8 { 4 } else { 8 };

    /// Paints `width` columns. They start at the boundary `edge` and run right, or left if flipped.
    #[inline(always)]
    fn strips<const FLIP: bool>(
        &self,
        mut edge: usize,
        mut width: usize,
        mut pixels: &mut [u16],
        stride: usize,
    ) {
        loop {
            let column = if FLIP { edge - 1 } else { edge };
            let word = self.first + column / Self::PER_WORD;
            // How many pixels of that word lie behind the edge.
            let behind = if FLIP { edge.wrapping_neg() } else { edge } % Self::PER_WORD;
            let count = if width >= WIDE && behind % WIDE == 0 {
                self.wide::<FLIP>(word, behind * BITS, pixels, stride);
                WIDE
            } else {
                let count = width.min(Self::NARROW - behind % Self::NARROW);
                self.narrow::<FLIP>(word, behind * BITS, count, pixels, stride);
                count
            };
            if count == width {
                return;
            }
            edge = if FLIP { edge - count } else { edge + count };
            (width, pixels) = (width - count, &mut pixels[count..]);
        }
    }

    #[inline(always)]
    fn wide<const FLIP: bool>(
        &self,
        word: usize,
        shift: usize,
        mut pixels: &mut [u16],
        stride: usize,
    ) {
        let count = WIDE.div_ceil(Self::PER_WORD);
        let mut first = if FLIP { word + 1 - count } else { word };
        let shift = if BITS == 1 { shift } else { 0 };
        while let Some(row) = pixels.first_chunk_mut::<WIDE>() {
            let words = &self.words[first..][..count];
            for (x, pixel) in row.iter_mut().enumerate() {
                let nth = x / Self::PER_WORD;
                let word = words[if FLIP { count - 1 - nth } else { nth }];
                self.plot::<FLIP>(word, shift, x % Self::PER_WORD, pixel);
            }
            let Some(rest) = pixels.get_mut(stride..) else { return };
            (pixels, first) = (rest, first.wrapping_add(self.step));
        }
    }

    #[inline(always)]
    fn narrow<const FLIP: bool>(
        &self,
        mut word: usize,
        shift: usize,
        count: usize,
        mut pixels: &mut [u16],
        stride: usize,
    ) {
        while let Some(row) = pixels.get_mut(..count.max(1)) {
            let bits = self.words[word];
            'row: {
                unrolled!(x in 8 => match row.get_mut(x) {
                    Some(pixel) if x < Self::NARROW => self.plot::<FLIP>(bits, shift, x, pixel),
                    _ => break 'row,
                });
            }
            let Some(rest) = pixels.get_mut(stride..) else { return };
            (pixels, word) = (rest, word.wrapping_add(self.step));
        }
    }

    /// Paints the `nth` pixel of `word` after the first `shift` bits, counted from the top if flipped.
    #[inline(always)]
    fn plot<const FLIP: bool>(&self, word: u32, shift: usize, nth: usize, pixel: &mut u16) {
        let bits = if FLIP {
            word << shift >> (32 - (nth + 1) * BITS)
        } else {
            word >> shift >> (nth * BITS)
        };
        let index = bits as usize & ((1 << BITS) - 1);
        if !CUTOUT || index != 0 {
            *pixel = self.table[index];
        }
    }
}

/// Paints each row of the band from a column of the image.
#[inline(never)]
fn transposed<const BITS: usize, const CUTOUT: bool>(
    image: &Image,
    blit: &Blit,
    table: &[u16],
    pixels: &mut [u16],
    stride: usize,
) {
    let (stored, turn) = (image.stored(), blit.orientation);
    let source = Source::<BITS, CUTOUT> {
        words: image.words,
        first: 0,
        step: 0,
        table: &table[..1 << BITS],
    };
    let pitch = i32::from(image.words_per_row);
    let (row, step) = if turn.flips_x() {
        (stored.height - 1 - blit.skip.x, -pitch)
    } else {
        (blit.skip.x, pitch)
    };
    for (y, out) in (blit.skip.y..).zip(pixels.chunks_mut(stride)) {
        let column = if turn.flips_y() { stored.width - 1 - y } else { y } as usize;
        let mut word = (row * pitch) as usize + column * BITS / 32;
        for pixel in &mut out[..blit.area.width() as usize] {
            source.plot::<false>(source.words[word], column * BITS % 32, 0, pixel);
            word = word.wrapping_add(step as usize);
        }
    }
}
