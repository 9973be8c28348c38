//! Chooses how the cells of a map's layers are stored.

use std::collections::BTreeMap;

/// Sharing costs code and a little time, so it must halve a map's cells and save this much.
const LEAST_SAVING: usize = 4096;
const STRIP_LENGTHS: [usize; 3] = [4, 8, 16];

/// A layer's keys as little-endian numbers, each `width` bytes long.
#[derive(Clone, Copy)]
pub struct Plain<'a> {
    pub bytes: &'a [u8],
    pub width: usize,
}

/// The parts of the engine's type of this name, as little-endian bytes.
pub struct Strips {
    pub length: usize,
    pub starts: Vec<u8>,
    pub pool: Vec<u8>,
}

impl Strips {
    fn size(&self) -> usize {
        self.starts.len() + self.pool.len()
    }

    /// `None` if the pool outgrows what a start can point to.
    fn cut(Plain { bytes, width }: Plain, length: usize) -> Option<Self> {
        let (size, mut starts, mut pool) = (length * width, Vec::new(), Vec::new());
        // Every strip that can be read from the pool, those across two stored ones included.
        let mut known: BTreeMap<Vec<u8>, u16> = BTreeMap::new();
        let mut previous = (&bytes[..0], 0);
        for strip in bytes.chunks(size) {
            if strip != previous.0 {
                if !known.contains_key(strip) {
                    let mut overlaps = (0..strip.len()).step_by(width).rev();
                    let overlap = overlaps.find(|&n| pool.ends_with(&strip[..n])).unwrap_or(0);
                    let first_new = (pool.len() + width).saturating_sub(strip.len());
                    pool.extend(&strip[overlap..]);
                    for start in (first_new..=pool.len() - strip.len()).step_by(width) {
                        let place = u16::try_from(start / width).ok()?;
                        known.insert(pool[start..][..strip.len()].to_vec(), place);
                    }
                }
                previous = (strip, known[strip]);
            }
            starts.extend_from_slice(&previous.1.to_le_bytes());
        }
        Some(Self { length, starts, pool })
    }
}

/// For each layer of a map, its strips if it is to be stored that way.
pub fn share(layers: &[Plain]) -> Vec<Option<Strips>> {
    let plain: usize = layers.iter().map(|layer| layer.bytes.len()).sum();
    let smallest = |&layer: &Plain| {
        let ways = STRIP_LENGTHS.into_iter().filter_map(|length| Strips::cut(layer, length));
        ways.min_by_key(Strips::size).filter(|strips| strips.size() < layer.bytes.len())
    };
    let mut shared = Vec::from_iter(layers.iter().map(smallest));
    let savings = layers.iter().zip(&shared).map(|(layer, strips)| {
        strips.as_ref().map_or(0, |strips| layer.bytes.len() - strips.size())
    });
    if savings.sum::<usize>() < LEAST_SAVING.max(plain / 2) {
        shared.fill_with(|| None);
    }
    shared
}
