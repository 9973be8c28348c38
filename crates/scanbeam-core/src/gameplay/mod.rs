//! The parts that a game's rules are built from. Each is a plain value that moves on by ticks.

mod particles;
mod pool;
mod scenes;
mod timer;
mod transition;
mod tween;

pub use particles::{ParticleStyle, Particles};
pub use pool::{Handle, Pool};
pub use scenes::Scenes;
pub use timer::Timer;
pub use transition::{Curtain, Transition};
pub use tween::{Blend, Ease, Tween};
