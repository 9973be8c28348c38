//! Distances between convex shapes, and the moment at which a moving one meets another.
//!
//! Numbers here are the bits of a `Fixed`. Sizes and speeds are bounded, and shapes are compared
//! only once their bounds are known to meet, so nothing needs to saturate.

mod aabb;
mod gap;
mod hull;
mod polygon;
mod sweep;
mod vector;

pub use aabb::Aabb;
pub use gap::{Form, Gap};
pub use hull::Hull;
pub use polygon::{Edge, Polygon};
pub use sweep::{Impact, sweep};
pub use vector::{ONE, Vector, fraction, mul, quotient};

/// An overlap this shallow is a graze. It is what lets shapes slide over seams.
pub const SLOP: i32 = ONE / 32;

/// Shapes this close are touching.
const NEAR: i32 = ONE / 128;

/// The cosine of the steepest floor, 50 degrees.
pub const FLOOR_COSINE: i32 = ONE * 64 / 100;

/// What rounding can leave of a movement along a surface.
pub const NOISE: i32 = 4;
