//! Stores runs of bytes end to end, so that one's end is another's start where they are equal.

use std::collections::BTreeMap;

/// Longer overlaps are rare, and each length takes a pass.
const LONGEST_OVERLAP: usize = 64;

/// Some runs in one piece.
pub struct Pool {
    pub bytes: Vec<u8>,
    /// Where each run starts.
    pub starts: Vec<usize>,
}

impl Pool {
    /// Chains the runs greedily, longest overlaps first. They are made of `unit`-byte numbers.
    pub fn new(runs: &[&[u8]], unit: usize) -> Self {
        // For each run: the next in its chain, and how much it shares with the one before.
        let (mut next, mut shared) = (vec![None; runs.len()], vec![0; runs.len()]);
        // For a run at either end of a chain, the one at the other.
        let mut other_end = Vec::from_iter(0..runs.len());
        let longest = runs.iter().map(|run| run.len()).max().unwrap_or(0).min(LONGEST_OVERLAP);
        for overlap in (1..=longest / unit).rev().map(|units| units * unit) {
            let mut heads: BTreeMap<&[u8], Vec<usize>> = BTreeMap::new();
            let long_enough = (0..runs.len()).filter(|&n| runs[n].len() > overlap);
            for head in long_enough.clone().filter(|&n| shared[n] == 0) {
                heads.entry(&runs[head][..overlap]).or_default().push(head);
            }
            for tail in long_enough {
                let end = &runs[tail][runs[tail].len() - overlap..];
                if next[tail].is_none()
                    && let Some(heads) = heads.get_mut(end)
                    && let Some(place) = heads.iter().position(|&head| head != other_end[tail])
                {
                    let head = heads.swap_remove(place);
                    (next[tail], shared[head]) = (Some(head), overlap);
                    let (first, last) = (other_end[tail], other_end[head]);
                    (other_end[first], other_end[last]) = (last, first);
                }
            }
        }
        let mut pool = Self { bytes: Vec::new(), starts: vec![0; runs.len()] };
        for head in (0..runs.len()).filter(|&n| shared[n] == 0) {
            for n in std::iter::successors(Some(head), |&n| next[n]) {
                pool.starts[n] = pool.bytes.len() - shared[n];
                pool.bytes.extend_from_slice(&runs[n][shared[n]..]);
            }
        }
        pool
    }
}
