use super::{NOISE, Vector};
use crate::math::Rect;

/// An axis-aligned bounding box, edges included. It is kept as a middle and half a size, as a
/// body is, and wraps round the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aabb {
    pub center: Vector,
    pub half: Vector,
}

impl Aabb {
    /// For a rectangle of moderate size. Its place wraps round the world.
    pub const fn of(Rect { x, y, width, height }: Rect) -> Self {
        let half = Vector::new(width << 15, height << 15);
        let center = Vector::new((x << 16).wrapping_add(half.x), (y << 16).wrapping_add(half.y));
        Self { center, half }
    }

    pub fn intersects(&self, other: &Self) -> bool {
        let within = |apart: i32, reach: i32| apart.wrapping_add(reach) as u32 <= reach as u32 * 2;
        let (apart, reach) = (self.center - other.center, self.half + other.half);
        within(apart.x, reach.x) && within(apart.y, reach.y)
    }

    /// All that the area touches on its way along `travel`.
    pub fn swept(&self, travel: Vector) -> Self {
        let midway = Vector::new(travel.x >> 1, travel.y >> 1);
        Self { center: self.center + midway, half: self.half + midway.abs() + Vector::new(1, 1) }
    }

    /// The area without its very edge, so that it no longer meets what it only touches.
    pub fn inside(&self) -> Self {
        let shrink = |half: i32| (half - 4 * NOISE).max(0);
        Self { center: self.center, half: Vector::new(shrink(self.half.x), shrink(self.half.y)) }
    }

    pub fn grown(&self, margin: i32) -> Self {
        Self { center: self.center, half: self.half + Vector::new(margin, margin) }
    }

    /// The pixels at the top left and the bottom right.
    pub fn corners(&self) -> (Vector, Vector) {
        // Halved first, since an area may reach past the edge of the world.
        let pixel = |center: i32, half: i32| ((center >> 1) + (half >> 1)) >> 15;
        let corner =
            |to: Vector| Vector::new(pixel(self.center.x, to.x), pixel(self.center.y, to.y));
        (corner(-self.half), corner(self.half))
    }
}
