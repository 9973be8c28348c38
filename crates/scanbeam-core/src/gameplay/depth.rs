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
        for item in items.clone() {
            if let Some(rank) = batch.offer(key(&item)) {
                *batch.keep(rank) = Some(item);
            }
        }
        if batch.drain(&mut draw) {
            return;
        }
    }
}

/// An item's key, and then its place in the pass.
type Rank<K> = (K, usize);

/// Sorts any number of items in passes. Each pass offers them all, and drains the lowest that are left.
pub(super) struct Batch<K, T> {
    /// The lowest ranks in order, each with the place of its item.
    lowest: heapless::Vec<(Rank<K>, usize), BATCH>,
    /// They stay where they are put, since they can be slow to move.
    items: [Option<T>; BATCH],
    offered: usize,
    last_drained: Option<Rank<K>>,
}

impl<K: Ord + Copy, T> Batch<K, T> {
    pub fn new() -> Self {
        let lowest = heapless::Vec::new();
        Self { lowest, items: [const { None }; BATCH], offered: 0, last_drained: None }
    }

    /// The rank of the next item, if it is low enough to [`keep`](Self::keep).
    pub fn offer(&mut self, key: K) -> Option<Rank<K>> {
        let rank = (key, self.offered);
        self.offered += 1;
        let is_too_high = self.lowest.get(BATCH - 1).is_some_and(|highest| rank > highest.0);
        (!is_too_high && Some(rank) > self.last_drained).then_some(rank)
    }

    /// The place for the item of this rank. What it pushes out of a full batch comes up again in a
    /// later pass.
    pub fn keep(&mut self, rank: Rank<K>) -> &mut Option<T> {
        // It takes the last entry's place, which is a new one unless the batch is full.
        self.lowest.push((rank, self.lowest.len())).ok();
        let mut at = self.lowest.len() - 1;
        let place = self.lowest[at].1;
        while at > 0 && self.lowest[at - 1].0 > rank {
            self.lowest[at] = self.lowest[at - 1];
            at -= 1;
        }
        self.lowest[at] = (rank, place);
        &mut self.items[place]
    }

    /// Ends a pass, and returns whether it was the last.
    pub fn drain(&mut self, mut take: impl FnMut(T)) -> bool {
        let is_last = !self.lowest.is_full();
        self.offered = 0;
        for (rank, place) in self.lowest.drain(..) {
            self.last_drained = Some(rank);
            if let Some(item) = self.items[place].take() {
                take(item);
            }
        }
        is_last
    }
}
