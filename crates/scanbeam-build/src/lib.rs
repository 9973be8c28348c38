//! A game is a library with no entry point. This finds its [`Project`], and generates and builds
//! the small [`Host`] crates that run it on the desktop, in a browser, or as [`Firmware`].
//!
//! ```no_run
//! use scanbeam_build::{Firmware, Project};
//!
//! scanbeam_build::link_if_asked();
//! let project = Project::find("games/bricks".as_ref())?;
//! let firmware = Firmware::build(&project, &scanbeam_boards::Board::find("c3-st7789")?)?;
//! firmware.save_image("bricks.bin".as_ref())?;
//! println!("It needs {} bytes of RAM for its statics.", firmware.sizes()?.static_ram);
//! # anyhow::Ok(())
//! ```

mod cargo;
mod engine;
mod firmware;
mod host;
mod importers;
mod link;
mod partitions;
mod project;
mod recording;
mod sizes;
mod stack_frame;
mod web;
mod xtensa;

use toml_writer::{ToTomlValue, TomlStringBuilder};

pub use cargo::{artifact, require_target};
pub use engine::Engine;
pub use firmware::{Firmware, Profile, TEST_CARD, screen_source};
pub use host::Host;
pub use importers::Importers;
pub use link::link_if_asked;
pub use partitions::{PROGRAM_FLASH, partition_table};
pub use project::Project;
pub use recording::Recording;
pub use sizes::{Sizes, by_owner};

/// `text` as a TOML string, whatever it holds.
pub fn quoted(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}
