use crate::graphics::{Cell, Orientation, SpriteStyle, Tileset};
use crate::math::{Rect, saturate};
use crate::physics::{Tile, TileCollider};
use crate::render::Canvas;

/// A tile that stands anywhere, off the grid: a tree, a chest, a lamp. A map's tile objects have
/// these same methods, so a game makes one only to move an object or to change its tile.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, gameplay::TileObject, prelude::*};
/// let rock = TileObject::new(&TILES, WALL, Rect::new(1, 0, 2, 2));
/// assert!(rock.overlaps((2, 1, 4, 4)));
/// assert_draws(|canvas| rock.draw(canvas), "
///     .WW.
///     .WW.
/// ");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TileObject {
    tileset: &'static Tileset,
    cell: Cell,
    area: Rect,
}

impl TileObject {
    /// The tile of `cell`, filling `area`.
    pub const fn new(tileset: &'static Tileset, cell: Cell, area: Rect) -> Self {
        Self { tileset, cell, area }
    }

    /// Turned clockwise within its area, by this many quarters.
    #[must_use]
    pub const fn turn(self, quarters: i32) -> Self {
        let orientation = self.cell.orientation().then(Orientation::turns(quarters));
        Self { cell: self.cell.with_orientation(orientation), ..self }
    }

    /// The rectangle that its picture fills.
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// Draws its picture, or the frame that its animation has reached.
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(image) = self.tileset.tile(self.cell).image_at(canvas.time()) else { return };
        let turn = self.cell.orientation();
        let sprite = image.palette(self.tileset.palette(self.cell, image)).orient(turn);
        if turn.size(image.size()) == self.area.size() && image.anchor().is_none() {
            canvas.sprite(sprite, self.area.top_left());
        } else {
            canvas.stretch(sprite, self.area);
        }
    }

    /// Whether `rect` meets the tile's collision shapes, or its whole area if it has none.
    pub fn overlaps(&self, rect: impl Into<Rect>) -> bool {
        let (rect, area, orientation) = (rect.into(), self.area, self.cell.orientation());
        let Some(shapes) = self.tileset.tile(self.cell).kind.shapes else {
            return area.overlaps(rect);
        };
        if rect.is_empty() || area.is_empty() {
            return false;
        }
        // The rectangle in the pixels of the picture, rounded outwards if that is stretched.
        let (size, rect) = (orientation.size(shapes.size), rect.moved(-area.top_left()));
        let down = |at: i32, own: i32, shown: i32| {
            saturate((i64::from(at) * i64::from(own)).div_euclid(shown.into()))
        };
        let up = |at: i32, own, shown| down(at.saturating_neg(), own, shown).saturating_neg();
        let rect = Rect::from_edges(
            down(rect.x, size.width, area.width),
            down(rect.y, size.height, area.height),
            up(rect.right(), size.width, area.width),
            up(rect.bottom(), size.height, area.height),
        );
        // The area already has the tileset's drawing offset in it.
        let cell = Rect::at(-shapes.offset, size);
        TileCollider { tile: Tile::Solid, orientation, shapes: Some(shapes) }.overlaps(cell, rect)
    }
}
