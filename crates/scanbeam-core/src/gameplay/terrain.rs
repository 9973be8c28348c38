use crate::graphics::{EditedLayer, TileLayer};
use crate::math::{Point, Rect, Size};
use crate::physics::{Tile, Tiles};

/// A tile layer as something to collide with. The flags of its tiles say how.
///
/// It only borrows the layer, so make one on each tick, and edits take effect at once.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// # const SOLID: u32 = 1;
/// # const PLANK: u32 = 2;
/// # fn update(world: &mut World<8>, ground: &'static TileLayer, holes: &TileEdits) {
/// world.step_in(&Terrain::new(ground.edited(holes), SOLID).one_way(PLANK));
/// # }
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

    /// Tiles with any of these flags are one-way platforms.
    #[must_use]
    pub const fn one_way(self, flags: u32) -> Self {
        Self { one_way: flags, ..self }
    }

    /// Each entry is a flag, and the height of the ground at the left and at the right of a tile
    /// that has it. A tile that is mirrored in the map slopes the other way.
    #[must_use]
    pub const fn slopes(self, slopes: &'a [(u32, u8, u8)]) -> Self {
        Self { slopes, ..self }
    }

    /// Whether a solid tile is under `area`: all the collision that a simple game needs.
    pub fn overlaps(&self, area: Rect) -> bool {
        self.flags_in(area) & self.solid != 0
    }

    /// The flags of all the tiles under `area` together: for ladders, water and spikes.
    pub fn flags_in(&self, area: Rect) -> u32 {
        if area.is_empty() {
            return 0;
        }
        let (area, size) = (area.moved(-self.origin()), self.tile_size());
        let cell = |pixel: i32, side: i32| pixel.div_euclid(side).clamp(-1, TileLayer::MAX_SIDE);
        let end = |edge: i32, side| cell(edge.saturating_sub(1), side) + 1;
        let cells = Rect::from_edges(
            cell(area.x, size.width),
            cell(area.y, size.height),
            end(area.right(), size.width),
            end(area.bottom(), size.height),
        );
        cells
            .intersection(self.cells())
            .points()
            .fold(0, |flags, cell| flags | self.layer.flags(cell))
    }
}

impl Tiles for Terrain<'_> {
    fn tile_size(&self) -> Size {
        self.layer.layer().projection().cell_size()
    }

    fn cells(&self) -> Rect {
        self.layer.layer().size().into()
    }

    fn tile(&self, cell: Point) -> Tile {
        let flags = self.layer.flags(cell);
        match self.slopes.iter().find(|(flag, ..)| flags & flag != 0) {
            Some(&(_, right, left)) if self.layer.cell(cell).orientation().flips_x() => {
                Tile::Slope { left, right }
            }
            Some(&(_, left, right)) => Tile::Slope { left, right },
            None if flags & self.solid != 0 => Tile::Solid,
            None if flags & self.one_way != 0 => Tile::OneWay,
            None => Tile::Empty,
        }
    }

    fn origin(&self) -> Point {
        self.layer.layer().projection().origin()
    }
}
