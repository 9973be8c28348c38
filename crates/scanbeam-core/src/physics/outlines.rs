//! Notes the shapes of bodies and tiles in whole pixels, for the simulator to outline.

extern crate std;

use std::vec::Vec;

use super::geometry::{Aabb, Form, Hull, Vector};
use super::tiles::SolidSide;
use super::{Body, Kind, MAX_SIZE, TileGrid};
use crate::math::{Point, Rect, Vec2};
use crate::outlines::{self, Outline, Role};

/// How far past the last frame's view tiles are noted, since the camera may have moved.
const MARGIN: i32 = 128;

/// Notes what a world's step has collided.
pub(super) fn note_step<'a>(tiles: Option<&TileGrid>, bodies: impl Iterator<Item = &'a Body>) {
    if let Some(grid) = tiles {
        note_tiles(grid);
    }
    let role = |kind| match kind {
        Kind::Fixed => Role::Solid,
        Kind::Kinematic => Role::Kinematic,
        Kind::Character | Kind::Rigid => Role::Dynamic,
        Kind::Sensor => Role::Sensor,
    };
    outlines::note(bodies.map(|body| (outline_of(&body.hull()), role(body.kind))));
}

/// Notes the tiles in view, once a tick for each `terrain`, however often it is asked about.
pub(crate) fn note_terrain(terrain: (usize, u32), grid: &TileGrid) {
    if outlines::is_new_terrain(terrain) {
        note_tiles(grid);
    }
}

fn note_tiles(grid: &TileGrid) {
    let Some(view) = outlines::wanted_view().map(|view| view.grown(MARGIN)) else { return };
    let view = Rect::at(view.top_left(), (view.width.min(MAX_SIZE), view.height.min(MAX_SIZE)));
    // They are noted afterwards, since a game's own `Tiles` may ask a terrain, which notes too.
    let mut found = Vec::new();
    grid.visit(&Aabb::of(view), &mut |_, hull, side| {
        let role = if side == SolidSide::All { Role::Solid } else { Role::OneWay };
        let Some(polygon) = hull.polygon else { return found.push((outline_of(hull), role)) };
        let corners = polygon.edges.iter().map(|edge| {
            pixel(hull.aabb.center + (edge.start - polygon.center).oriented(polygon.orientation))
        });
        let sides = corners.clone().zip(corners.cycle().skip(1));
        found.extend(sides.map(|(from, to)| (Outline::Line(from, to), role)));
    });
    outlines::note(found);
}

fn outline_of(hull: &Hull) -> Outline {
    let Aabb { center, half } = hull.aabb;
    let (low, high) = (pixel(center - half), pixel(center + half));
    // A box with no thickness still shows.
    let rect = Rect::from_edges(low.x, low.y, high.x.max(low.x + 1), high.y.max(low.y + 1));
    match hull.form {
        Form::Box => Outline::Box(rect),
        Form::Circle => Outline::Circle(rect),
        Form::Falling => Outline::Line(low, high),
        Form::Rising => Outline::Line(Point::new(low.x, high.y), Point::new(high.x, low.y)),
    }
}

fn pixel(at: Vector) -> Point {
    Vec2::from(at).round()
}
