//! Hashes a tile layer.
//!
//! A layer in flash never changes, so its address and position decide its still tiles. That one hash
//! goes into the screen cells that its tiles touch. Animated and edited cells then add their own, so
//! that only they are repainted when they change.

use super::hashes::{CellMask, Hash, Hashes, MAX_SIDE};
use crate::graphics::paint::tiles::PlacedLayer;
use crate::graphics::{Cell, Edit, EditedLayer, TileArt, TileLayer};
use crate::math::{Area, Point};

#[inline(never)]
pub(super) fn hash_layer(placed: &PlacedLayer, clip: Area, time: u32, hashes: &mut Hashes) {
    let (layer, origin) = (placed.cells.layer, placed.origin);
    let look = Hash::new(6).art(layer).word(placed.tint.to_bits()).word(placed.opacity.into());
    let hash = look.word(origin.x as u32).word(origin.y as u32);
    let area = layer.corners.sweep(layer.footprint.reach).moved(origin).intersection(clip);
    if area.is_empty() {
        // Only an edit reaches the screen.
    } else if layer.footprint.solid {
        hashes.cover(area, hash, placed.is_opaque());
    } else {
        let mut touched = [0; MAX_SIDE];
        mark_tiles(layer, origin, area, hashes, &mut touched);
        hashes.add_masked(&touched, hash.area(clip));
    }

    let hash = hash.area(clip);
    let mut add_cell = |at: Point, cell: Cell, area: Area| {
        let hash = hash.word((at.y << 16 | at.x) as u32).word(cell.to_bits());
        let image = layer.data.tileset.tile(cell).image_at(time);
        if area.overlaps(clip) {
            hashes.add(area.intersection(clip), image.map_or(hash, |image| hash.art(image)));
        }
    };
    if layer.animated_keys != 0 && !area.is_empty() {
        for_each_animated(layer, origin, area, &mut |at, cell, corner| {
            if placed.cells.cell(at) == cell {
                add_cell(at, cell, layer.footprint.reach.moved(corner));
            }
        });
    }
    for edit in placed.cells.edits {
        let (at, cell) = EditedLayer::unpack(edit);
        add_cell(at, cell, edit_area(layer, origin, edit));
    }
}

/// The part of the screen that an edit can change.
#[inline(never)]
pub(super) fn edit_area(layer: &TileLayer, origin: Point, edit: &Edit) -> Area {
    let ((at, cell), projection) = (EditedLayer::unpack(edit), layer.projection());
    let (x_axis, y_axis) = (projection.x_axis(), projection.y_axis());
    let corner = Point::new(at.x * x_axis.x + at.y * y_axis.x, at.x * x_axis.y + at.y * y_axis.y);
    layer.footprint.with(cell, &layer.data).reach.moved(origin).moved(corner)
}

/// Marks the screen cells that the layer's tiles may touch inside `area`.
fn mark_tiles(
    layer: &TileLayer,
    origin: Point,
    area: Area,
    hashes: &Hashes,
    touched: &mut CellMask,
) {
    let (grid, reach) = (hashes.grid, layer.footprint.reach);
    let inside = grid.column_bits(area.left, area.right);
    layer.for_each_run(origin, area.reached_by(reach), &mut |run| {
        let (mut columns, blank) = (0, layer.blank_key());
        layer.for_each_stretch(
            run,
            |key| key != blank,
            |cells| {
                let [a, b] = [cells.start, cells.end - 1].map(|n| run.corner.x + n * run.spacing);
                columns |= grid.column_bits(
                    (a.min(b) + reach.left).max(0),
                    (a.max(b) + reach.right).min(area.right),
                );
            },
        );
        let rows = reach.moved(run.corner).intersection(area);
        touched[grid.touched(rows.top, rows.bottom)]
            .iter_mut()
            .for_each(|row| *row |= columns & inside);
    });
}

/// Calls `visit` with the place, the content and the corner of each animated cell near `area`.
fn for_each_animated(
    layer: &TileLayer,
    origin: Point,
    area: Area,
    visit: &mut dyn FnMut(Point, Cell, Point),
) {
    layer.for_each_run(origin, area.reached_by(layer.footprint.reach), &mut |run| {
        let animated = layer.animated_keys;
        layer.for_each_stretch(
            run,
            |key| animated >> (key % 32) & 1 != 0,
            |cells| {
                for (at, corner) in cells.map(|n| run.nth(n)) {
                    let cell = layer.cell(at);
                    if matches!(layer.data.tileset.tile(cell).art, TileArt::Animated(_)) {
                        visit(at, cell, corner);
                    }
                }
            },
        );
    });
}
