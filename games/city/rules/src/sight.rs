//! Line of sight.

use scanbeam_core::math::Point;

use crate::space::{TILE, tile_at};

/// Whether the straight line between two pixels enters no wall after the tile that it starts in.
#[inline(never)]
pub fn is_clear(from: Point, to: Point, is_wall: impl Fn(Point) -> bool) -> bool {
    let (mut tile, last) = (tile_at(from), tile_at(to));
    let (across, down) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    let step = Point::new((to.x - from.x).signum(), (to.y - from.y).signum());
    // Half pixels from the middle of the first pixel to the next edge of a tile.
    let to_edge = |at: i32, step: i32| {
        let inside = 2 * at.rem_euclid(TILE) + 1;
        if step > 0 { 2 * TILE - inside } else { inside }
    };
    let (mut next_x, mut next_y) = (to_edge(from.x, step.x), to_edge(from.y, step.y));
    while tile != last {
        if tile.y == last.y || (tile.x != last.x && next_x * down < next_y * across) {
            tile.x += step.x;
            next_x += 2 * TILE;
        } else {
            tile.y += step.y;
            next_y += 2 * TILE;
        }
        if is_wall(tile) {
            return false;
        }
    }
    true
}
