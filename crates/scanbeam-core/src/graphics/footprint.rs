use super::{Cell, Image, Tile, TileLayerData};
use crate::math::{Area, Projection};

/// What a layer's tiles cover, which decides how many cells to visit and which short cuts are safe.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Footprint {
    /// The box round a cell and any tile in it, measured from the cell's corner.
    pub reach: Area,
    /// The cells are upright rectangles, and no tile leaves its own.
    pub regular: bool,
    /// It is regular, and every cell hides all that is behind it.
    pub solid: bool,
    /// Its tiles can be painted in a packed band. Those of an upright layer may be copied there, so
    /// their rows must be whole words.
    pub can_pack: bool,
}

impl Footprint {
    /// The footprint of no tiles yet.
    pub const fn new(projection: &Projection) -> Self {
        let upright = projection.is_upright();
        let reach = Area::of(projection.cell_box());
        let can_pack = !upright || reach.width() % 8 == 0;
        Self { reach, regular: upright, solid: upright, can_pack }
    }

    /// The footprint once `cell` is among the layer's cells.
    pub const fn with(mut self, cell: Cell, layer: &TileLayerData) -> Self {
        self.add_tile(layer.tileset.tile(cell), cell, &layer.projection);
        self
    }

    /// The compiler runs this for each tile of each layer, and takes long over every call, so the
    /// usual cases make few.
    pub const fn add_tile(&mut self, tile: &Tile, cell: Cell, projection: &Projection) {
        let cell_box = if self.regular { self.reach } else { Area::of(projection.cell_box()) };
        match (tile.image, tile.kind.animation) {
            (None, None) => self.solid = false,
            (Some(image), _) => self.add(tile, image, cell, cell_box),
            (None, Some(animation)) => {
                let mut index = 0;
                while index < animation.frames().len() {
                    self.add(tile, animation.frames()[index].image, cell, cell_box);
                    index += 1;
                }
            }
        }
    }

    const fn add(&mut self, tile: &Tile, image: &Image, cell: Cell, cell_box: Area) {
        self.can_pack &= image.can_pack();
        // Most tiles are squares of their cell's size, which no turn takes out of it.
        let ([width, height], stored) = (image.layout.format.size, image.layout.format.stored);
        let is_square = width == height && matches!(tile.kind.offset, [0, 0]);
        let Area { left, top, right, bottom } = cell_box;
        if is_square && right - left == width as i32 && bottom - top == height as i32 {
            self.solid &= image.is_opaque() && stored[2] == width && stored[3] == height;
            return;
        }
        let covered = tile.covers(image, cell.orientation(), cell_box);
        self.reach = self.reach.union(covered);
        self.regular &= cell_box.contains(covered);
        self.solid &= self.regular && image.is_opaque() && covered.contains(cell_box);
    }
}
