//! What the engine brings for getting a board going: a test card, and buttons for a board with none.

#[cfg(any(unix, windows))]
#[doc(hidden)]
pub mod doctest;
mod test_card;
mod touch_pad;

pub use test_card::TestCard;
pub use touch_pad::TouchPad;
