//! The hot loops: opaque and cut-out images with a palette, at their own size.
//!
//! An image is painted in upright strips. Clipping is then worked out once a strip, and each row of a
//! strip is straight-line code: shift an index out of a word, look it up, store it.

use bytemuck::must_cast_slice_mut;

use super::walk::Walk;
use super::{Band, Blit, blended, direct, unrolled};
use crate::graphics::{Image, Orientation};
use crate::math::Point;

/// The width of a wide strip, whose rows need no test for their end.
const WIDE: usize = 16;

pub(super) fn paint<const BITS: usize, const CUTOUT: bool>(
    image: &Image,
    blit: &Blit,
    band: &mut Band,
) {
    if !blit.is_one_to_one() {
        return blended::paint_indexed(image, blit, band);
    }
    let is_photo = BITS == 8 && !CUTOUT && blit.orientation == Orientation::UPRIGHT;
    if is_photo && !band.palettes.has_room_for(blit.table_for(image, BITS)) {
        return direct::paint_uncached(image, blit, band);
    }
    let (start, stride) = (band.index(blit.area.left, blit.area.top), band.stride());
    let table = band.palettes.table(blit.table_for(image, BITS), band.encoding);
    let (width, height) = (blit.area.width() as usize, blit.area.height() as usize);
    let target = Target { start, width, last_row: (height - 1) * stride, stride };
    let pixels = must_cast_slice_mut(band.words);
    if blit.orientation.transposes() {
        paint_transposed::<BITS, CUTOUT>(image, blit, table, target.of(pixels), stride);
    } else if blit.orientation.flips_x() {
        Rows::<BITS, CUTOUT, true>::new(image, blit, table).paint(image, blit, target, pixels);
    } else {
        Rows::<BITS, CUTOUT, false>::new(image, blit, table).paint(image, blit, target, pixels);
    }
}

/// Where a blit lies among a band's pixels.
#[derive(Clone, Copy)]
struct Target {
    start: usize,
    width: usize,
    /// From the first row to the last.
    last_row: usize,
    stride: usize,
}

impl Target {
    /// The pixels from its first to its last.
    fn of(self, pixels: &mut [u16]) -> &mut [u16] {
        &mut pixels[self.start..self.start + self.last_row + self.width]
    }
}

/// The rows of an image that a blit shows. If `FLIP`, they are read from right to left.
struct Rows<'a, const BITS: usize, const CUTOUT: bool, const FLIP: bool> {
    words: &'a [u32],
    /// The word that the first row starts at, and the step to the next, which is negative upside down.
    first: usize,
    step: isize,
    colors: Colors<'a, BITS, CUTOUT>,
}

impl<'a, const BITS: usize, const CUTOUT: bool, const FLIP: bool> Rows<'a, BITS, CUTOUT, FLIP> {
    const PER_WORD: usize = 32 / BITS;
    /// The most pixels in a narrow strip. They all come from one word.
    const NARROW: usize = if BITS == 8 { 4 } else { 8 };

    fn new(image: &Image, blit: &Blit, table: &'a [u16]) -> Self {
        let pitch = i32::from(image.layout.words_per_row);
        let (row, step) = match blit.orientation.flips_y() {
            false => (blit.skip.y, pitch),
            true => (image.stored().height - 1 - blit.skip.y, -pitch),
        };
        let (first, step) = ((row * pitch) as usize, step as isize);
        Self { words: image.words, first, step, colors: Colors::new(table) }
    }

    fn paint(&self, image: &Image, blit: &Blit, mut target: Target, pixels: &mut [u16]) {
        let stored_width = image.stored().width as usize;
        // The boundary between two columns of the image that the next strip starts from.
        let mut edge =
            if FLIP { stored_width - blit.skip.x as usize } else { blit.skip.x as usize };
        if target.width == stored_width
            && let Some(padded) = Self::padded(target, pixels.len())
        {
            (target, edge) = (padded, if FLIP { WIDE } else { 0 });
        }
        let (mut width, mut pixels) = (target.width, target.of(pixels));
        loop {
            // How many pixels of the strip's first word lie behind the edge.
            let behind = if FLIP { edge.wrapping_neg() } else { edge } % Self::PER_WORD;
            let count = if width >= WIDE && behind % WIDE == 0 {
                self.paint_wide(if FLIP { edge - WIDE } else { edge }, pixels, target.stride);
                WIDE
            } else {
                let count = width.min(Self::NARROW - behind % Self::NARROW);
                let column = if FLIP { edge - 1 } else { edge };
                self.paint_narrow(column, behind, count, pixels, target.stride);
                count
            };
            if count == width {
                return;
            }
            edge = if FLIP { edge - count } else { edge + count };
            (width, pixels) = (width - count, &mut pixels[count..]);
        }
    }

    /// Stored rows end in zeros, which a cut-out does not show. So one that is a little short of a
    /// wide strip can be painted as one, if that stays among the band's `length` pixels.
    fn padded(target: Target, length: usize) -> Option<Target> {
        let padding = WIDE.checked_sub(target.width).filter(|&padding| padding < 8)?;
        let start = if FLIP { target.start.checked_sub(padding)? } else { target.start };
        let fits = target.stride >= WIDE && start + target.last_row + WIDE <= length;
        (CUTOUT && BITS <= 4 && fits).then_some(Target { start, width: WIDE, ..target })
    }

    /// Paints the wide strip whose leftmost column in the image is `column`.
    fn paint_wide(&self, column: usize, pixels: &mut [u16], stride: usize) {
        let (mut first, count) =
            (self.first + column / Self::PER_WORD, WIDE.div_ceil(Self::PER_WORD));
        // Only at one bit does a word hold two strips.
        let shift = if BITS == 1 { column % 32 } else { 0 };
        // With the last places worked out here, a row takes one test of each.
        let Some(last_word) = self.words.len().checked_sub(count) else { return };
        let Some(last_row) = pixels.len().checked_sub(WIDE) else { return };
        let mut at = 0;
        while at <= last_row && first <= last_word {
            let (row, words) = (&mut pixels[at..][..WIDE], &self.words[first..][..count]);
            unrolled!(nth in 4 => if let Some(word) = words.get(nth) {
                self.paint_word(word >> shift, nth * Self::PER_WORD, row);
            });
            (at, first) = (at + stride, first.wrapping_add_signed(self.step));
        }
    }

    /// Paints the pixels of one word, the first of which is in column `first` of a wide strip.
    #[inline(always)]
    fn paint_word(&self, word: u32, first: usize, row: &mut [u16]) {
        'word: {
            unrolled!(n in WIDE => if n < Self::PER_WORD {
                let (rest, column) = (word >> (n * BITS % 32), first + n);
                let pixel = &mut row[if FLIP { WIDE - 1 - column } else { column }];
                // A cut-out's rows mostly end in transparency.
                if !self.colors.plot(rest, pixel) && n + 1 < Self::PER_WORD && rest == 0 {
                    break 'word;
                }
            });
        }
    }

    /// Paints `count` columns from `column` on, which has `behind` pixels before it in its word.
    fn paint_narrow(
        &self,
        column: usize,
        behind: usize,
        count: usize,
        mut pixels: &mut [u16],
        stride: usize,
    ) {
        let mut word = self.first + column / Self::PER_WORD;
        while let Some(row) = pixels.get_mut(..count.max(1)) {
            let bits = self.words[word];
            let bits = if FLIP { bits << (behind * BITS) } else { bits >> (behind * BITS) };
            'row: {
                unrolled!(x in 8 => {
                    let Some(pixel) = row.get_mut(x).filter(|_| x < Self::NARROW) else { break 'row };
                    let shift = if FLIP { 32 - (x + 1) * BITS } else { x * BITS };
                    self.colors.plot(bits >> shift, pixel);
                });
            }
            let Some(later) = pixels.get_mut(stride..) else { return };
            (pixels, word) = (later, word.wrapping_add_signed(self.step));
        }
    }
}

/// Paints each row of the band from a column of the image.
#[inline(never)]
fn paint_transposed<const BITS: usize, const CUTOUT: bool>(
    image: &Image,
    blit: &Blit,
    table: &[u16],
    pixels: &mut [u16],
    stride: usize,
) {
    let (words, colors) = (image.words, Colors::<BITS, CUTOUT>::new(table));
    let pitch = Point::new(BITS as i32, 32 * i32::from(image.layout.words_per_row));
    let Walk { mut first, across, down } =
        Walk::new(image.stored().size(), pitch, blit.orientation, blit.skip);
    for row in pixels.chunks_mut(stride) {
        let (mut word, shift) = (first as usize / 32, first as usize % 32);
        for pixel in &mut row[..blit.area.width() as usize] {
            colors.plot(words[word] >> shift, pixel);
            word = word.wrapping_add_signed((across >> 5) as isize);
        }
        first = first.wrapping_add(down);
    }
}

/// An encoded colour for every index.
struct Colors<'a, const BITS: usize, const CUTOUT: bool> {
    table: &'a [u16],
}

impl<'a, const BITS: usize, const CUTOUT: bool> Colors<'a, BITS, CUTOUT> {
    fn new(table: &'a [u16]) -> Self {
        Self { table: &table[..1 << BITS] }
    }

    /// Paints the index in the lowest bits of `bits`, and returns whether it shows.
    #[inline(always)]
    fn plot(&self, bits: u32, pixel: &mut u16) -> bool {
        let index = bits as usize & ((1 << BITS) - 1);
        let shows = !CUTOUT || index != 0;
        if shows {
            *pixel = self.table[index];
        }
        shows
    }
}
