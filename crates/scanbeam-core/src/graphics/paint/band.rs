use bytemuck::{must_cast, must_cast_slice_mut};

use super::encoding::Affine;
use super::storage::{Packed, Storage, Strip};
use super::{Encoding, PaletteCache, unrolled};
use crate::graphics::{Ink, Tint};
use crate::math::Area;

/// The pixels of a small part of the screen, row after row with no padding.
pub(crate) struct Band<'a> {
    pub words: &'a mut [u32],
    pub area: Area,
    pub encoding: Encoding,
    /// Whether it has 12 bits a pixel, [`Packed`] for the panel, in place of 16. Its width is then a
    /// multiple of 8, and nothing may be blended in it.
    pub is_packed: bool,
    /// The game's time, for animated tiles.
    pub time: u32,
    pub palettes: &'a mut PaletteCache,
}

impl Band<'_> {
    pub fn stride(&self) -> usize {
        self.area.width() as usize
    }

    /// The place of a pixel of the screen.
    pub fn index(&self, x: i32, y: i32) -> usize {
        ((y - self.area.top) * self.area.width() + (x - self.area.left)) as usize
    }

    pub fn bits_per_pixel(&self) -> usize {
        if self.is_packed { 12 } else { 16 }
    }

    pub fn pixels(&mut self) -> &mut [u16] {
        debug_assert!(!self.is_packed);
        must_cast_slice_mut(self.words)
    }

    /// Fills `area`, which lies inside the band and is not empty.
    pub fn fill(&mut self, area: &Area, ink: Ink) {
        if ink.opacity != 255 {
            return self.fill_translucent(area, ink);
        }
        let (mut width, pixel) = (area.width() as usize, self.encoding.encode(ink.color));
        if self.is_packed {
            return self.fill_packed(area, pixel);
        }
        let (stride, mut start) = (self.stride(), self.index(area.left, area.top));
        if width >= 48 || width == stride {
            return self.fill_rows(area, pixel);
        }
        // Something narrow is filled in upright strips, which need no work for each row's ends.
        let height = (area.height() as usize - 1) * stride;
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
    fn fill_rows(&mut self, area: &Area, pixel: u16) {
        let pair = u32::from(pixel) * 0x1_0001;
        self.change(area, |pairs| {
            let (blocks, rest) = pairs.as_chunks_mut::<16>();
            blocks.iter_mut().for_each(|block| unrolled!(n in 16 => block[n] = pair));
            let (blocks, rest) = rest.as_chunks_mut::<4>();
            blocks.fill([pair; 4]);
            rest.fill(pair);
        });
    }

    /// Fills in upright strips: whole words in the middle of what is wide, then pairs, and single pixels outermost.
    #[inline(never)]
    fn fill_packed(&mut self, area: &Area, pixel: u16) {
        let mut pair = [0; 3];
        (0..2).for_each(|x| Packed::put(&mut pair, x, pixel));
        let (mut strip, mut width) = (Strip::of(*area, self.area), area.width() as usize);
        while width > 0 {
            let (start, mut count) = (strip.start, 1);
            if start % 2 == 1 {
                strip.for_each_row::<Packed>(2, self.words, |run| Packed::put(run, 1, pixel));
            } else if width == 1 {
                strip.for_each_row::<Packed>(1, self.words, |run| Packed::put(run, 0, pixel));
            } else if width < 32 || start % 8 != 0 {
                count = if width < 32 { width & !1 } else { 8 - start % 8 };
                strip.for_each_row::<Packed>(count, self.words, |run| fill_with(run, pair));
            } else {
                // Eight pixels are three words.
                let words: [u32; 3] = must_cast([pair; 4]);
                count = width & !7;
                for start in (start..=start + strip.last_row).step_by(strip.stride) {
                    fill_with(&mut self.words[start / 8 * 3..][..count / 8 * 3], words);
                }
            }
            (strip.start, width) = (start + count, width - count);
        }
    }

    /// Lays translucent `ink` over `area`.
    #[inline(never)]
    fn fill_translucent(&mut self, area: &Area, ink: Ink) {
        let blend = Affine::blend(ink);
        self.map(area, |encoding, pair| {
            encoding.encode_pair(blend.apply(encoding.decode_pair(pair)))
        });
    }

    /// Tints and encodes an area that holds plain RGB565.
    pub fn import(&mut self, area: &Area, tint: Tint) {
        if tint == Tint::NONE {
            return self.map(area, Encoding::encode_pair);
        }
        let tint = Affine::tint(tint);
        self.map(area, |encoding, pair| encoding.encode_pair(tint.apply(pair)));
    }

    /// Changes every pair of pixels in `area`, in a loop that is compiled for the band's encoding.
    fn map(&mut self, area: &Area, change: impl Fn(Encoding, u32) -> u32) {
        let encoding = self.encoding;
        self.change(area, |pairs| match encoding {
            Encoding::BigEndian => {
                pairs.iter_mut().for_each(|pair| *pair = change(Encoding::BigEndian, *pair))
            }
            Encoding::Nibbles => {
                pairs.iter_mut().for_each(|pair| *pair = change(Encoding::Nibbles, *pair))
            }
        });
    }

    /// Changes the rows of `area` with a function that works on whole pairs.
    fn change(&mut self, area: &Area, change: impl Fn(&mut [u32])) {
        let (stride, mut start) = (self.stride(), self.index(area.left, area.top));
        debug_assert!(!self.is_packed);
        let (mut width, mut rows) = (area.width() as usize, area.height() as usize);
        if width == stride {
            (width, rows) = (width * rows, 1);
        }
        for _ in 0..rows {
            let end = start + width;
            let pairs = &mut self.words[start / 2..end.div_ceil(2)];
            let (Some(&first), Some(&last)) = (pairs.first(), pairs.last()) else { return };
            change(pairs);
            // A neighbour that shares a pair is put back.
            if let [before, .., after] = must_cast_slice_mut::<_, u16>(pairs) {
                if start % 2 == 1 {
                    *before = first as u16;
                }
                if end % 2 == 1 {
                    *after = (last >> 16) as u16;
                }
            }
            start += stride;
        }
    }
}

/// Fills a run with copies of a pattern.
fn fill_with<T: Copy>(mut run: &mut [T], pattern: [T; 3]) {
    while let Some((part, rest)) = run.split_first_chunk_mut::<3>() {
        unrolled!(n in 3 => part[n] = pattern[n]);
        run = rest;
    }
}

/// Fills the first `N` pixels of every row, and returns `N`.
fn fill_strip<const N: usize>(mut pixels: &mut [u16], stride: usize, pixel: u16) -> usize {
    while let Some(row) = pixels.first_chunk_mut::<N>() {
        unrolled!(x in N => row[x] = pixel);
        let Some(rest) = pixels.get_mut(stride..) else { break };
        pixels = rest;
    }
    N
}
