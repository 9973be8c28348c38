//! The player's buttons.

mod buttons;
mod latch;
mod state;

pub use buttons::{Button, Buttons};
pub use latch::{Debouncer, Latch};
pub use state::Input;
