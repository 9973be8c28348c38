//! Keeps palettes tinted and encoded, so that a pixel is one look-up.

use bytemuck::{must_cast_slice, must_cast_slice_mut};

use super::Encoding;
use crate::graphics::{Color, Image, Tint};

/// An image's colours: a palette in flash, or a copy in the display list. The cache knows them by
/// their address, so it must be cleared before a copy is overwritten.
#[derive(Clone, Copy)]
pub(crate) struct ColorSource<'a>(pub &'a [Color]);

impl ColorSource<'_> {
    /// Indices past the end are black.
    pub fn color(self, index: usize) -> Color {
        self.0.get(index).copied().unwrap_or(Color::BLACK)
    }
}

/// The table that an image needs.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    pub image: &'a Image,
    /// The image's depth, which most painters know as a constant.
    pub bits: usize,
    pub colors: ColorSource<'a>,
    pub tint: Tint,
}

impl Table<'_> {
    /// The slot that is tried first.
    fn home(self) -> usize {
        let address = self.colors.0.as_ptr().addr() as u32;
        let hash = (address ^ self.tint.to_bits()).wrapping_mul(0x9E37_79B1);
        (hash >> (32 - SLOTS.ilog2())) as usize
    }

    /// The pairs that a painter may read.
    fn room(self) -> usize {
        if self.bits == 8 { LARGE } else { SMALL }
    }

    /// The pairs that are kept. An image has no index past the end of its own palette, so the next
    /// table may start there.
    fn pairs(self) -> usize {
        let used = self.image.palette.colors().len().div_ceil(2);
        if self.bits == 8 { used.clamp(SMALL + 1, LARGE) } else { SMALL }
    }
}

#[derive(Clone, Copy)]
struct Slot {
    /// These three say which colours its table holds. Palettes may start at one address, if one is a
    /// part of the other or is empty.
    address: usize,
    count: u16,
    tint: Tint,
    /// Where its table starts among the pairs.
    start: u8,
    /// How many pairs it has. A free slot has none.
    pairs: u8,
}

impl Slot {
    /// It is all zeros, its tint too, so an empty cache takes no room in flash.
    const FREE: Self =
        Self { address: 0, count: 0, tint: Tint::multiply(Color::BLACK), start: 0, pairs: 0 };

    fn new(Table { colors, tint, .. }: Table, start: u8, pairs: u8) -> Self {
        Self { address: colors.0.as_ptr().addr(), count: colors.0.len() as u16, tint, start, pairs }
    }

    fn holds(&self, wanted: Table) -> bool {
        let Self { address, count, tint, .. } = Self::new(wanted, 0, 0);
        (self.address, self.count, self.tint) == (address, count, tint)
            && usize::from(self.pairs) >= wanted.pairs()
    }
}

const SLOTS: usize = 32;
const PAIRS: usize = 240;
/// The pairs in the table for an image of up to 4 bits, and for one of 8.
const SMALL: usize = 8;
const LARGE: usize = 128;

/// A hash table with linear probing. When it is full, it starts again.
pub(crate) struct PaletteCache {
    slots: [Slot; SLOTS],
    /// The tables, two colours to a word.
    pairs: [u32; PAIRS],
    /// How many of those are in use.
    used: usize,
}

impl PaletteCache {
    pub const fn new() -> Self {
        Self { slots: [Slot::FREE; SLOTS], pairs: [0; PAIRS], used: 0 }
    }

    pub fn clear(&mut self) {
        self.slots.iter_mut().for_each(|slot| slot.pairs = 0);
        self.used = 0;
    }

    /// The encoded colours, with an entry for every index that the image's bits can hold.
    #[inline(always)]
    pub fn table(&mut self, wanted: Table, encoding: Encoding) -> &[u16] {
        let mut slot = self.slots[wanted.home()];
        if !slot.holds(wanted) {
            slot = self.find_or_add(wanted, encoding);
        }
        &must_cast_slice(&self.pairs[slot.start.into()..])[..1 << wanted.bits]
    }

    /// Whether a table is there, or can be added without pushing others out.
    pub fn has_room_for(&self, wanted: Table) -> bool {
        self.slots[self.find(wanted)].pairs != 0 || self.used + wanted.room() <= PAIRS
    }

    /// The slot with these colours, and enough of them, or else a free one. The pairs run out first.
    fn find(&self, wanted: Table) -> usize {
        const { assert!(PAIRS / SMALL < SLOTS) };
        let mut index = wanted.home();
        while self.slots[index].pairs != 0 && !self.slots[index].holds(wanted) {
            index = (index + 1) % SLOTS;
        }
        index
    }

    #[inline(never)]
    fn find_or_add(&mut self, wanted: Table, encoding: Encoding) -> Slot {
        let slot = self.slots[self.find(wanted)];
        if slot.pairs != 0 { slot } else { self.add(wanted, encoding) }
    }

    #[cold]
    fn add(&mut self, wanted: Table, encoding: Encoding) -> Slot {
        if self.used + wanted.room() > PAIRS {
            self.clear();
        }
        let (slot, pairs) = (self.find(wanted), wanted.pairs());
        self.slots[slot] = Slot::new(wanted, self.used as u8, pairs as u8);
        let table = &mut self.pairs[self.used..][..pairs];
        for (index, entry) in must_cast_slice_mut::<_, u16>(table).iter_mut().enumerate() {
            *entry = wanted.colors.color(index).to_rgb565();
        }
        encoding.import(table, wanted.tint);
        self.used += pairs;
        self.slots[slot]
    }
}
