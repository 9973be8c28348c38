use bytemuck::must_cast_slice_mut;

use super::{Encoding, PaletteCache, unrolled};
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
    pub fn fill(&mut self, area: &Area, ink: Ink) {
        let (stride, mut start) = (self.stride(), self.index(area.left, area.top));
        let (mut width, mut rows) = (area.width() as usize, area.height() as usize);
        if width == stride {
            (width, rows) = (width * rows, 1);
        }
        if ink.opacity != 255 || width >= 48 {
            return self.fill_rows(start, width, rows, ink);
        }
        // Something narrow is filled in upright strips, which need no work for each row's ends.
        let (pixel, height) = (self.encoding.encode(ink.color), (rows - 1) * stride);
        while width > 0 {
            let pixels = &mut self.pixels()[start..start + height + width];
            let done = match width {
                8.. => fill_strip::<8>(pixels, stride, pixel),
                3.. => fill_strip::<3>(pixels, stride, pixel),
                _ => fill_strip::<1>(pixels, stride, pixel),
            };
            (start, width) = (start + done, width - done);
        }
    }

    #[inline(never)]
    fn fill_rows(&mut self, mut start: usize, width: usize, rows: usize, ink: Ink) {
        let (stride, encoding) = (self.stride(), self.encoding);
        let pair = u32::from(encoding.encode(ink.color)) * 0x1_0001;
        for _ in 0..rows {
            self.change(start, width, |pairs| {
                if ink.opacity != 255 {
                    return encoding.glaze(pairs, ink);
                }
                let (blocks, rest) = pairs.as_chunks_mut::<16>();
                blocks.iter_mut().for_each(|block| unrolled!(n in 16 => block[n] = pair));
                let (blocks, rest) = rest.as_chunks_mut::<4>();
                blocks.fill([pair; 4]);
                rest.fill(pair);
            });
            start += stride;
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

/// Fills the first `N` pixels of every row, and returns `N`.
#[inline(always)]
fn fill_strip<const N: usize>(mut pixels: &mut [u16], stride: usize, pixel: u16) -> usize {
    while let Some(row) = pixels.first_chunk_mut::<N>() {
        unrolled!(x in N => row[x] = pixel);
        let Some(rest) = pixels.get_mut(stride..) else { break };
        pixels = rest;
    }
    N
}
