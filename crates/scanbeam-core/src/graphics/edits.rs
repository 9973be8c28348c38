use core::fmt;
use core::ops::Range;

use super::footprint::Footprint;
use super::tile_map::MapCells;
use super::{Cell, Tile, TileLayer};
use crate::math::{GridPoint, Point, Rect, Size};

/// A changed cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    column: u16,
    row: u16,
    pub cell: Cell,
}

impl Edit {
    #[inline]
    pub fn at(&self) -> Point {
        Point::new(self.column.into(), self.row.into())
    }
}

/// Up to `N` changed cells of layers that stay in flash, such as opened doors and collected coins.
/// Each takes 12 bytes, and shows only on the layer that it was made on. They can be a field of a
/// [`Save`](crate::save::Save).
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// let mut edits = TileEdits::<16>::new();
/// edits.set(&WALLS, (0, 0), Cell::EMPTY)?;
/// edits.set(&WALLS, (1, 0), WALL)?;
/// assert_eq!(WALLS.edited(&edits).flags((1, 0)), SOLID);
/// assert_draws(|canvas| canvas.layer(WALLS.edited(&edits)), "
///     ..WW..
///     ..WW..
///     ....WW
///     ....WW
/// ");
/// # Ok::<(), scanbeam_core::graphics::EditError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TileEdits<const N: usize = 32> {
    /// Sorted by layer, then by row, then by column.
    entries: heapless::Vec<Edit, N>,
    /// The id of each entry's layer.
    layers: heapless::Vec<u32, N>,
}

/// Why a cell could not be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    /// All `N` edits are in use.
    Full,
    /// The layer has no such column or row.
    Outside,
    /// The layer's tileset has no such tile, or it was left out: name it in the map's `keep`.
    UnknownTile,
    /// A [`TileMap`](super::TileMap) already has `KINDS` different cells.
    TooManyKinds,
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Full => "no room for another tile edit",
            Self::TooManyKinds => "the tile map has too many different cells; raise its `KINDS`",
            Self::Outside => "the cell is outside the layer",
            Self::UnknownTile => "the tileset has no such tile; name it in the map's `keep`",
        })
    }
}

impl core::error::Error for EditError {}

impl<const N: usize> TileEdits<N> {
    /// No changes.
    pub const fn new() -> Self {
        Self { entries: heapless::Vec::new(), layers: heapless::Vec::new() }
    }

    /// Puts `cell` at a column and row of `layer`. Putting the original back frees the edit.
    pub fn set(
        &mut self,
        layer: &TileLayer,
        at: impl GridPoint,
        cell: Cell,
    ) -> Result<(), EditError> {
        let at = at.into();
        if !Rect::from(layer.size()).contains(at) {
            return Err(EditError::Outside);
        }
        if !layer.data.tileset.has(cell) {
            return Err(EditError::UnknownTile);
        }
        if cell != layer.cell(at) {
            return self.put(layer.id, at, cell);
        }
        if let Ok(index) = self.find(layer.id, at) {
            self.entries.remove(index);
            self.layers.remove(index);
        }
        Ok(())
    }

    /// Undoes every change.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.layers.clear();
    }

    pub(super) fn of(&self, layer: &TileLayer) -> &[Edit] {
        &self.entries[range_of(&self.layers, layer.id)]
    }

    /// Each edit, after the id of its layer.
    pub(crate) fn all(&self) -> impl Iterator<Item = (&u32, &Edit)> {
        self.layers.iter().zip(&self.entries)
    }

    /// Where the edit of a cell is, or where it would go.
    fn find(&self, layer: u32, at: Point) -> Result<usize, usize> {
        let Range { start, end } = range_of(&self.layers, layer);
        search(&self.entries[start..end], at).map(|it| start + it).map_err(|it| start + it)
    }

    pub(crate) fn put(&mut self, layer: u32, at: Point, cell: Cell) -> Result<(), EditError> {
        let edit = Edit { column: at.x as u16, row: at.y as u16, cell };
        match self.find(layer, at) {
            Ok(index) => self.entries[index] = edit,
            Err(index) => {
                self.entries.insert(index, edit).or(Err(EditError::Full))?;
                self.layers.insert(index, layer).or(Err(EditError::Full))?;
            }
        }
        Ok(())
    }
}

fn range_of(layers: &[u32], layer: u32) -> Range<usize> {
    layers.partition_point(|&it| it < layer)..layers.partition_point(|&it| it <= layer)
}

/// A layer seen through its edits, or [with the cells](TileLayer::with_cells) of a map in RAM. A
/// plain layer converts to one that has neither.
#[derive(Clone, Copy, Debug)]
pub struct EditedLayer<'a> {
    pub(crate) layer: &'static TileLayer,
    pub(crate) edits: &'a [Edit],
    /// In place of the layer's own cells. There are then no edits.
    pub(crate) map: Option<MapCells<'a>>,
}

impl EditedLayer<'_> {
    /// The layer under the edits.
    #[inline]
    pub fn layer(&self) -> &'static TileLayer {
        self.layer
    }

    /// The number of columns and rows.
    #[inline]
    pub fn size(&self) -> Size {
        self.map.map_or(self.layer.size(), |map| map.size)
    }

    /// The part of the world that the cells cover.
    pub fn bounds(&self) -> Rect {
        self.layer.bounds_for(self.size())
    }

    /// Whether it is just the layer in flash.
    #[inline]
    pub(crate) fn is_unchanged(&self) -> bool {
        self.edits.is_empty() && self.map.is_none()
    }

    /// The layer with the size and the footprint that it has now. Its own cells are not to be read.
    pub(crate) fn outline(&self) -> TileLayer {
        let mut layer = *self.layer;
        if let Some(map) = self.map {
            (layer.data.size, layer.corners) = (map.size, layer.projection().corners(map.size));
        }
        let mut footprint = match self.map {
            Some(_) => Footprint::new(layer.projection()),
            None => layer.footprint,
        };
        footprint.solid = false;
        // Most tiles are just as large as a square cell, which is quick to see.
        let cell_size = layer.projection().cell_size();
        let is_square = layer.projection().is_upright() && cell_size.width == cell_size.height;
        let is_snug = |&cell: &Cell| {
            let Tile { image, kind } = layer.data.tileset.tile(cell);
            is_square
                && kind.offset == [0, 0]
                && image.is_some_and(|image| image.size() == cell_size)
        };
        let kinds = self.map.map_or(&[][..], |map| map.legend).iter().copied();
        for cell in
            kinds.chain(self.edits.iter().map(|edit| edit.cell)).filter(|cell| !is_snug(cell))
        {
            footprint = footprint.with(cell, &layer.data);
        }
        TileLayer { footprint, ..layer }
    }

    /// What stands at a column and row now.
    #[inline]
    pub fn cell(&self, at: impl GridPoint) -> Cell {
        let at = at.into();
        match &self.map {
            Some(map) => map.get(at),
            None => self.edit(at).unwrap_or_else(|| self.layer.cell(at)),
        }
    }

    /// What an edit has put at a column and row.
    #[inline]
    pub(crate) fn edit(&self, at: Point) -> Option<Cell> {
        Some(self.edits.get(search(self.edits, at).ok()?)?.cell)
    }

    /// The flags of the tile that stands at a column and row now.
    #[inline]
    pub fn flags(&self, at: impl GridPoint) -> u32 {
        self.layer.data.tileset.tile(self.cell(at)).kind.flags
    }

    /// The flags of the tile that is under a pixel of the world now.
    #[inline]
    pub fn flags_at(&self, world: impl Into<Point>) -> u32 {
        self.flags(self.layer.cell_at(world))
    }

    /// Whether any cell of `row` is edited.
    #[inline]
    pub(crate) fn edits_row(&self, row: i32) -> bool {
        let (Ok(first) | Err(first)) = search(self.edits, Point::new(0, row));
        self.edits.get(first).is_some_and(|edit| edit.at().y == row)
    }
}

impl From<&'static TileLayer> for EditedLayer<'_> {
    #[inline]
    fn from(layer: &'static TileLayer) -> Self {
        Self { layer, edits: &[], map: None }
    }
}

fn search(edits: &[Edit], at: Point) -> Result<usize, usize> {
    edits.binary_search_by_key(&(at.y, at.x), |edit| (edit.at().y, edit.at().x))
}
