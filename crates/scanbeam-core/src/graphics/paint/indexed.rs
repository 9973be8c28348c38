//! The hot loops: opaque and cut-out images with a palette, at their own size.
//!
//! An image is painted in upright strips, so that clipping is worked out once a strip. For each
//! pixel of a strip, what is left is to shift an index out of a word, look it up and store it.

use super::colors::Colors;
use super::storage::{Packed, Storage, Strip, Unpacked};
use super::walk::Walk;
use super::{Band, Blit, blended, direct, unrolled};
use crate::graphics::{Image, Orientation};
use crate::math::Point;

/// The width of a wide strip, whose rows are painted by straight-line code.
const WIDE: usize = 16;

pub(super) fn paint<const BITS: usize, const CUTOUT: bool>(
    image: &Image,
    blit: &Blit,
    band: &mut Band,
) {
    if !blit.is_one_to_one() {
        return blended::paint_indexed(image, blit, band);
    }
    let wanted = blit.table_for(image, BITS);
    let is_photo = BITS == 8 && !CUTOUT && blit.orientation == Orientation::UPRIGHT;
    if is_photo && !band.palettes.has_room_for(wanted) {
        return direct::paint_uncached(image, blit, band);
    }
    let table = band.palettes.table(wanted, band.encoding);
    let (strip, words) = (Strip::of(blit.area, band.area), &mut *band.words);
    let rows = Rows::<BITS, CUTOUT>::new(image, blit, table);
    // Images of 8 bits never meet a packed band, which leaves that code out.
    match (BITS < 8 && band.is_packed, blit.orientation.transposes()) {
        (false, false) => rows.paint::<Unpacked>(strip, words),
        (true, false) => rows.paint::<Packed>(strip, words),
        (false, true) => paint_columns::<BITS, CUTOUT, Unpacked>(image, blit, table, strip, words),
        (true, true) => paint_columns::<BITS, CUTOUT, Packed>(image, blit, table, strip, words),
    }
}

/// Paints each row of the band from a column of the image.
#[inline(never)]
fn paint_columns<const BITS: usize, const CUTOUT: bool, S: Storage>(
    image: &Image,
    blit: &Blit,
    table: &[u16],
    strip: Strip,
    band: &mut [u32],
) {
    let (colors, splits_pair) = (Colors::<BITS, CUTOUT>::new(table), strip.splits_pair::<S>());
    let pitch = Point::new(BITS as i32, 32 * i32::from(image.layout.words_per_row));
    let Walk { mut first, across, down } =
        Walk::new(image.stored().size(), pitch, blit.orientation, blit.skip);
    strip.for_each_row::<S>(blit.area.width() as usize + usize::from(splits_pair), band, |run| {
        let (mut word, shift) = (first as usize / 32, first as usize % 32);
        first = first.wrapping_add(down);
        colors.plot_run::<S>(run, splits_pair, || {
            let index = image.words[word] >> shift;
            word = word.wrapping_add_signed((across >> 5) as isize);
            index
        });
    });
}

/// The part of an image that is still to be painted.
struct Rows<'a, const BITS: usize, const CUTOUT: bool> {
    words: &'a [u32],
    table: &'a [u16],
    /// The word that the first row is read from first, and the step to the next row's, which is
    /// negative upside down.
    first: usize,
    step: isize,
    /// Whether rows are read from their last word back, with each word mirrored.
    is_mirrored: bool,
    /// How many indices of a row come before the next column's, and how many columns are left.
    column: usize,
    width: usize,
    /// Whether those are all the columns that the image stores.
    is_whole: bool,
}

impl<'a, const BITS: usize, const CUTOUT: bool> Rows<'a, BITS, CUTOUT> {
    const PER_WORD: usize = 32 / BITS;
    /// The words that a row of a wide strip comes from.
    const WIDE_WORDS: usize = WIDE.div_ceil(Self::PER_WORD);

    fn new(image: &Image, blit: &Blit, table: &'a [u16]) -> Self {
        let (stored, pitch) = (image.stored(), i32::from(image.layout.words_per_row));
        let (row, step) = match blit.orientation.flips_y() {
            false => (blit.skip.y, pitch),
            true => (stored.height - 1 - blit.skip.y, -pitch),
        };
        let (mut first, mut column) = ((row * pitch) as usize, blit.skip.x as usize);
        if blit.orientation.flips_x() {
            // The zeros that fill up a row's last word then come first.
            first += (stored.width as usize - 1) / Self::PER_WORD;
            column += (stored.width as usize).wrapping_neg() % Self::PER_WORD;
        }
        Self {
            words: image.words,
            table,
            first,
            step: step as isize,
            is_mirrored: blit.orientation.flips_x(),
            column,
            width: blit.area.width() as usize,
            is_whole: blit.area.width() == stored.width,
        }
    }

    /// Paints strip after strip. The first starts where `strip` does.
    fn paint<S: Storage>(mut self, mut strip: Strip, band: &mut [u32]) {
        self.widen(&mut strip, band);
        loop {
            let passed = self.column % Self::PER_WORD;
            let mut count = WIDE;
            if self.width >= WIDE && passed.is_multiple_of(WIDE) {
                self.paint_wide::<S>(strip, band);
            } else {
                count = self.width.min(Self::PER_WORD - passed);
                self.paint_narrow::<S>(count, strip, band);
            }
            if count == self.width {
                return;
            }
            (self.column, self.width) = (self.column + count, self.width - count);
            strip.start += count;
        }
    }

    /// Stored rows are filled up with zeros, which a cut-out does not show. So one that is a little
    /// short of a wide strip can be painted as one, if that stays inside the band's memory.
    fn widen(&mut self, strip: &mut Strip, band: &[u32]) {
        let shortest = WIDE + 1 - Self::PER_WORD.min(8);
        if CUTOUT
            && self.is_whole
            && (shortest..WIDE).contains(&self.width)
            && let Some(start) = strip.start.checked_sub(self.column % WIDE)
            && (Strip { start, ..*strip }).has_room(WIDE, band)
        {
            (strip.start, self.column, self.width) = (start, self.column / WIDE * WIDE, WIDE);
        }
    }

    /// Where the first row has the `count` words from the next column's on.
    fn place(&self, count: usize) -> usize {
        let passed = self.column / Self::PER_WORD;
        if self.is_mirrored { self.first + 1 - passed - count } else { self.first + passed }
    }

    /// Paints the next [`WIDE`] columns.
    fn paint_wide<S: Storage>(&self, strip: Strip, band: &mut [u32]) {
        let colors = Colors::<BITS, CUTOUT>::new(self.table);
        let (mut place, splits_pair) = (self.place(Self::WIDE_WORDS), strip.splits_pair::<S>());
        // With the last place worked out here, a row takes one test.
        let Some(last) = self.words.len().checked_sub(Self::WIDE_WORDS) else { return };
        // A packed band has memory to spare at its end, so its runs can be a pair too long.
        strip.for_each_row::<S>(WIDE + 2 * usize::from(S::IS_PACKED), band, |mut run| {
            assert!(place <= last);
            let stored = &self.words[place..][..Self::WIDE_WORDS];
            place = place.wrapping_add_signed(self.step);
            let mut words = [Indices::<BITS>(0); 4];
            unrolled!(n in Self::WIDE_WORDS => words[n] = Indices(stored[n]));
            if self.is_mirrored {
                unrolled!(n in Self::WIDE_WORDS => {
                    words[Self::WIDE_WORDS - 1 - n] = Indices(stored[n]).mirrored();
                });
            }
            // Only at one bit does a word hold two strips.
            if BITS == 1 {
                words[0] = words[0].skip(self.column % Self::PER_WORD);
            }
            // After a pixel that ends a pair, the others move up. They are whole pairs but for the last.
            if splits_pair {
                colors.plot::<S>(words[0].nth(0), run, 1);
                (words[0], words[1]) = (words[0].pull_from(words[1]), words[1].skip(1));
                run = &mut run[S::length(2)..];
            }
            unrolled!(quad in WIDE / 4 => {
                let x = 4 * quad;
                let indices = words[x / Self::PER_WORD].skip(x % Self::PER_WORD);
                // A cut-out's rows mostly start and end in transparency.
                if !CUTOUT || !indices.are_zero(4) {
                    colors.plot_pair::<S>([indices.nth(0), indices.nth(1)], run, x);
                    if splits_pair && x + 4 == WIDE {
                        colors.plot::<S>(indices.nth(2), run, x + 2);
                    } else {
                        colors.plot_pair::<S>([indices.nth(2), indices.nth(3)], run, x + 2);
                    }
                }
            });
        });
    }

    /// Paints the next `count` columns, which lie in one word.
    fn paint_narrow<S: Storage>(&self, count: usize, strip: Strip, band: &mut [u32]) {
        let colors = Colors::<BITS, CUTOUT>::new(self.table);
        let (mut place, splits_pair) = (self.place(1), strip.splits_pair::<S>());
        strip.for_each_row::<S>(count + usize::from(splits_pair), band, |run| {
            let stored = Indices::<BITS>(self.words[place]);
            place = place.wrapping_add_signed(self.step);
            let word = if self.is_mirrored { stored.mirrored() } else { stored };
            let mut indices = word.skip(self.column % Self::PER_WORD);
            colors.plot_run::<S>(run, splits_pair, || {
                let index = indices.nth(0);
                indices = indices.skip(1);
                index
            });
        });
    }
}

/// A word of an image, whose first index is in its lowest bits.
#[derive(Clone, Copy)]
struct Indices<const BITS: usize>(u32);

impl<const BITS: usize> Indices<BITS> {
    /// A word with the `n`th in its lowest bits.
    fn nth(self, n: usize) -> u32 {
        self.skip(n).0
    }

    /// Whether the first `count` are all zero.
    fn are_zero(self, count: usize) -> bool {
        self.0 << (32 - count * BITS) == 0
    }

    /// Without the first `count`.
    fn skip(self, count: usize) -> Self {
        Self(self.0 >> (count * BITS))
    }

    /// Without the first, and with the first of `next` at the end.
    fn pull_from(self, next: Self) -> Self {
        Self(self.skip(1).0 | next.0 << (32 - BITS))
    }

    /// In the opposite order.
    fn mirrored(self) -> Self {
        let swap = |word: u32, bits: usize, mask: u32| {
            if bits < BITS { word } else { word >> bits & mask | (word & mask) << bits }
        };
        let bytes = swap(self.0.rotate_left(16), 8, 0x00FF_00FF);
        Self(swap(swap(swap(bytes, 4, 0x0F0F_0F0F), 2, 0x3333_3333), 1, 0x5555_5555))
    }
}
