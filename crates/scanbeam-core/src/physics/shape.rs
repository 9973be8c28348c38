use super::MAX_SIZE;
use super::geometry::{Aabb, Form, Hull, Vector};
use crate::math::{Fixed, Point, Rect, Size, Vec2};
use crate::message::STOPS_AT_MISTAKES;

pub(super) const TOO_LARGE: &str = "a physics shape is at most 16000 pixels across: use several";

/// A box, a circle or a segment at some place. A [`Rect`] converts to one.
///
/// Shapes do not rotate. Their lengths are whole pixels, up to [`MAX_SIZE`]. A world refuses to
/// add a larger one, and any other use of one stops the simulator and the tests.
///
/// ```
/// # use scanbeam_core::{physics::Shape, prelude::*};
/// let ball = Shape::circle((20, 20), 5);
/// assert!(ball.overlaps(Rect::new(22, 22, 8, 8)));
/// assert!(!ball.overlaps(Shape::segment((20, 30), (30, 20))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(super) center: Vec2,
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) form: Form,
}

impl Shape {
    /// A box from its middle and its size.
    pub fn rect(center: impl Into<Vec2>, size: impl Into<Size>) -> Self {
        let size = size.into();
        Self::new(center.into(), size.width.max(1), size.height.max(1), Form::Box)
    }

    /// A circle from its middle and its radius.
    pub fn circle(center: impl Into<Vec2>, radius: i32) -> Self {
        let diameter = radius.saturating_mul(2).max(1);
        Self::new(center.into(), diameter, diameter, Form::Circle)
    }

    /// A straight line between two points, solid from both sides.
    pub fn segment(from: impl Into<Point>, to: impl Into<Point>) -> Self {
        let (from, to) = (from.into(), to.into());
        let span = to - from;
        let form = match span.x.signum() * span.y.signum() {
            0 => Form::Box,
            1 => Form::Falling,
            _ => Form::Rising,
        };
        Self::new(midpoint(from, to), span.x.saturating_abs(), span.y.saturating_abs(), form)
    }

    /// Whether the two share more than an edge.
    #[track_caller]
    pub fn overlaps(self, other: impl Into<Self>) -> bool {
        let other = other.into();
        self.is_usable() && other.is_usable() && self.hull().overlaps(&other.hull())
    }

    pub(super) fn is_too_large(self) -> bool {
        i32::from(self.width.max(self.height)) > MAX_SIZE
    }

    /// Refuses a shape that is too large, in a call that has no error to return.
    #[track_caller]
    pub(super) fn is_usable(self) -> bool {
        if self.is_too_large() {
            if STOPS_AT_MISTAKES {
                panic!("{TOO_LARGE}");
            }
            log::warn!("{TOO_LARGE}");
        }
        !self.is_too_large()
    }

    fn new(center: Vec2, width: i32, height: i32, form: Form) -> Self {
        let length = |length: i32| length.clamp(0, MAX_SIZE + 1) as u16;
        Self { center, width: length(width), height: length(height), form }
    }

    pub(super) fn hull(self) -> Hull<'static> {
        let half = Vector::new(i32::from(self.width) << 15, i32::from(self.height) << 15);
        Hull::new(Aabb { center: self.center.into(), half }, self.form)
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        let far_corner = Point::new(rect.right(), rect.bottom());
        Self::new(midpoint(rect.top_left(), far_corner), rect.width, rect.height, Form::Box)
    }
}

fn midpoint(a: Point, b: Point) -> Vec2 {
    let middle = |a: i32, b: i32| Fixed::from_bits(a.saturating_add(b).saturating_mul(1 << 15));
    Vec2::new(middle(a.x, b.x), middle(a.y, b.y))
}
