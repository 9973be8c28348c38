use crate::graphics::{Cell, EditedLayer, TileLayer};
use crate::math::{Area, Point, Rect};

/// A box is tested in blocks this large, so that a row and its margins fit in a word.
const BLOCK: i32 = 16;

/// The pixels of a tile layer that something can bump into: the fully opaque ones, in tiles with
/// one of some flags.
///
/// With props on a layer of their own, a walker gets right up to a tree or between two of them,
/// where whole tiles would stop it short. A soft shadow is not solid, and an animated tile has the
/// shape of its first frame.
///
/// ```
/// # use scanbeam_core::{gameplay::SolidPixels, prelude::*};
/// # const SOLID: u32 = 1;
/// fn can_stand(props: &'static TileLayer, at: Point) -> bool {
///     let feet = Rect::centered(at, (10, 6));
///     !SolidPixels::new(props, SOLID).eroded(1).overlaps(feet)
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SolidPixels<'a> {
    cells: EditedLayer<'a>,
    flags: u32,
    erosion: i32,
}

impl<'a> SolidPixels<'a> {
    /// The most that [`eroded`](Self::eroded) takes off.
    pub const MAX_EROSION: i32 = 8;

    /// The pixels of the tiles of `layer` that have any of `flags`. The layer may be
    /// [`edited`](crate::graphics::TileLayer::edited).
    pub fn new(layer: impl Into<EditedLayer<'a>>, flags: u32) -> Self {
        Self { cells: layer.into(), flags, erosion: 0 }
    }

    /// The same shapes with `pixels` taken off all round, so that nothing catches on an outline or
    /// a single leaf. A prop of several tiles erodes as one: no gaps open along its seams.
    pub fn eroded(self, pixels: i32) -> Self {
        Self { erosion: pixels.clamp(0, Self::MAX_EROSION), ..self }
    }

    /// Whether any solid pixel lies in `rect`, which is in the world's pixels.
    pub fn overlaps(&self, rect: impl Into<Rect>) -> bool {
        let layer = &self.cells.outline();
        let reach = layer.footprint.reach;
        let area = Area::saturating(rect.into().moved(-layer.projection().origin()));
        let area = area.intersection(layer.corners.sweep(reach));
        (area.top..area.bottom).step_by(BLOCK as usize).any(|top| {
            (area.left..area.right).step_by(BLOCK as usize).any(|left| {
                let block = Area::new(left, top, left + BLOCK, top + BLOCK);
                self.overlaps_block(block.intersection(area), layer)
            })
        })
    }

    fn overlaps_block(&self, block: Area, layer: &TileLayer) -> bool {
        let (reach, margin) = (layer.footprint.reach, self.erosion);
        let window = Area::of(block.rect().grown(margin));
        let cell_box = Area::of(layer.projection().cell_box());
        let mut rows = [0u32; 32];
        for run in layer.runs(Point::ZERO, window.reached_by(reach)) {
            for (at, corner) in run.cells() {
                self.add_tile(self.cells.cell(at), cell_box.moved(corner), window, &mut rows);
            }
        }
        // A pixel survives erosion if the whole square round it is solid.
        let side = 2 * margin as usize + 1;
        rows[..window.height() as usize].windows(side).any(|rows| {
            let columns = rows.iter().fold(u32::MAX, |all, row| all & row);
            (1..side).fold(columns, |all, shift| all & columns >> shift) != 0
        })
    }

    /// Sets a bit in `rows` for each solid pixel of a cell's tile that lies in `window`.
    fn add_tile(&self, cell: Cell, cell_box: Area, window: Area, rows: &mut [u32; 32]) {
        let (tile, turn) = (self.cells.layer.data.tileset.tile(cell), cell.orientation());
        if tile.kind.flags & self.flags == 0 {
            return;
        }
        let Some(image) = tile.image_at(0) else { return };
        let covered = tile.covers(image, turn, cell_box);
        let (part, data) = (covered.intersection(window), image.data());
        let bits = data.depth as usize;
        for y in part.top..part.bottom {
            for x in part.left..part.right {
                let at =
                    turn.source(Point::new(x - covered.left, y - covered.top), data.stored.size());
                let (u, v) = (at.x as usize, at.y as usize);
                let alpha = image.alpha(bits, data.transparency, image.value(bits, u, v), u, v);
                rows[(y - window.top) as usize] |= u32::from(alpha == u8::MAX) << (x - window.left);
            }
        }
    }
}
