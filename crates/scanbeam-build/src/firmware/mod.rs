//! A game as a board's firmware.

mod espflash;
mod profile;
mod source;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use scanbeam_boards::{Board, Chip};
use scanbeam_emulator::{Emulator, Symbols};

pub use profile::Profile;
pub use source::{TEST_CARD, screen_source};

use crate::host::update;
use crate::{Host, Project, Sizes, link, quoted, require_target, xtensa};

/// What a board's `extras` file can use besides the engine.
const EXTRAS_DEPENDENCIES: &str = r#"embedded-hal = "1"
esp-hal = { version = "1", default-features = false }
log = "0.4"
"#;

/// A game, linked for a board.
#[derive(Clone, Debug)]
pub struct Firmware {
    elf: PathBuf,
    board: Board,
}

impl Firmware {
    /// Writes the firmware's crate without building it. All of its settings are in its own files,
    /// so `cargo build --release` in its folder makes the same program as [`build`](Self::build).
    pub fn generate(project: &Project, board: &Board) -> Result<Host> {
        let (chip, profile) = (board.chip, Profile::of(board.chip, &project.target_folder));
        let engine = project.engine.dependency("crates/scanbeam-esp", &[chip.name()])
            + &project.engine.dependency("crates/scanbeam-core", &[]);
        let tables = profile.tables(&project.host_name(&board.name));
        let levels = project.importers.levels();
        let manifest = format!("{engine}{EXTRAS_DEPENDENCIES}\n{tables}{levels}");
        let main = source::main(board, &project.game);

        let path = |path: &Path| quoted(&path.to_string_lossy());
        let mut config = link::environment(board, &project.game);
        if board.parts.allow_old_revisions {
            config += "ESP_HAL_CONFIG_MIN_CHIP_REVISION = \"0\"\n";
        }
        config += &format!(
            "\n[build]\ntarget = {target:?}\ntarget-dir = {}\n\n\
             [target.{target}]\nlinker = {}\nrustflags = {}\n",
            path(&project.target_folder),
            path(&link::install(&project.target_folder)?),
            profile.flags(),
            target = chip.target(),
        );
        if chip.is_xtensa() {
            config += "\n[unstable]\nbuild-std = [\"core\"]\n";
        }
        let host = project.configured_host(&board.name, &manifest, ("main.rs", &main), &config)?;
        if chip.is_xtensa() {
            update(&host.folder.join("rust-toolchain.toml"), b"[toolchain]\nchannel = \"esp\"\n")?;
        }
        Ok(host)
    }

    /// Generates and builds the firmware. Cargo's progress goes to standard error. The program must
    /// start with [`link_if_asked`](crate::link_if_asked).
    pub fn build(project: &Project, board: &Board) -> Result<Self> {
        board.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        let host = Self::generate(project, board)?;
        let elf = if board.chip.is_xtensa() {
            xtensa::require_tools(board.chip)?;
            host.build_with(&["+esp"], &["--release"])?
        } else {
            require_target(board.chip.target())?;
            host.build(&["--release"])?
        };
        Ok(Self { elf, board: board.clone() })
    }

    /// Any other program for `board`, such as one that uses only esp-hal.
    pub fn of_elf(elf: PathBuf, board: &Board) -> Self {
        Self { elf, board: board.clone() }
    }

    /// The program, with its symbols.
    pub fn elf(&self) -> &Path {
        &self.elf
    }

    /// How much RAM and flash it takes, and for what.
    pub fn sizes(&self) -> Result<Sizes> {
        Sizes::of(&fs::read(&self.elf)?)
    }

    /// Writes an image with the boot loader and the partition table, to be flashed at address 0.
    /// It ends before the saves, so flashing it keeps them.
    pub fn save_image(&self, image: &Path) -> Result<()> {
        espflash::run(self, &["save-image", "--merge", "--skip-padding"], Some(image))
    }

    /// Makes the image beside the program, and returns its path.
    pub fn image(&self) -> Result<PathBuf> {
        let image = self.elf.with_extension("bin");
        self.save_image(&image)?;
        Ok(image)
    }

    /// What switches on a virtual board with this firmware in its flash, as often as it is called.
    pub fn virtual_board(&self) -> Result<impl Fn() -> Result<Emulator> + Send + Sync + use<>> {
        let (image, symbols) = (fs::read(self.image()?)?, Symbols::read(&fs::read(&self.elf)?)?);
        let board = self.board.clone();
        Ok(move || Emulator::new(&board, &image, symbols.clone()))
    }

    /// Writes the firmware to the board at `port`, or to the one that espflash finds, and then
    /// shows its log until the user leaves.
    pub fn flash(&self, port: Option<&str>, erase_saves: bool) -> Result<()> {
        let mut command = vec!["flash", "--monitor"];
        command.extend(port.iter().flat_map(|port| ["--port", port]));
        command.extend(erase_saves.then_some(["--erase-parts", "saves"]).iter().flatten());
        let Board { chip, parts, .. } = &self.board;
        if *chip == Chip::Esp32s2 && parts.log_pin.is_none() {
            eprintln!(
                "note: the S2's own USB port shows no log. On a board with no other, such as the S2 \
                 Mini, set `log_pin` in its description and connect a serial adaptor there"
            );
        }
        espflash::run(self, &command, None).map_err(|error| match chip {
            Chip::Esp32 if !parts.allow_old_revisions => anyhow!(
                "{error:#}\n\nIf it refused the chip's revision: esp-hal supports the ESP32 from v3.0, \
                 as older ones have faults that it does not work around. To try one all the same, put \
                 `allow_old_revisions = true` at the top of the board's description"
            ),
            _ => error,
        })
    }
}
