use super::{Canvas, Pass};
use crate::graphics::footprint::Footprint;
use crate::graphics::paint::Band;
use crate::graphics::paint::tiles::PlacedLayer;
use crate::graphics::{
    Edit, EditedLayer, ImageLayer, LayerStyle, Map, MapLayer, SpriteStyle, TileLayer,
};
use crate::math::{Area, Point, Rect};
use crate::render::hashes::Hash;
use crate::render::layer_hash::{edit_area, hash_edits, hash_layer};
use crate::render::list::{DisplayList, LayerOp, Op, Painter};

/// The origin; with edits, also their reach and whether it is regular.
const PLAIN_WORDS: usize = 2;
const EDITED_WORDS: usize = 7;
const MAX_LISTED_EDITS: usize = (DisplayList::DATA_WORDS * 3 / 4 - EDITED_WORDS) / 2;

impl Canvas<'_> {
    /// A whole map: its background colour, then its visible layers.
    pub fn map(&mut self, map: &Map) {
        if let Some(color) = map.background {
            self.clear(color);
        }
        for layer in map.layers {
            match *layer {
                MapLayer::Tiles(tiles) if tiles.data.style.visible => self.layer(tiles),
                MapLayer::Image(image) if image.style.visible => self.image_layer(image),
                _ => {}
            }
        }
    }

    /// One tile layer, as it is or [`edited`](crate::graphics::TileLayer::edited). Draw a map's
    /// layers one by one to put sprites between them.
    #[inline]
    pub fn layer<'e>(&mut self, layer: impl Into<EditedLayer<'e>>) {
        let cells = layer.into();
        // A game that edits no layer links none of the code for edits.
        if cells.edits.is_empty() { self.tiles(cells.layer) } else { self.edited_tiles(cells) }
    }

    /// A layer that is one picture.
    pub fn image_layer(&mut self, layer: &ImageLayer) {
        let (size, clip) = (layer.image.size(), self.state.clip);
        let at = layer.at + self.shift_for(&layer.style);
        // The copies start on the screen's edge, or just before it.
        let copies = |repeats: bool, at: i32, length: i32, start: i32, end: i32| {
            let length = length.max(1);
            let first = start - (start - at.rem_euclid(length)).rem_euclid(length);
            if repeats { first..end } else { at..at.saturating_add(1) }.step_by(length as usize)
        };
        let sprite = layer.image.opacity(layer.style.opacity);
        self.scoped(|canvas| {
            canvas.state.tint = layer.style.tint.then(canvas.state.tint);
            // A layer is placed by its top left, whatever its anchor.
            canvas.state.shift = layer.image.anchor().unwrap_or_default();
            for y in copies(layer.repeat_y, at.y, size.height, clip.top, clip.bottom) {
                for x in copies(layer.repeat_x, at.x, size.width, clip.left, clip.right) {
                    canvas.sprite(sprite, (x, y));
                }
            }
        });
    }

    fn shift_for(&self, style: &LayerStyle) -> Point {
        let camera = self.state.outer_shift - self.state.shift;
        self.state.shift + style.shift(camera + self.screen.center())
    }

    #[inline(never)]
    fn tiles(&mut self, layer: &'static TileLayer) {
        let Some(placed) = self.place_layer(layer.into()) else { return };
        if let Some((area, _)) = self.compare_layer(&placed) {
            self.record_layer(&placed, area, paint, &[], 0);
        }
    }

    #[inline(never)]
    fn edited_tiles(&mut self, cells: EditedLayer) {
        let Some(mut placed) = self.place_layer(cells) else { return };
        let (layer, origin, clip) = (cells.layer, placed.origin, self.state.clip);
        let is_visible = move |edit: &&Edit| edit_area(layer, origin, edit).overlaps(clip);
        let mut edits = 0;
        for edit in cells.edits.iter().filter(is_visible) {
            placed.footprint = placed.footprint.with(EditedLayer::unpack(edit).1, &layer.data);
            edits += 1;
        }
        let Some((area, hash)) = self.compare_layer(&placed) else { return };
        if let Pass::Compare(hashes) = &mut self.pass {
            hash_edits(&placed, clip, self.time, hash, hashes);
        }
        if edits == 0 {
            return self.record_layer(&placed, area, paint, &[], 0);
        } else if edits > MAX_LISTED_EDITS {
            return self.paint_unlisted(&placed, area);
        }
        let Footprint { reach, regular, .. } = placed.footprint;
        let footprint = [reach.left, reach.top, reach.right, reach.bottom, regular.into()];
        self.record_layer(&placed, area, paint_edited, &footprint.map(|n| n as u32), 2 * edits);
        for &edit in cells.edits.iter().filter(is_visible) {
            self.list.store(edit);
        }
    }

    /// Where and how a layer is shown, unless it cannot be seen.
    #[inline(always)]
    fn place_layer<'e>(&self, cells: EditedLayer<'e>) -> Option<PlacedLayer<'e>> {
        let layer = cells.layer;
        let LayerStyle { opacity, tint, .. } = layer.data.style;
        let origin = layer.projection().origin() + self.shift_for(&layer.data.style);
        // No layer is large enough to reach the screen from further away.
        let is_near = origin.x.unsigned_abs() | origin.y.unsigned_abs() < 1 << 29;
        let is_blank = opacity == 0 || Rect::from(layer.size()).is_empty();
        let tint = tint.then(self.state.tint);
        let placed = PlacedLayer { cells, origin, footprint: layer.footprint, tint, opacity };
        (is_near && !is_blank && !self.state.clip.is_empty()).then_some(placed)
    }

    /// Hashes a layer in the pass that does. If it is on the screen, returns where, and its hash.
    fn compare_layer(&mut self, placed: &PlacedLayer) -> Option<(Area, Hash)> {
        let (corners, clip) = (placed.cells.layer.corners, self.state.clip);
        let area = corners.sweep(placed.footprint.reach).moved(placed.origin).intersection(clip);
        match &mut self.pass {
            _ if area.is_empty() => None,
            Pass::Compare(hashes) => Some((area, hash_layer(placed, clip, self.time, hashes))),
            _ => Some((area, Hash::new(0))),
        }
    }

    /// Its data is the origin, then `header`, then `later` words that the caller stores.
    fn record_layer(
        &mut self,
        placed: &PlacedLayer,
        area: Area,
        painter: Painter<LayerOp>,
        header: &[u32],
        later: usize,
    ) {
        let PlacedLayer { cells, origin, footprint, tint, opacity } = *placed;
        let hiding = placed.is_opaque() && area.contains(self.region);
        self.reserve(PLAIN_WORDS + header.len() + later, hiding);
        let words = [origin.x as u32, origin.y as u32].into_iter().chain(header.iter().copied());
        let data = self.list.store(words).longer(later);
        if placed.is_opaque() {
            self.list.expect_cover();
        }
        self.list
            .push(area, Op::Layer(painter, LayerOp { layer: cells.layer, tint }, opacity, data));
        if self.list.tile_rows.1 == 0 {
            self.list.tile_rows = (origin.y + footprint.reach.bottom, cells.layer.row_spacing());
        }
    }

    /// For more edits than the list can hold: it counts as full, so the region narrows until they
    /// fit or there is a band to paint them straight into.
    #[cold]
    fn paint_unlisted(&mut self, placed: &PlacedLayer, area: Area) {
        self.empty_list(false);
        if let Pass::Paint(band) = &mut self.pass {
            placed.paint_cells(area, band);
        }
    }
}

#[inline(always)]
fn unedited(op: &LayerOp, opacity: u8, data: &[u32]) -> PlacedLayer<'static> {
    let LayerOp { layer, tint } = *op;
    let origin = Point::new(data[0] as i32, data[1] as i32);
    PlacedLayer { cells: layer.into(), origin, footprint: layer.footprint, tint, opacity }
}

fn paint(op: &LayerOp, opacity: u8, data: &[u32], area: Area, band: &mut Band) {
    unedited(op, opacity, data).paint(area, band);
}

fn paint_edited(op: &LayerOp, opacity: u8, data: &[u32], area: Area, band: &mut Band) {
    let Some((header, edits)) = data.split_first_chunk::<EDITED_WORDS>() else { return };
    let [_, _, left, top, right, bottom, regular] = header.map(|word| word as i32);
    let reach = Area::new(left, top, right, bottom);
    let footprint = Footprint { reach, regular: regular != 0, solid: false };
    let cells = EditedLayer { layer: op.layer, edits: edits.as_chunks().0 };
    PlacedLayer { cells, footprint, ..unedited(op, opacity, data) }.paint_edited(area, band);
}
