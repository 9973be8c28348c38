//! Looks up the indices of an opaque or cut-out image, and stores their colours in a band.

use super::storage::Storage;

/// An encoded colour for every index. An index is given as the lowest `BITS` of a word. In a
/// `CUTOUT`, index 0 does not show.
#[derive(Clone, Copy)]
pub(super) struct Colors<'a, const BITS: usize, const CUTOUT: bool>(&'a [u16]);

impl<'a, const BITS: usize, const CUTOUT: bool> Colors<'a, BITS, CUTOUT> {
    /// The table's length is checked here, so that the pixels after it take no check.
    pub fn new(table: &'a [u16]) -> Self {
        Self(&table[..1 << BITS])
    }

    fn get(self, word: u32) -> Option<u16> {
        let index = word as usize % (1 << BITS);
        (!CUTOUT || index != 0).then(|| self.0[index])
    }

    /// Paints pixel `x` of a run.
    pub fn plot<S: Storage>(self, index: u32, run: &mut [S::Unit], x: usize) {
        if let Some(color) = self.get(index) {
            S::put(run, x, color);
        }
    }

    /// Paints two pixels, from an even `x` on.
    #[inline(always)]
    pub fn plot_pair<S: Storage>(self, [first, second]: [u32; 2], run: &mut [S::Unit], x: usize) {
        if let Some(first) = self.get(first) {
            // Stored together, the two of a packed pair need not read the byte that they share.
            if S::IS_PACKED
                && let Some(second) = self.get(second)
            {
                S::put(run, x, first);
                return S::put(run, x + 1, second);
            }
            S::put(run, x, first);
        }
        self.plot::<S>(second, run, x + 1);
    }

    /// Paints a whole run with the indices that `next` gives. If it `splits_pair`, its first pixel
    /// is left as it is.
    pub fn plot_run<S: Storage>(
        self,
        mut run: &mut [S::Unit],
        splits_pair: bool,
        mut next: impl FnMut() -> u32,
    ) {
        if splits_pair {
            self.plot::<S>(next(), run, 1);
            run = &mut run[S::length(2)..];
        }
        while run.len() >= S::length(2) {
            self.plot_pair::<S>([next(), next()], run, 0);
            run = &mut run[S::length(2)..];
        }
        if run.len() >= S::length(1) {
            self.plot::<S>(next(), run, 0);
        }
    }
}
