//! The rules, as plain arithmetic that knows nothing of the engine.

pub mod aim;
pub mod ladder;
pub mod score;
