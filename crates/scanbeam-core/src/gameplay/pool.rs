use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::arena::{Arena, Key};

/// Refers to one item of a [`Pool`], so that you can find it again later. It finds nothing in another
/// pool, nor after the item is removed, even if a new item takes its place.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut enemies = Pool::<&str, 4>::new();
/// let target: Handle = enemies.insert("bat").unwrap();
/// assert_eq!(enemies.get(target), Some(&"bat"));
///
/// enemies.remove(target);
/// enemies.insert("rat").unwrap();
/// assert_eq!(enemies.get(target), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(Key);

/// A number that no item of any pool has had. Serials are only compared, so play does not depend on
/// them.
fn next_serial() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    cfg_select! {
        target_has_atomic = "32" => { NEXT.fetch_add(1, Relaxed) }
        // A chip with no atomic addition has one core, and no interrupt runs the game.
        _ => {
            let serial = NEXT.load(Relaxed);
            NEXT.store(serial.wrapping_add(1), Relaxed);
            serial
        }
    }
}

/// Up to `N` bullets, enemies or the like, which come and go.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut enemies = Pool::<&str, 1>::new();
/// let bat = enemies.insert("bat").unwrap();
/// assert_eq!(enemies.insert("rat"), Err("rat"));
///
/// enemies.remove(bat);
/// enemies.insert("rat").unwrap();
/// assert_eq!(enemies.get_mut(bat), None);
///
/// enemies.iter_mut().for_each(|(_, enemy)| *enemy = "angry rat");
/// let (rat, _) = enemies.iter().next().unwrap();
/// assert_eq!(enemies.get(rat), Some(&"angry rat"));
/// ```
#[derive(Clone, Debug)]
pub struct Pool<T, const N: usize = 16> {
    items: [Option<T>; N],
    arena: Arena<N>,
}

impl<T, const N: usize> Pool<T, N> {
    /// An empty pool.
    pub const fn new() -> Self {
        Self { items: [const { None }; N], arena: Arena::new() }
    }

    /// Adds `item`.
    ///
    /// # Errors
    /// A full pool gives it back.
    pub fn insert(&mut self, item: T) -> Result<Handle, T> {
        let Some(key) = self.arena.allocate(next_serial()) else { return Err(item) };
        self.items[key.index()] = Some(item);
        Ok(Handle(key))
    }

    /// Takes an item out, if it is still there.
    pub fn remove(&mut self, handle: Handle) -> Option<T> {
        self.take(self.arena.find(handle.0)?)
    }

    /// Takes out one item that `is_it` is true of, such as the shot that hit an enemy.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// let (mut shots, enemy) = (Pool::<Point>::new(), Rect::new(0, 0, 16, 16));
    /// for x in [40, 4, 8] {
    ///     shots.insert(Point::new(x, 5)).unwrap();
    /// }
    /// assert_eq!(shots.remove_first(|&shot| enemy.contains(shot)), Some(Point::new(4, 5)));
    /// shots.values_mut().for_each(|shot| shot.x += 1);
    /// assert!(shots.values().map(|shot| shot.x).eq([41, 9]));
    /// ```
    pub fn remove_first(&mut self, mut is_it: impl FnMut(&T) -> bool) -> Option<T> {
        self.take(self.items.iter().position(|item| item.as_ref().is_some_and(&mut is_it))?)
    }

    /// Visits every item, and removes those for which `keep` is false.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        for index in 0..N {
            if self.items[index].as_mut().is_some_and(|item| !keep(item)) {
                self.take(index);
            }
        }
    }

    /// Removes every item.
    pub fn clear(&mut self) {
        self.retain(|_| false);
    }

    /// An item, if it is still there.
    pub fn get(&self, handle: Handle) -> Option<&T> {
        self.items[self.arena.find(handle.0)?].as_ref()
    }

    /// An item to change, if it is still there.
    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        self.items[self.arena.find(handle.0)?].as_mut()
    }

    /// The items.
    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.items.iter().flatten()
    }

    /// The items, to change.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.iter_mut().flatten()
    }

    /// The items, with their handles.
    pub fn iter(&self) -> impl Iterator<Item = (Handle, &T)> {
        self.arena.zip(&self.items).filter_map(|(key, item)| Some((Handle(key), item.as_ref()?)))
    }

    /// The items to change, with their handles.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Handle, &mut T)> {
        let places = self.arena.zip(&mut self.items);
        places.filter_map(|(key, item)| Some((Handle(key), item.as_mut()?)))
    }

    /// How many items there are.
    pub const fn len(&self) -> usize {
        self.arena.len()
    }

    /// Whether there are none.
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether there is no room for another.
    pub const fn is_full(&self) -> bool {
        self.len() == N
    }

    fn take(&mut self, index: usize) -> Option<T> {
        let item = self.items[index].take()?;
        self.arena.free(index);
        Some(item)
    }
}

impl<T, const N: usize> Default for Pool<T, N> {
    fn default() -> Self {
        Self::new()
    }
}
