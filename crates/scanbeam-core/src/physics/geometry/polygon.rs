//! The gap to a convex polygon, by its separating axes.

use super::gap::{THIN, between_boxes, end_of, thickness};
use super::{Form, Gap, SLOP, Vector};
use crate::math::{Orientation, Vec2};

/// One side of a [convex polygon](crate::physics::Convex::polygon).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub(in crate::physics) start: Vector,
    /// Points out of the polygon.
    normal: Vector,
}

impl Edge {
    /// The sides between `corners`, which go clockwise on the screen round a convex polygon, with
    /// none twice. Two corners make a line that is solid from both sides.
    pub const fn around<const N: usize>(corners: [Vec2; N]) -> [Self; N] {
        let mut edges = [Self { start: Vector::ZERO, normal: Vector::ZERO }; N];
        let mut index = 0;
        while index < N {
            let (start, end) = (Vector::of(corners[index]), Vector::of(corners[(index + 1) % N]));
            let backwards = Vector::new(start.x.wrapping_sub(end.x), start.y.wrapping_sub(end.y));
            edges[index] = Self { start, normal: backwards.direction_and_length().0.tangent() };
            index += 1;
        }
        edges
    }
}

/// The outline of a hull that is a polygon.
#[derive(Clone, Copy, Debug)]
pub struct Polygon<'a> {
    pub edges: &'a [Edge],
    /// The middle of its bounds, in the coordinates of the edges.
    pub center: Vector,
    pub orientation: Orientation,
}

impl Polygon<'_> {
    /// The gap to a body of this `form`, whose middle is `apart` from that of the polygon. The body
    /// reaches `body_half` from its middle, and the polygon `half`.
    pub(super) fn gap(
        &self,
        form: Form,
        body_half: Vector,
        half: Vector,
        apart: Vector,
        travel: Vector,
    ) -> Gap {
        // It takes less to turn the body than every edge.
        let unturned = |vector: Vector| vector.unoriented(self.orientation);
        let (apart, travel) = (unturned(apart), unturned(travel));
        let (at, own) = (apart + self.center, unturned(body_half).abs());
        let gap = if form == Form::Circle {
            self.circle_gap(at, own.x)
        } else {
            let bounds = between_boxes(apart, own + unturned(half).abs(), travel);
            self.straight_gap(bounds, at, own, end_of(form, body_half).map(unturned), travel)
        };
        Gap { normal: gap.normal.oriented(self.orientation), ..gap }
    }

    fn circle_gap(&self, at: Vector, radius: i32) -> Gap {
        let (mut nearest, mut height) = (0, i32::MIN);
        for (index, edge) in self.edges.iter().enumerate() {
            let above = (at - edge.start).dot(edge.normal);
            if above > height {
                (nearest, height) = (index, above);
            }
        }
        let (edge, next) = (&self.edges[nearest], &self.edges[(nearest + 1) % self.edges.len()]);
        let along = edge.normal.tangent();
        // The faces reach a little into the curve, so that a seam between two is flat.
        for (from_corner, outwards) in [(at - edge.start, -along), (at - next.start, along)] {
            if height > -SLOP && from_corner.dot(outwards) > 4 * SLOP {
                return Gap::round(from_corner, radius);
            }
        }
        Gap::flat(edge.normal, height - radius)
    }

    /// For a box, or a diagonal segment with an `end`. `widest` is the gap to the polygon's bounds.
    fn straight_gap(
        &self,
        mut widest: Gap,
        at: Vector,
        half: Vector,
        end: Option<Vector>,
        travel: Vector,
    ) -> Gap {
        // Level and upright edges lie on the bounds.
        for edge in self.edges.iter().filter(|edge| edge.normal.x != 0 && edge.normal.y != 0) {
            let height = (at - edge.start).dot(edge.normal);
            let distance = height - thickness(half, end, edge.normal);
            widest = widest.or(Gap::flat(edge.normal, distance), travel);
        }
        if let Some(end) = end {
            let across = end.direction_and_length().0.tangent();
            for normal in [across, -across] {
                let heights = self.edges.iter().map(|edge| (at - edge.start).dot(normal));
                widest = widest.or(Gap::flat(normal, heights.min().unwrap_or(0) - THIN), travel);
            }
        }
        widest
    }
}
