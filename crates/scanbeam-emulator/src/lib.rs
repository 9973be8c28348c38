//! The virtual board: a model of the ESP32-C3 and C6 that runs an unmodified flash image from its
//! entry point, and counts cycles. A board's description wires it to a panel, controls and a speaker.
//!
//! An [`Emulator`] runs any program. A [`Player`] follows the ticks and frames of a Scanbeam game.
//!
//! ```no_run
//! use scanbeam_emulator::{Emulator, Player, Symbols};
//!
//! let board = scanbeam_boards::Board::find("c3-st7789")?;
//! let symbols = Symbols::read(&std::fs::read("target/bricks-c3-st7789.elf")?)?;
//! let image = std::fs::read("target/bricks-c3-st7789.bin")?;
//! let mut player = Player::new(Emulator::new(&board, &image, symbols)?, 1);
//! let frames = player.play(&"60\n60 right".parse()?, |_, _| Ok(()))?;
//! println!("{} fps", scanbeam_emulator::Summary::of(&[frames])?.fps);
//! # anyhow::Ok(())
//! ```

mod chip;
mod emulator;
mod fault;
mod gpio;
mod layout;
mod parts;
mod peripherals;
mod player;
mod profile;
mod ram;
mod registers;
mod report;
pub mod riscv;
pub mod saves;
mod summary;
mod symbols;
mod time;

pub use emulator::{Emulator, Event};
pub use fault::{Cause, Fault};
pub use player::{Frame, Player, Step};
pub use profile::{Cost, Profile, Split};
pub use report::{Report, millis};
pub use summary::{SlowestSecond, Summary};
pub use symbols::{Symbol, Symbols};
pub use time::{Cycles, MICROSECOND, MILLISECOND, SECOND};
