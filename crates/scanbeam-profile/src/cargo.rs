use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use scanbeam_boards::Chip;
use scanbeam_project::{ARTIFACT_MESSAGES, artifact, require_target};

/// The profile that firmware ships with, one setting a line.
const PROFILE: &str = include_str!("profile.toml");

/// Builds the binary `name` of the package in `folder` for the CPU of `chip`, with the firmware's
/// profile, and returns the path of its ELF file.
pub fn build(
    folder: &Path,
    name: &str,
    chip: Chip,
    linker_script: &str,
    target_folder: &Path,
) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    if chip.is_xtensa() {
        require_espressif_toolchain()?;
        cargo.args(["+esp", "-Zbuild-std=core"]);
    } else {
        require_target(chip.target())?;
    }
    cargo.args(["rustc", "--release", ARTIFACT_MESSAGES, "--bin", name, "--target", chip.target()]);
    cargo.arg("--target-dir").arg(std::path::absolute(target_folder)?);
    cargo.args(PROFILE.lines().flat_map(|setting| ["--config", setting]));
    cargo.args(["--", &format!("-Clink-arg=-T{linker_script}")]);
    cargo.args(chip.is_xtensa().then_some("-Clink-arg=-nostartfiles"));
    // By default esp-hal moves every `match` table and small constant into RAM, for the sake of
    // interrupts that run while flash is written. None of ours does.
    cargo.env("ESP_HAL_CONFIG_PLACE_SWITCH_TABLES_IN_RAM", "false");
    artifact(cargo.current_dir(folder))
}

fn require_espressif_toolchain() -> Result<()> {
    let toolchains = Command::new("rustup").args(["toolchain", "list"]).output();
    let toolchains = toolchains.map(|output| output.stdout).unwrap_or_default();
    ensure!(
        String::from_utf8_lossy(&toolchains).split_whitespace().any(|word| word == "esp"),
        "this chip needs Espressif's Rust compiler. Install it with:\n\n    \
         cargo install espup --locked\n    espup install\n\n\
         Then, except on Windows, run `. ~/export-esp.sh` in each new terminal."
    );
    Ok(())
}
