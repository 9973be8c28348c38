//! The parts that a game's rules are built from. Each is a plain value that moves on by ticks.

mod event_queue;
mod particles;
mod pool;
mod scenes;
mod state_machine;
mod terrain;
mod timer;
mod transition;
mod tween;

pub use event_queue::{EventQueue, EventsLost};
pub use particles::{ParticleStyle, Particles};
pub use pool::{Handle, Pool};
pub use scenes::Scenes;
pub use state_machine::{StateChange, StateMachine};
pub use terrain::Terrain;
pub use timer::Timer;
pub use transition::{Curtain, Transition};
pub use tween::{Blend, Ease, Tween};
