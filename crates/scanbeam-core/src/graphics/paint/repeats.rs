//! Copies a tile that is already in the band to other cells of its row. The distance and the band's
//! width are even, so whole words can be moved.

use core::cell::Cell;

use bytemuck::must_cast_slice_mut;

use super::{Band, unrolled};
use crate::math::Area;

/// Fills the part of `cells` that is in `area` with copies of the tile, `width` wide, that starts
/// `distance` to the left of them.
#[inline(never)]
pub(super) fn repeat(band: &mut Band, mut distance: i32, width: i32, cells: Area, area: &Area) {
    let part = cells.intersection(*area);
    let (rows, stride) = (part.height() as usize, band.stride() / 2);
    let mut to = band.index(part.left, part.top);
    let mut left = part.width();
    if width == 16 && left >= 16 {
        let (from, length) = (to - distance as usize, left as usize & !15);
        let words = &mut band.words[from / 2..(to + length).div_ceil(2) + (rows - 1) * stride];
        let (gap, length) = (distance as usize / 2, length / 2);
        if to % 2 == 1 {
            sixteens::<true>(words, stride, gap, length)
        } else {
            sixteens::<false>(words, stride, gap, length)
        }
        (to, distance, left) = (to + 2 * length, 16, left % 16);
    }
    while left > 0 {
        let count = left.min(width);
        copy(band.words, to, distance, count as usize, stride, rows);
        (to, distance, left) = (to + count as usize, width, left - count);
    }
}

/// Copies 16 pixels of each row, from the start of `words` to `length` words that lie `gap` further
/// on. If `ODD`, they start and end in the middle of a word.
#[inline(never)]
fn sixteens<const ODD: bool>(mut words: &mut [u32], stride: usize, gap: usize, length: usize) {
    let span = 8 + usize::from(ODD);
    while let Some(row) = words.get_mut(..gap + length + usize::from(ODD)) {
        let original: [u32; 8] = core::array::from_fn(|i| row[..span][i]);
        let last = row[span - 1] as u16;
        let mut copies = &mut row[gap..];
        while let Some(copy) = copies.get_mut(..span) {
            copy[1..8].copy_from_slice(&original[1..]);
            if ODD {
                let halves: &mut [u16] = must_cast_slice_mut(copy);
                (halves[1], halves[16]) = ((original[0] >> 16) as u16, last);
            } else {
                copy[0] = original[0];
            }
            copies = &mut copies[8..];
        }
        let Some(rest) = words.get_mut(stride..) else { return };
        words = rest;
    }
}

/// Copies `count` pixels of each row to pixel `to`, from `distance` before it.
fn copy(words: &mut [u32], to: usize, distance: i32, count: usize, stride: usize, rows: usize) {
    let (end, back) = (to + count, distance as isize);
    if to % 2 == 1 {
        strip::<u16, 1>(must_cast_slice_mut(words), to, back, 2 * stride, rows);
    }
    if end % 2 == 1 {
        strip::<u16, 1>(must_cast_slice_mut(words), end - 1, back, 2 * stride, rows);
    }
    let mut word = to.div_ceil(2);
    while word + 3 <= end / 2 {
        strip::<u32, 3>(words, word, back / 2, stride, rows);
        word += 3;
    }
    (word..end / 2).for_each(|word| strip::<u32, 1>(words, word, back / 2, stride, rows));
}

fn strip<T: Copy, const N: usize>(
    all: &mut [T],
    to: usize,
    back: isize,
    stride: usize,
    rows: usize,
) {
    let all = Cell::from_mut(all).as_slice_of_cells();
    let length = (rows - 1) * stride + N;
    let (from, to) = (&all[to.wrapping_add_signed(-back)..][..length], &all[to..][..length]);
    let mut at = 0;
    while let (Some(from), Some(to)) = (from.get(at..at + N), to.get(at..at + N)) {
        unrolled!(n in N => to[n].set(from[n].get()));
        at += stride;
    }
}
