//! The collision shapes of tiles, as the physics takes them.

use super::expressions::{array, point, rect};
use super::writer::Writer;
use crate::map::{Convex, Tile};
use crate::maps::Maps;
use crate::picture::Area;
use scanbeam_format::sizes;

const PHYSICS: &str = "::scanbeam::physics";

/// An expression for a tile's `TileShapes`, if it has any.
pub fn shapes(maps: &Maps, tile: &Tile) -> Option<String> {
    let (width, height) = picture_size(maps, tile)?;
    let offset = point((tile.offset[0].into(), tile.offset[1].into()));
    Some(format!(
        "&{PHYSICS}::TileShapes {{ size: __m::Size::new({width}, {height}), offset: {offset}, \
         pieces: &const {{ {} }} }}",
        array(tile.pieces.iter().map(piece))
    ))
}

/// The size of the picture of a tile that has shapes.
fn picture_size(maps: &Maps, tile: &Tile) -> Option<(i32, i32)> {
    let image = maps.art.images[tile.picture.filter(|_| !tile.pieces.is_empty())?];
    Some(image.format.size.map(i32::from).into())
}

fn piece(piece: &Convex) -> String {
    match piece {
        Convex::Rect(area) => format!("{PHYSICS}::Convex::rect({})", rect(*area)),
        Convex::Circle(Area { x, y, width, .. }) => {
            format!("{PHYSICS}::Convex::circle({x}, {y}, {width})")
        }
        Convex::Polygon(corners) => {
            let fixed =
                |value: f64| format!("__m::Fixed::from_bits({})", (value * 65536.0).round());
            let corner =
                |&(x, y): &(f64, f64)| format!("__m::Vec2::new({}, {})", fixed(x), fixed(y));
            let corners = array(corners.iter().map(corner));
            format!("{PHYSICS}::Convex::polygon(&const {{ {PHYSICS}::Edge::around({corners}) }})")
        }
    }
}

/// An expression for all that the tiles' shapes may cover, however they are flipped and turned,
/// measured from the bottom left of a cell.
pub fn reach(maps: &Maps) -> String {
    let reach_of = |tile: &Tile| {
        let (width, height) = picture_size(maps, tile)?;
        let bounds = tile.pieces.iter().map(Convex::bounds).reduce(Area::union)?;
        // The space on the tighter side of the shapes, which a flip puts on the other side too.
        let margin = |start: i32, length: u32, side: i32| start.min(side - start - length as i32);
        let across = (width, margin(bounds.x, bounds.width, width));
        let down = (height, margin(bounds.y, bounds.height, height));
        let [upright, turned] = [(across, down), (down, across)].map(|(across, down)| Area {
            x: i32::from(tile.offset[0]) + across.1,
            y: i32::from(tile.offset[1]) - down.0 + down.1,
            width: (across.0 - 2 * across.1).max(1) as u32,
            height: (down.0 - 2 * down.1).max(1) as u32,
        });
        Some(upright.union(turned))
    };
    rect(maps.library.tiles.iter().filter_map(reach_of).reduce(Area::union).unwrap_or_default())
}

impl Writer {
    /// Counts the flash of a tile's shapes.
    pub(super) fn count_shape_flash(&mut self, tile: &Tile) {
        let edges = |piece: &Convex| if let Convex::Polygon(all) = piece { all.len() } else { 0 };
        let bytes = |piece| sizes::CONVEX.on_chip() + sizes::EDGE.on_chip() * edges(piece);
        let pieces: usize = tile.pieces.iter().map(bytes).sum();
        self.count_flash("collision shapes", sizes::TILE_SHAPES.on_chip() + pieces);
    }
}
