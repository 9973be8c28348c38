/// For each cell of a layer, row by row, its place in the layer's legend.
#[derive(Clone, Copy, Debug)]
pub enum Keys {
    /// For a legend of up to 256 entries.
    Narrow(&'static [u8]),
    /// For a longer one.
    Wide(&'static [u16]),
    /// For a large layer that repeats itself.
    Shared(&'static Strips),
}

impl Keys {
    #[inline(always)]
    pub(crate) const fn get(&self, index: usize) -> usize {
        match *self {
            Self::Narrow(keys) => keys[index] as usize,
            Self::Wide(keys) => keys[index] as usize,
            Self::Shared(strips) => strips.get(index),
        }
    }

    pub(super) const fn len(&self) -> usize {
        match self {
            Self::Narrow(keys) => keys.len(),
            Self::Wide(keys) => keys.len(),
            Self::Shared(strips) => strips.count,
        }
    }
}

/// Numbers of `bits` bits each, end to end from the lowest bit of the first word. A spare word
/// follows them.
#[derive(Clone, Copy, Debug)]
pub struct Packed {
    /// Up to 31.
    pub bits: u8,
    /// The numbers.
    pub words: &'static [u32],
}

impl Packed {
    /// Past the end, there are zeros.
    #[inline(always)]
    const fn get(self, index: usize) -> usize {
        let bit = index.wrapping_mul(self.bits as usize);
        let (word, shift) = (bit / 32, bit % 32);
        if word + 1 >= self.words.len() {
            return 0;
        }
        let window = self.words[word] >> shift | self.words[word + 1] << 1 << (31 - shift);
        (window & !u32::MAX.wrapping_shl(self.bits as u32)) as usize
    }
}

/// A layer's keys cut into strips of one length, with equal strips stored once.
///
/// ```
/// # use scanbeam_core::graphics::{Keys, Packed, Strips};
/// // 0 0 0 0, 0 0 1 2, 0 0 0 0
/// const STARTS: Packed = Packed { bits: 4, words: &[0x020, 0] };
/// const POOL: Packed = Packed { bits: 4, words: &[0x21_0000, 0] };
/// static KEYS: Keys = Keys::Shared(&Strips::new(12, 4, STARTS, POOL));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Strips {
    count: usize,
    /// A strip has two to the power of this many keys.
    shift: u32,
    starts: Packed,
    pool: Packed,
}

impl Strips {
    /// `count` keys in strips of `length`. `starts` has the place in `pool` of each strip's first
    /// key.
    ///
    /// # Panics
    /// Unless `length` is a power of two. In a constant, that fails the build.
    pub const fn new(count: usize, length: usize, starts: Packed, pool: Packed) -> Self {
        assert!(length.is_power_of_two(), "a strip's length must be a power of two");
        Self { count, shift: length.ilog2(), starts, pool }
    }

    /// Where a key lies in the pool, and how many of its strip are left from there.
    #[inline(always)]
    const fn find(&self, index: usize) -> (usize, usize) {
        let (strip, skipped) = (index >> self.shift, index & ((1 << self.shift) - 1));
        (self.starts.get(strip) + skipped, (1 << self.shift) - skipped)
    }

    #[inline(never)]
    const fn get(&self, index: usize) -> usize {
        self.pool.get(self.find(index).0)
    }

    /// Fills `keys` with those from `first` on.
    #[inline]
    pub(crate) fn unpack(&self, first: usize, keys: &mut [u16]) {
        let (strips, mut place, mut end) = (*self, 0, first);
        for (index, key) in (first..).zip(keys) {
            if index == end {
                let (start, left) = strips.find(index);
                (place, end) = (start, index + left);
            }
            *key = strips.pool.get(place) as u16;
            place += 1;
        }
    }
}
