//! `scanbeam run`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::Result;
use scanbeam_boards::Board;
use scanbeam_build::{Firmware, Project, quoted, screen_source};

use crate::board::{BoardFlag, on_riscv};

const PROFILE: &str = include_str!("simulator-profile.toml");

/// The virtual board has to keep up with a real one.
const FIRMWARE_PROFILE: &str =
    "scanbeam-emulator = { opt-level = 3, overflow-checks = false, debug-assertions = false }\n";

/// A program that plays the game, and the one that holds the game's code.
pub struct Built {
    pub simulator: PathBuf,
    pub game: PathBuf,
}

/// Plays the game in the simulator
#[derive(clap::Args)]
pub struct Run {
    /// Rebuild whenever code or art is saved, and carry on from the same moment of play
    #[arg(long)]
    pub watch: bool,
    /// Play the flash image on the virtual board, at the pace that a real one would
    #[arg(long)]
    firmware: bool,
    #[command(flatten)]
    pub board: BoardFlag,
    /// Read gamepads on Linux too, which needs libudev (`sudo apt install libudev-dev pkg-config`)
    #[arg(long)]
    gamepad: bool,
    /// The simulator's flags, which `scanbeam run -- --help` lists
    #[arg(last = true)]
    pub flags: Vec<OsString>,
}

impl Run {
    pub fn run(self) -> Result<ExitCode> {
        let project = crate::importers::project(".".as_ref())?;
        let status = Command::new(self.build(&project)?.simulator).args(&self.flags).status()?;
        Ok(ExitCode::from(status.code().unwrap_or(1) as u8))
    }

    pub fn build(&self, project: &Project) -> Result<Built> {
        if self.firmware {
            self.build_virtual_board(project)
        } else {
            self.build_simulator(project)
        }
    }

    fn build_simulator(&self, project: &Project) -> Result<Built> {
        let Project { name, game, .. } = project;
        let screen = screen_source(&self.board.screen(project)?);
        // If the type has been renamed, the compiler shows its line, and so the comment.
        let main = format!(
            "use {game} as Game; // Name your game's type in Cargo.toml, as in `game = \"MyGame\"`.\n\
             fn main() -> std::process::ExitCode {{\n    \
             scanbeam_sim::run(scanbeam_sim::App::new({name:?}, Game::default).on({screen}))\n}}\n",
        );
        let manifest = self.manifest(project, None);
        let simulator = project.host("sim", &manifest, "main.rs", &main)?.build(&[])?;
        Ok(Built { game: simulator.clone(), simulator })
    }

    fn build_virtual_board(&self, project: &Project) -> Result<Built> {
        let source = self.board.source_or_usual(project);
        let mut board = on_riscv(&Board::find(&source)?);
        board.screen = scanbeam_sim::screen_of_flags(board.screen, &self.flags)?;
        let is_oled = board.screen.panel.controller.is_monochrome();
        anyhow::ensure!(is_oled || board.parts.spi.is_some(), "only an OLED works over I2C");
        let firmware = Firmware::build(project, &board)?;
        firmware.image()?;
        let (name, screen) = (&project.name, screen_source(&board.screen));
        let elf = firmware.elf().to_string_lossy();
        let main = format!(
            "fn main() -> std::process::ExitCode {{\n    \
             scanbeam_sim::run_firmware({name:?}, {source:?}, {screen}, {elf:?}.as_ref())\n}}\n",
        );
        let manifest = self.manifest(project, Some("firmware")) + FIRMWARE_PROFILE;
        let simulator = project.host("virtual", &manifest, "main.rs", &main)?.build(&[])?;
        Ok(Built { simulator, game: firmware.elf().into() })
    }

    fn manifest(&self, project: &Project, feature: Option<&str>) -> String {
        let input = if self.gamepad || !cfg!(target_os = "linux") { "gamepad" } else { "window" };
        let features = Vec::from_iter([input].into_iter().chain(feature));
        project.engine.dependency("crates/scanbeam-core", &[])
            + &project.engine.dependency("crates/scanbeam-sim", &features)
            + PROFILE
            + &format!("{} = {{ debug = \"line-tables-only\" }}\n", quoted(&project.name))
            + project.importers.levels()
    }
}
