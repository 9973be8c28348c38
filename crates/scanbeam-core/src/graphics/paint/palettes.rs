//! Keeps the palettes of a frame tinted and encoded, so that a pixel is one look-up.

use core::hint::black_box;

use bytemuck::{must_cast_slice, must_cast_slice_mut};

use super::{Blit, Encoding};
use crate::graphics::{Image, Palette, Tint};

/// Where an image's colours come from. The address identifies them until the cache is cleared.
#[derive(Clone, Copy)]
pub(crate) enum ColorSource<'a> {
    Flash(&'static Palette),
    /// RGB565 pairs that the display list copied.
    Listed(&'a [u32]),
}

impl ColorSource<'_> {
    /// The RGB565 colour of an index.
    #[inline(always)]
    pub fn color(self, index: usize) -> u16 {
        match self {
            Self::Flash(palette) => {
                palette.colors().get(index).map_or(0, |color| color.to_rgb565())
            }
            Self::Listed(pairs) => must_cast_slice(pairs).get(index).copied().unwrap_or(0),
        }
    }

    /// Fills `table` with the RGB565 colours of its indices.
    #[inline(always)]
    fn copy_to(self, table: &mut [u16]) {
        let mut entries = table.iter_mut();
        match self {
            Self::Flash(palette) => (palette.colors().iter().zip(&mut entries))
                .for_each(|(color, entry)| *entry = color.to_rgb565()),
            Self::Listed(pairs) => (must_cast_slice(pairs).iter().zip(&mut entries))
                .for_each(|(&color, entry)| *entry = color),
        }
        entries.for_each(|entry| *entry = 0);
    }

    /// Names these colours under a tint. It is odd, and so never the zero of a free slot.
    #[inline(always)]
    fn key(self, tint: Tint) -> u32 {
        let address = match self {
            Self::Flash(palette) => core::ptr::from_ref(palette).addr(),
            Self::Listed(pairs) => pairs.as_ptr().addr(),
        } as u64;
        let high = ((address >> 32) as u32).wrapping_mul(0x85EB_CA6B);
        (address as u32 ^ high ^ tint.to_bits().wrapping_mul(0x2C1B_3C6D)) | 1
    }
}

const SLOTS: usize = 32;
const KEYS: usize = 0;
/// For each slot, the word that its table starts at, and above that its number of colours.
const PLACES: usize = KEYS + SLOTS;
const SLOTS_USED: usize = PLACES + SLOTS;
/// The first free word.
const END: usize = SLOTS_USED + 1;
const TABLES: usize = END + 1;

/// A hash table with linear probing, followed by the tables of colours. It lives in plain words, so
/// that it can share them with the hashes of an earlier stage.
pub(crate) struct PaletteCache<'a>(pub &'a mut [u32; PaletteCache::WORDS]);

impl PaletteCache<'_> {
    pub const WORDS: usize = 300;

    #[inline(never)]
    pub fn clear(&mut self) {
        self.0[KEYS..PLACES].fill(0);
        (self.0[SLOTS_USED], self.0[END]) = (0, TABLES as u32);
    }

    /// The colours of a blit, with an entry for every index of the image's `bits`.
    #[inline(always)]
    pub fn table(&mut self, bits: usize, image: &Image, blit: &Blit, encoding: Encoding) -> &[u16] {
        let key = blit.colors.key(blit.tint);
        let mut slot = home(key);
        if bits == 8 || self.0[KEYS + slot] != key {
            slot = self.find_or_add(key, if bits == 8 { wide(image) } else { 16 }, blit, encoding);
        }
        let start = usize::from(self.0[PLACES + slot % SLOTS] as u8);
        &must_cast_slice(&self.0[TABLES..])[2 * start..][..1 << bits]
    }

    /// Whether a table of 256 is there, or can be added without pushing others out.
    pub fn has_room_for(&self, image: &Image, blit: &Blit) -> bool {
        let colors = wide(image);
        self.0[KEYS + self.find(blit.colors.key(blit.tint), colors)] != 0 || !self.is_full(colors)
    }

    /// The slot with this key and enough colours, or else a free one.
    #[inline]
    fn find(&self, key: u32, colors: usize) -> usize {
        let mut slot = home(key);
        loop {
            let held = self.0[KEYS + slot];
            if held == 0 || (held == key && self.0[PLACES + slot] as usize >> 8 >= colors) {
                return slot;
            }
            slot = (slot + 1) % SLOTS;
        }
    }

    fn is_full(&self, colors: usize) -> bool {
        let table_words = if colors > 16 { 128 } else { 8 };
        self.0[END] as usize + table_words > Self::WORDS || self.0[SLOTS_USED] as usize == SLOTS - 1
    }

    #[inline(never)]
    fn find_or_add(&mut self, key: u32, colors: usize, blit: &Blit, encoding: Encoding) -> usize {
        let slot = self.find(key, colors);
        if self.0[KEYS + slot] != 0 { slot } else { self.add(slot, colors, blit, encoding) }
    }

    #[cold]
    #[inline(never)]
    fn add(&mut self, mut slot: usize, colors: usize, blit: &Blit, encoding: Encoding) -> usize {
        let key = blit.colors.key(blit.tint);
        if self.is_full(colors) {
            self.clear();
            slot = home(key);
        }
        let (start, words) = (self.0[END] as usize, colors.div_ceil(2));
        self.0[KEYS + slot] = key;
        self.0[PLACES + slot] = (colors << 8 | (start - TABLES)) as u32;
        self.0[SLOTS_USED] += 1;
        self.0[END] += words as u32;
        // With a length in plain sight, each loop over these would be unrolled into a kilobyte.
        let pairs = &mut self.0[start..][..black_box(words)];
        blit.colors.copy_to(must_cast_slice_mut(pairs));
        encoding.import(pairs, blit.tint);
        slot
    }
}

/// The colours to keep for an 8-bit image. Only entries of over 16 leave room for a table of 256.
#[inline(always)]
fn wide(image: &Image) -> usize {
    image.palette.colors().len().clamp(17, 256)
}

#[inline(always)]
fn home(key: u32) -> usize {
    (key.wrapping_mul(0x9E37_79B1 >> 3) >> 27) as usize
}
