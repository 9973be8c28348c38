//! Builds a game as [`Firmware`], and finds how it would run there: a [`Player`] counts its
//! instructions on RV32IMC under QEMU, and models its frame rate.
//!
//! ```no_run
//! use scanbeam_profile::{Firmware, Player, Recording};
//!
//! let project = scanbeam_project::Project::find("games/bricks".as_ref())?;
//! let sizes = Firmware::build(&project, &scanbeam_boards::Board::find("c3-st7789")?)?.sizes()?;
//! let performance = Player::build(&project)?.profile(&Recording::all(&project)?)?;
//! println!("{} fps in {} bytes of RAM", performance.fps, sizes.static_ram + performance.stack);
//! # anyhow::Ok(())
//! ```
//!
//! Any other program on the `scanbeam-guest` runtime can be counted as a [`Guest`].

mod cargo;
mod figures;
mod firmware;
mod guest;
mod performance;
mod player;
mod sizes;
mod trace;

pub use figures::Figures;
pub use firmware::Firmware;
pub use guest::Guest;
pub use performance::Performance;
pub use player::{Hashes, Player, Recording};
pub use sizes::{Sizes, Symbol};
pub use trace::{Instruction, Trace};
