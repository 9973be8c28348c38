use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};
use scanbeam_boards::Chip;
use scanbeam_project::{ARTIFACT_MESSAGES, Project, artifact, quoted, require_target};

/// The profile that firmware ships with, one setting a line.
const PROFILE: &str = include_str!("profile.toml");

/// A binary to build with the firmware's profile.
pub struct Build<'a> {
    pub folder: &'a Path,
    pub name: &'a str,
    /// Whose CPU it is for.
    pub chip: Chip,
    pub linker_script: &'a str,
    pub target_folder: &'a Path,
    /// The packages to build for size, each with its `opt-level`. A game is one only if it asks: the city would lose a third
    /// of its frame rate to save a twentieth of its flash.
    pub small: &'a [(&'a str, char)],
}

/// The packages to build for size in the host `name` of `game`.
pub fn small_packages<'a>(game: &'a Project, name: &'a str) -> Vec<(&'a str, char)> {
    if game.small {
        vec![(name, 'z'), (&game.name, 'z'), ("scanbeam-core", 'z')]
    } else {
        Vec::new()
    }
}

/// Returns the path of the ELF file.
pub fn build(build: Build) -> Result<PathBuf> {
    let Build { folder, name, chip, linker_script, target_folder, small } = build;
    let mut cargo = Command::new("cargo");
    if chip.is_xtensa() {
        require_espressif_toolchain()?;
        cargo.args(["+esp", "-Zbuild-std=core"]);
    } else {
        require_target(chip.target())?;
    }
    cargo.args(["rustc", "--release", ARTIFACT_MESSAGES, "--bin", name, "--target", chip.target()]);
    let target_folder = std::path::absolute(target_folder)?;
    cargo.arg("--target-dir").arg(&target_folder);
    cargo.args(PROFILE.lines().flat_map(|setting| ["--config", setting]));
    for (package, level) in small {
        let package = quoted(package);
        cargo.args(["--config", &format!("profile.release.package.{package}.opt-level='{level}'")]);
    }
    cargo.args(["--config", &short_paths(chip, &target_folder)]);
    cargo.args(["--", &format!("-Clink-arg=-T{linker_script}")]);
    cargo.args(chip.is_xtensa().then_some("-Clink-arg=-nostartfiles"));
    // By default esp-hal moves every `match` table and small constant into RAM, for the sake of
    // interrupts that run while flash is written. None of ours does.
    cargo.env("ESP_HAL_CONFIG_PLACE_SWITCH_TABLES_IN_RAM", "false");
    artifact(cargo.current_dir(folder))
}

/// The setting that cuts this computer's folders from the paths in panic messages, where they
/// would waste flash and give away the user's name.
fn short_paths(chip: Chip, target_folder: &Path) -> String {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo"))).unwrap_or_default();
    let registries = fs::read_dir(home.join("registry").join("src")).into_iter().flatten();
    let mut folders: Vec<_> = registries.flatten().map(|entry| entry.path()).collect();
    folders.push(home.join("git").join("checkouts"));
    folders.extend(target_folder.parent().map(PathBuf::from));
    folders.sort();
    let flags = folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    let flags = flags.chain(["--remap-path-scope=macro".into()]).map(|flag| quoted(&flag));
    format!("target.{}.rustflags=[{}]", chip.target(), flags.collect::<Vec<_>>().join(","))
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
