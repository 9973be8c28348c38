//! The parts that a game's rules are built from. Each is a plain value that moves on by ticks.

mod depth;
mod event_queue;
mod facing;
mod grid_motion;
mod particles;
mod pool;
mod rooms;
mod scenes;
mod solid_pixels;
mod state_machine;
mod terrain;
mod tile_object;
mod timer;
mod transition;
mod tween;
mod y_sort;

pub use depth::in_depth_order;
pub use event_queue::{EventQueue, EventsLost};
pub use facing::{Facing, Poses};
pub use grid_motion::GridMotion;
pub use particles::{ParticleStyle, Particles};
pub use pool::{Handle, Pool};
pub use rooms::{Door, Entry, Room, RoomGraph};
pub use scenes::Scenes;
pub use solid_pixels::SolidPixels;
pub use state_machine::{StateChange, StateMachine};
pub use terrain::Terrain;
pub use tile_object::TileObject;
pub use timer::Timer;
pub use transition::{Curtain, Transition};
pub use tween::{Blend, Ease, Tween};
pub use y_sort::YSort;
