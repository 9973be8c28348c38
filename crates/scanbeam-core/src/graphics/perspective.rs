use super::rays::{GroundRays, Rays};
use crate::math::{Angle, Fixed, Point, Vec2, saturate};

/// An eye that looks out level over flat ground, for
/// [`Canvas::ground`](crate::render::Canvas::ground).
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let view = Perspective {
///     eye: Vec2::pixels(100, 100),
///     heading: Angle::ZERO,
///     height: fx!(20),
///     horizon: Point::new(120, 80),
///     focal_length: 160,
///     far: fx!(800),
/// };
/// // 80 pixels ahead and 10 to the right.
/// let seen = view.project((180, 110)).unwrap();
/// assert_eq!((seen.at, seen.scale), (Point::new(140, 120), fx!(2)));
/// assert_eq!(view.project((90, 100)), None);
/// assert_eq!(view.top(), 84);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Perspective {
    /// The point of the ground under the eye.
    pub eye: Vec2,
    /// The way that it looks.
    pub heading: Angle,
    /// How far above the ground it is, in the ground's pixels.
    pub height: Fixed,
    /// The point of the screen that lies straight ahead, on the horizon.
    pub horizon: Point,
    /// The distance at which things have their own size, from 1 to 4,096. Half of the screen's
    /// width gives a view of 90 degrees, and more gives a narrower one.
    pub focal_length: i32,
    /// The distance at which the ground ends.
    pub far: Fixed,
}

/// How a point of the ground is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Projected {
    /// Where it is on the screen, or off its edge.
    pub at: Point,
    /// How many times its own size something there looks.
    pub scale: Fixed,
    /// How far ahead of the eye it is. Draw the deepest first.
    pub depth: Fixed,
}

impl Perspective {
    /// How a point of the ground is seen, if it is between one pixel ahead and [`far`](Self::far).
    pub fn project(&self, point: impl Into<Vec2>) -> Option<Projected> {
        let (point, ahead) = (point.into(), self.heading.direction());
        let (x, y) = (bits(point.x) - bits(self.eye.x), bits(point.y) - bits(self.eye.y));
        let depth = (x * bits(ahead.x) + y * bits(ahead.y)) >> 16;
        if !(bits(Fixed::ONE)..=bits(self.far)).contains(&depth) {
            return None;
        }
        let aside = (y * bits(ahead.x) - x * bits(ahead.y)) >> 16;
        let scale = (i64::from(self.focus()) << 32) / depth;
        let seen = |length: i64| saturate((length * scale + (1 << 31)) >> 32);
        Some(Projected {
            at: self.horizon + Point::new(seen(aside), seen(bits(self.height))),
            scale: Fixed::from_bits(scale as i32),
            depth: Fixed::from_bits(depth as i32),
        })
    }

    /// The first row of the screen that shows ground. The sky must reach down to it.
    pub fn top(&self) -> i32 {
        if self.height <= Fixed::ZERO || self.far <= Fixed::ZERO {
            return i32::MAX;
        }
        // The middle of the row is no further away than `far`.
        let (drop, far) = (bits(self.height) * i64::from(self.focus()), bits(self.far));
        self.horizon.y.saturating_add(saturate((2 * drop + far - 1) / (2 * far)))
    }

    pub(crate) fn rays(&self) -> Rays {
        let Self { eye, heading, height, horizon, .. } = *self;
        let (ahead, focal_length) = (heading.direction(), self.focus());
        Rays::Ground(GroundRays { eye, ahead, height, horizon, focal_length })
    }

    fn focus(&self) -> i32 {
        self.focal_length.clamp(1, 4096)
    }
}

fn bits(value: Fixed) -> i64 {
    value.to_bits().into()
}
