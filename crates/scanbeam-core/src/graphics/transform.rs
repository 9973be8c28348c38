use crate::math::{Angle, Fixed, Vec2, saturate};

/// An affine transform: any mix of moving, turning, scaling and shearing. Its methods apply in the
/// order written, and saturate.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// // Shows the point (500, 300) of a map in the middle of the screen, turned and doubled.
/// let view = Transform::IDENTITY.moved((-500, -300)).rotated(Angle::degrees(90)).scaled(fx!(2));
/// assert_eq!(view.moved((120, 120)).apply((510, 300)), Vec2::pixels(120, 140));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transform {
    /// What a step of one pixel to the right becomes.
    pub x_axis: Vec2,
    /// What a step of one pixel down becomes.
    pub y_axis: Vec2,
    /// Where the origin goes.
    pub offset: Vec2,
}

impl Transform {
    /// Leaves everything where it is.
    pub const IDENTITY: Self = Self::axes(Vec2::pixels(1, 0), Vec2::pixels(0, 1));

    /// The transform with these axes that leaves the origin in place.
    pub const fn axes(x_axis: Vec2, y_axis: Vec2) -> Self {
        Self { x_axis, y_axis, offset: Vec2::ZERO }
    }

    /// Followed by a move.
    #[must_use]
    pub fn moved(self, by: impl Into<Vec2>) -> Self {
        let (Vec2 { x, y }, by) = (self.offset, by.into());
        Self { offset: Vec2::new(x.saturating_add(by.x), y.saturating_add(by.y)), ..self }
    }

    /// Followed by a clockwise turn about the origin.
    #[must_use]
    pub fn rotated(self, angle: Angle) -> Self {
        let right = angle.direction();
        self.then(Self::axes(right, Vec2::new(-right.y, right.x)))
    }

    /// Followed by an enlargement from the origin.
    #[must_use]
    pub fn scaled(self, factor: Fixed) -> Self {
        self.scaled_xy(factor, factor)
    }

    /// Like [`scaled`](Self::scaled), with a factor for each direction.
    #[must_use]
    pub fn scaled_xy(self, x: Fixed, y: Fixed) -> Self {
        self.then(Self::axes(Vec2::new(x, Fixed::ZERO), Vec2::new(Fixed::ZERO, y)))
    }

    /// Followed by `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let linear = Self::axes(next.x_axis, next.y_axis);
        let (x_axis, y_axis) = (linear.apply(self.x_axis), linear.apply(self.y_axis));
        Self { x_axis, y_axis, offset: next.apply(self.offset) }
    }

    /// Where a point goes.
    pub fn apply(&self, point: impl Into<Vec2>) -> Vec2 {
        let point = point.into();
        let product = |a: Fixed, b: Fixed| (i64::from(a.to_bits()) * i64::from(b.to_bits())) >> 16;
        let sum = |of_x, of_y, offset: Fixed| {
            let bits =
                product(point.x, of_x) + product(point.y, of_y) + i64::from(offset.to_bits());
            Fixed::from_bits(saturate(bits))
        };
        let Self { x_axis, y_axis, offset } = *self;
        Vec2::new(sum(x_axis.x, y_axis.x, offset.x), sum(x_axis.y, y_axis.y, offset.y))
    }
}

impl Default for Transform {
    fn default() -> Self {
        Self::IDENTITY
    }
}
