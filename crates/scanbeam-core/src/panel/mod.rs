//! Panels, and getting a frame on to one. Hosts use this; games don't need to.

mod bus;
mod display;
mod driver;
mod modules;
mod monochrome;
mod pack;
mod scale;
mod screen;
mod tuning;

pub use bus::{BandBuffer, Bus, HALF_BAND_WORDS, Rows};
pub use display::{Display, Scene};
pub use modules::{Controller, Panel};
pub use screen::{Fit, Format, Rotation, Screen, ScreenError};
