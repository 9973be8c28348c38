use crate::graphics::EditedLayer;
use crate::math::{Area, Point, Rect, Size};
use crate::physics::{Tile, TileCollider, TileGrid, Tiles};

/// A tile layer as something to collide with. The flags of its tiles say how, and a tile with
/// shapes from Tiled's collision editor collides with those in place of its whole cell.
///
/// It only borrows the layer, so make one on each tick, and edits take effect at once.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// let terrain = Terrain::new(&WALLS, SOLID); // There is a wall from (4, 2) to (6, 4).
/// assert!(terrain.overlaps(Rect::new(3, 1, 2, 2)));
///
/// let mut world = World::<4>::new().with_gravity(Vec2::new(fx!(0), fx!(0.25)));
/// let hero = world.add(Body::character(Rect::new(4, -20, 2, 2))).unwrap();
/// for _ in 0..30 {
///     world.step_in(&terrain);
/// }
/// assert_eq!(world.get(hero).unwrap().bounds().bottom(), 2);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Terrain<'a> {
    layer: EditedLayer<'a>,
    solid: u32,
    one_way: u32,
    slopes: &'a [(u32, u8, u8)],
}

impl<'a> Terrain<'a> {
    /// Tiles with any of the flags in `solid` stop everything.
    pub fn new(layer: impl Into<EditedLayer<'a>>, solid: u32) -> Self {
        Self { layer: layer.into(), solid, one_way: 0, slopes: &[] }
    }

    /// Tiles with any of these flags are one-way platforms. One that is flipped or turned in the
    /// map is a one-way ceiling or wall.
    #[must_use]
    pub const fn one_way(self, flags: u32) -> Self {
        Self { one_way: flags, ..self }
    }

    /// Each entry is a flag, and the height of the ground at the left and at the right of a tile
    /// that has it. It flips and turns with the tile. A tile with a polygon needs no entry.
    #[must_use]
    pub const fn slopes(self, slopes: &'a [(u32, u8, u8)]) -> Self {
        Self { slopes, ..self }
    }

    /// Whether a solid tile or a slope is under `area`: all the collision that a simple game needs.
    pub fn overlaps(&self, area: Rect) -> bool {
        let solid = self.slopes.iter().fold(self.solid, |flags, slope| flags | slope.0);
        self.flags_among(solid, area) != 0
    }

    /// The flags of all the tiles under `area` together: for ladders, water and spikes. A tile with
    /// shapes or a slope counts only where those are.
    pub fn flags_in(&self, area: Rect) -> u32 {
        self.flags_among(u32::MAX, area)
    }

    fn flags_among(&self, wanted: u32, area: Rect) -> u32 {
        let (grid, mut found) = (TileGrid::new(self), 0);
        #[cfg(any(unix, windows))]
        crate::physics::outlines::note_terrain(
            (core::ptr::from_ref(self.layer.layer()).addr(), self.solid),
            &grid,
        );
        grid.visit_cells(area, |cell, bounds| {
            let (flags, collider) = self.read(cell);
            if flags & wanted & !found != 0 && collider.overlaps(bounds, area) {
                found |= flags & wanted;
            }
        });
        found
    }

    /// The flags of the tile in a cell, and how it collides.
    fn read(&self, at: Point) -> (u32, TileCollider) {
        let (layer, cell) = (self.layer.layer(), self.layer.cell(at));
        let kind = layer.data().tileset.tile(cell).kind;
        let tile = match self.slopes.iter().find(|(flag, ..)| kind.flags & flag != 0) {
            Some(&(_, left, right)) => Tile::Slope { left, right },
            None if kind.flags & self.solid != 0 => Tile::Solid,
            None if kind.flags & self.one_way != 0 => Tile::OneWay,
            None => Tile::Empty,
        };
        // In other projections, shapes are drawn on a picture that is not the plan.
        let shapes = kind.shapes.filter(|_| layer.projection().is_upright());
        (kind.flags, TileCollider { tile, orientation: cell.orientation(), shapes })
    }
}

impl Tiles for Terrain<'_> {
    fn tile_size(&self) -> Size {
        self.layer.layer().projection().cell_size()
    }

    fn cells(&self) -> Rect {
        self.layer.size().into()
    }

    fn tile(&self, cell: Point) -> Tile {
        let TileCollider { tile, orientation, .. } = self.collider(cell);
        match tile {
            Tile::Slope { left, right } if orientation.flips_x() => {
                Tile::Slope { left: right, right: left }
            }
            _ => tile,
        }
    }

    fn collider(&self, cell: Point) -> TileCollider {
        self.read(cell).1
    }

    fn reach(&self) -> Rect {
        let (size, shapes) = (self.tile_size(), self.layer.layer().data().tileset.shape_reach);
        if shapes.is_empty() {
            return size.into();
        }
        let shapes = Area::saturating(shapes.moved((0, size.height)));
        shapes.union(Area::of(size.into())).rect()
    }

    fn origin(&self) -> Point {
        self.layer.layer().projection().origin()
    }
}
