//! Distances between convex shapes, and the moment at which a moving one meets another.
//!
//! Numbers here are the bits of a `Fixed`. Sizes and speeds are bounded, and shapes are compared
//! only once their bounds are known to meet, so nothing needs to saturate.

mod gap;
mod hull;
mod sweep;
mod vector;

pub use gap::{Gap, gap};
pub use hull::{Area, Form, Hull};
pub use sweep::{Impact, sweep};
pub use vector::{ONE, Vector, fraction, mul};

/// An overlap this shallow is a graze. It is what lets shapes slide over seams.
pub const SLOP: i32 = ONE / 32;

/// Shapes this close are touching.
const NEAR: i32 = ONE / 128;

/// What rounding can leave of a movement along a surface.
pub const NOISE: i32 = 4;
