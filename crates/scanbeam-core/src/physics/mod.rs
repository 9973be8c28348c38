//! Bodies that collide with each other and with tiles.
//!
//! A [`World`] holds [`Body`] values behind [`BodyId`] handles. Set velocities, call
//! [`World::step`] once a tick, and read the [`Event`]s that it returns. Distances are in pixels
//! and time is in ticks.
//!
//! ```
//! # use scanbeam_core::prelude::*;
//! use scanbeam_core::physics::{Body, Collider, Event, Shape, World};
//!
//! let mut world = World::<8>::new();
//! let brick = world.add(Body::fixed(Rect::new(0, 0, 32, 12)))?;
//! let ball = Body::rigid(Shape::circle((16, 40), 3)).with_restitution(fx!(1));
//! let ball = world.add(ball.with_velocity((0, -30)))?;
//!
//! for event in world.step() {
//!     if let Event::Hit(hit) = event && hit.other == Collider::Body(brick) {
//!         world.remove(brick);
//!     }
//! }
//! assert!(world.get(brick).is_none());
//! assert_eq!(world.get(ball).map(|ball| ball.velocity), Some(Vec2::pixels(0, 30)));
//!
//! // Whatever leaves the screen goes.
//! world.retain(|body| body.position.y < fx!(240));
//! # Ok::<(), scanbeam_core::physics::AddError>(())
//! ```

mod body;
mod broad_phase;
mod event;
mod geometry;
#[cfg(any(unix, windows))]
pub(crate) mod outlines;
mod query;
mod shape;
mod slot;
mod step;
mod tile_shapes;
mod tiles;
mod world;

pub use body::{Body, Kind, Touching};
pub use event::{Collider, Event, Events, Hit};
pub use geometry::Edge;
pub use query::RayHit;
pub use shape::Shape;
pub use slot::BodyId;
pub use tile_shapes::{Convex, TileShapes};
pub(crate) use tiles::TileGrid;
pub use tiles::{Tile, TileCollider, Tiles};
pub use world::{AddError, World};

use crate::math::Fixed;

/// The highest speed limit, in pixels a tick. That is 8,000 pixels a second.
pub const MAX_SPEED: Fixed = Fixed::new(128);

/// The largest width or height of a shape, in pixels.
pub const MAX_SIZE: i32 = 16_000;
