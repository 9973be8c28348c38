use super::{Canvas, Pass};
use crate::graphics::footprint::Footprint;
use crate::graphics::paint::Band;
use crate::graphics::paint::tiles::PlacedLayer;
use crate::graphics::{Edit, EditedLayer, ImageLayer, LayerStyle, Map, MapLayer, SpriteStyle};
use crate::math::{Area, Point, Rect};
use crate::render::layer_hash::{edit_area, hash_layer};
use crate::render::list::{DisplayList, LayerOp, Op};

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
        self.tiles(layer.into());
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
    fn tiles(&mut self, cells: EditedLayer) {
        let (layer, clip) = (cells.layer, self.state.clip);
        let LayerStyle { opacity, tint, .. } = layer.data.style;
        let origin = layer.projection().origin() + self.shift_for(&layer.data.style);
        // No layer is large enough to reach the screen from further away.
        let is_near = origin.x.unsigned_abs() | origin.y.unsigned_abs() < 1 << 29;
        if !is_near || clip.is_empty() || opacity == 0 || Rect::from(layer.size()).is_empty() {
            return;
        }
        let tint = tint.then(self.state.tint);
        let mut placed = PlacedLayer { cells, origin, footprint: layer.footprint, tint, opacity };
        let is_visible = move |edit: &&Edit| edit_area(layer, origin, edit).overlaps(clip);
        let mut edits = 0;
        for edit in cells.edits.iter().filter(is_visible) {
            placed.footprint = placed.footprint.with(EditedLayer::unpack(edit).1, &layer.data);
            edits += 1;
        }
        let area = layer.corners.sweep(placed.footprint.reach).moved(origin).intersection(clip);
        if area.is_empty() {
            return;
        }
        if let Pass::Compare(hashes) = &mut self.pass {
            hash_layer(&placed, clip, self.time, hashes);
        }
        if edits > MAX_LISTED_EDITS {
            return self.paint_unlisted(&placed, area);
        }

        let hiding = placed.is_opaque() && area.contains(self.region);
        let words = if edits == 0 { PLAIN_WORDS } else { EDITED_WORDS };
        self.reserve(words + 2 * edits, hiding);
        let Footprint { reach, regular, .. } = placed.footprint;
        let header =
            [origin.x, origin.y, reach.left, reach.top, reach.right, reach.bottom, regular.into()];
        let mut data = self.list.store(header[..words].iter().map(|&word| word as u32));
        for &edit in cells.edits.iter().filter(is_visible) {
            data = data.through(self.list.store(edit));
        }
        if placed.is_opaque() {
            self.list.expect_cover();
        }
        self.list.push(area, Op::Layer(paint, LayerOp { layer, tint }, opacity, data));
        if regular && self.list.tile_rows.1 == 0 {
            self.list.tile_rows = (origin.y, reach.height());
        }
    }

    /// For more edits than the list can hold: it counts as full, so the region narrows until they
    /// fit or there is a band to paint them straight into.
    #[cold]
    fn paint_unlisted(&mut self, placed: &PlacedLayer, area: Area) {
        self.empty_list(false);
        if let Pass::Paint(band) = &mut self.pass {
            placed.paint_cells(area.reached_by(placed.footprint.reach), area, band);
        }
    }
}

fn paint(op: &LayerOp, opacity: u8, data: &[u32], area: Area, band: &mut Band) {
    let LayerOp { layer, tint } = *op;
    let origin = Point::new(data[0] as i32, data[1] as i32);
    let mut placed =
        PlacedLayer { cells: layer.into(), origin, footprint: layer.footprint, tint, opacity };
    if let Some((header, edits)) = data.split_first_chunk::<EDITED_WORDS>() {
        let [_, _, left, top, right, bottom, regular] = header.map(|word| word as i32);
        (placed.footprint.reach, placed.footprint.regular) =
            (Area::new(left, top, right, bottom), regular != 0);
        placed.footprint.solid = false;
        placed.cells.edits = edits.as_chunks().0;
    }
    placed.paint(area, band);
}
