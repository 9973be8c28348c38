//! The player's buttons, and the touch screen.

mod buttons;
mod latch;
mod repeat;
mod state;
mod touch;

pub use buttons::{Button, Buttons};
pub use latch::{Debouncer, Latch};
pub use repeat::DpadRepeat;
pub use state::Input;
pub use touch::{Drag, Swipe, Touch};
