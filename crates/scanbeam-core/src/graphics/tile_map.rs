use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cell, EditError, EditedLayer, TileLayer};
use crate::math::{GridPoint, Point, Rect, Size};

/// `W` by `H` cells in RAM, for a level that is generated, dug or built. Each takes a byte, and up
/// to `KINDS` different ones, at most 256, can be there at a time.
///
/// [`TileLayer::with_cells`] lends it an imported layer's tiles, grid and style. It then draws,
/// animates and collides as that layer does. It can be a field of a [`Save`](crate::save::Save).
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// let mut cave = TileMap::<4, 2>::filled(WALL);
/// cave.fill((1, 1, 2, 1), WATER)?;
/// assert_eq!((cave.get((0, 1)), cave.get((1, 1))), (WALL, WATER));
/// assert_draws(|canvas| canvas.layer(WALLS.with_cells(&cave)), "
///     WWWWWWWW
///     WWWWWWWW
///     WWBBBBWW
///     WWBBBBWW
/// ");
/// # Ok::<(), scanbeam_core::graphics::EditError>(())
/// ```
#[derive(Clone, Debug)]
pub struct TileMap<const W: usize, const H: usize, const KINDS: usize = 64> {
    /// Each cell's place in the legend.
    keys: [[u8; W]; H],
    /// The first is always [`Cell::EMPTY`]. Others may no longer occur.
    legend: [Cell; KINDS],
    kinds: usize,
}

/// A tile map of any size, borrowed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MapCells<'a> {
    pub size: Size,
    pub keys: &'a [u8],
    pub legend: &'a [Cell],
}

impl MapCells<'_> {
    #[inline]
    pub fn get(&self, at: Point) -> Cell {
        let Size { width, height } = self.size;
        if at.x as u32 >= width as u32 || at.y as u32 >= height as u32 {
            return Cell::EMPTY;
        }
        self.legend[usize::from(self.keys[(at.y * width + at.x) as usize])]
    }
}

impl<const W: usize, const H: usize, const KINDS: usize> TileMap<W, H, KINDS> {
    /// The number of columns and rows.
    pub const SIZE: Size = Size::new(W as i32, H as i32);

    /// A map with no tiles.
    pub const fn new() -> Self {
        Self::filled(Cell::EMPTY)
    }

    /// A map with `cell` everywhere.
    pub const fn filled(cell: Cell) -> Self {
        const {
            let longest = TileLayer::MAX_SIDE as usize;
            assert!(W <= longest && H <= longest, "a map has at most 32767 columns and rows");
            assert!(KINDS >= 2 && KINDS <= 256, "a map has 2 to 256 kinds of cell");
        }
        let (mut legend, key) = ([Cell::EMPTY; KINDS], cell.tile().is_some() as usize);
        if key > 0 {
            legend[key] = cell;
        }
        Self { keys: [[key as u8; W]; H], legend, kinds: key + 1 }
    }

    /// The cells of a layer, in the top left of the map. It fails if the layer is larger than the
    /// map, or has too many different cells.
    pub fn copy_of<'a>(layer: impl Into<EditedLayer<'a>>) -> Result<Self, EditError> {
        let (layer, mut map) = (layer.into(), Self::new());
        Rect::from(layer.size()).points().try_for_each(|at| map.set(at, layer.cell(at)))?;
        Ok(map)
    }

    /// What stands at a column and row. Outside the map, nothing does.
    #[inline]
    pub fn get(&self, at: impl GridPoint) -> Cell {
        self.cells().get(at.into())
    }

    /// Puts `cell` at a column and row.
    pub fn set(&mut self, at: impl GridPoint, cell: Cell) -> Result<(), EditError> {
        let at = at.into();
        if !Rect::from(Self::SIZE).contains(at) {
            return Err(EditError::Outside);
        }
        self.fill(Rect::at(at, (1, 1)), cell)
    }

    /// Puts `cell` in all the columns and rows of `cells` that the map has.
    pub fn fill(&mut self, cells: impl Into<Rect>, cell: Cell) -> Result<(), EditError> {
        let cells = cells.into().intersection(Self::SIZE.into());
        if cells.is_empty() {
            return Ok(());
        }
        let key = self.key_for(cell, cells).ok_or(EditError::TooManyKinds)?;
        for row in &mut self.keys[cells.y as usize..cells.bottom() as usize] {
            row[cells.x as usize..cells.right() as usize].fill(key as u8);
        }
        Ok(())
    }

    /// The place in the legend of a cell that is about to fill `cells`.
    fn key_for(&mut self, cell: Cell, cells: Rect) -> Option<usize> {
        if let Some(key) = self.legend[..self.kinds].iter().position(|&known| known == cell) {
            return Some(key);
        }
        let key = if self.kinds < KINDS { self.kinds } else { self.unused_key(cells)? };
        (self.legend[key], self.kinds) = (cell, self.kinds.max(key + 1));
        Some(key)
    }

    /// A key that occurs nowhere outside `cells`.
    fn unused_key(&self, cells: Rect) -> Option<usize> {
        let mut is_used = [false; KINDS];
        for (at, &key) in Rect::from(Self::SIZE).points().zip(self.keys.as_flattened()) {
            is_used[usize::from(key)] |= !cells.contains(at);
        }
        (1..KINDS).find(|&key| !is_used[key])
    }

    #[inline]
    pub(crate) fn cells(&self) -> MapCells<'_> {
        let (keys, legend) = (self.keys.as_flattened(), &self.legend[..self.kinds]);
        MapCells { size: Self::SIZE, keys, legend }
    }
}

impl<const W: usize, const H: usize, const KINDS: usize> Default for TileMap<W, H, KINDS> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const W: usize, const H: usize, const KINDS: usize> PartialEq for TileMap<W, H, KINDS> {
    fn eq(&self, other: &Self) -> bool {
        Rect::from(Self::SIZE).points().all(|at| self.get(at) == other.get(at))
    }
}

impl<const W: usize, const H: usize, const KINDS: usize> Eq for TileMap<W, H, KINDS> {}

/// How many bits a saved key takes, and how many keys share a word.
fn packing(kinds: usize) -> (u32, usize) {
    let bits = (kinds.max(2) - 1).ilog2() + 1;
    (bits, (u64::BITS / bits) as usize)
}

/// Saves hold this for ever: a list of numbers, which are `W`, `H`, the legend's length, its cells, and
/// then words of keys in as few bits as that length needs, the first lowest.
impl<const W: usize, const H: usize, const KINDS: usize> Serialize for TileMap<W, H, KINDS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (MapCells { keys, legend, .. }, (bits, per_word)) = (self.cells(), packing(self.kinds));
        let pack = |keys: &[u8]| keys.iter().rfold(0, |word, &key| word << bits | u64::from(key));
        let header = [W, H, legend.len()].map(|number| number as u64).into_iter();
        let legend = legend.iter().map(|cell| cell.to_bits().into());
        serializer.collect_seq(header.chain(legend).chain(keys.chunks(per_word).map(pack)))
    }
}

impl<'de, const W: usize, const H: usize, const KINDS: usize> Deserialize<'de>
    for TileMap<W, H, KINDS>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Saved(PhantomData))
    }
}

struct Saved<T>(PhantomData<T>);

impl<'de, const W: usize, const H: usize, const KINDS: usize> Visitor<'de>
    for Saved<TileMap<W, H, KINDS>>
{
    type Value = TileMap<W, H, KINDS>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a tile map of the same size")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut numbers: A) -> Result<Self::Value, A::Error> {
        let wrong = || de::Error::invalid_value(de::Unexpected::Seq, &self);
        let mut next = || numbers.next_element::<u64>()?.ok_or_else(wrong);
        let (size, kinds, mut map) = ([next()?, next()?], next()?, TileMap::new());
        if size != [W as u64, H as u64] || !(1..=KINDS as u64).contains(&kinds) {
            return Err(wrong());
        }
        map.kinds = kinds as usize;
        for cell in &mut map.legend[..map.kinds] {
            *cell = Cell::from_bits(next()? as u32);
        }
        let (bits, per_word) = packing(map.kinds);
        for keys in map.keys.as_flattened_mut().chunks_mut(per_word) {
            let mut word = next()?;
            for key in keys {
                (*key, word) = ((word as u32 & ((1 << bits) - 1)) as u8, word >> bits);
            }
        }
        let is_known = |&key: &u8| usize::from(key) < map.kinds;
        if map.keys.as_flattened().iter().all(is_known) { Ok(map) } else { Err(wrong()) }
    }
}
