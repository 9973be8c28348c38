//! Shapes in whole pixels, for the simulator to outline.

use super::geometry::{Aabb, Form, Hull, Vector};
use super::tiles::SolidSide;
use super::{Body, MAX_SIZE, TileGrid};
use crate::math::{Point, Rect, Vec2};

/// A shape or one of its sides.
#[derive(Clone, Copy)]
pub(crate) enum Figure {
    Box(Rect),
    Circle(Rect),
    Line(Point, Point),
}

fn pixel(at: Vector) -> Point {
    Vec2::from(at).round()
}

impl Figure {
    fn of(hull: &Hull) -> Self {
        let Aabb { center, half } = hull.aabb;
        let (low, high) = (pixel(center - half), pixel(center + half));
        // A box with no thickness still shows.
        let rect = Rect::from_edges(low.x, low.y, high.x.max(low.x + 1), high.y.max(low.y + 1));
        match hull.form {
            Form::Box => Self::Box(rect),
            Form::Circle => Self::Circle(rect),
            Form::Falling => Self::Line(low, high),
            Form::Rising => Self::Line(Point::new(low.x, high.y), Point::new(high.x, low.y)),
        }
    }
}

impl Body {
    pub(crate) fn figure(&self) -> Figure {
        Figure::of(&self.hull())
    }
}

impl TileGrid<'_> {
    /// Visits the figures of the tiles in `view`, and says whether each is one-way.
    pub(crate) fn visit_figures(&self, view: Rect, mut visit: impl FnMut(Figure, bool)) {
        let view = Rect::at(view.top_left(), (view.width.min(MAX_SIZE), view.height.min(MAX_SIZE)));
        self.visit(&Aabb::of(view), &mut |_, hull, side| {
            let is_one_way = side != SolidSide::All;
            let Some(polygon) = hull.polygon else { return visit(Figure::of(hull), is_one_way) };
            let corners = polygon.edges.iter().map(|edge| {
                pixel(
                    hull.aabb.center + (edge.start - polygon.center).oriented(polygon.orientation),
                )
            });
            for (from, to) in corners.clone().zip(corners.cycle().skip(1)) {
                visit(Figure::Line(from, to), is_one_way);
            }
        });
    }
}
