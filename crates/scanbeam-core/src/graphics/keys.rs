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

/// A layer's keys cut into strips of one length, with equal strips stored once.
///
/// ```
/// # use scanbeam_core::graphics::{Keys, Strips};
/// // 0 0 0 0, 0 0 1 2, 0 0 0 0
/// static KEYS: Keys = Keys::Shared(&Strips::new(12, 4, &[0, 2, 0], Keys::Narrow(&[0, 0, 0, 0, 1, 2])));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Strips {
    count: usize,
    /// A strip has two to the power of this many keys.
    shift: u32,
    starts: &'static [u16],
    pool: Keys,
}

impl Strips {
    /// `count` keys in strips of `length`, a power of two. `starts` has the place in `pool` of each
    /// strip's first key.
    ///
    /// # Panics
    /// If the parts disagree. In a constant, that fails the build.
    pub const fn new(count: usize, length: usize, starts: &'static [u16], pool: Keys) -> Self {
        assert!(length.is_power_of_two(), "a strip's length must be a power of two");
        assert!(starts.len() == count.div_ceil(length), "each strip needs a start");
        assert!(!matches!(pool, Keys::Shared(_)), "the pool must be plain keys");
        Self { count, shift: length.ilog2(), starts, pool }
    }

    /// Where a key lies in the pool, and how many of its strip are left from there.
    #[inline(always)]
    const fn find(&self, index: usize) -> (usize, usize) {
        let (strip, skipped) = (index >> self.shift, index & ((1 << self.shift) - 1));
        (self.starts[strip] as usize + skipped, (1 << self.shift) - skipped)
    }

    #[inline(never)]
    const fn get(&self, index: usize) -> usize {
        match (self.pool, self.find(index).0) {
            (Keys::Narrow(pool), place) if place < pool.len() => pool[place] as usize,
            (Keys::Wide(pool), place) if place < pool.len() => pool[place] as usize,
            _ => 0,
        }
    }

    /// Fills `keys` with those from `index` on.
    #[inline]
    pub(crate) fn unpack(&self, mut index: usize, mut keys: &mut [u16]) {
        fn widen<K: Copy + Into<u16>>(pool: &[K], place: usize, keys: &mut [u16]) {
            let stored = pool.get(place..).unwrap_or_default();
            keys.iter_mut().zip(stored).for_each(|(key, &stored)| *key = stored.into());
        }
        while !keys.is_empty() {
            let (place, left) = self.find(index);
            let strip;
            (strip, keys) = keys.split_at_mut(left.min(keys.len()));
            match self.pool {
                Keys::Narrow(pool) => widen(pool, place, strip),
                Keys::Wide(pool) => widen(pool, place, strip),
                Keys::Shared(_) => {}
            }
            index += left;
        }
    }
}
