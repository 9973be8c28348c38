//! The rules, tested without a map or a screen.

mod combat;
mod jobs;
mod light;
mod movement;
