//! The simulator as tests use it.

mod playtest;
mod saves;
