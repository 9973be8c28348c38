use core::fmt;

use super::{Cell, TileLayer};
use crate::math::{GridPoint, Point, Rect};

/// A changed cell: its row and column in one word, then the new [`Cell`]. It is made of words
/// because the display list keeps it as it is.
pub(crate) type Edit = [u32; 2];

/// Up to `N` changed cells over a layer that stays in flash: opened doors, collected coins.
/// Each takes 8 bytes.
///
/// ```
/// # use scanbeam_core::{graphics::EditError, prelude::*};
/// # fn dig(canvas: &mut Canvas, ground: &'static TileLayer) -> Result<(), EditError> {
/// let mut holes = TileEdits::<16>::new();
/// holes.set(ground, (3, 5), Cell::EMPTY)?;
/// assert_eq!(ground.edited(&holes).flags((3, 5)), 0);
/// canvas.layer(ground.edited(&holes));
/// holes.clear(); // For the next attempt at the level.
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TileEdits<const N: usize = 32> {
    /// Sorted by row, then by column.
    entries: heapless::Vec<Edit, N>,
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
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Full => "no room for another tile edit",
            Self::Outside => "the cell is outside the layer",
            Self::UnknownTile => "the tileset has no such tile; name it in the map's `keep`",
        })
    }
}

impl core::error::Error for EditError {}

impl<const N: usize> TileEdits<N> {
    /// No changes.
    pub const fn new() -> Self {
        Self { entries: heapless::Vec::new() }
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
        let edit = [(at.y << 16 | at.x) as u32, cell.to_bits()];
        match (search(&self.entries, at), cell == layer.cell(at)) {
            (Ok(index), false) => self.entries[index] = edit,
            (Ok(index), true) => drop(self.entries.remove(index)),
            (Err(index), false) => self.entries.insert(index, edit).map_err(|_| EditError::Full)?,
            (Err(_), true) => {}
        }
        Ok(())
    }

    /// Undoes every change.
    pub fn clear(&mut self) {
        self.entries.clear();
    }

    pub(super) fn entries(&self) -> &[Edit] {
        &self.entries
    }
}

/// A layer seen through its edits. A plain layer converts to one that has none.
#[derive(Clone, Copy, Debug)]
pub struct EditedLayer<'a> {
    pub(crate) layer: &'static TileLayer,
    pub(crate) edits: &'a [Edit],
}

impl EditedLayer<'_> {
    /// The layer under the edits.
    #[inline]
    pub fn layer(&self) -> &'static TileLayer {
        self.layer
    }

    /// What stands at a column and row now.
    #[inline]
    pub fn cell(&self, at: impl GridPoint) -> Cell {
        let at = at.into();
        self.edit(at).unwrap_or_else(|| self.layer.cell(at))
    }

    /// What an edit has put at a column and row.
    #[inline]
    pub(crate) fn edit(&self, at: Point) -> Option<Cell> {
        Some(Self::unpack(self.edits.get(search(self.edits, at).ok()?)?).1)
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

    /// Where an edit is, and what it puts there.
    #[inline]
    pub(crate) fn unpack(&[place, cell]: &Edit) -> (Point, Cell) {
        (Point::new(place as i32 & 0xFFFF, place as i32 >> 16), Cell::from_bits(cell))
    }

    /// Whether any cell of `row` is edited.
    #[inline]
    pub(crate) fn edits_row(&self, row: i32) -> bool {
        let (Ok(first) | Err(first)) = search(self.edits, Point::new(0, row));
        self.edits.get(first).is_some_and(|edit| Self::unpack(edit).0.y == row)
    }
}

impl From<&'static TileLayer> for EditedLayer<'_> {
    #[inline]
    fn from(layer: &'static TileLayer) -> Self {
        Self { layer, edits: &[] }
    }
}

fn search(edits: &[Edit], at: Point) -> Result<usize, usize> {
    edits.binary_search_by_key(&(at.y, at.x), |edit| {
        let (place, _) = EditedLayer::unpack(edit);
        (place.y, place.x)
    })
}
