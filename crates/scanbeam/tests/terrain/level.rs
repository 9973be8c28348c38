//! Levels of the tiles in `shapes.tmx`, and their rasters, which share nothing with the physics.

use std::sync::LazyLock;

use scanbeam::graphics::{Keys, Orientation, TileLayerData};
use scanbeam::prelude::*;

use crate::shapes::{self, Collider, Shape as Drawn, flags, tiles};

pub const GRAVITY: Vec2 = Vec2::new(fx!(0), fx!(0.25));

/// The raster's samples to a pixel, each way.
const FINE: i32 = 4;

/// How far outside its picture a shape may be drawn.
const MARGIN: i32 = 8;

pub const TILE_COUNT: u16 = 25;

pub type Place = (f64, f64);

pub fn place(at: Vec2) -> Place {
    (f64::from(at.x.to_bits()) / 65536.0, f64::from(at.y.to_bits()) / 65536.0)
}

pub fn orientation(bits: i32) -> Orientation {
    Orientation::new(bits & 1 != 0, bits & 2 != 0, bits & 4 != 0)
}

pub fn layer(columns: i32, cells: Vec<Cell>) -> &'static TileLayer {
    Box::leak(Box::new(TileLayer::new(TileLayerData {
        size: Size::new(columns, cells.len() as i32 / columns),
        keys: Keys::Narrow(Vec::from_iter((0..cells.len()).map(|key| key as u8)).leak()),
        legend: cells.leak(),
        ..*shapes::GROUND.data()
    })))
}

pub fn terrain(layer: &'static TileLayer) -> Terrain<'static> {
    Terrain::new(layer, flags::SOLID).one_way(flags::PLANK).slopes(&[(flags::SLOPE, 3, 14)])
}

fn distance_to_line((x, y): Place, from: Place, to: Place) -> f64 {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let along = ((x - from.0) * across + (y - from.1) * down) / (across * across + down * down);
    let along = along.clamp(0.0, 1.0);
    (x - from.0 - along * across).hypot(y - from.1 - along * down)
}

fn contains(shape: &Collider, (x, y): Place) -> bool {
    let real = |point: &Point| (f64::from(point.x), f64::from(point.y));
    let points = Vec::from_iter(shape.points.iter().map(real));
    let (pivot, (sin, cos)) = (real(&shape.at), f64::from(shape.degrees).to_radians().sin_cos());
    let (across, down) = (x - pivot.0, y - pivot.1);
    let half_width = f64::from(shape.w.unwrap_or(shape.area.width)) / 2.0;
    let half_height = f64::from(shape.h.unwrap_or(shape.area.height)) / 2.0;
    let u = (across * cos + down * sin - half_width).abs();
    let v = (down * cos - across * sin - half_height).abs();
    let radius = half_width.min(half_height);
    match shape.shape {
        Drawn::Rectangle => u < half_width && v < half_height,
        Drawn::Ellipse => (u / half_width).hypot(v / half_height) < 1.0,
        Drawn::Capsule => {
            (u - half_width + radius).max(0.0).hypot((v - half_height + radius).max(0.0)) < radius
        }
        Drawn::Polyline => {
            points.windows(2).any(|ends| distance_to_line((x, y), ends[0], ends[1]) < 0.13)
        }
        Drawn::Polygon => {
            let edges = points.iter().zip(points.iter().cycle().skip(1));
            let crosses = |(a, b): &(&Place, &Place)| {
                (a.1 < y) != (b.1 < y) && x < a.0 + (b.0 - a.0) * (y - a.1) / (b.1 - a.1)
            };
            edges.filter(crosses).count() % 2 == 1
        }
        _ => false,
    }
}

/// The size and the offset of a tile's picture.
fn picture(cell: Cell) -> (Size, Point) {
    let tile = shapes::TILESET.tile(cell);
    let [x, y] = tile.kind.offset.map(i32::from);
    (tile.image.unwrap().size(), Point::new(x, y))
}

/// For each tile, the samples that it covers when upright.
static SAMPLES: LazyLock<Vec<Vec<Point>>> = LazyLock::new(|| {
    let samples = |cell: Cell| {
        let (Size { width, height }, drawn) = (picture(cell).0, tiles::colliders(cell));
        let covers = |sample: &Point| {
            let (x, y) = middle(*sample);
            let is_in_cell = (0.0..16.0).contains(&x) && (0.0..16.0).contains(&y);
            match drawn {
                [] if cell == tiles::SLOPE => is_in_cell && 16.0 - y < 3.0 + 11.0 * x / 16.0,
                [] => is_in_cell,
                _ => drawn.iter().any(|shape| contains(shape, (x, y))),
            }
        };
        Rect::new(0, 0, width * FINE, height * FINE)
            .grown(MARGIN * FINE)
            .points()
            .filter(covers)
            .collect()
    };
    (0..TILE_COUNT).map(|tile| samples(Cell::new(tile))).collect()
});

fn middle(sample: Point) -> Place {
    let pixels = |n: i32| (f64::from(n) + 0.5) / f64::from(FINE);
    (pixels(sample.x), pixels(sample.y))
}

/// The flags at each sample of a layer.
pub struct Raster {
    bounds: Rect,
    flags: Vec<u8>,
}

impl Raster {
    pub fn of(layer: &TileLayer) -> Self {
        let Size { width, height } = layer.size();
        let bounds = Rect::new(0, 0, width * 16 * FINE, height * 16 * FINE).grown(32 * FINE);
        let mut raster = Self { bounds, flags: vec![0; (bounds.width * bounds.height) as usize] };
        for at in Rect::from(layer.size()).points() {
            let cell = layer.cell(at);
            let Some(tile) = cell.tile() else { continue };
            let ((size, offset), turn) = (picture(cell), cell.orientation());
            let size = if turn.transposes() { size.transposed() } else { size };
            let corner = (at * 16 + offset + Point::new(0, 16 - size.height)) * FINE;
            let flags = layer.flags(at) as u8;
            for &Point { x, y } in &SAMPLES[usize::from(tile)] {
                let (x, y) = if turn.transposes() { (y, x) } else { (x, y) };
                let x = if turn.flips_x() { size.width * FINE - 1 - x } else { x };
                let y = if turn.flips_y() { size.height * FINE - 1 - y } else { y };
                let index = raster.index(corner + Point::new(x, y));
                raster.flags[index] |= flags;
            }
        }
        raster
    }

    fn index(&self, sample: Point) -> usize {
        ((sample.y - self.bounds.y) * self.bounds.width + sample.x - self.bounds.x) as usize
    }

    /// The flags under a box, or the circle in it.
    pub fn flags_under(&self, center: Place, half: Place, is_round: bool) -> u32 {
        let first = |at: f64| (at * f64::from(FINE) - 0.5).ceil() as i32;
        let (left, right) = (first(center.0 - half.0), first(center.0 + half.0));
        let (top, bottom) = (first(center.1 - half.1), first(center.1 + half.1));
        let samples = Rect::from_edges(left, top, right, bottom).intersection(self.bounds);
        let mut found = 0;
        for y in samples.y..samples.bottom() {
            let row = &self.flags[self.index(Point::new(samples.x, y))..];
            for (x, &flags) in (samples.x..samples.right()).zip(row) {
                let is_inside = || {
                    let (x, y) = middle(Point::new(x, y));
                    !is_round || (x - center.0).hypot(y - center.1) < half.0
                };
                if flags & !found != 0 && is_inside() {
                    found |= flags;
                }
            }
        }
        found.into()
    }

    pub fn is_solid(&self, center: Place, half: Place, is_round: bool) -> bool {
        self.flags_under(center, half, is_round) & (flags::SOLID | flags::SLOPE) != 0
    }
}
