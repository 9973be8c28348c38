//! Paints tile layers.

use core::ops::Range;

use super::repeats::repeat;
use super::{Band, Blit, ColorSource};
use crate::graphics::footprint::Footprint;
use crate::graphics::layer::{blank_key, cell_of};
use crate::graphics::tile_map::MapCells;
use crate::graphics::{Cell, EditedLayer, Keys, TileLayer, Tint};
use crate::math::{Area, Point};

/// A layer as one draw call placed it.
pub(crate) struct PlacedLayer<'a> {
    pub cells: EditedLayer<'a>,
    /// The corner of cell (0, 0) on the screen.
    pub origin: Point,
    /// With the edits.
    pub footprint: Footprint,
    pub tint: Tint,
    pub opacity: u8,
}

/// Paints the part of an unedited layer that lies in an area.
pub(crate) type LayerPainter = fn(&PlacedLayer, Area, &mut Band);

/// Chosen at compile time, so that a game links only the painters of its own kinds of layer.
pub(crate) const fn layer_painter(keys: Keys, footprint: Footprint) -> LayerPainter {
    match keys {
        _ if !footprint.regular => paint_irregular,
        Keys::Narrow(_) => paint_narrow,
        Keys::Wide(_) => paint_wide,
        Keys::Shared(_) => paint_shared,
    }
}

fn paint_irregular(placed: &PlacedLayer, area: Area, band: &mut Band) {
    placed.paint_cells(placed.cells.layer, area, band);
}

fn paint_narrow(placed: &PlacedLayer, area: Area, band: &mut Band) {
    let layer = placed.cells.layer;
    let Keys::Narrow(keys) = layer.data.keys else { return };
    for (cells, first_box) in placed.rows(layer, area) {
        placed.paint_row(&keys[cells], layer.data.legend, first_box, &area, band);
    }
}

fn paint_wide(placed: &PlacedLayer, area: Area, band: &mut Band) {
    let layer = placed.cells.layer;
    let Keys::Wide(keys) = layer.data.keys else { return };
    for (cells, first_box) in placed.rows(layer, area) {
        placed.paint_row(&keys[cells], layer.data.legend, first_box, &area, band);
    }
}

fn paint_shared(placed: &PlacedLayer, area: Area, band: &mut Band) {
    let (layer, mut buffer) = (placed.cells.layer, [0; UNPACKED]);
    let Keys::Shared(strips) = layer.data.keys else { return };
    for (mut cells, mut first_box) in placed.rows(layer, area) {
        while !cells.is_empty() {
            let keys = &mut buffer[..cells.len().min(UNPACKED)];
            strips.unpack(cells.start, keys);
            placed.paint_row(keys, layer.data.legend, first_box, &area, band);
            cells.start += UNPACKED;
            first_box = first_box.moved(Point::new(UNPACKED as i32 * first_box.width(), 0));
        }
    }
}

/// How many shared keys are unpacked at a time: a screen's width of 16-pixel tiles.
const UNPACKED: usize = 22;
/// How many different tiles of a row are remembered for copying.
const REMEMBERED: usize = 8;

impl PlacedLayer<'_> {
    /// Whether it hides everything behind it.
    pub fn is_opaque(&self) -> bool {
        self.footprint.solid && self.opacity == 255
    }

    /// Whether it can be painted in a packed band.
    pub fn can_pack(&self) -> bool {
        self.footprint.can_pack && self.opacity == 255
    }

    /// Paints the part of the layer in `area`, which lies inside the band.
    pub fn paint_edited(&self, area: Area, band: &mut Band) {
        if !self.footprint.regular {
            return self.paint_cells(self.cells.layer, area, band);
        }
        let tile = self.footprint.reach;
        let cells = self.cells.layer.upright_cells(self.origin, area.reached_by(tile));
        for row in cells.top..cells.bottom {
            let top = self.origin.y + row * tile.bottom;
            let strip = Area { top, bottom: top + tile.bottom, ..area }.intersection(area);
            if self.cells.edits_row(row) {
                self.paint_cells(self.cells.layer, strip, band);
            } else {
                self.paint(strip, band);
            }
        }
    }

    /// The same, where `area` has no edits.
    pub fn paint(&self, area: Area, band: &mut Band) {
        (self.cells.layer.painter)(self, area, band);
    }

    /// The same for a map in RAM, which has this [outline](EditedLayer::outline).
    pub fn paint_map(&self, map: &MapCells, outline: &TileLayer, area: Area, band: &mut Band) {
        if !self.footprint.regular {
            return self.paint_cells(outline, area, band);
        }
        for (cells, first_box) in self.rows(outline, area) {
            self.paint_row(&map.keys[cells], map.legend, first_box, &area, band);
        }
    }

    /// For each row of a regular layer, the numbers of its cells in `area`, and the box of the first.
    /// The area lies within the layer, and is not empty.
    fn rows(&self, layer: &TileLayer, area: Area) -> impl Iterator<Item = (Range<usize>, Area)> {
        let (tile, origin, width) = (self.footprint.reach, self.origin, layer.size().width);
        let cell = |pixel: i32, side: i32| (pixel as u32 / side as u32) as i32;
        let Area { left, top, right, bottom } = area.moved(Point::new(-origin.x, -origin.y));
        let cells = Area::new(
            cell(left, tile.right),
            cell(top, tile.bottom),
            cell(right - 1, tile.right) + 1,
            cell(bottom - 1, tile.bottom) + 1,
        );
        let left = origin.x + cells.left * tile.right;
        (cells.top..cells.bottom).map(move |row| {
            let numbers = (row * width + cells.left) as usize..(row * width + cells.right) as usize;
            (numbers, tile.moved(Point::new(left, origin.y + row * tile.bottom)))
        })
    }

    /// The general way, for any projection and any overlap.
    fn paint_cells(&self, layer: &TileLayer, area: Area, band: &mut Band) {
        let corners = area.reached_by(self.footprint.reach);
        let cell_box = Area::of(self.cells.layer.projection().cell_box());
        for run in layer.runs(self.origin, corners) {
            for (at, corner) in run.cells() {
                let cell = self.cells.cell(at);
                if cell != Cell::EMPTY {
                    self.paint_tile(cell, &cell_box.moved(corner), &area, band);
                }
            }
        }
    }

    /// Paints a row of a regular layer. An opaque tile is decoded once and copied to its repeats,
    /// which is several times cheaper.
    fn paint_row<K: Copy + Eq + Into<usize>>(
        &self,
        keys: &[K],
        legend: &[Cell],
        first_box: Area,
        area: &Area,
        band: &mut Band,
    ) {
        let (blank, width) = (blank_key(legend), first_box.width());
        let mut originals = heapless::Vec::<(K, i16), REMEMBERED>::new();
        // A first tile that is cut off comes last, when there may be a whole one to copy it from.
        let mut is_cut = first_box.left < area.left && !keys.is_empty();
        let (mut rest, mut end) = (keys[is_cut.into()..].iter(), keys.len());
        loop {
            while let Some(&key) = rest.find(|&&key| key.into() != blank) {
                let left = first_box.left + (end - rest.len() - 1) as i32 * width;
                let mut cell_box = Area { left, right: left + width, ..first_box };
                if let Some(&(_, from)) = originals.iter().find(|original| original.0 == key) {
                    while rest.as_slice().first() == Some(&key) {
                        rest.next();
                        cell_box.right += width;
                    }
                    repeat(band, left - i32::from(from), width, cell_box.intersection(*area));
                } else if self.paint_tile(cell_of(legend, key.into()), &cell_box, area, band) {
                    originals.truncate(REMEMBERED - 1);
                    originals.extend([(key, left as i16)]);
                }
            }
            if !core::mem::take(&mut is_cut) {
                return;
            }
            (rest, end) = (keys[..1].iter(), 1);
        }
    }

    /// Returns whether the cell can be copied: it is opaque, whole, and lies on even words.
    #[inline(always)]
    fn paint_tile(&self, cell: Cell, cell_box: &Area, area: &Area, band: &mut Band) -> bool {
        let tileset = self.cells.layer.data.tileset;
        let tile = tileset.tile(cell);
        let Some(image) = tile.image_at(band.time) else { return false };
        let covered = if self.footprint.solid {
            *cell_box
        } else {
            tile.covers(image, cell.orientation(), *cell_box)
        };
        let part = covered.intersection(*area);
        if part.is_empty() {
            return false;
        }
        let fills_cell = self.footprint.solid || (image.is_opaque() && covered == *cell_box);
        let is_even = (part.width() | band.area.width()) % 2 == 0;
        let can_copy =
            fills_cell && is_even && part.width() == covered.width() && self.opacity == 255;
        let blit = Blit {
            area: part,
            skip: Point::new(part.left - covered.left, part.top - covered.top),
            colors: ColorSource(tileset.palette(cell, image).colors()),
            tint: self.tint,
            orientation: cell.orientation(),
            zoom: 1,
            opacity: self.opacity,
        };
        (image.layout.painter)(image, &blit, band);
        can_copy
    }
}
