//! What was drawn on a tile in Tiled's collision editor.

use super::geometry::{Aabb, Edge, Form, Hull, Polygon, Vector};
use crate::math::{Orientation, Point, Rect, Size};

/// The shapes that a tile collides with, in place of its whole cell. The `map!` macro makes them.
///
/// ```
/// # use scanbeam_core::{physics::{Convex, Edge, TileShapes}, prelude::*};
/// /// A step, and a ramp up to it.
/// static STEP: TileShapes = TileShapes {
///     size: Size::new(16, 16),
///     offset: Point::ZERO,
///     pieces: &[
///         Convex::rect(Rect::new(8, 8, 8, 8)),
///         Convex::polygon(&Edge::around([Vec2::pixels(0, 16), Vec2::pixels(8, 8), Vec2::pixels(8, 16)])),
///     ],
/// };
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileShapes {
    /// The size of the tile's picture, with which the shapes flip and turn.
    pub size: Size,
    /// How far the picture's bottom-left corner is from that of its cell.
    pub offset: Point,
    /// The shapes, measured from the picture's top left.
    pub pieces: &'static [Convex<'static>],
}

/// A rectangle, a circle or a convex polygon: one piece of a tile's [`TileShapes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convex<'a> {
    aabb: Aabb,
    form: Form,
    /// It is empty unless the piece is a polygon.
    edges: &'a [Edge],
}

impl<'a> Convex<'a> {
    /// A rectangle. One with no height or no width is a line.
    pub const fn rect(rect: Rect) -> Self {
        Self { aabb: Aabb::of(rect), form: Form::Box, edges: &[] }
    }

    /// The circle in a square, from the square's top-left corner and its side.
    pub const fn circle(x: i32, y: i32, diameter: i32) -> Self {
        Self { form: Form::Circle, ..Self::rect(Rect::new(x, y, diameter, diameter)) }
    }

    /// The polygon with these edges, which come from [`Edge::around`].
    ///
    /// # Panics
    /// If there are fewer than two. In a constant, that fails the build.
    pub const fn polygon(edges: &'a [Edge]) -> Self {
        assert!(edges.len() >= 2, "a polygon has at least two corners");
        let (mut low, mut high, mut index) = (edges[0].start, edges[0].start, 1);
        while index < edges.len() {
            let Vector { x, y } = edges[index].start;
            low = Vector::new(if x < low.x { x } else { low.x }, if y < low.y { y } else { low.y });
            high.x = if x > high.x { x } else { high.x };
            high.y = if y > high.y { y } else { high.y };
            index += 1;
        }
        let half = Vector::new((high.x - low.x) >> 1, (high.y - low.y) >> 1);
        let center = Vector::new(low.x + half.x, low.y + half.y);
        Self { aabb: Aabb { center, half }, form: Form::Box, edges }
    }

    /// Visits the piece as it lies when its picture, flipped and turned, fills `picture`, if it
    /// then meets `area`.
    pub(super) fn visit_in(
        &self,
        picture: &Aabb,
        orientation: Orientation,
        area: &Aabb,
        visit: &mut dyn FnMut(&Hull),
    ) {
        let from_middle = self.aabb.center - picture.half.unoriented(orientation).abs();
        let aabb = Aabb {
            center: picture.center + from_middle.oriented(orientation),
            half: self.aabb.half.oriented(orientation).abs(),
        };
        if aabb.intersects(area) {
            let polygon = Polygon { edges: self.edges, center: self.aabb.center, orientation };
            let polygon = (!self.edges.is_empty()).then_some(&polygon);
            visit(&Hull { aabb, form: self.form, polygon });
        }
    }
}
