//! The hot loops: opaque and cut-out images with a palette, at their own size.
//!
//! An image is painted in upright strips, so that all the work of clipping is done once a strip and
//! a row is straight-line code.

use core::hint::black_box;

use bytemuck::must_cast_slice_mut;

use super::walk::Walk;
use super::{Band, Blit, blended, direct, unrolled};
use crate::graphics::{Image, Orientation};
use crate::math::Point;

/// The width of a strip that needs no test for its end.
const WIDE: usize = 16;

pub(super) fn paint<const BITS: usize, const CUTOUT: bool>(
    image: &Image,
    blit: &Blit,
    band: &mut Band,
) {
    if !blit.is_one_to_one() {
        return blended::paint_indexed(image, blit, band);
    }
    let (start, stride) = (band.index(blit.area.left, blit.area.top), band.stride());
    let is_plain = BITS == 8 && !CUTOUT && blit.orientation == Orientation::UPRIGHT;
    if is_plain && !band.palettes.has_room_for(image, blit) {
        return direct::paint_uncached(image, blit, band);
    }
    let table = band.palettes.table(BITS, image, blit, band.encoding);
    let (mut start, mut width) = (start, blit.area.width() as usize);
    let (pixels, rows) =
        (must_cast_slice_mut(band.words), (blit.area.height() as usize - 1) * stride);
    if blit.orientation.transposes() {
        return transposed::<BITS, CUTOUT>(
            image,
            blit,
            table,
            &mut pixels[start..start + rows + width],
            stride,
        );
    }

    let stored = image.stored();
    let (mut row, mut step) = (blit.skip.y, i32::from(image.layout.words_per_row));
    if blit.orientation.flips_y() {
        (row, step) = (stored.height - 1 - row, -step);
    }
    let first = row as usize * usize::from(image.layout.words_per_row);
    let source = Source::<BITS, CUTOUT>::new(image, first, step as usize, table);
    let flips = blit.orientation.flips_x();
    let mut edge = if flips { stored.width - blit.skip.x } else { blit.skip.x } as usize;
    // A cut-out a little short of one wide strip is painted as one, with its transparent padding.
    let padding = WIDE.wrapping_sub(width);
    if CUTOUT && BITS <= 4 && padding < 8 && width == stored.width as usize && stride >= WIDE {
        if flips && start >= padding {
            (start, edge, width) = (start - padding, WIDE, WIDE);
        } else if !flips && start + rows + WIDE <= pixels.len() {
            width = WIDE;
        }
    }
    let pixels = &mut pixels[start..start + rows + width];
    if flips {
        source.strips::<true>(edge, width, pixels, stride);
    } else {
        source.strips::<false>(edge, width, pixels, stride);
    }
}

struct Source<'a, const BITS: usize, const CUTOUT: bool> {
    words: &'a [u32],
    /// The start of the first row to paint, and the wrapping step to the next.
    first: usize,
    step: usize,
    table: &'a [u16],
    offset_mask: usize,
}

impl<'a, const BITS: usize, const CUTOUT: bool> Source<'a, BITS, CUTOUT> {
    /// The bits of an index's offset in the table, in bytes.
    const OFFSET_MASK: usize = ((1 << BITS) - 1) << 1;
    const PER_WORD: usize = 32 / BITS;
    /// The most pixels in a strip that is not wide.
    const NARROW: usize = if BITS == 8 { 4 } else { 8 };

    #[inline(always)]
    fn new(image: &Image, first: usize, step: usize, table: &'a [u16]) -> Self {
        // If the compiler sees the mask, it tests for zero first and takes an instruction more a pixel.
        let offset_mask = if CUTOUT { black_box(usize::MAX) & Self::OFFSET_MASK } else { 0 };
        Self { words: image.words, first, step, table: &table[..1 << BITS], offset_mask }
    }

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
                self.wide::<FLIP>(if FLIP { edge - WIDE } else { edge }, pixels, stride);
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

    /// Paints a wide strip, whose leftmost column in the image is `column`.
    #[inline(always)]
    fn wide<const FLIP: bool>(&self, column: usize, pixels: &mut [u16], stride: usize) {
        let (mut first, count) =
            (self.first + column / Self::PER_WORD, WIDE.div_ceil(Self::PER_WORD));
        let shift = if BITS == 1 { column % 32 } else { 0 };
        // With the last places worked out here, a row takes one test of each.
        let (Some(last_word), Some(last_row), mut at) =
            (self.words.len().checked_sub(count), pixels.len().checked_sub(WIDE), 0)
        else {
            return;
        };
        while at <= last_row && first <= last_word {
            let (row, words) = (&mut pixels[at..][..WIDE], &self.words[first..][..count]);
            unrolled!(nth in 4 => if nth < count {
                let word = words[nth % count] >> shift;
                'word: {
                    unrolled!(n in WIDE => if n < Self::PER_WORD {
                        let (x, rest) = ((nth * Self::PER_WORD + n) % WIDE, word >> (n * BITS % 32));
                        let is_painted = self.plot::<false>(rest, 0, 0, &mut row[if FLIP { WIDE - 1 - x } else { x }]);
                        // Cut-outs mostly end in transparency. The bit below is there for free.
                        if !is_painted && n + 1 < Self::PER_WORD && word >> (n * BITS % 32).saturating_sub(1) <= 1 {
                            break 'word;
                        }
                    });
                }
            });
            (at, first) = (at + stride, first.wrapping_add(self.step));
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
                    Some(pixel) if x < Self::NARROW => _ = self.plot::<FLIP>(bits, shift, x, pixel),
                    _ => break 'row,
                });
            }
            let Some(rest) = pixels.get_mut(stride..) else { return };
            (pixels, word) = (rest, word.wrapping_add(self.step));
        }
    }

    /// Paints the `nth` pixel of `word` after the first `shift` bits, counted from the top if flipped.
    /// Returns whether it shows.
    #[inline(always)]
    fn plot<const FLIP: bool>(&self, word: u32, shift: usize, nth: usize, pixel: &mut u16) -> bool {
        let bits = if FLIP {
            word << shift >> (32 - (nth + 1) * BITS)
        } else {
            word >> shift >> (nth * BITS)
        };
        let offset =
            (bits << 1) as usize & if CUTOUT { self.offset_mask } else { Self::OFFSET_MASK };
        if !CUTOUT || offset != 0 {
            *pixel = self.table[offset / 2];
        }
        !CUTOUT || offset != 0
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
    let source = Source::<BITS, CUTOUT>::new(image, 0, 0, table);
    let pitch = Point::new(BITS as i32, 32 * i32::from(image.layout.words_per_row));
    let Walk { mut first, across, down } =
        Walk::new(image.stored().size(), pitch, blit.orientation, blit.skip);
    for row in pixels.chunks_mut(stride) {
        let (mut word, shift) = (first as usize / 32, first as usize % 32);
        for pixel in &mut row[..blit.area.width() as usize] {
            source.plot::<false>(source.words[word], shift, 0, pixel);
            word = word.wrapping_add((across >> 5) as usize);
        }
        first = first.wrapping_add(down);
    }
}
