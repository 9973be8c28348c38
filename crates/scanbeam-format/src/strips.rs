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
    /// Hands the words for `numbers` to `store`, and returns their bits: as few as the largest needs.
    pub fn encode(numbers: &[usize], store: &mut dyn FnMut(u32)) -> u8 {
        let bits = numbers.iter().max().map_or(0, |&most| most.max(1).ilog2() as u8 + 1);
        let (mut waiting, mut count) = (0u64, 0);
        for &number in numbers {
            waiting |= (number as u64) << count;
            count += bits;
            if count >= 32 {
                store(waiting as u32);
                (waiting, count) = (waiting >> 32, count - 32);
            }
        }
        store(waiting as u32);
        store(0);
        bits
    }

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

    /// How many keys there are.
    pub const fn count(&self) -> usize {
        self.count
    }

    /// The key at `index`.
    #[inline(never)]
    pub const fn get(&self, index: usize) -> usize {
        self.pool.get(self.find(index).0)
    }

    /// Fills `keys` with those from `first` on.
    #[inline]
    pub fn unpack(&self, first: usize, keys: &mut [u16]) {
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
