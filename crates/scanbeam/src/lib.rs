//! Scanbeam is a 2D game engine for ESP32 boards with small SPI panels.
//!
//! A game is a `no_std` library that implements [`Game`](game::Game). Start from the [`prelude`].
#![no_std]

pub use scanbeam_core::*;
