//! The dungeon, played through its public interface.

mod catalogue;
mod play;
mod rules;
