use super::{Canvas, Pass, TileRows};
use crate::graphics::footprint::Footprint;
use crate::graphics::paint::Band;
use crate::graphics::paint::tiles::PlacedLayer;
use crate::graphics::tile_map::MapCells;
use crate::graphics::{
    Edit, EditedLayer, ImageLayer, LayerStyle, Map, MapLayer, SpriteStyle, TileLayer,
};
use crate::math::{Area, Point, Rect};
use crate::render::hashes::Hash;
use crate::render::layer_hash::{edit_area, hash_edits, hash_layer, hash_map, hash_placing};
use crate::render::list::{Command, Copies, Room, Span};
use crate::render::ops::{LayerOp, Op, Painter};

impl Canvas<'_> {
    /// A whole map: its background colour, then its visible layers.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.map(&MAP), "
    ///     WWGGBB
    ///     WWGGBB
    ///     GGBBWW
    ///     GGBBWW
    /// ");
    /// ```
    pub fn map(&mut self, map: &Map) {
        self.map_by(map, Self::tiles);
    }

    /// Like [`map`](Self::map), but draws each layer of `changed` in place of the one that it was made
    /// from.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let mut broken = TileEdits::<8>::new();
    /// broken.set(&WALLS, (0, 0), Cell::EMPTY).unwrap();
    /// assert_draws(|canvas| canvas.map_with(&MAP, &[WALLS.edited(&broken)]), "
    ///     GGGGBB
    ///     GGGGBB
    ///     GGBBWW
    ///     GGBBWW
    /// ");
    /// ```
    pub fn map_with(&mut self, map: &Map, changed: &[EditedLayer]) {
        self.map_by(map, |canvas, layer| {
            let found = changed.iter().find(|cells| core::ptr::eq(cells.layer, layer));
            canvas.layer(found.copied().unwrap_or(layer.into()));
        });
    }

    fn map_by(&mut self, map: &Map, draw: impl Fn(&mut Self, &'static TileLayer)) {
        if let Some(color) = map.background {
            self.clear(color);
        }
        for layer in map.layers {
            match *layer {
                MapLayer::Tiles(tiles) if tiles.data.style.visible => draw(self, tiles),
                MapLayer::Image(image) if image.style.visible => self.image_layer(image),
                _ => {}
            }
        }
    }

    /// One tile layer: as it was imported, [`edited`](TileLayer::edited), or
    /// [`with_cells`](TileLayer::with_cells) from RAM. Draw a map's layers one by one to put sprites
    /// between them.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.layer(&GROUND);
    ///     canvas.sprite(FLAG, (3, 1));
    ///     canvas.layer(&WALLS); // It covers part of the flag.
    /// }, "
    ///     WWGGBB
    ///     WWGWRR
    ///     GGBWWW
    ///     GGBWWW
    /// ");
    /// ```
    #[inline(always)]
    pub fn layer<'e>(&mut self, layer: impl Into<EditedLayer<'e>>) {
        let cells = layer.into();
        // A game that edits no layer links none of the code for edits.
        match cells.map {
            Some(map) => self.tiles_in_ram(cells, &map),
            None if cells.edits.is_empty() => self.tiles(cells.layer),
            None => self.edited_tiles(cells),
        }
    }

    /// A layer that is one picture, such as a sky. It repeats if the map says so.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.image_layer(&SKY), "
    ///     YBBYBBYB
    ///     BBBBBBBB
    ///     ........
    /// ");
    /// ```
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

    fn tiles(&mut self, layer: &'static TileLayer) {
        let Some(placed) = self.place_layer(layer.into()) else { return };
        if let Some((area, _)) = self.compare_layer(&placed) {
            self.record_layer(&placed, area, paint, Room::ONE);
        }
    }

    // These two are kept out of `draw`, so that their stack frames do not add up.
    #[inline(never)]
    fn edited_tiles(&mut self, cells: EditedLayer) {
        let Some(mut placed) = self.place_layer(cells) else { return };
        let (layer, origin, clip) = (cells.layer, placed.origin, self.state.clip);
        let is_visible = move |edit: &&Edit| edit_area(layer, origin, edit).overlaps(clip);
        let mut edits = 0;
        for edit in cells.edits.iter().filter(is_visible) {
            placed.footprint = placed.footprint.with(edit.cell, &layer.data);
            edits += 1;
        }
        let Some((area, hash)) = self.compare_layer(&placed) else { return };
        if let Pass::Compare(hashes) = &mut self.pass {
            hash_edits(&placed, clip, self.time, hash, hashes);
        }
        if edits == 0 {
            return self.record_layer(&placed, area, paint, Room::ONE);
        } else if edits > Copies::EDITS {
            return self.paint_unlisted(area, &|area, band| placed.paint_edited(area, band));
        }
        self.record_layer(&placed, area, paint_edited, Room { commands: 2, edits, ..Room::ONE });
        let visible = cells.edits.iter().filter(is_visible).copied();
        let span = Span::of(visible, &mut self.list.state.copies.edits);
        self.list.push(Area::EMPTY, Op::Edits(span, placed.footprint));
    }

    #[inline(never)]
    fn tiles_in_ram(&mut self, cells: EditedLayer, map: &MapCells) {
        let Some(mut placed) = self.place_layer(cells) else { return };
        let (outline, clip) = (cells.outline(), self.state.clip);
        placed.footprint = outline.footprint;
        let area =
            outline.corners.sweep(placed.footprint.reach).moved(placed.origin).intersection(clip);
        if area.is_empty() {
            return;
        }
        self.paint_unlisted(area, &|area, band| placed.paint_map(map, &outline, area, band));
        self.note_tile_rows(&placed);
        let hash = hash_placing(self.hash(13), &placed);
        if let Pass::Compare(hashes) = &mut self.pass {
            hash_map(&placed, &outline, clip, self.time, hash, hashes);
        }
    }

    /// Where and how a layer is shown, unless it cannot be seen.
    pub(super) fn place_layer<'e>(&self, cells: EditedLayer<'e>) -> Option<PlacedLayer<'e>> {
        let layer = cells.layer;
        let LayerStyle { opacity, tint, .. } = layer.data.style;
        let origin = layer.projection().origin() + self.shift_for(&layer.data.style);
        // No layer is large enough to reach the screen from further away.
        let is_near = origin.x.unsigned_abs() | origin.y.unsigned_abs() < 1 << 29;
        let is_blank = opacity == 0 || Rect::from(cells.size()).is_empty();
        let tint = tint.then(self.state.tint);
        // What is blended hides nothing.
        let footprint =
            Footprint { solid: layer.footprint.solid && self.hides(255), ..layer.footprint };
        let placed = PlacedLayer { cells, origin, footprint, tint, opacity };
        (is_near && !is_blank && !self.state.clip.is_empty()).then_some(placed)
    }

    /// Hashes a layer in the pass that does. If it is on the screen, returns where, and its hash.
    fn compare_layer(&mut self, placed: &PlacedLayer) -> Option<(Area, Hash)> {
        let (corners, clip) = (placed.cells.layer.corners, self.state.clip);
        let area = corners.sweep(placed.footprint.reach).moved(placed.origin).intersection(clip);
        let hash = self.hash(6);
        match &mut self.pass {
            _ if area.is_empty() => None,
            Pass::Compare(hashes) => Some((
                area,
                hash_layer(placed, clip, self.time, hash_placing(hash, placed), hashes),
            )),
            _ => Some((area, hash)),
        }
    }

    fn record_layer(
        &mut self,
        placed: &PlacedLayer,
        area: Area,
        painter: Painter<LayerOp>,
        room: Room,
    ) {
        self.reserve(room, placed.is_opaque() && area.contains(self.region));
        if placed.is_opaque() {
            self.list.expect_cover();
        }
        self.push(area, Op::Layer(painter, LayerOp::of(placed)));
        self.note_tile_rows(placed);
    }

    fn note_tile_rows(&mut self, placed: &PlacedLayer) {
        let (end, spacing) =
            (placed.origin.y + placed.footprint.reach.bottom, placed.cells.layer.row_spacing());
        self.outcome.tile_rows.get_or_insert(TileRows { end, spacing });
    }
}

fn unedited(op: &LayerOp) -> PlacedLayer<'static> {
    let LayerOp { layer, origin, tint, opacity, .. } = *op;
    PlacedLayer { cells: layer.into(), origin, footprint: layer.footprint, tint, opacity }
}

fn paint(op: &LayerOp, _: &[Command], _: &Copies, area: Area, band: &mut Band) {
    unedited(op).paint(area, band);
}

fn paint_edited(op: &LayerOp, later: &[Command], copies: &Copies, area: Area, band: &mut Band) {
    let &[Command { op: Op::Edits(span, footprint), .. }, ..] = later else { return };
    let cells = EditedLayer { edits: &copies.edits[span.range()], ..op.layer.into() };
    PlacedLayer { cells, footprint, ..unedited(op) }.paint_edited(area, band);
}
