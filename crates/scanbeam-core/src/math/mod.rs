//! Integer maths that gives the same bits on every target.
//!
//! [`Fixed`] and [`Vec2`] hold fractions of a pixel, for things that move. [`Point`], [`Size`] and
//! [`Rect`] hold whole pixels. An overflow of a `Fixed` stops the simulator and the tests: see
//! [`Fixed`]. The engine's own code therefore uses the `saturating_` forms on what a game gives it.

mod angle;
mod area;
mod fixed;
mod orientation;
mod overflow;
mod point;
mod projection;
mod rect;
mod rng;
mod slide;
mod time;
mod vec2;
mod wide;

pub use angle::Angle;
pub(crate) use area::Area;
pub use fixed::{Factor, Fixed};
pub use orientation::Orientation;
pub use point::{GridPoint, Point, Size};
pub use projection::Projection;
pub use rect::Rect;
pub use rng::Rng;
pub use scanbeam_format::Stagger;
pub use time::{Clock, TICK_MILLIS, ticks_in};
pub use vec2::Vec2;
pub use wide::WideFixed;

/// Implements an operator and its assigning form from one expression.
macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident,
     |$a:ident: $left:ty, $b:ident: $right:ty| $body:expr) => {
        impl core::ops::$op<$right> for $left {
            type Output = $left;

            #[inline]
            #[track_caller]
            fn $method(self, $b: $right) -> $left {
                let $a = self;
                $body
            }
        }

        impl core::ops::$assign<$right> for $left {
            #[inline]
            #[track_caller]
            fn $assign_method(&mut self, other: $right) {
                *self = core::ops::$op::$method(*self, other);
            }
        }
    };
}
use operator;

/// The `i32` nearest to `wide`.
#[inline]
pub(crate) const fn saturate(wide: i64) -> i32 {
    if wide as i32 as i64 == wide { wide as i32 } else { (wide >> 63) as i32 ^ i32::MAX }
}
