//! The bookkeeping of a generational arena, which a `Pool` and a physics `World` share.
//!
//! The owner keeps its items in an array of its own, with the same indices.

/// The generation of a place that holds nothing.
pub const VACANT: u32 = 0;

/// Set in all other generations, so that a counter which wraps never gives [`VACANT`].
const TAKEN: u32 = 1 << 31;

/// Names an item by its place, and by a generation that no later item in that place has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    index: u32,
    generation: u32,
}

impl Key {
    /// The key of the item that is at `index` now.
    pub fn at(index: usize, generations: &[u32]) -> Self {
        Self { index: index as u32, generation: generations[index] }
    }

    /// The place that its item has or had.
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// The item's place, unless it has been removed.
    pub fn find(self, generations: &[u32]) -> Option<usize> {
        (generations.get(self.index()) == Some(&self.generation)).then_some(self.index())
    }
}

impl Default for Key {
    /// A key that never finds an item.
    fn default() -> Self {
        Self { index: u32::MAX, generation: VACANT }
    }
}

/// Which of `N` places are taken, and by which generation.
#[derive(Clone, Debug)]
pub struct Arena<const N: usize> {
    generations: [u32; N],
    len: usize,
    /// Every place before this one is taken.
    search_from: usize,
}

impl<const N: usize> Arena<N> {
    pub const fn new() -> Self {
        Self { generations: [VACANT; N], len: 0, search_from: 0 }
    }

    /// Takes the first vacant place. `serial` comes from a counter that may wrap.
    pub fn allocate(&mut self, serial: u32) -> Option<Key> {
        let index = (self.search_from..N).find(|&index| !self.is_taken(index))?;
        self.generations[index] = serial | TAKEN;
        (self.len, self.search_from) = (self.len + 1, index + 1);
        Some(Key::at(index, &self.generations))
    }

    /// Vacates a place that is taken.
    pub fn free(&mut self, index: usize) {
        self.generations[index] = VACANT;
        (self.len, self.search_from) = (self.len - 1, self.search_from.min(index));
    }

    pub fn is_taken(&self, index: usize) -> bool {
        self.generations[index] != VACANT
    }

    pub fn find(&self, key: Key) -> Option<usize> {
        key.find(&self.generations)
    }

    /// Pairs each of the owner's items with its key, and leaves out the vacant places.
    pub fn zip<T>(&self, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = (Key, T)> {
        let keys =
            (0..).zip(&self.generations).map(|(index, &generation)| Key { index, generation });
        keys.zip(items).filter(|(key, _)| key.generation != VACANT)
    }

    /// For code that is shared by arenas of all sizes.
    pub fn generations(&self) -> &[u32] {
        &self.generations
    }

    pub const fn len(&self) -> usize {
        self.len
    }
}

#[cfg(test)]
#[test]
fn a_place_serves_on_where_the_serial_wraps() {
    let mut arena = Arena::<1>::new();
    let old = arena.allocate(u32::MAX).unwrap();
    assert_eq!((arena.find(old), arena.allocate(7)), (Some(0), None));
    arena.free(0);
    assert_eq!((arena.find(old), arena.find(Key::default())), (None, None));
    let new = arena.allocate(0).unwrap();
    assert_eq!((arena.find(old), arena.find(new)), (None, Some(0)));
}
