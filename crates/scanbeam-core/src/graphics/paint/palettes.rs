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

#[derive(Clone, Copy)]
struct Slot {
    /// Zero in a free slot.
    address: usize,
    tint: u32,
    /// In words of the pool.
    start: u16,
    colors: u16,
}

const SLOTS: usize = 32;

/// The index of a [`PaletteCache`]: a hash table with linear probing.
pub(crate) struct PaletteSlots {
    slots: [Slot; SLOTS],
    slots_used: u16,
    words_used: u16,
}

impl PaletteSlots {
    pub const fn new() -> Self {
        let free = Slot { address: 0, tint: 0, start: 0, colors: 0 };
        Self { slots: [free; SLOTS], slots_used: 0, words_used: 0 }
    }

    pub fn clear(&mut self) {
        if self.slots_used != 0 {
            self.slots.iter_mut().for_each(|slot| slot.address = 0);
            (self.slots_used, self.words_used) = (0, 0);
        }
    }
}

pub(crate) struct PaletteCache<'a> {
    pub slots: &'a mut PaletteSlots,
    pub pool: &'a mut [u32; PaletteCache::POOL_WORDS],
}

impl PaletteCache<'_> {
    pub const POOL_WORDS: usize = 300;

    /// A table with an entry for every index of `BITS` bits. The first `colors` are meaningful.
    #[inline(always)]
    pub fn table<const BITS: usize>(
        &mut self,
        source: ColorSource,
        colors: usize,
        tint: Tint,
        encoding: Encoding,
    ) -> &[u16] {
        let address = address_of(source);
        let slot = &self.slots.slots[home(address)];
        // Only entries of over 16 colours leave room behind them for a table of 256.
        let colors = if BITS == 8 { colors.clamp(17, 256) } else { 16 };
        let start = if slot.holds(address, tint) && (BITS < 8 || usize::from(slot.colors) >= colors)
        {
            slot.start
        } else {
            self.find_or_add(source, colors, tint, encoding)
        };
        &must_cast_slice(self.pool)[2 * usize::from(start)..][..1 << BITS]
    }

    #[inline(never)]
    fn find_or_add(
        &mut self,
        source: ColorSource,
        colors: usize,
        tint: Tint,
        encoding: Encoding,
    ) -> u16 {
        let (address, index) = (address_of(source), &mut *self.slots);
        let mut place = home(address);
        while index.slots[place].address != 0 {
            let slot = &index.slots[place];
            if slot.holds(address, tint) && usize::from(slot.colors) >= colors {
                return slot.start;
            }
            place = (place + 1) % SLOTS;
        }
        let table_words = if colors > 16 { 128 } else { 8 };
        let pool_is_full = usize::from(index.words_used) + table_words > Self::POOL_WORDS;
        if pool_is_full || usize::from(index.slots_used) == SLOTS - 2 {
            index.clear();
            place = home(address);
        }
        let (start, words) = (index.words_used, colors.div_ceil(2));
        index.slots[place] = Slot { address, tint: tint.to_bits(), start, colors: colors as u16 };
        index.slots_used += 1;
        index.words_used += words as u16;

        let pairs = &mut self.pool[start.into()..][..words];
        match source {
            ColorSource::Flash(palette) => {
                let mut given = palette.colors().iter().map(|color| color.to_rgb565());
                must_cast_slice_mut(pairs).fill_with(|| given.next().unwrap_or(0));
            }
            ColorSource::Listed(listed) => {
                let mut given = listed.iter().copied();
                pairs.fill_with(|| given.next().unwrap_or(0));
            }
        }
        encoding.import(pairs, tint);
        start
    }
}

impl Slot {
    #[inline(always)]
    fn holds(&self, address: usize, tint: Tint) -> bool {
        self.address == address && self.tint == tint.to_bits()
    }
}

#[inline(always)]
fn address_of(source: ColorSource) -> usize {
    match source {
        ColorSource::Flash(palette) => core::ptr::from_ref(palette).addr(),
        ColorSource::Listed(pairs) => pairs.as_ptr().addr(),
    }
}

#[inline(always)]
fn home(address: usize) -> usize {
    ((address as u32).wrapping_mul(0x9E37_79B1 >> 3) >> 27) as usize
}
