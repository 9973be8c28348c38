//! Particles, scenes and the helpers for a game's rules.

mod facing;
mod grid;
mod particles;
mod pathfinding;
mod pool;
mod rooms;
mod scenes;
mod solid_pixels;
#[path = "../stage/mod.rs"]
mod stage;
mod states;
mod terrain;
mod timing;
