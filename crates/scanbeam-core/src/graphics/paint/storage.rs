//! The two ways in which a band stores its pixels, for the painters that can write both.

use bytemuck::{Pod, must_cast_slice_mut};

use crate::math::Area;

/// How pixels lie in memory.
pub(crate) trait Storage {
    type Unit: Pod;
    /// Whether pixels come in pairs that share a byte. A run of them then starts with a whole pair.
    const IS_PACKED: bool;

    /// How many units so many pixels touch.
    fn length(pixels: usize) -> usize;

    /// Stores an encoded colour as pixel `x` of a run.
    fn put(run: &mut [Self::Unit], x: usize, color: u16);
}

/// 16 bits a pixel, in the band's encoding.
pub(crate) struct Unpacked;

impl Storage for Unpacked {
    type Unit = u16;
    const IS_PACKED: bool = false;

    fn length(pixels: usize) -> usize {
        pixels
    }

    fn put(run: &mut [u16], x: usize, color: u16) {
        run[x] = color;
    }
}

/// As an RGB444 panel takes them: two pixels in three bytes. Colours are given in
/// [`Encoding::Nibbles`](super::Encoding::Nibbles).
pub(crate) struct Packed;

impl Storage for Packed {
    type Unit = u8;
    const IS_PACKED: bool = true;

    fn length(pixels: usize) -> usize {
        pixels + pixels.div_ceil(2)
    }

    fn put(run: &mut [u8], x: usize, color: u16) {
        let at = x + x / 2;
        if x.is_multiple_of(2) {
            run[at] = (color >> 8) as u8;
            run[at + 1] = run[at + 1] & 0x0F | color as u8 & 0xF0;
        } else {
            run[at] = run[at] & 0xF0 | (color >> 12) as u8;
            run[at + 1] = (color >> 4) as u8;
        }
    }
}

/// An upright strip of a band, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    /// The place of its top left.
    pub start: usize,
    /// From one row to the next, and from the first to the last.
    pub stride: usize,
    pub last_row: usize,
}

impl Strip {
    /// Where `area`, which is not empty, lies in a band that covers `band`.
    pub fn of(area: Area, band: Area) -> Self {
        let start = (area.top - band.top) * band.width() + (area.left - band.left);
        let last_row = (area.height() - 1) * band.width();
        Self { start: start as usize, stride: band.width() as usize, last_row: last_row as usize }
    }

    /// Whether its rows can be `width` long without the last one leaving the band's `words`.
    pub fn has_room(self, width: usize, words: &[u32]) -> bool {
        self.start + self.last_row + width <= 2 * words.len()
    }

    /// Whether it starts with the second pixel of a packed pair.
    pub fn splits_pair<S: Storage>(self) -> bool {
        S::IS_PACKED && self.start % 2 == 1
    }

    /// Hands `paint` a run of `width` pixels in each row, from the top. If the strip
    /// [splits a pair](Self::splits_pair), the runs start one pixel before it.
    pub fn for_each_row<S: Storage>(
        self,
        width: usize,
        words: &mut [u32],
        mut paint: impl FnMut(&mut [S::Unit]),
    ) {
        let (start, length) = (self.start - usize::from(self.splits_pair::<S>()), S::length(width));
        let units = &mut must_cast_slice_mut(words)[S::length(start)..];
        // With the last place checked here, a row takes one test.
        let last = S::length(self.last_row);
        assert!(units.len().checked_sub(length).is_some_and(|room| last <= room));
        let mut at = 0;
        while at <= last {
            paint(&mut units[at..][..length]);
            at += S::length(self.stride);
        }
    }
}

/// The edge before a pixel, among a band's words.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub word: usize,
    /// The bits of that word that lie after the edge.
    after: u32,
}

impl Edge {
    /// After so many bits, as the panel gets them: low bytes first, and high nibbles first.
    pub fn new(bits: usize) -> Self {
        let from_its_byte = if bits.is_multiple_of(8) { !0 } else { !0xF0 };
        Self { word: bits / 32, after: from_its_byte << (bits & 24) }
    }

    pub fn splits_word(self) -> bool {
        self.after != u32::MAX
    }

    /// A word with the pixels of `before` up to the edge, and those of `after` from there on.
    pub fn join(self, before: u32, after: u32) -> u32 {
        before ^ (before ^ after) & self.after
    }
}
