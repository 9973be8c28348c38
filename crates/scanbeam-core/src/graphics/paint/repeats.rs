//! Copies a tile that is already in the band to other cells of its row. Tiles and the band's rows are
//! a whole number of words long, so a copy lies among its words just as the original does.

use core::cell::Cell;

use super::storage::Edge;
use super::{Band, unrolled};
use crate::math::Area;

/// Fills `part` with copies of the tile, `width` wide, that starts `distance` to the left of it.
#[inline(never)]
pub(super) fn repeat(band: &mut Band, distance: i32, width: i32, part: Area) {
    let bits = band.bits_per_pixel();
    let words = |pixels: i32| (pixels * bits as i32) >> 5;
    let stride = words(band.area.width()) as usize;
    let rows = Rows { stride, last: (part.height() as usize - 1) * stride };
    let mut to = band.index(part.left, part.top) * bits;
    let (mut back, mut left) = (words(distance), part.width());
    if width == 16 && left >= 16 {
        let (edge, copies) = (Edge::new(to), left as usize / 16);
        let run = Run { edge, gap: back, copies };
        match (band.is_packed, edge.splits_word()) {
            (false, false) => run.fill::<8, false>(band.words, rows),
            (false, true) => run.fill::<8, true>(band.words, rows),
            // A packed band has words to spare at its end.
            (true, _) => run.fill::<6, true>(band.words, rows),
        }
        (to, back, left) = (to + copies * 16 * bits, words(16), left % 16);
    }
    while left > 0 {
        let end = to + left.min(width) as usize * bits;
        copy(band.words, Edge::new(to), Edge::new(end), back as isize, rows);
        (to, back, left) = (end, words(width), left - width);
    }
}

/// How many words lie from one row to the next, and from the first to the last.
#[derive(Clone, Copy)]
struct Rows {
    stride: usize,
    last: usize,
}

/// Whole copies of a tile, side by side from `edge` on.
struct Run {
    edge: Edge,
    /// The words from the original to the first copy.
    gap: i32,
    copies: usize,
}

impl Run {
    /// For a tile that is `WORDS` long. Unless `SPLIT`, the edge lies between two words.
    fn fill<const WORDS: usize, const SPLIT: bool>(self, words: &mut [u32], rows: Rows) {
        assert!(self.gap >= WORDS as i32 && self.copies > 0);
        let (edge, gap, length) = (self.edge, self.gap as usize, self.copies * WORDS);
        let span = gap + length + usize::from(SPLIT);
        let mut rest = &mut words[edge.word - gap..][..rows.last + span];
        while let Some(row) = rest.get_mut(..span) {
            let mut tile: [u32; WORDS] = core::array::from_fn(|n| row[n]);
            if SPLIT {
                // Between two copies, one word has the tile's end and its start.
                tile[0] = edge.join(row[WORDS], tile[0]);
            }
            let before = row[gap];
            let copies = row[gap..][..length].as_chunks_mut::<WORDS>().0;
            copies.iter_mut().for_each(|copy| unrolled!(n in WORDS => copy[n] = tile[n]));
            if SPLIT {
                row[gap + length] = edge.join(tile[0], row[gap + length]);
                row[gap] = edge.join(before, tile[0]);
            }
            let Some(later) = rest.get_mut(rows.stride..) else { return };
            rest = later;
        }
    }
}

/// Copies what lies between two edges in each row, from so many words back.
fn copy(words: &mut [u32], start: Edge, end: Edge, back: isize, rows: Rows) {
    let mut word = start.word;
    while word < end.word + usize::from(end.splits_word()) {
        let (is_first, is_last) = (word == start.word && start.splits_word(), word == end.word);
        word += if is_first || is_last {
            let shown = if is_first { start.join(0, !0) } else { !0 };
            let shown = if is_last { end.join(shown, 0) } else { shown };
            copy_columns::<1>(words, word, back, rows, |old, new| old ^ (old ^ new) & shown)
        } else if word + 3 <= end.word {
            copy_columns::<3>(words, word, back, rows, |_, new| new)
        } else {
            copy_columns::<1>(words, word, back, rows, |_, new| new)
        };
    }
}

/// Copies `N` words of each row, and returns `N`. `merge` is given the old word and the new.
fn copy_columns<const N: usize>(
    words: &mut [u32],
    to: usize,
    back: isize,
    rows: Rows,
    merge: impl Fn(u32, u32) -> u32,
) -> usize {
    let (all, length) = (Cell::from_mut(words).as_slice_of_cells(), rows.last + N);
    let (from, to) = (&all[to.wrapping_add_signed(-back)..][..length], &all[to..][..length]);
    let mut at = 0;
    while let (Some(from), Some(to)) = (from.get(at..at + N), to.get(at..at + N)) {
        unrolled!(n in N => to[n].set(merge(to[n].get(), from[n].get())));
        at += rows.stride;
    }
    N
}
