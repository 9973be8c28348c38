//! Hashes a tile layer.
//!
//! A layer in flash never changes, so its address and position decide its still tiles. That one hash
//! goes into the screen cells that its tiles touch. Animated and edited cells then add their own, so
//! that only they are repainted when they change.

use super::hashes::{Hash, Hashes, MAX_SIDE};
use crate::graphics::paint::tiles::PlacedLayer;
use crate::graphics::{Cell, Edit, EditedLayer, TileArt, TileLayer};
use crate::math::{Area, Point};

#[inline(always)]
pub(super) fn hash_layer(placed: &PlacedLayer, clip: Area, time: u32, hashes: &mut Hashes) {
    let (layer, origin) = (placed.cells.layer, placed.origin);
    let look = Hash::new(6).art(layer).word(placed.tint.to_bits()).word(placed.opacity.into());
    let hash = look.word(origin.x as u32).word(origin.y as u32);
    let area = layer.corners.sweep(layer.footprint.reach).moved(origin).intersection(clip);
    if area.is_empty() {
        // Only an edit reaches the screen.
    } else if layer.footprint.solid {
        hashes.cover(area, hash, placed.is_opaque());
        hashes.ground = Some((origin, area));
    } else if layer.is_dense
        || hashes.ground.is_some_and(|ground| ground.0 == origin && ground.1.contains(area))
    {
        // When it scrolls, next to every cell changes anyway.
        hashes.add(area, hash.area(clip));
    } else {
        add_where_tiled(layer, origin, area, hash.area(clip), hashes);
    }

    if layer.first_animated.is_some() || !placed.cells.edits.is_empty() {
        add_changing(placed, clip, time, hash.area(clip), hashes);
    }
}

/// Adds a hash of its own for each animated or edited cell in `clip`.
#[inline(never)]
fn add_changing(placed: &PlacedLayer, clip: Area, time: u32, hash: Hash, hashes: &mut Hashes) {
    let (layer, origin) = (placed.cells.layer, placed.origin);
    let (tileset, reach) = (layer.data.tileset, layer.footprint.reach);
    let mut add_cell = |at: Point, cell: Cell, area: Area| {
        let hash = hash.word((at.y << 16 | at.x) as u32).word(cell.to_bits());
        let image = tileset.tile(cell).image_at(time);
        if area.overlaps(clip) {
            hashes.add(area.intersection(clip), image.map_or(hash, |image| hash.art(image)));
        }
    };
    if let Some(first) = layer.first_animated {
        for run in layer.runs(origin, clip.reached_by(reach)) {
            for (n, _) in (0..).zip(layer.keys(&run)).filter(|&(_, key)| key >= first.into()) {
                let (at, corner) = run.nth(n);
                let cell = placed.cells.cell(at);
                if matches!(tileset.tile(cell).art, TileArt::Animated(_)) {
                    add_cell(at, cell, reach.moved(corner));
                }
            }
        }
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

/// Adds `hash` to the screen cells that the layer's tiles may touch inside `area`.
#[inline(never)]
fn add_where_tiled(layer: &TileLayer, origin: Point, area: Area, hash: Hash, hashes: &mut Hashes) {
    let (grid, reach) = (hashes.grid, layer.footprint.reach);
    let mut touched = [0; MAX_SIDE];
    let inside = grid.column_bits(area.left, area.right);
    let mut runs = layer.runs(origin, area.reached_by(reach));
    while let Some(run) = runs.next_inline() {
        let mut columns = 0;
        layer.for_each_stretch(&run, |cells| {
            let [a, b] = [cells.start, cells.end - 1].map(|n| run.corner.x + n * run.spacing);
            columns |= grid.column_bits(
                (a.min(b) + reach.left).max(0),
                (a.max(b) + reach.right).min(area.right),
            );
        });
        if columns != 0 {
            let rows = reach.moved(run.corner).intersection(area);
            grid.touched(rows.top, rows.bottom)
                .for_each(|row| touched[row % MAX_SIDE] |= columns & inside);
        }
    }
    hashes.add_masked(&touched, hash);
}
