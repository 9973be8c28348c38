//! Draws a tile layer a row at a time, so that sprites can go between the rows.
//!
//! A row is one command, however many tiles it has. Each tile is hashed as a sprite is, so a sprite
//! that crosses a row changes only the cells of the screen that it touches.

use super::{Canvas, Pass};
use crate::graphics::paint::Band;
use crate::graphics::{Cell, EditedLayer, Image, TileLayer};
use crate::math::{Area, Point};
use crate::message::STOPS_AT_MISTAKES;
use crate::render::list::{Command, Copies, Room};
use crate::render::ops::{LayerOp, ListedColors, Op, RowOp, SpriteOp};

/// The tiles that stand on one row of a layer.
#[derive(Clone, Copy)]
pub(crate) struct LayerRow<'a> {
    cells: EditedLayer<'a>,
    /// Of its cells' corners, on the screen.
    y: i32,
    /// The flags of the tiles that belong to whatever is below them.
    tops: u32,
}

/// A tile, and what its picture covers on the screen.
struct PlacedTile {
    cell: Cell,
    image: &'static Image,
    covers: Area,
}

impl Canvas<'_> {
    /// Calls `visit` with each row that may show, and the y at which it meets the ground.
    #[track_caller]
    pub(crate) fn rows_of<'e>(
        &self,
        cells: EditedLayer<'e>,
        tops: u32,
        mut visit: impl FnMut(LayerRow<'e>, i32),
    ) {
        let (outline, projection) = (cells.outline(), cells.layer.projection());
        assert!(
            tops == 0 || projection.is_upright() || !STOPS_AT_MISTAKES,
            "only an orthogonal layer can have tops. In this one, make each thing one tall tile"
        );
        let Some(placed) = self.place_layer(cells) else { return };
        let (tops, ground) = match projection.is_upright() {
            true => (tops, outline.row_spacing()),
            false => (0, projection.center((0, 0)).y - projection.corner((0, 0)).y),
        };
        // A top on the screen may stand on a row below it.
        let mut corners = self.state.clip.reached_by(outline.footprint.reach);
        while tops != 0
            && (outline.runs(placed.origin, Area { top: corners.bottom - ground, ..corners }))
                .any(|run| run.cells().any(|(at, _)| is_top(&cells, tops, at)))
        {
            corners.bottom += ground;
        }
        for run in outline.runs(placed.origin, corners) {
            let y = run.corner.y;
            visit(LayerRow { cells, y, tops }, (y + ground).saturating_sub(self.state.shift.y));
        }
    }

    pub(crate) fn layer_row(&mut self, row: &LayerRow) {
        let Some(placed) = self.place_layer(row.cells) else { return };
        let (layer, origin, clip, time) =
            (row.cells.layer, placed.origin, self.state.clip, self.time);
        let op = LayerOp::of(&placed);
        let (outline, in_flash) = (row.cells.outline(), LayerRow { cells: layer.into(), ..*row });
        let tiles = || row.tiles(&outline, origin, clip, time);
        // The list cannot borrow the game's edits, so a row that they change goes in tile by tile.
        let identity = |tile: PlacedTile| (tile.cell, tile.covers);
        let is_as_in_flash = row.cells.is_unchanged()
            || tiles().map(identity).eq(in_flash.tiles(layer, origin, clip, time).map(identity));

        let hash = self.hash(14).art(layer).word(op.tint.to_bits()).word(op.opacity.into());
        let mut bounds = None;
        for tile in tiles() {
            let area = tile.covers.intersection(clip);
            if let Pass::Compare(hashes) = &mut self.pass {
                let hash = hash.art(tile.image).word(tile.cell.to_bits());
                hashes.add(area, hash.numbers(&[tile.covers.left, tile.covers.top]).area(area));
            }
            if is_as_in_flash {
                bounds = Some(area.union(bounds.unwrap_or(area)));
            } else {
                self.reserve(Room::ONE, false);
                self.push(area, Op::Sprite(tile.sprite(&op)));
            }
        }
        if let Some(bounds) = bounds {
            self.reserve(Room::ONE, false);
            self.push(bounds, Op::Row(paint, RowOp { layer: op, y: row.y, tops: row.tops }));
        }
    }
}

impl LayerRow<'_> {
    /// Its tiles that show in `area`, each followed by the tops that it carries.
    fn tiles(
        &self,
        outline: &TileLayer,
        origin: Point,
        area: Area,
        time: u32,
    ) -> impl Iterator<Item = PlacedTile> {
        let Self { ref cells, y, tops } = *self;
        let corners = area.reached_by(outline.footprint.reach);
        let run = outline.runs(origin, Area { top: y, bottom: y + 1, ..corners }).next();
        let cell_box = Area::of(outline.projection().cell_box());
        // The next cell of the run, and how many rows above it the next tile is.
        let (mut n, mut up) = (0, 0);
        core::iter::from_fn(move || {
            loop {
                let (at, corner) = run.filter(|run| n < run.count)?.nth(n);
                let at = Point::new(at.x, at.y - up);
                let corner = Point::new(corner.x, corner.y - up * outline.row_spacing());
                let belongs = corner.y >= corners.top && is_top(cells, tops, at) == (up > 0);
                (n, up) = if belongs && tops != 0 { (n, up + 1) } else { (n + 1, 0) };
                let cell = if belongs { cells.cell(at) } else { Cell::EMPTY };
                if cell != Cell::EMPTY
                    && let tile = outline.data.tileset.tile(cell)
                    && let Some(image) = tile.image_at(time)
                    && let covers = tile.covers(image, cell.orientation(), cell_box.moved(corner))
                    && !covers.intersection(area).is_empty()
                {
                    return Some(PlacedTile { cell, image, covers });
                }
            }
        })
    }
}

/// A top in the last row has nothing below it, and stands by itself.
fn is_top(cells: &EditedLayer, tops: u32, at: Point) -> bool {
    tops != 0 && cells.flags(at) & tops != 0 && at.y + 1 < cells.size().height
}

impl PlacedTile {
    fn sprite(&self, op: &LayerOp) -> SpriteOp {
        SpriteOp {
            image: self.image,
            colors: ListedColors::Flash(op.layer.data.tileset.palette(self.cell, self.image)),
            corner: Point::new(self.covers.left, self.covers.top),
            tint: op.tint,
            orientation: self.cell.orientation(),
            zoom: 1,
            opacity: op.opacity,
        }
    }
}

fn paint(op: &RowOp, _: &[Command], copies: &Copies, area: Area, band: &mut Band) {
    let LayerOp { layer, origin, .. } = op.layer;
    let row = LayerRow { cells: layer.into(), y: op.y, tops: op.tops };
    for tile in row.tiles(layer, origin, area, band.time) {
        tile.sprite(&op.layer).paint(copies, tile.covers.intersection(area), band);
    }
}
