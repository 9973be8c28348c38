//! Hashes a tile layer.
//!
//! A layer in flash never changes, so its address and position decide its still tiles. That one hash
//! goes into the screen cells that its tiles touch. Animated and edited cells then add their own, so
//! that only they are repainted when they change.

use super::hashes::{Hash, Hashes, MAX_SIDE};
use crate::graphics::paint::tiles::PlacedLayer;
use crate::graphics::{Cell, Edit, Image, TileLayer};
use crate::math::{Area, Point};

/// Adds which layer it is, and where and how it is shown.
pub(super) fn hash_placing(hash: Hash, placed: &PlacedLayer) -> Hash {
    let look = hash.art(placed.cells.layer).word(placed.tint.to_bits()).word(placed.opacity.into());
    look.numbers(&[placed.origin.x, placed.origin.y])
}

/// Adds a hash of its own for each cell in `clip` of a map in RAM, which has this outline. It is
/// kept out of its caller, whose stack frame stays while it paints.
#[inline(never)]
pub(super) fn hash_map(
    placed: &PlacedLayer,
    outline: &TileLayer,
    clip: Area,
    time: u32,
    hash: Hash,
    hashes: &mut Hashes,
) {
    let (reach, hash) = (outline.footprint.reach, hash.area(clip));
    for run in outline.runs(placed.origin, clip.reached_by(reach)) {
        for (at, corner) in run.cells() {
            let cell = placed.cells.cell(at);
            if let image @ Some(_) = outline.data.tileset.tile(cell).image_at(time) {
                hashes
                    .add(reach.moved(corner).intersection(clip), hash_cell(hash, at, cell, image));
            }
        }
    }
}

/// Hashes all but the edits, given the hash of its placing. Returns the hash that theirs start from.
pub(super) fn hash_layer(
    placed: &PlacedLayer,
    clip: Area,
    time: u32,
    hash: Hash,
    hashes: &mut Hashes,
) -> Hash {
    let (layer, origin) = (placed.cells.layer, placed.origin);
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

    let hash = hash.area(clip);
    if let Some(first) = layer.first_animated {
        add_animated(placed, first.into(), clip, time, hash, hashes);
    }
    hash
}

/// Adds a hash of its own for each animated cell in `clip`, whose keys start at `first`.
fn add_animated(
    placed: &PlacedLayer,
    first: usize,
    clip: Area,
    time: u32,
    hash: Hash,
    hashes: &mut Hashes,
) {
    let (layer, reach) = (placed.cells.layer, placed.cells.layer.footprint.reach);
    for run in layer.runs(placed.origin, clip.reached_by(reach)) {
        for (n, key) in (0..).zip(layer.keys(&run)).filter(|&(_, key)| key >= first) {
            let ((at, corner), cell) = (run.nth(n), layer.legend(key));
            let tile = layer.data.tileset.tile(cell);
            if tile.animation().is_some() && placed.cells.edit(at).is_none() {
                let hash = hash_cell(hash, at, cell, tile.image_at(time));
                hashes.add(reach.moved(corner).intersection(clip), hash);
            }
        }
    }
}

/// Adds a hash of its own for each edit in `clip`.
pub(super) fn hash_edits(
    placed: &PlacedLayer,
    clip: Area,
    time: u32,
    hash: Hash,
    hashes: &mut Hashes,
) {
    let layer = placed.cells.layer;
    for edit in placed.cells.edits {
        let ((at, cell), area) = ((edit.at(), edit.cell), edit_area(layer, placed.origin, edit));
        if area.overlaps(clip) {
            let image = layer.data.tileset.tile(cell).image_at(time);
            hashes.add(area.intersection(clip), hash_cell(hash, at, cell, image));
        }
    }
}

fn hash_cell(hash: Hash, at: Point, cell: Cell, image: Option<&'static Image>) -> Hash {
    let hash = hash.word((at.y << 16 | at.x) as u32).word(cell.to_bits());
    image.map_or(hash, |image| hash.art(image))
}

/// The part of the screen that an edit can change.
pub(super) fn edit_area(layer: &TileLayer, origin: Point, edit: &Edit) -> Area {
    let ((at, cell), projection) = ((edit.at(), edit.cell), layer.projection());
    let (x_axis, y_axis) = (projection.x_axis(), projection.y_axis());
    let corner = Point::new(at.x * x_axis.x + at.y * y_axis.x, at.x * x_axis.y + at.y * y_axis.y);
    layer
        .footprint
        .with(cell, &layer.data)
        .reach
        .moved(origin)
        .moved(corner + projection.shift_of(at))
}

/// Adds `hash` to the screen cells that the layer's tiles may touch inside `area`.
fn add_where_tiled(layer: &TileLayer, origin: Point, area: Area, hash: Hash, hashes: &mut Hashes) {
    let (grid, reach) = (hashes.grid, layer.footprint.reach);
    let mut touched = [0; MAX_SIDE];
    let inside = grid.touched_bits(area.left, area.right);
    for run in layer.runs(origin, area.reached_by(reach)) {
        let mut columns = 0;
        layer.for_each_stretch(&run, |cells| {
            let [a, b] = [cells.start, cells.end - 1].map(|n| run.corner.x + n * run.spacing);
            columns |= grid.touched_bits(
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
