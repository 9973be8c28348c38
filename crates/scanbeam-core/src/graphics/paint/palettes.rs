//! Keeps the palettes of a frame tinted and encoded, so that a pixel is one look-up.

use bytemuck::{must_cast_slice, must_cast_slice_mut};

use super::Encoding;
use crate::graphics::{Palette, Tint};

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

    pub fn clear(&mut self) {
        self.0[KEYS..PLACES].fill(0);
        (self.0[SLOTS_USED], self.0[END]) = (0, TABLES as u32);
    }

    /// A table with an entry for every index of `BITS` bits. The first `colors` are meaningful.
    #[inline(always)]
    pub fn table<const BITS: usize>(
        &mut self,
        source: ColorSource,
        colors: usize,
        tint: Tint,
        encoding: Encoding,
    ) -> &[u16] {
        let (key, colors) = (source.key(tint), if BITS == 8 { wide(colors) } else { 16 });
        let mut slot = home(key);
        if BITS == 8 || self.0[KEYS + slot] != key {
            slot = self.find_or_add(source, colors, tint, encoding);
        }
        let start = usize::from(self.0[PLACES + slot % SLOTS] as u8);
        &must_cast_slice(&self.0[TABLES..])[2 * start..][..1 << BITS]
    }

    /// Whether a table of 256 is there, or can be added without pushing others out.
    pub fn has_room_for(&self, source: ColorSource, colors: usize, tint: Tint) -> bool {
        self.0[KEYS + self.find(source.key(tint), wide(colors))] != 0 || !self.is_full(wide(colors))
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
    fn find_or_add(
        &mut self,
        source: ColorSource,
        colors: usize,
        tint: Tint,
        encoding: Encoding,
    ) -> usize {
        let slot = self.find(source.key(tint), colors);
        if self.0[KEYS + slot] != 0 { slot } else { self.add(slot, source, colors, tint, encoding) }
    }

    #[cold]
    #[inline(never)]
    fn add(
        &mut self,
        mut slot: usize,
        source: ColorSource,
        colors: usize,
        tint: Tint,
        encoding: Encoding,
    ) -> usize {
        if self.is_full(colors) {
            self.clear();
            slot = home(source.key(tint));
        }
        let (start, words) = (self.0[END] as usize, colors.div_ceil(2));
        self.0[KEYS + slot] = source.key(tint);
        self.0[PLACES + slot] = (colors << 8 | (start - TABLES)) as u32;
        self.0[SLOTS_USED] += 1;
        self.0[END] += words as u32;
        let pairs = &mut self.0[start..][..words];
        for (index, entry) in must_cast_slice_mut(pairs).iter_mut().enumerate() {
            *entry = source.color(index);
        }
        encoding.import(pairs, tint);
        slot
    }
}

/// The colours to keep for an 8-bit image. Only entries of over 16 leave room for a table of 256.
#[inline(always)]
fn wide(colors: usize) -> usize {
    colors.clamp(17, 256)
}

#[inline(always)]
fn home(key: u32) -> usize {
    (key.wrapping_mul(0x9E37_79B1 >> 3) >> 27) as usize
}
