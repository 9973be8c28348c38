//! The Scanbeam engine. Games depend on the `scanbeam` crate, which adds the asset macros.
#![no_std]
#![forbid(unsafe_code)]

mod arena;

pub mod audio;

pub mod builtin;

pub mod game;

pub mod gameplay;

pub mod graphics;

pub mod input;

pub mod math;

mod message;

#[cfg(any(unix, windows))]
pub mod outlines;

pub mod pathfinding;

pub mod physics;

pub mod panel;

pub mod prelude;

pub mod render;

pub mod save;

pub mod ui;

pub use log::{debug, error, info, warn};
pub use serde;
