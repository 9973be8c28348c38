//! Hashes what can change in a texture that is sampled.

use super::hashes::{Hash, Hashes};
use crate::graphics::bitmap::Pixels;
use crate::graphics::rays::Rays;
use crate::graphics::{Cell, EditedLayer};
use crate::math::Area;

/// Adds to each cell of `area` the pixels that it shows. If `rays` cannot say which those are, every
/// cell gets all that lie in `bounds`.
#[inline(never)]
pub(super) fn hash_bitmap(
    hash: Hash,
    pixels: &Pixels,
    bounds: Area,
    rays: Option<&Rays>,
    area: Area,
    hashes: &mut Hashes,
) {
    let clear = pixels.transparent.map_or(u32::MAX, |color| color.to_rgb565().into());
    let (hash, width) = (hash.word(clear), pixels.size.width);
    let of_part = |part: Area| {
        (part.top..part.bottom).fold(hash, |hash, y| {
            let (start, end) =
                ((y * width + part.left) as usize, (y * width + part.right) as usize);
            hash.words(&pixels.words[start / 2..end.div_ceil(2)])
        })
    };
    let Some(Rays::Affine(rays)) = rays else { return hashes.add(area, of_part(bounds)) };
    let grid = hashes.grid;
    for cell in grid.rows_of(area).flat_map(|row| grid.cells_of(row)) {
        let part = rays.texels(cell).intersection(bounds);
        if !part.is_empty() {
            hashes.add(cell, of_part(part));
        }
    }
}

/// Adds a layer's cells, and the pictures that its animated tiles show at `time`.
pub(super) fn hash_cells(hash: Hash, cells: &EditedLayer, time: u32) -> Hash {
    let layer = cells.layer;
    let with_cell = |hash: Hash, cell: Cell| {
        let hash = hash.word(cell.to_bits());
        layer.data.tileset.tile(cell).image_at(time).map_or(hash, |image| hash.art(image))
    };
    let hash = hash.art(layer);
    if let Some(map) = cells.map {
        let (words, rest) = map.keys.as_chunks();
        let hash = words.iter().map(|&keys| u32::from_le_bytes(keys)).fold(hash, Hash::word);
        let hash = rest.iter().map(|&key| key.into()).fold(hash, Hash::word);
        return map.legend.iter().copied().fold(hash.word(map.size.width as u32), with_cell);
    }
    let animated = layer.first_animated.map_or(&[][..], |first| &layer.data.legend[first.into()..]);
    let hash = animated.iter().copied().fold(hash, with_cell);
    cells
        .edits
        .iter()
        .fold(hash, |hash, edit| with_cell(hash.numbers(&[edit.at().x, edit.at().y]), edit.cell))
}
