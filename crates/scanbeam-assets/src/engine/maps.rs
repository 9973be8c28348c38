use super::preview::Preview;
use super::sprites::images;
use crate::map::{Content, Grid, Layer, Layout, Map, TileRef};
use crate::maps::Maps;
use crate::picture::Area;
use scanbeam_core::graphics::{Color, Image, Orientation};
use scanbeam_core::math::{Point, Projection, Rect};

/// The most pixels that a preview may have.
const MAX_PIXELS: u64 = 1 << 27;

impl Maps {
    /// The visible layers of the first map at the size that Tiled gives it, or with no map, the
    /// tiles in rows of 16. `None` if that would be over 2<sup>27</sup> pixels.
    pub fn preview(&self) -> Option<Preview> {
        let images = images(&self.art);
        let Some(map) = self.library.maps.first() else { return self.tile_sheet(images) };
        let mut preview = bounded(map.extent)?;
        for layer in map.layers.iter().filter(|layer| layer.visible) {
            let light = Color::from_rgb565(layer.tint.color()).alpha(layer.tint.alpha());
            let mut paint = |picture, at, turn| preview.paint(&images[picture], at, turn, light);
            match layer.content {
                Content::Tiles { .. } => {
                    for (cell, TileRef { tile, flip_x, flip_y, transpose }) in cells(map, layer) {
                        let tile = &self.library.tiles[usize::from(tile)];
                        let first_frame = tile.animation.first().map(|frame| frame.0);
                        let Some(picture) = first_frame.or(tile.picture) else { continue };
                        let turn = Orientation::new(flip_x, flip_y, transpose);
                        let top = cell.bottom() - turn.size(images[picture].size()).height;
                        let [x, y] = tile.offset.map(i32::from);
                        paint(picture, Point::new(cell.x + x, top + y), turn);
                    }
                }
                Content::Image { picture, repeat_x, repeat_y } => {
                    let (size, all) = (images[picture].size(), map.extent);
                    let starts = |repeats: bool, at: i32, step: i32, from: i32, length: u32| {
                        let first = from - (from - at).rem_euclid(step);
                        if repeats { first..from + length as i32 } else { at..at + 1 }
                            .step_by(step as usize)
                    };
                    for y in starts(repeat_y, layer.offset.1, size.height, all.y, all.height) {
                        for x in starts(repeat_x, layer.offset.0, size.width, all.x, all.width) {
                            paint(picture, Point::new(x, y), Orientation::UPRIGHT);
                        }
                    }
                }
            }
        }
        Some(preview)
    }

    fn tile_sheet(&self, images: &[Image]) -> Option<Preview> {
        let sizes = self
            .art
            .images
            .iter()
            .map(|image| Area::sized(image.format.size[0].into(), image.format.size[1].into()));
        let cell = sizes.fold(Area::sized(1, 1), Area::union);
        let rows = self.library.tiles.len().div_ceil(16).max(1) as u32;
        let mut preview = bounded(Area::sized(16 * cell.width, rows * cell.height))?;
        for (tile, id) in self.library.tiles.iter().zip(0..) {
            let at = Point::new(id % 16 * cell.width as i32, id / 16 * cell.height as i32);
            if let Some(picture) = tile.picture {
                preview.paint(&images[picture], at, Orientation::UPRIGHT, Color::WHITE.into());
            }
        }
        Some(preview)
    }
}

fn bounded(area: Area) -> Option<Preview> {
    (area.count() <= MAX_PIXELS).then(|| Preview::blank(rect(area)))
}

fn rect(area: Area) -> Rect {
    Rect::new(area.x, area.y, area.width as i32, area.height as i32)
}

fn projection(grid: Grid) -> Projection {
    let (origin, [across, down]) = (grid.origin(), grid.axes());
    let Layout::Staggered(it) = grid.layout else { return Projection::new(origin, across, down) };
    Projection::hexagonal(it.width.into(), it.height.into(), it.side.into(), it.stagger)
        .with_origin(origin.0, origin.1)
}

/// The rectangle and tile of each of a layer's cells, in the order of painting.
fn cells(map: &Map, layer: &Layer) -> Vec<(Rect, TileRef)> {
    let Content::Tiles { legend, .. } = &layer.content else { return Vec::new() };
    let projection = projection(layer.grid);
    let keys = layer.content.keys().numbers();
    let places = rect(Area { x: 0, y: 0, ..layer.grid.cells }).points();
    let mut cells = Vec::from_iter(places.zip(keys).filter_map(|(place, key)| {
        Some((projection.bounds(place).moved(layer.offset), legend[key]?))
    }));
    let sign = |backwards: bool| if backwards { -1 } else { 1 };
    cells.sort_by_key(|(cell, _)| (cell.y * sign(map.upwards), cell.x * sign(map.leftwards)));
    cells
}
