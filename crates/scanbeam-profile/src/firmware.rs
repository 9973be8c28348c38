use std::ffi::OsStr;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};
use scanbeam_boards::{Board, Chip, partition_table};
use scanbeam_project::{Host, Project};

use crate::{Sizes, cargo};

/// What a board's `extras` file can use besides the engine.
const EXTRAS_DEPENDENCIES: &str = r#"embedded-hal = "1"
esp-hal = { version = "1", default-features = false }
log = "0.4"
"#;

/// The drivers keep the level of Espressif's project template. At `z`, the flash driver's code in
/// RAM calls functions in flash.
const DRIVER_LEVELS: [&str; 2] = [
    "profile.release.package.esp-hal.opt-level='s'",
    "profile.release.package.esp-storage.opt-level='s'",
];

/// A game, linked for a board.
#[derive(Clone, Debug)]
pub struct Firmware {
    elf: PathBuf,
    chip: Chip,
}

impl Firmware {
    /// Writes the firmware's crate without building it.
    pub fn generate(project: &Project, board: &Board) -> Result<Host> {
        let engine = project.engine.dependency("firmware/scanbeam-esp", &[board.chip.name()]);
        let manifest = engine + EXTRAS_DEPENDENCIES;
        project.host(&board.name, &manifest, "main.rs", &board.firmware_source(&project.game))
    }

    /// Generates and builds the firmware. Cargo's progress goes to standard error.
    pub fn build(project: &Project, board: &Board) -> Result<Self> {
        let Host { name, folder, .. } = Self::generate(project, board)?;
        let elf = cargo::build(cargo::Build {
            folder: &folder,
            name: &name,
            chip: board.chip,
            linker_script: "linkall.x",
            target_folder: &project.target_folder,
            small: project.small,
            settings: &DRIVER_LEVELS,
        })?;
        Ok(Self { elf, chip: board.chip })
    }

    /// How much RAM and flash it takes, and for what.
    pub fn sizes(&self) -> Result<Sizes> {
        Sizes::of(&fs::read(&self.elf)?)
    }

    /// Writes an image with the boot loader and the partition table, to be flashed at address 0.
    /// It ends before the saves, so flashing it keeps them.
    pub fn save_image(&self, image: &Path) -> Result<()> {
        self.espflash(&["save-image", "--merge", "--skip-padding"], &[image.as_ref()])
    }

    /// Writes the firmware to the board at `port`, or to the one that espflash finds, and then
    /// shows its log until the user leaves.
    pub fn flash(&self, port: Option<&str>) -> Result<()> {
        let port = port.iter().flat_map(|port| ["--port", port]);
        self.espflash(&["flash", "--monitor"].into_iter().chain(port).collect::<Vec<_>>(), &[])
    }

    fn espflash(&self, command: &[&str], after_elf: &[&OsStr]) -> Result<()> {
        let table = self.elf.with_extension("csv");
        fs::write(&table, partition_table())?;
        let mut espflash = Command::new("espflash");
        espflash.args(command).args(["--chip", self.chip.name(), "--skip-update-check"]);
        // espflash would slow their flash to 40 MHz, which doubles the wait for each cache miss.
        // Espressif's boot loaders for them are built for 80.
        if matches!(self.chip, Chip::Esp32c3 | Chip::Esp32s2 | Chip::Esp32s3) {
            espflash.args(["--flash-freq", "80mhz"]);
        }
        espflash.arg("--partition-table").arg(table).arg(&self.elf).args(after_elf);
        // Standard output is left to the figures, unless it is the board's log that is wanted.
        if !command.contains(&"--monitor") {
            espflash.stdout(std::io::stderr());
        }
        match espflash.status() {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!(
                    "espflash is missing. Install it with:\n\n    cargo install espflash --locked"
                )
            }
            status => ensure!(status?.success(), "espflash failed"),
        }
        Ok(())
    }
}
