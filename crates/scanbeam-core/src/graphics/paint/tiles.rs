//! Paints tile layers.

use bytemuck::must_cast_slice_mut;

use super::{Band, Blit, ColorSource};
use crate::graphics::footprint::Footprint;
use crate::graphics::{Cell, EditedLayer, Keys, Tint};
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

/// How many different tiles of a row are remembered for copying.
const REMEMBERED: usize = 8;

impl PlacedLayer<'_> {
    /// Whether it hides everything behind it.
    #[inline]
    pub fn is_opaque(&self) -> bool {
        self.footprint.solid && self.opacity == 255
    }

    /// Paints the part of the layer in `area`, which lies inside the band.
    #[inline(never)]
    pub fn paint(&self, area: Area, band: &mut Band) {
        let layer = self.cells.layer;
        let corners = area.reached_by(self.footprint.reach);
        if !self.footprint.regular {
            return self.paint_cells(corners, area, band);
        }
        let (cells, tile) = (layer.upright_cells(self.origin, corners), self.footprint.reach);
        let left = self.origin.x + cells.left * tile.right;
        for row in cells.top..cells.bottom {
            let top = self.origin.y + row * tile.bottom;
            let start = (row * layer.size().width) as usize;
            let keys = start + cells.left as usize..start + cells.right as usize;
            if !self.cells.edits.is_empty() && self.cells.edits_row(row) {
                self.paint_cells(Area { top, bottom: top + 1, ..corners }, area, band);
                continue;
            }
            match layer.data.keys {
                Keys::Narrow(all) => self.paint_row(&all[keys], Point::new(left, top), area, band),
                Keys::Wide(all) => self.paint_row(&all[keys], Point::new(left, top), area, band),
            }
        }
    }

    /// The general way, for any projection and any overlap.
    #[inline(never)]
    fn paint_cells(&self, corners: Area, area: Area, band: &mut Band) {
        let cell_box = Area::of(self.cells.layer.projection().cell_box());
        self.cells.layer.for_each_run(self.origin, corners, &mut |run| {
            for (at, corner) in (0..run.count).map(|n| run.nth(n)) {
                let cell = self.cells.cell(at);
                if cell != Cell::EMPTY {
                    self.paint_tile(cell, cell_box.moved(corner), area, band);
                }
            }
        });
    }

    /// Paints a row of a regular layer. An opaque tile is decoded once and copied to its repeats,
    /// which is several times cheaper.
    #[inline(always)]
    fn paint_row<K: Copy + Eq + Into<usize>>(
        &self,
        keys: &[K],
        corner: Point,
        area: Area,
        band: &mut Band,
    ) {
        let (layer, tile) = (self.cells.layer, self.footprint.reach);
        let blank = layer.blank_key();
        let can_copy =
            self.opacity == 255 && tile.right % 8 == 0 && band.stride().is_multiple_of(2);
        let mut painted = heapless::Vec::<(K, u16), REMEMBERED>::new();
        let mut column = 0;
        while let Some(gap) = keys[column..].iter().position(|&key| key.into() != blank) {
            column += gap;
            let key = keys[column];
            let cell_box = tile.moved(Point::new(corner.x + column as i32 * tile.right, corner.y));
            column += 1;
            let whole = area.left <= cell_box.left && cell_box.right <= area.right;
            if let Some(&(_, from)) = painted.iter().find(|tile| tile.0 == key && whole) {
                let mut target = cell_box.intersection(area);
                while keys.get(column) == Some(&key) && target.right + tile.right <= area.right {
                    (column, target.right) = (column + 1, target.right + tile.right);
                }
                repeat(band, from.into(), tile.right, target);
            } else if self.paint_tile(layer.legend(key.into()), cell_box, area, band)
                && whole
                && can_copy
            {
                if painted.is_full() {
                    painted.pop();
                }
                painted.extend([(key, cell_box.left as u16)]);
            }
        }
    }

    /// Returns whether the tile is opaque and fills its cell.
    #[inline(always)]
    fn paint_tile(&self, cell: Cell, cell_box: Area, area: Area, band: &mut Band) -> bool {
        let tileset = self.cells.layer.data.tileset;
        let tile = tileset.tile(cell);
        let Some(image) = tile.image_at(band.time) else { return false };
        let covered = tile.covers(image, cell.orientation(), cell_box);
        let area = covered.intersection(area);
        if area.is_empty() {
            return false;
        }
        let blit = Blit {
            area,
            skip: Point::new(area.left - covered.left, area.top - covered.top),
            colors: ColorSource::Flash(tileset.palette(cell, image)),
            tint: self.tint,
            orientation: cell.orientation(),
            zoom: 1,
            opacity: self.opacity,
        };
        let fills_cell = image.is_opaque() && covered == cell_box;
        (image.painter)(image, &blit, band);
        fills_cell
    }
}

/// Fills `target` with copies of the tile, `width` wide, that starts at `from_x` in the same rows.
#[inline(never)]
fn repeat(band: &mut Band, from_x: i32, width: i32, target: Area) {
    let (stride, to) = (band.stride() / 2, band.index(target.left, target.top));
    let from = to - (target.left - from_x) as usize;
    let end = band.index(target.right, target.bottom - 1).div_ceil(2);
    let rows = Rows {
        stride,
        gap: (to - from) / 2,
        pitch: width as usize / 2,
        length: target.width() as usize / 2,
    };
    let words = &mut band.words[from / 2..end];
    match (width == 16, from % 2 == 1) {
        (true, false) => rows.copy::<8, false>(words),
        (true, true) => rows.copy::<8, true>(words),
        (false, odd) => (0..rows.pitch).step_by(4).for_each(|part| {
            let words = &mut words[part..];
            let rows = Rows { length: rows.length - rows.pitch + 4, ..rows };
            if odd { rows.copy::<4, true>(words) } else { rows.copy::<4, false>(words) }
        }),
    }
}

/// The shape of a repeat, in words.
#[derive(Clone, Copy)]
struct Rows {
    stride: usize,
    /// From the original to the first copy.
    gap: usize,
    /// From one copy to the next.
    pitch: usize,
    /// From the start of the first copy to the end of the last.
    length: usize,
}

impl Rows {
    /// Copies `2 * WORDS` pixels a row. If `ODD`, they start and end in the middle of a word.
    #[inline(always)]
    fn copy<const WORDS: usize, const ODD: bool>(self, mut words: &mut [u32]) {
        let span = WORDS + usize::from(ODD);
        while let Some(row) = words.get_mut(..self.gap + self.length + usize::from(ODD)) {
            let original: [u32; WORDS] = core::array::from_fn(|i| row[..span][i]);
            let last = row[span - 1] as u16;
            let mut copies = &mut row[self.gap..];
            while let Some(copy) = copies.get_mut(..span) {
                copy[1..WORDS].copy_from_slice(&original[1..]);
                if ODD {
                    let halves: &mut [u16] = must_cast_slice_mut(copy);
                    (halves[1], halves[2 * WORDS]) = ((original[0] >> 16) as u16, last);
                } else {
                    copy[0] = original[0];
                }
                let Some(rest) = copies.get_mut(self.pitch..) else { break };
                copies = rest;
            }
            let Some(rest) = words.get_mut(self.stride..) else { return };
            words = rest;
        }
    }
}
