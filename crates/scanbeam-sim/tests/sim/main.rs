//! The simulator as tests use it.

mod playtest;
