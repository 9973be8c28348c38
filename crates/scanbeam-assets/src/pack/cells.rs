//! Stores a layer's cells as shared strips.

use super::pool::Pool;
use super::words::bytes_of;
use crate::interner::Interner;
use scanbeam_format::{Packed, sizes};

/// A layer with more different strips than this hardly repeats itself, and would be slow to pack.
const MOST_STRIPS: usize = 1 << 14;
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

/// A layer's keys in strips of `length`. `starts` and `pool` are each the bits of a number, and
/// the packed words.
pub struct SharedKeys {
    pub length: usize,
    pub starts: (u8, Vec<u8>),
    pub pool: (u8, Vec<u8>),
}

impl SharedKeys {
    /// The smallest way to share a layer's keys, if any is smaller than they are.
    pub fn smallest(keys: Plain) -> Option<Self> {
        let ways = STRIP_LENGTHS.into_iter().filter_map(|length| Self::cut(keys, length));
        ways.min_by_key(Self::size).filter(|strips| strips.size() < keys.bytes.len())
    }

    fn size(&self) -> usize {
        sizes::STRIPS.on_chip() + self.starts.1.len() + self.pool.1.len()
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
        let [starts, pool] =
            [starts, pool].map(|all| bytes_of(|store| Packed::encode(&all, store)));
        Some(Self { length, starts, pool })
    }
}
