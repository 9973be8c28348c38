//! `scanbeam run`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::Result;
use scanbeam_build::Project;

/// The same as a new project's own, so that its tests and its simulator share what they can.
/// Optimising the window's libraries would take a fifth of the first build, and gain nothing.
const PROFILE: &str = r#"[profile.dev]
opt-level = 1
debug = "line-tables-only"

[profile.dev.package]
winit = { opt-level = 0, debug = false }
x11-dl = { opt-level = 0, debug = false }
x11rb = { opt-level = 0, debug = false }
x11rb-protocol = { opt-level = 0, debug = false }
"#;

/// Plays the game in the simulator
#[derive(clap::Args)]
pub struct Run {
    /// Rebuild whenever code or art is saved, and carry on from the same moment of play
    #[arg(long)]
    watch: bool,
    /// Read gamepads on Linux too, which needs libudev (`sudo apt install libudev-dev pkg-config`)
    #[arg(long)]
    gamepad: bool,
    /// The simulator's flags, which `scanbeam run -- --help` lists
    #[arg(last = true)]
    pub flags: Vec<OsString>,
}

impl Run {
    pub fn run(self) -> Result<ExitCode> {
        let project = Project::find(".".as_ref())?;
        if self.watch {
            return crate::watch::watch(&project, &self);
        }
        let status = Command::new(self.build(&project)?).args(&self.flags).status()?;
        Ok(ExitCode::from(status.code().unwrap_or(1) as u8))
    }

    /// Builds the game's simulator, and returns the program.
    pub fn build(&self, project: &Project) -> Result<PathBuf> {
        let feature = if self.gamepad || !cfg!(target_os = "linux") { "gamepad" } else { "window" };
        let manifest = project.engine.dependency("crates/scanbeam-sim", &[feature]) + PROFILE;
        // If the type has been renamed, the compiler shows its line, and so the comment.
        let main = format!(
            "use {} as Game; // Name your game's type in Cargo.toml, as in `game = \"MyGame\"`.\n\
             fn main() -> std::process::ExitCode {{\n    \
             scanbeam_sim::run(scanbeam_sim::App::new({:?}, Game::default))\n}}\n",
            project.game, project.name
        );
        project.host("sim", &manifest, "main.rs", &main)?.build(&[])
    }
}
