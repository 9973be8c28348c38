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
    let (items, mut last_drawn) = (items.into_iter(), None);
    loop {
        let mut batch = heapless::Vec::<((K, usize), T), BATCH>::new();
        for (index, item) in items.clone().enumerate() {
            let rank = (key(&item), index);
            if Some(rank) <= last_drawn {
                continue;
            }
            let place = batch.partition_point(|(other, _)| *other < rank);
            if place < BATCH {
                // What is pushed out of a full batch comes up again in a later pass.
                batch.truncate(BATCH - 1);
                batch.insert(place, (rank, item)).ok();
            }
        }
        let is_last = !batch.is_full();
        for (rank, item) in batch {
            last_drawn = Some(rank);
            draw(item);
        }
        if is_last {
            return;
        }
    }
}
