//! The street grid, and how traffic finds its way through it.
//!
//! A street is a pavement, three tiles of road and another pavement. Traffic keeps right. Any
//! stretch between two junctions may be missing, so callers say which tiles are road.

use scanbeam_core::math::{Point, Rect};

use crate::space::{Heading, TILE, center_of, tile_at};

/// Tiles from one street to the next.
pub const PITCH: i32 = 16;
/// Tiles across a street, with its pavements.
pub const WIDTH: i32 = 5;
/// Pixels from the centre line to the middle of a lane.
pub const LANE: i32 = 12;

/// The tile in the middle of a junction, counted from the north-west one.
pub const fn junction_tile(junction: Point) -> Point {
    Point::new((junction.x + 1) * PITCH - 1, (junction.y + 1) * PITCH - 1)
}

/// The junction nearest to a pixel.
pub const fn nearest_junction(at: Point) -> Point {
    const SPAN: i32 = PITCH * TILE;
    let first = center_of(junction_tile(Point::ZERO));
    Point::new(
        (at.x - first.x + SPAN / 2).div_euclid(SPAN),
        (at.y - first.y + SPAN / 2).div_euclid(SPAN),
    )
}

/// The road in a junction, in pixels.
pub const fn junction_box(junction: Point) -> Rect {
    let tile = junction_tile(junction);
    Rect::new((tile.x - 1) * TILE, (tile.y - 1) * TILE, 3 * TILE, 3 * TILE)
}

/// The pixel in the lane that leaves `junction` on `heading`, `distance` from its middle.
#[inline(never)]
pub fn lane_point(junction: Point, heading: Heading, distance: i32) -> Point {
    center_of(junction_tile(junction)) + heading.step() * distance + heading.right().step() * LANE
}

/// Whether a street leaves `junction` on `heading`.
#[inline(never)]
pub fn has_exit(junction: Point, heading: Heading, is_road: impl Fn(Point) -> bool) -> bool {
    is_road(tile_at(lane_point(junction, heading, PITCH * TILE / 2)))
}

/// The first junction at which a car still has room to take any exit.
pub fn junction_ahead(at: Point, heading: Heading) -> Point {
    let nearest = nearest_junction(at);
    let room = heading.along(center_of(junction_tile(nearest)) - at) - LANE;
    if room > 0 { nearest } else { nearest + heading.step() }
}

/// Where a car that enters `junction` on `heading` joins the lane to `exit`.
pub fn turning_point(junction: Point, heading: Heading, exit: Heading) -> Point {
    lane_point(junction, heading, heading.along(exit.right().step()) * LANE)
}

/// The exit that traffic takes, given a roll of 0 to 11: straight on five times in six, and back
/// only from a dead end.
pub fn casual_exit(heading: Heading, roll: i32, open: impl Fn(Heading) -> bool) -> Heading {
    let (left, right) = (heading.left(), heading.right());
    let (first, second) = if roll % 2 == 0 { (left, right) } else { (right, left) };
    let choices = if roll < 10 { [heading, first, second] } else { [first, second, heading] };
    choices.into_iter().find(|&exit| open(exit)).unwrap_or(heading.back())
}

/// The exit that leads most directly to something `offset` from the junction.
pub fn pursuing_exit(heading: Heading, offset: Point, open: impl Fn(Heading) -> bool) -> Heading {
    let choices = [heading.left(), heading.right(), heading].into_iter().filter(|&exit| open(exit));
    choices.max_by_key(|exit| exit.along(offset)).unwrap_or(heading.back())
}
