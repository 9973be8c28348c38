//! Particles, scenes and the helpers for a game's rules.

mod particles;
mod pool;
mod scenes;
#[path = "../stage/mod.rs"]
mod stage;
mod states;
mod terrain;
mod timing;
