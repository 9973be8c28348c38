/// How many items one pass puts in order.
const BATCH: usize = 16;

/// Calls `draw` for each item, from the lowest key to the highest. Equal keys keep their order.
///
/// There is no capacity to run out of: it goes through a copy of `items` once for every 16 of them.
/// The items, and what `key` says of them, must be the same each time.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let things = [("hero", 144), ("altar", 136), ("hat", 144)];
/// let mut order = Vec::new();
/// in_depth_order(things, |&(_, feet_y)| feet_y, |(name, _)| order.push(name));
/// assert_eq!(order, ["altar", "hero", "hat"]);
/// ```
pub fn in_depth_order<T, K: Ord + Copy>(
    items: impl IntoIterator<Item = T, IntoIter: Clone>,
    key: impl Fn(&T) -> K,
    mut draw: impl FnMut(T),
) {
    let (items, mut batch) = (items.into_iter(), Batch::new());
    loop {
        items.clone().for_each(|item| batch.offer(key(&item), item));
        if batch.drain(&mut draw) {
            return;
        }
    }
}

/// Sorts any number of items in passes. Each pass offers them all, and drains the lowest that are left.
pub(super) struct Batch<K, T> {
    /// Ranked by key, and then by their place in the pass.
    lowest: heapless::Vec<((K, usize), T), BATCH>,
    offered: usize,
    last_drained: Option<(K, usize)>,
}

impl<K: Ord + Copy, T> Batch<K, T> {
    pub fn new() -> Self {
        Self { lowest: heapless::Vec::new(), offered: 0, last_drained: None }
    }

    pub fn offer(&mut self, key: K, item: T) {
        let rank = (key, self.offered);
        self.offered += 1;
        if Some(rank) <= self.last_drained {
            return;
        }
        let place = self.lowest.partition_point(|(other, _)| *other < rank);
        if place < BATCH {
            // What is pushed out of a full batch comes up again in a later pass.
            self.lowest.truncate(BATCH - 1);
            self.lowest.insert(place, (rank, item)).ok();
        }
    }

    /// Ends a pass, and returns whether it was the last.
    pub fn drain(&mut self, mut take: impl FnMut(T)) -> bool {
        let is_last = !self.lowest.is_full();
        self.offered = 0;
        for (rank, item) in self.lowest.drain(..) {
            self.last_drained = Some(rank);
            take(item);
        }
        is_last
    }
}
