use super::gap::{between_boxes, to_rounded_box, with_diagonal};
use super::{Aabb, Form, Gap, NEAR, Polygon, SLOP, Vector};

/// A shape, ready to be measured.
#[derive(Clone, Copy, Debug)]
pub struct Hull<'a> {
    pub aabb: Aabb,
    pub form: Form,
    /// What a piece of a tile is, in place of its `form`.
    pub polygon: Option<&'a Polygon<'a>>,
}

impl Hull<'_> {
    pub const fn new(aabb: Aabb, form: Form) -> Self {
        Self { aabb, form, polygon: None }
    }

    /// The gap between the two where they are. Only `other` may be a polygon.
    #[inline(always)]
    pub fn gap_to(&self, other: &Hull, travel: Vector) -> Gap {
        gap_between(self, other, self.aabb.center - other.aabb.center, travel)
    }

    /// Whether the two share more than an edge.
    pub fn overlaps(&self, other: &Hull) -> bool {
        // A slanted edge is only known to within rounding.
        let touching = if other.polygon.is_some() { -NEAR } else { 0 };
        self.aabb.intersects(&other.aabb) && self.gap_to(other, Vector::ZERO).distance < touching
    }

    /// The hull without the skin in which rounding decides what touches.
    pub fn without_skin(mut self) -> Self {
        if matches!(self.form, Form::Box | Form::Circle) {
            let shrink = |half: i32| (half - SLOP).max(0);
            self.aabb.half = Vector::new(shrink(self.aabb.half.x), shrink(self.aabb.half.y));
        }
        self
    }
}

/// The gap between `a` and `b` when the middle of `a` is `apart` from that of `b`. Only `b`
/// may be a polygon.
#[inline(always)]
pub fn gap_between(a: &Hull, b: &Hull, apart: Vector, travel: Vector) -> Gap {
    let (half_a, half_b) = (a.aabb.half, b.aabb.half);
    if let Some(polygon) = b.polygon {
        return polygon.gap(a.form, half_a, half_b, apart, travel);
    }
    match (a.form, b.form) {
        (Form::Box, Form::Box) => between_boxes(apart, half_a + half_b, travel),
        (Form::Box, Form::Circle) => to_rounded_box(apart, half_a, half_b.x),
        (Form::Circle, Form::Box) => to_rounded_box(apart, half_b, half_a.x),
        (Form::Circle, Form::Circle) => Gap::round(apart, half_a.x + half_b.x),
        _ => with_diagonal([(a.form, half_a), (b.form, half_b)], apart, travel),
    }
}
