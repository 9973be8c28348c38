//! Stores a layer's cells as shared strips.

use super::Pool;
use crate::interner::Interner;

/// A layer with more different strips than this hardly repeats itself, and would be slow to pack.
const MOST_STRIPS: usize = 1 << 14;
/// The size of the engine's type on a 32-bit chip.
pub const STRIPS_BYTES: usize = 32;
const STRIP_LENGTHS: [usize; 3] = [4, 8, 16];

/// A layer's keys as little-endian numbers, each `width` bytes long.
#[derive(Clone, Copy)]
pub struct Plain<'a> {
    pub bytes: &'a [u8],
    pub width: usize,
}

impl Plain<'_> {
    pub fn numbers(self) -> impl Iterator<Item = usize> {
        let number =
            |bytes: &[u8]| bytes.iter().rfold(0, |high, &low| high << 8 | usize::from(low));
        self.bytes.chunks(self.width).map(number)
    }
}

/// The parts of the engine's type of this name. Its words are little-endian bytes.
pub struct Packed {
    pub bits: usize,
    pub words: Vec<u8>,
}

impl Packed {
    fn new(numbers: &[usize]) -> Self {
        let bits = numbers.iter().max().map_or(0, |&most| most.max(1).ilog2() as usize + 1);
        let (mut words, mut waiting, mut count) = (Vec::new(), 0u64, 0);
        for &number in numbers {
            waiting |= (number as u64) << count;
            count += bits;
            if count >= 32 {
                words.extend_from_slice(&waiting.to_le_bytes()[..4]);
                (waiting, count) = (waiting >> 32, count - 32);
            }
        }
        words.extend_from_slice(&waiting.to_le_bytes());
        Self { bits, words }
    }
}

/// The parts of the engine's type of this name.
pub struct Strips {
    pub length: usize,
    pub starts: Packed,
    pub pool: Packed,
}

impl Strips {
    /// The smallest way to share a layer's keys, if any is smaller than they are.
    pub fn smallest(keys: Plain) -> Option<Self> {
        let ways = STRIP_LENGTHS.into_iter().filter_map(|length| Self::cut(keys, length));
        ways.min_by_key(Self::size).filter(|strips| strips.size() < keys.bytes.len())
    }

    fn size(&self) -> usize {
        STRIPS_BYTES + self.starts.words.len() + self.pool.words.len()
    }

    /// `None` if too few strips are equal.
    fn cut(Plain { bytes, width }: Plain, length: usize) -> Option<Self> {
        let mut distinct = Interner::default();
        let (mut strips, mut previous) = (Vec::new(), (&bytes[..0], 0));
        for strip in bytes.chunks(length * width) {
            if strip != previous.0 {
                let number = distinct.number(strip);
                if distinct.values.len() > MOST_STRIPS {
                    return None;
                }
                previous = (strip, number);
            }
            strips.push(previous.1);
        }
        let Pool { bytes: pool, starts } = Pool::new(&distinct.values, width);
        let starts = Vec::from_iter(strips.into_iter().map(|number| starts[number] / width));
        let pool = Vec::from_iter(Plain { bytes: &pool, width }.numbers());
        Some(Self { length, starts: Packed::new(&starts), pool: Packed::new(&pool) })
    }
}
