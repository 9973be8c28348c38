//! A game is a library with no entry point. This finds its [`Project`], and generates the [`Host`]
//! crates that run it on the desktop, in a browser, on a board or under emulation.
//!
//! ```no_run
//! let project = scanbeam_project::Project::find(".".as_ref())?;
//! let main = format!("#![no_std] scanbeam_web::main!({}::default);", project.game);
//! let manifest = project.engine.dependency("crates/scanbeam-web", &[]);
//! let manifest = manifest + "[lib]\ncrate-type = ['cdylib']";
//! let host = project.host("web", &manifest, "lib.rs", &main)?;
//! println!("{}", host.build(&["--target", "wasm32-unknown-unknown"])?.display());
//! # anyhow::Ok(())
//! ```

mod engine;
mod host;
mod project;

use toml_writer::{ToTomlValue, TomlStringBuilder};

pub use engine::Engine;
pub use host::{ARTIFACT_MESSAGES, Host, artifact, require_target};
pub use project::Project;

/// `text` as a TOML string, whatever it holds.
pub fn quoted(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}
