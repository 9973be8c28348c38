//! The city, played through its buttons.

mod recordings;
mod scenes;
mod soak;
