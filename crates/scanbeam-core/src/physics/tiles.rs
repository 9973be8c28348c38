use super::Shape;
use super::geometry::{Area, Hull};
use crate::math::{Fixed, Point, Rect, Size};

/// How a tile collides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    /// Stops nothing.
    #[default]
    Empty,
    /// Stops everything.
    Solid,
    /// Stops only what comes down on its top edge.
    OneWay,
    /// Solid below a straight line.
    Slope {
        /// The height of the ground at the left edge, in pixels from the bottom of the tile.
        left: u8,
        /// The same at the right edge.
        right: u8,
    },
}

/// A grid of tiles that bodies collide with. Only the cells along a body's path are ever read.
///
/// ```
/// # use scanbeam_core::{physics::{Tile, Tiles}, prelude::*};
/// struct Ground;
///
/// impl Tiles for Ground {
///     fn tile_size(&self) -> Size {
///         Size::new(16, 16)
///     }
///
///     fn cells(&self) -> Rect {
///         Rect::new(0, 0, 100, 15)
///     }
///
///     fn tile(&self, cell: Point) -> Tile {
///         if cell.y >= 12 { Tile::Solid } else { Tile::Empty }
///     }
/// }
/// ```
pub trait Tiles {
    /// The size of one tile in pixels.
    fn tile_size(&self) -> Size;

    /// The cells that exist. All others are empty.
    fn cells(&self) -> Rect;

    /// The tile in one of those cells.
    fn tile(&self, cell: Point) -> Tile;

    /// Where the top-left corner of cell (0, 0) is.
    fn origin(&self) -> Point {
        Point::ZERO
    }
}

/// Visits each piece of tile that meets `area`, with its cell and whether it is one-way.
pub(super) fn visit_tiles(
    tiles: &dyn Tiles,
    area: &Area,
    visit: &mut dyn FnMut(Point, &Hull, bool),
) {
    let (size, origin) = (tiles.tile_size(), tiles.origin());
    if size.width <= 0 || size.height <= 0 {
        return;
    }
    let cell_at = |x, y| cell_at(Point::new(x, y) - origin, size);
    let (first, last) = area.corners();
    let (first, end) = (cell_at(first.x, first.y), cell_at(last.x, last.y) + Point::new(1, 1));
    let cells = Rect::from_edges(first.x, first.y, end.x, end.y).intersection(tiles.cells());

    for y in cells.y..cells.bottom() {
        for x in cells.x..cells.right() {
            let cell = Point::new(x, y);
            let tile = tiles.tile(cell);
            if tile == Tile::Empty {
                continue;
            }
            let offset = Point::new(x.saturating_mul(size.width), y.saturating_mul(size.height));
            visit_pieces(tile, Rect::at(origin + offset, size), |piece| {
                let hull = piece.hull();
                if hull.area.meets(area) {
                    visit(cell, &hull, tile == Tile::OneWay);
                }
            });
        }
    }
}

/// Whether a pixel is in the ground of a slope, of which [`visit_tiles`] gives only the outline.
pub(super) fn is_under_slope(tiles: &dyn Tiles, pixel: Point) -> bool {
    let (size, pixel) = (tiles.tile_size(), pixel - tiles.origin());
    if size.width <= 0 || size.height <= 0 || !tiles.cells().contains(cell_at(pixel, size)) {
        return false;
    }
    let Tile::Slope { left, right } = tiles.tile(cell_at(pixel, size)) else { return false };
    let across = Fixed::ratio(pixel.x.rem_euclid(size.width), size.width);
    let ground = Fixed::new(left.into()).lerp(Fixed::new(right.into()), across);
    size.height - pixel.y.rem_euclid(size.height) < ground.floor()
}

fn cell_at(pixel: Point, size: Size) -> Point {
    Point::new(pixel.x.div_euclid(size.width), pixel.y.div_euclid(size.height))
}

fn visit_pieces(tile: Tile, bounds: Rect, mut visit: impl FnMut(Shape)) {
    match tile {
        Tile::Empty => {}
        Tile::Solid => visit(bounds.into()),
        Tile::OneWay => visit(Rect { height: 0, ..bounds }.into()),
        Tile::Slope { left, right } => {
            let bottom = bounds.bottom();
            let ground = |height: u8| bottom.saturating_sub(bounds.height.min(height.into()));
            let (left, right) = ((bounds.x, ground(left)), (bounds.right(), ground(right)));
            let (high, low) = if left.1 < right.1 { (left, right) } else { (right, left) };
            visit(Shape::segment(left, right));
            visit(Shape::segment(high, (high.0, bottom)));
            visit(Rect::from_edges(left.0, low.1, right.0, bottom).into());
        }
    }
}
