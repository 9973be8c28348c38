//! Chooses how the cells of a map's layers are stored.

use std::collections::BTreeMap;

use super::Pool;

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
        let (mut numbers, mut distinct) = (BTreeMap::new(), Vec::new());
        let (mut strips, mut previous) = (Vec::new(), (&bytes[..0], 0));
        for strip in bytes.chunks(length * width) {
            if strip != previous.0 {
                let number = *numbers.entry(strip).or_insert(distinct.len());
                if number == distinct.len() {
                    distinct.push(strip);
                }
                // Overlaps seldom save as much as half.
                if distinct.len() * length > 2 << u16::BITS {
                    return None;
                }
                previous = (strip, number);
            }
            strips.push(previous.1);
        }
        let Pool { bytes: pool, starts } = Pool::new(&distinct, width);
        let start = |number: usize| Some(u16::try_from(starts[number] / width).ok()?.to_le_bytes());
        let starts = strips.into_iter().map(start).collect::<Option<Vec<_>>>()?;
        Some(Self { length, starts: starts.into_flattened(), pool })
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
