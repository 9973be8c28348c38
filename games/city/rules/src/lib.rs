//! The city's rules. They use the engine's maths and nothing else, so they are tested alone, and
//! the world generator checks a layout against the very numbers that the game plays by.
//!
//! Times are in ticks of 16 ms, and speeds in 256ths of a pixel a tick.
#![no_std]

pub mod courier;
pub mod daylight;
pub mod driving;
pub mod health;
pub mod shop;
pub mod sight;
pub mod space;
pub mod story;
pub mod streets;
pub mod wanted;
pub mod weapons;
