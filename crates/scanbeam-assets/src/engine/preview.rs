use super::{images, rect};
use crate::Maps;
use crate::picture::Area;
use crate::tiled::{Content, Layer, Map, TileRef};
use scanbeam_core::graphics::{Color, Image, Ink, Orientation, Tint};
use scanbeam_core::math::{Point, Projection, Rect};

/// The most pixels that a preview may have.
const MAX_PIXELS: u64 = 1 << 27;

/// A picture decoded from the data that goes into flash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The part of the world that it shows. For an image, that starts at (0, 0).
    pub bounds: Rect,
    /// Red, green, blue and alpha, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl From<&Image> for Preview {
    fn from(image: &Image) -> Self {
        let mut preview = Self::blank(Rect::at(Point::ZERO, image.size()));
        preview.paint(image, Point::ZERO, Orientation::UPRIGHT, Color::WHITE.into());
        preview
    }
}

impl Preview {
    pub(crate) fn blank(bounds: Rect) -> Self {
        Self { bounds, pixels: vec![[0; 4]; bounds.width as usize * bounds.height as usize] }
    }

    fn paint(&mut self, image: &Image, at: Point, orientation: Orientation, light: Ink) {
        let (size, tint) = (orientation.size(image.size()), Tint::multiply(light.color));
        for point in Rect::at(at, size).intersection(self.bounds).points() {
            let ink = image.pixel(orientation.source(point - at, image.size()));
            let opacity = (u32::from(ink.opacity) * u32::from(light.opacity) + 127) / 255;
            self.blend(point, tint.apply(ink.color).alpha(opacity as u8));
        }
    }

    pub(crate) fn blend(&mut self, point: Point, ink: Ink) {
        if ink.opacity > 0 && self.bounds.contains(point) {
            let Point { x, y } = point - self.bounds.top_left();
            let pixel = &mut self.pixels[y as usize * self.bounds.width as usize + x as usize];
            let over = 255 * u32::from(ink.opacity);
            let under = u32::from(pixel[3]) * u32::from(255 - ink.opacity);
            for (old, new) in pixel.iter_mut().zip(ink.color.to_rgb()) {
                let sum = u32::from(new) * over + u32::from(*old) * under;
                *old = ((sum + (over + under) / 2) / (over + under)) as u8;
            }
            pixel[3] = ((over + under + 127) / 255) as u8;
        }
    }
}

impl Maps {
    /// The visible layers of the first map at the size that Tiled gives it, or with no map, the
    /// tiles in rows of 16. `None` if that would be over 2<sup>27</sup> pixels.
    pub fn preview(&self) -> Option<Preview> {
        let images = images(&self.art);
        let Some(map) = self.maps.first() else { return self.tile_sheet(images) };
        let mut preview = bounded(extent(map))?;
        for layer in map.layers.iter().filter(|layer| layer.visible) {
            let light = Color::from_rgb565(layer.tint.color()).alpha(layer.tint.alpha());
            let mut paint = |picture, at, turn| preview.paint(&images[picture], at, turn, light);
            match layer.content {
                Content::Tiles { .. } => {
                    for (cell, TileRef { tile, flip_x, flip_y, transpose }) in cells(map, layer) {
                        let tile = &self.tiles[usize::from(tile)];
                        let picture =
                            tile.animation.first().map(|frame| frame.0).or(tile.picture)?;
                        let turn = Orientation::new(flip_x, flip_y, transpose);
                        let top = cell.bottom() - turn.size(images[picture].size()).height;
                        let [x, y] = tile.offset.map(i32::from);
                        paint(picture, Point::new(cell.x + x, top + y), turn);
                    }
                }
                Content::Image { picture, repeat_x, repeat_y } => {
                    let (size, all) = (images[picture].size(), extent(map));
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
        let sizes = self.art.images.iter().map(|image| Area::sized(image.width, image.height));
        let cell = sizes.fold(Area::sized(1, 1), Area::union);
        let rows = self.tiles.len().div_ceil(16).max(1) as u32;
        let mut preview = bounded(Area::sized(16 * cell.width, rows * cell.height))?;
        for (tile, id) in self.tiles.iter().zip(0..) {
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

/// The map's cells, with room for the offsets of its layers.
fn extent(map: &Map) -> Area {
    let cells = map.grid.bounds();
    let both_ways = |&(x, y): &(f64, f64)| [(x.floor(), y.floor()), (x.ceil(), y.ceil())];
    let moved = |(x, y)| Area { x: cells.x + x as i32, y: cells.y + y as i32, ..cells };
    map.offsets.iter().flat_map(both_ways).map(moved).fold(cells, Area::union)
}

/// The rectangle and tile of each of a layer's cells, in the order of painting.
fn cells(map: &Map, layer: &Layer) -> Vec<(Rect, TileRef)> {
    let Content::Tiles { legend, .. } = &layer.content else { return Vec::new() };
    let [across, down] = map.grid.axes();
    let projection = Projection::new(map.grid.origin(), across, down);
    let keys = layer.content.keys().numbers();
    let places = rect(Area { x: 0, y: 0, ..map.grid.cells }).points();
    let mut cells = Vec::from_iter(places.zip(keys).filter_map(|(place, key)| {
        Some((projection.bounds(place).moved(layer.offset), legend[key]?))
    }));
    let sign = |backwards: bool| if backwards { -1 } else { 1 };
    cells.sort_by_key(|(cell, _)| (cell.y * sign(map.upwards), cell.x * sign(map.leftwards)));
    cells
}
