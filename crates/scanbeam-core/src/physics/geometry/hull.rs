use super::{NOISE, SLOP, Vector, gap};

/// What a shape is within its bounds. A level or upright segment is a box with no thickness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Box,
    Circle,
    /// The segment from the bottom left to the top right.
    Rising,
    /// The segment from the top left to the bottom right.
    Falling,
}

/// An upright rectangle, edges included.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub center: Vector,
    pub half: Vector,
}

impl Area {
    #[inline(always)]
    pub fn meets(&self, other: &Self) -> bool {
        let within = |apart: i32, reach: i32| apart.wrapping_add(reach) as u32 <= reach as u32 * 2;
        let (apart, reach) = (self.center - other.center, self.half + other.half);
        within(apart.x, reach.x) && within(apart.y, reach.y)
    }

    /// All that the area touches on its way along `travel`.
    #[inline(always)]
    pub fn swept(&self, travel: Vector) -> Self {
        let midway = Vector::new(travel.x >> 1, travel.y >> 1);
        Self { center: self.center + midway, half: self.half + midway.abs() + Vector::new(1, 1) }
    }

    /// The area without its very edge, so that it no longer meets what it only touches.
    #[inline(always)]
    pub fn inside(&self) -> Self {
        let shrink = |half: i32| (half - 4 * NOISE).max(0);
        Self { center: self.center, half: Vector::new(shrink(self.half.x), shrink(self.half.y)) }
    }

    #[inline(always)]
    pub fn grown(&self, margin: i32) -> Self {
        Self { center: self.center, half: self.half + Vector::new(margin, margin) }
    }

    /// The pixels at the top left and the bottom right.
    #[inline(always)]
    pub fn corners(&self) -> (Vector, Vector) {
        // Halved first, since an area may reach past the edge of the world.
        let pixel = |center: i32, half: i32| ((center >> 1) + (half >> 1)) >> 15;
        let corner =
            |to: Vector| Vector::new(pixel(self.center.x, to.x), pixel(self.center.y, to.y));
        (corner(-self.half), corner(self.half))
    }
}

/// A shape, ready to be measured.
#[derive(Clone, Copy, Debug)]
pub struct Hull {
    pub area: Area,
    pub form: Form,
}

impl Hull {
    /// Whether the two share more than an edge.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.area.meets(&other.area)
            && gap(self, other, self.area.center - other.area.center, Vector::ZERO).distance < 0
    }

    /// The hull without the skin in which rounding decides what touches.
    pub fn core(mut self) -> Self {
        if matches!(self.form, Form::Box | Form::Circle) {
            let shrink = |half: i32| (half - SLOP).max(0);
            self.area.half = Vector::new(shrink(self.area.half.x), shrink(self.area.half.y));
        }
        self
    }
}
