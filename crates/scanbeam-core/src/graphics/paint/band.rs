use bytemuck::must_cast_slice_mut;

use super::{Encoding, PaletteCache};
use crate::graphics::Ink;
use crate::math::Area;

/// The pixels of a small part of the screen, row after row with no padding.
pub(crate) struct Band<'a> {
    pub words: &'a mut [u32],
    pub area: Area,
    pub encoding: Encoding,
    /// The game's time, for animated tiles.
    pub time: u32,
    pub palettes: PaletteCache<'a>,
}

impl Band<'_> {
    #[inline]
    pub fn stride(&self) -> usize {
        self.area.width() as usize
    }

    /// The place of a pixel of the screen.
    #[inline]
    pub fn index(&self, x: i32, y: i32) -> usize {
        ((y - self.area.top) * self.area.width() + (x - self.area.left)) as usize
    }

    #[inline]
    pub fn pixels(&mut self) -> &mut [u16] {
        must_cast_slice_mut(self.words)
    }

    /// Fills `area`, which lies inside the band and is not empty.
    #[inline(never)]
    pub fn fill(&mut self, area: Area, ink: Ink) {
        let (stride, encoding) = (self.stride(), self.encoding);
        let (mut width, mut rows) = (area.width() as usize, area.height() as usize);
        if width == stride {
            (width, rows) = (width * rows, 1);
        }
        let starts = (self.index(area.left, area.top)..).step_by(stride).take(rows);
        if ink.opacity != 255 {
            starts.for_each(|start| self.change(start, width, |pairs| encoding.glaze(pairs, ink)));
            return;
        }
        let pixel = encoding.encode(ink.color);
        let mut start = self.index(area.left, area.top);
        for _ in 0..rows {
            self.fill_row(start, start + width, pixel);
            start += stride;
        }
    }

    #[inline(always)]
    fn fill_row(&mut self, start: usize, end: usize, pixel: u16) {
        // The ends may be halves of words.
        self.pixels()[start] = pixel;
        self.pixels()[end - 1] = pixel;
        let pair = u32::from(pixel) * 0x1_0001;
        if let Some(pairs) = self.words.get_mut(start.div_ceil(2)..end / 2) {
            let (blocks, rest) = pairs.as_chunks_mut::<8>();
            blocks.iter_mut().for_each(|block| *block = [pair; 8]);
            rest.iter_mut().for_each(|word| *word = pair);
        }
    }

    /// Changes `count` pixels with a function that works on whole pairs.
    #[inline(always)]
    pub fn change(&mut self, start: usize, count: usize, change: impl FnOnce(&mut [u32])) {
        let end = start + count;
        let (before, after) = (self.pixels()[start & !1], self.pixels()[(end - 1) | 1]);
        change(&mut self.words[start / 2..end.div_ceil(2)]);
        if start % 2 == 1 {
            self.pixels()[start - 1] = before;
        }
        if end % 2 == 1 {
            self.pixels()[end] = after;
        }
    }
}
