use super::geometry::{Aabb, FLOOR_COSINE, Form, Hull, Vector};
use super::{Convex, Edge, MAX_SIZE, TileShapes};
use crate::math::{Area, Orientation, Point, Rect, Size, Vec2};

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

/// All about how a cell collides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileCollider {
    /// What the tile stops when it is upright.
    pub tile: Tile,
    /// How it is flipped and turned. A slope, a one-way side and shapes all follow.
    pub orientation: Orientation,
    /// What collides in place of the whole cell, unless the tile is [`Tile::Empty`].
    pub shapes: Option<&'static TileShapes>,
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

    /// The tile in a cell, with its orientation and shapes. Bodies collide with this.
    fn collider(&self, cell: Point) -> TileCollider {
        TileCollider { tile: self.tile(cell), ..TileCollider::default() }
    }

    /// All that a cell and its shapes may cover, measured from the cell's top left.
    fn reach(&self) -> Rect {
        self.tile_size().into()
    }
}

/// The side from which something stops bodies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SolidSide {
    All,
    /// The top, after flipping and turning.
    One(Orientation),
}

impl SolidSide {
    pub const TOP: Self = Self::One(Orientation::UPRIGHT);

    /// The direction that a one-way side faces.
    pub fn facing(self) -> Option<Vector> {
        match self {
            Self::All => None,
            Self::One(orientation) => Some(Vector::UP.oriented(orientation)),
        }
    }

    /// Whether a surface with this normal stops a body that is outside it.
    pub fn stops(self, normal: Vector) -> bool {
        self.facing().is_none_or(|facing| normal.dot(facing) >= FLOOR_COSINE)
    }
}

impl TileCollider {
    fn solid_side(&self) -> SolidSide {
        if self.tile == Tile::OneWay { SolidSide::One(self.orientation) } else { SolidSide::All }
    }

    /// Whether the tile in `cell` shares more than an edge with `area`. Without shapes, any tile
    /// but a slope counts as its whole cell.
    pub(crate) fn overlaps(&self, cell: Rect, area: Rect) -> bool {
        if self.shapes.is_none() && !matches!(self.tile, Tile::Slope { .. }) {
            return area.overlaps(cell);
        }
        // Measured from the cell, it is exact wherever that is.
        let (size, area) = (cell.size(), area.moved(-cell.top_left()));
        let area = area.intersection(Rect::centered(Point::ZERO, (MAX_SIZE, MAX_SIZE)));
        let (hull, mut found) = (Hull::new(Aabb::of(area), Form::Box), false);
        if !area.is_empty() {
            self.visit_pieces(size.into(), &hull.aabb, &mut |piece| found |= hull.overlaps(piece));
        }
        found
    }

    /// Visits each convex piece that meets `area`.
    fn visit_pieces(&self, cell: Rect, area: &Aabb, visit: &mut dyn FnMut(&Hull)) {
        let Self { tile, orientation, shapes } = *self;
        if let Some(TileShapes { size, offset, pieces }) = shapes {
            let size = orientation.size(*size);
            let top_left = Point::new(cell.x, cell.bottom().saturating_sub(size.height));
            let picture = Aabb::of(Rect::at(top_left + *offset, size));
            return pieces
                .iter()
                .for_each(|piece| piece.visit_in(&picture, orientation, area, visit));
        }
        let whole = Aabb::of(cell);
        let Size { width, height } = orientation.size(cell.size());
        let mut visit_piece = |piece: Convex| piece.visit_in(&whole, orientation, area, visit);
        match tile {
            Tile::Empty => {}
            Tile::Solid => visit_piece(Convex::rect(Rect::new(0, 0, width, height))),
            Tile::OneWay => visit_piece(Convex::rect(Rect::new(0, 0, width, 0))),
            Tile::Slope { left, right } => {
                let [left, right] = [left, right].map(|rise| height - height.min(rise.into()));
                let [a, b, c, d] =
                    [(0, left), (width, right), (width, height), (0, height)].map(Vec2::from);
                if left == right {
                    visit_piece(Convex::rect(Rect::from_edges(0, left, width, height)));
                } else if a == d || b == c {
                    visit_piece(Convex::polygon(&Edge::around([a, b, if a == d { c } else { d }])));
                } else {
                    visit_piece(Convex::polygon(&Edge::around([a, b, c, d])));
                }
            }
        }
    }
}

/// Pixels are counted this far from the origin, so that sums of a few cannot overflow.
const FAR: i32 = 1 << 28;

/// [`Tiles`], with the facts about their grid at hand.
pub(crate) struct TileGrid<'a> {
    tiles: &'a dyn Tiles,
    size: Size,
    origin: Point,
    /// What the tile in cell (0, 0) may cover.
    reach: Area,
    cells: Area,
}

impl<'a> TileGrid<'a> {
    pub fn new(tiles: &'a dyn Tiles) -> Self {
        let (mut size, origin) = (tiles.tile_size(), tiles.origin());
        let mut cells = Area::saturating(tiles.cells());
        if ![size.width, size.height].iter().all(|side| (1..=MAX_SIZE).contains(side)) {
            log::warn!("physics: a tile is 1 to 16000 pixels across");
            (size, cells) = (Size::new(1, 1), Area::EMPTY);
        }
        Self { tiles, size, origin, reach: within_range(tiles.reach().moved(origin)), cells }
    }

    /// Visits the cells whose tiles may share a pixel with `area`, and gives their bounds.
    pub fn visit_cells(&self, area: Rect, visit: impl FnMut(Point, Rect)) {
        if !area.is_empty() {
            self.visit_cells_near(within_range(area), visit);
        }
    }

    fn visit_cells_near(&self, area: Area, mut visit: impl FnMut(Point, Rect)) {
        let Self { size: Size { width, height }, origin, reach, .. } = *self;
        // The first cell that starts after a pixel.
        let after = |pixel: i32, side: i32| pixel.div_euclid(side.max(1)) + 1;
        let cells = self.cells.intersection(Area::new(
            after(area.left - reach.right, width),
            after(area.top - reach.bottom, height),
            after(area.right - reach.left - 1, width),
            after(area.bottom - reach.top - 1, height),
        ));
        for y in cells.top..cells.bottom {
            for x in cells.left..cells.right {
                let (left, top) =
                    (origin.x.wrapping_add(x * width), origin.y.wrapping_add(y * height));
                visit(Point::new(x, y), Rect::new(left, top, width, height));
            }
        }
    }

    /// Visits each piece of tile that meets `area`, with its cell.
    pub(super) fn visit(&self, area: &Aabb, visit: &mut dyn FnMut(Point, &Hull, SolidSide)) {
        let (first, last) = area.corners();
        self.visit_cells_near(
            Area::new(first.x, first.y, last.x + 1, last.y + 1),
            |cell, bounds| {
                let collider = self.tiles.collider(cell);
                if collider.tile == Tile::Solid && collider.shapes.is_none() {
                    let whole = Aabb::of(bounds);
                    if whole.intersects(area) {
                        visit(cell, &Hull::new(whole, Form::Box), SolidSide::All);
                    }
                } else if collider.tile != Tile::Empty {
                    let side = collider.solid_side();
                    collider.visit_pieces(bounds, area, &mut |piece| visit(cell, piece, side));
                }
            },
        );
    }
}

fn within_range(rect: Rect) -> Area {
    let Area { left, top, right, bottom } = Area::saturating(rect);
    let near = |pixel: i32| pixel.clamp(-FAR, FAR);
    Area::new(near(left), near(top), near(right), near(bottom))
}
