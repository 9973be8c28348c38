//! The layout of flash, and espflash, which makes and writes images.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::semver::Version;
use scanbeam_boards::Chip;
use scanbeam_boards::parts::Flash;

use super::Firmware;
use crate::partition_table;

/// An older one has no boot loader for flash on four wires, and makes an image that cannot start.
const FIRST_WITH_QIO: Version = Version::new(4, 7, 0);

fn version() -> Result<Option<Version>> {
    let output = Command::new("espflash").arg("--version").output().ok();
    let output = output
        .context("espflash is missing. Install it with:\n\n    cargo install espflash --locked")?;
    Ok(String::from_utf8_lossy(&output.stdout)
        .split_whitespace()
        .find_map(|word| word.parse().ok()))
}

pub fn run(
    Firmware { elf, board }: &Firmware,
    command: &[&str],
    image: Option<&Path>,
) -> Result<()> {
    let has_qio = version()?.is_some_and(|version| version >= FIRST_WITH_QIO);
    let table = elf.with_extension("csv");
    fs::write(&table, partition_table())?;
    let mut espflash = Command::new("espflash");
    espflash.args(command).args(["--chip", board.chip.name(), "--skip-update-check"]);
    // espflash would slow their flash to 40 MHz, which doubles the wait for each cache miss.
    // Espressif's boot loaders for them are built for 80.
    if matches!(board.chip, Chip::Esp32c3 | Chip::Esp32s2 | Chip::Esp32s3) {
        espflash.args(["--flash-freq", "80mhz"]);
    }
    match board.parts.flash {
        Flash::Qio if has_qio => _ = espflash.args(["--flash-mode", "qio"]),
        Flash::Qio => eprintln!(
            "note: flash stays on two wires, since four need espflash {FIRST_WITH_QIO}. Update it \
             with `cargo install espflash --locked`"
        ),
        Flash::Dio => {}
    }
    espflash.arg("--partition-table").arg(table).arg(elf).args(image);
    if image.is_none() {
        ensure!(espflash.status()?.success(), "espflash failed");
        return Ok(());
    }
    let output = espflash.output()?;
    ensure!(
        output.status.success(),
        "espflash failed:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(())
}
