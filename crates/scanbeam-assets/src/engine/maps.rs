use super::preview::Preview;
use super::sprites::images;
use crate::map::{Content, Grid, Layer, Layout, Map, Object, TileRef};
use crate::maps::Maps;
use crate::picture::Area;
use scanbeam_core::graphics::{Color, Image, Orientation};
use scanbeam_core::math::{Point, Projection, Rect, Size};

/// The most pixels that a preview may have.
const MAX_PIXELS: u64 = 1 << 27;

const OBJECT_COLOR: Color = Color::YELLOW;
const SHAPE_COLOR: Color = Color::CYAN;

/// What the preview of a map shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct MapView {
    /// Which of the maps or levels, counted from 0.
    pub map: usize,
    /// Adds tile objects, and every object's outline in yellow.
    pub objects: bool,
    /// Adds the tiles' collision shapes in cyan, those of hidden layers too.
    pub shapes: bool,
}

/// Where a tile's picture lies: its top left, how it is turned, and its size before that.
type Placement = (Point, Orientation, Size);

impl Maps {
    /// The visible layers of the first map at the size that Tiled gives it, or with no map, the
    /// tiles in rows of 16. `None` if that would be over 2<sup>27</sup> pixels.
    pub fn preview(&self) -> Option<Preview> {
        self.preview_of(MapView::default())
    }

    /// The same for any of the maps, and with more to see.
    pub fn preview_of(&self, view: MapView) -> Option<Preview> {
        let images = images(&self.art);
        let Some(map) = self.library.maps.get(view.map) else {
            return self.tile_sheet(images, view);
        };
        let mut preview = bounded(map.extent)?;
        for layer in map.layers.iter().filter(|layer| layer.visible) {
            let light = Color::from_rgb565(layer.tint.color()).alpha(layer.tint.alpha());
            let mut paint = |picture, at, turn| preview.paint(&images[picture], at, turn, light);
            match layer.content {
                Content::Tiles { .. } => {
                    for (cell, tile) in cells(map, layer) {
                        if let Some((picture, (at, turn, _))) = self.in_cell(cell, tile, images) {
                            paint(picture, at, turn);
                        }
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
        self.overlay(&mut preview, map, view, images);
        Some(preview)
    }

    /// A tile's first picture, standing on the bottom left of `area`.
    fn standing(&self, area: Rect, tile: TileRef, images: &[Image]) -> Option<(usize, Placement)> {
        let turn = Orientation::new(tile.flip_x, tile.flip_y, tile.transpose);
        let tile = &self.library.tiles[usize::from(tile.tile)];
        let picture = tile.animation.first().map(|frame| frame.0).or(tile.picture)?;
        let size = images[picture].size();
        Some((picture, (Point::new(area.x, area.bottom() - turn.size(size).height), turn, size)))
    }

    fn in_cell(&self, cell: Rect, tile: TileRef, images: &[Image]) -> Option<(usize, Placement)> {
        let [x, y] = self.library.tiles[usize::from(tile.tile)].offset.map(i32::from);
        self.standing(cell.moved((x, y)), tile, images)
    }

    fn overlay(&self, preview: &mut Preview, map: &Map, view: MapView, images: &[Image]) {
        let standing = |object: &Object| {
            Some((object.tile?, self.standing(rect(object.area), object.tile?, images)?))
        };
        let objects = || map.objects.iter().filter(|_| view.objects);
        for (_, (picture, (at, turn, _))) in objects().filter(|it| it.visible).filter_map(standing)
        {
            preview.paint(&images[picture], at, turn, Color::WHITE.into());
        }
        for object in objects() {
            preview.outline(object, OBJECT_COLOR, Placement::default());
        }
        if view.shapes {
            let cells = map.layers.iter().flat_map(|layer| cells(map, layer));
            let tiles =
                cells.filter_map(|(cell, tile)| Some((tile, self.in_cell(cell, tile, images)?)));
            for (tile, (_, placement)) in tiles.chain(objects().filter_map(standing)) {
                for shape in &self.library.tiles[usize::from(tile.tile)].shapes {
                    preview.outline(shape, SHAPE_COLOR, placement);
                }
            }
        }
    }

    fn tile_sheet(&self, images: &[Image], view: MapView) -> Option<Preview> {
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
            for shape in tile.shapes.iter().filter(|_| view.shapes) {
                preview.outline(shape, SHAPE_COLOR, (at, Orientation::UPRIGHT, Size::default()));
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
