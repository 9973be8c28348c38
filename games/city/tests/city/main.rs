//! The city, played through its buttons.

mod recordings;
mod saves;
mod scenes;
mod soak;
mod stage;
mod teaching;
