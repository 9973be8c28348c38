//! Runs Scanbeam games on a virtual panel: in a window, headless or in a test.
//!
//! A game's desktop program is one call, and its tests use [`Playtest`].
//!
//! ```no_run
//! # use scanbeam_core::prelude::*;
//! # #[derive(Default)]
//! # struct Stroll;
//! # impl Game for Stroll {
//! #     fn update(&mut self, _: &mut Context) {}
//! #     fn draw(&self, _: &mut Canvas) {}
//! # }
//! fn main() -> std::process::ExitCode {
//!     scanbeam_sim::run(scanbeam_sim::App::new("stroll", Stroll::default))
//! }
//! ```
//!
//! The window needs the `window` feature, and gamepads the `gamepad` feature.

mod app;
#[cfg(feature = "firmware")]
mod firmware;
mod options;
mod output;
mod playtest;
mod program;
mod saves;
mod session;
mod sound;
mod terminal;
#[cfg(feature = "window")]
mod window;

pub use app::App;
#[cfg(feature = "firmware")]
pub use firmware::run_firmware;
pub use options::screen_of_flags;
pub use output::{Gif, write_png};
pub use playtest::Playtest;
pub use program::{launch, run};
pub use scanbeam_core::input::Buttons;
pub use scanbeam_virtual::{Held, Picture, Script};
