use super::footprint::Footprint;
use super::lattice::Lattice;
use super::paint::tiles::{LayerPainter, layer_painter};
use super::{Cell, EditedLayer, Keys, LayerStyle, TileEdits, TileMap, Tileset};
use crate::math::{Area, GridPoint, Point, Projection, Rect, Size};

/// The order in which a layer's tiles are painted, row by row on the screen. It shows only where
/// tiles overlap. The default, rightwards and then down, paints nearer tiles last in any projection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PaintOrder {
    /// Each row goes from right to left.
    pub leftwards: bool,
    /// The rows go from bottom to top.
    pub upwards: bool,
}

impl PaintOrder {
    /// The default order.
    pub const RIGHT_DOWN: Self = Self { leftwards: false, upwards: false };
}

/// The parts of a [`TileLayer`], as an importer writes them.
#[derive(Clone, Copy, Debug)]
pub struct TileLayerData {
    /// Columns and rows, at most [`TileLayer::MAX_SIDE`] each.
    pub size: Size,
    /// Where the cells lie in the world, the layer's offset included.
    pub projection: Projection,
    /// The tiles.
    pub tileset: &'static Tileset,
    /// Each different cell that occurs. [`Cell::EMPTY`] is there only if it occurs, and is skipped
    /// fastest as the first entry. Animated cells are found fastest as the last entries.
    pub legend: &'static [Cell],
    /// The cells, as places in the legend.
    pub keys: Keys,
    /// The order of painting.
    pub order: PaintOrder,
    /// Parallax, opacity and tint.
    pub style: LayerStyle,
}

/// A grid of tiles in flash. The `map!` macro makes them from Tiled and LDtk files.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// let walls: &TileLayer = &WALLS; // Its tiles are 2x2 pixels.
/// assert_draws(|canvas| canvas.layer(&WALLS), "
///     WW....
///     WW....
///     ....WW
///     ....WW
/// ");
///
/// let feet = Vec2::pixels(5, 3);
/// assert_eq!(walls.cell_at(feet), Point::new(2, 1));
/// assert!(walls.flags_at(feet) & SOLID != 0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TileLayer {
    pub(crate) data: TileLayerData,
    /// Whose [`TileEdits`] show on it. Saves hold this, so it is the same in every build.
    pub(super) id: u32,
    pub(crate) lattice: Lattice,
    /// Round the corners of all cells, measured from the origin.
    pub(crate) corners: Area,
    pub(crate) footprint: Footprint,
    /// No entry of the legend before this one is animated. `None` if none is.
    pub(crate) first_animated: Option<u16>,
    /// Whether at least two thirds of the cells have a tile.
    pub(crate) is_dense: bool,
    pub(crate) painter: LayerPainter,
}

const FNV_START: u32 = 0x811C_9DC5;

/// A step of FNV-1a.
const fn hash(so_far: u32, word: u32) -> u32 {
    (so_far ^ word).wrapping_mul(0x0100_0193)
}

impl TileLayer {
    /// The most columns or rows of a layer.
    pub const MAX_SIDE: i32 = 32_767;

    /// A layer from its parts. Layers with the same cells share their [`TileEdits`].
    ///
    /// # Panics
    /// If the parts disagree. In a constant, that fails the build.
    pub const fn new(data: TileLayerData) -> Self {
        let mut layer = Self::with_id(hash(FNV_START, data.size.width as u32), data);
        let mut index = 0;
        while index < data.keys.len() {
            layer.id = hash(layer.id, data.keys.get(index) as u32);
            index += 1;
        }
        index = 0;
        while index < data.legend.len() {
            layer.id = hash(layer.id, data.legend[index].to_bits());
            index += 1;
        }
        layer
    }

    /// Like [`new`](Self::new), but [`TileEdits`] know the layer by `name`, so saved ones still
    /// show after its cells have changed.
    pub const fn named(name: &str, data: TileLayerData) -> Self {
        let (mut id, mut rest) = (FNV_START, name.as_bytes());
        while let [byte, tail @ ..] = rest {
            (id, rest) = (hash(id, *byte as u32), tail);
        }
        Self::with_id(id, data)
    }

    const fn with_id(id: u32, data: TileLayerData) -> Self {
        let Size { width, height } = data.size;
        let fits = (width | height) >= 0 && width <= Self::MAX_SIDE && height <= Self::MAX_SIDE;
        assert!(fits, "a layer has at most 32767 columns and rows");
        assert!(data.keys.len() == (width * height) as usize, "a layer needs a key for each cell");
        let (mut footprint, mut first_animated, mut index) =
            (Footprint::new(&data.projection), None, 0);
        let count = data.legend.len();
        while index < count {
            let cell = data.legend[index];
            let tile = data.tileset.tile(cell);
            assert!(
                data.tileset.has(cell),
                "the tileset lacks a tile; name it in the map's `keep`"
            );
            if let Some(palette) = cell.palette() {
                let known = (palette as usize) < data.tileset.palettes.len();
                assert!(known, "the tileset lacks a palette");
            }
            footprint.add_tile(tile, cell, &data.projection);
            if let (None, Some(_)) = (first_animated, tile.animation()) {
                first_animated = Some(index as u16);
            }
            index += 1;
        }
        let corners = data.projection.corners(data.size);
        Self {
            data,
            id,
            lattice: Lattice::new(&data.projection),
            corners,
            footprint,
            first_animated,
            is_dense: is_dense(&data),
            painter: layer_painter(data.keys, footprint),
        }
    }

    /// The parts that the layer was made from.
    pub const fn data(&self) -> &TileLayerData {
        &self.data
    }

    /// The tiles that its cells show.
    pub const fn tileset(&self) -> &'static Tileset {
        self.data.tileset
    }

    /// The same cells with another set of tiles, such as the night's. The cells are not copied.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, graphics::{Tile, Tileset}, prelude::*};
    /// # static WET: [Tile; 3] = [TILES.tiles[1], TILES.tiles[1], TILES.tiles[2]];
    /// # static FLOOD: Tileset = Tileset::new(&WET);
    /// static FLOODED: TileLayer = GROUND.with_tileset(&FLOOD);
    /// assert_draws(|canvas| canvas.layer(&GROUND), "GGGGBB");
    /// assert_draws(|canvas| canvas.layer(&FLOODED), "BBBBBB");
    /// ```
    pub const fn with_tileset(&self, tileset: &'static Tileset) -> Self {
        Self::with_id(self.id, TileLayerData { tileset, ..self.data })
    }

    /// The layer as it is after its own `edits`, to draw or to ask.
    #[inline]
    pub fn edited<'a, const N: usize>(&'static self, edits: &'a TileEdits<N>) -> EditedLayer<'a> {
        EditedLayer { layer: self, edits: edits.of(self), map: None }
    }

    /// The layer with the cells of `map` in place of its own, to draw, to ask or to collide with. It
    /// then has the size of `map`.
    #[inline]
    pub fn with_cells<'a, const W: usize, const H: usize, const KINDS: usize>(
        &'static self,
        map: &'a TileMap<W, H, KINDS>,
    ) -> EditedLayer<'a> {
        EditedLayer { layer: self, edits: &[], map: Some(map.cells()) }
    }

    /// The number of columns and rows.
    #[inline]
    pub const fn size(&self) -> Size {
        self.data.size
    }

    /// Where the cells lie in the world.
    #[inline]
    pub const fn projection(&self) -> &Projection {
        &self.data.projection
    }

    /// The part of the world that the cells cover.
    pub fn bounds(&self) -> Rect {
        self.bounds_for(self.size())
    }

    /// The same, if it had so many columns and rows.
    pub(super) fn bounds_for(&self, size: Size) -> Rect {
        let cells = self.projection().corners(size).sweep(Area::of(self.projection().cell_box()));
        cells.rect().moved(self.projection().origin())
    }

    /// The column and row under a pixel of the world.
    #[inline]
    pub fn cell_at(&self, world: impl Into<Point>) -> Point {
        self.projection().cell_at(world)
    }

    /// What stands at a column and row. Outside the layer, nothing does.
    #[inline]
    pub fn cell(&self, at: impl GridPoint) -> Cell {
        self.const_cell(at.into())
    }

    /// [`cell`](Self::cell), for checks at build time.
    #[inline]
    pub const fn const_cell(&self, at: Point) -> Cell {
        let Size { width, height } = self.size();
        if at.x as u32 >= width as u32 || at.y as u32 >= height as u32 {
            return Cell::EMPTY;
        }
        self.legend(self.data.keys.get((at.y * width + at.x) as usize))
    }

    /// The flags of the tile at a column and row, or 0 where there is none.
    #[inline]
    pub fn flags(&self, at: impl GridPoint) -> u32 {
        self.data.tileset.tile(self.cell(at)).kind.flags
    }

    /// The flags of the tile under a pixel of the world, or 0 where there is none.
    #[inline]
    pub fn flags_at(&self, world: impl Into<Point>) -> u32 {
        self.flags(self.cell_at(world))
    }

    #[inline]
    pub(crate) const fn legend(&self, key: usize) -> Cell {
        cell_of(self.data.legend, key)
    }
}

#[inline]
pub(crate) const fn cell_of(legend: &[Cell], key: usize) -> Cell {
    if key < legend.len() { legend[key] } else { Cell::EMPTY }
}

/// A key that stands for an empty cell, or one that never occurs.
#[inline]
pub(crate) fn blank_key(legend: &[Cell]) -> usize {
    if cell_of(legend, 0) == Cell::EMPTY { 0 } else { usize::MAX }
}

/// Judged by a sample, since evaluating constants is slow.
const fn is_dense(data: &TileLayerData) -> bool {
    let (count, mut filled, mut sample) = (data.keys.len() as u64, 0, 0);
    while sample < 256 && count > 0 {
        let key = data.keys.get((sample * 0x9E37_79B9 % count) as usize);
        filled += (key < data.legend.len() && data.legend[key].tile().is_some()) as u32;
        sample += 1;
    }
    3 * filled >= 2 * 256
}
