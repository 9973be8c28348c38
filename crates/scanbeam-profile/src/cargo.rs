use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};
use scanbeam_boards::Chip;
use scanbeam_project::{ARTIFACT_MESSAGES, artifact, quoted, require_target};

/// The profile that firmware ships with, one setting a line.
const PROFILE: &str = include_str!("profile.toml");

/// Lets the linker make a near call one instruction instead of two. The compiler would warn, for
/// each crate, that this feature has no stable name yet. A game's own warnings show on the desktop.
const SHORT_CALLS: [&str; 2] = ["-Ctarget-feature=+relax", "-Awarnings"];

/// A binary to build with the firmware's profile.
pub struct Build<'a> {
    pub folder: &'a Path,
    pub name: &'a str,
    /// Whose CPU it is for.
    pub chip: Chip,
    pub linker_script: &'a str,
    pub target_folder: &'a Path,
    /// Whether the engine is built for size too. All else always is: its code is many times longer
    /// than the engine's loops, runs far less often, and shares a small cache with them.
    pub small: bool,
    /// Further settings of the profile.
    pub settings: &'a [&'a str],
}

/// Returns the path of the ELF file.
pub fn build(build: Build) -> Result<PathBuf> {
    let Build { folder, name, chip, linker_script, target_folder, small, settings } = build;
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
    let settings = PROFILE.lines().chain(settings.iter().copied());
    cargo.args(settings.flat_map(|setting| ["--config", setting]));
    if !small {
        cargo.args(["--config", "profile.release.package.scanbeam-core.opt-level=3"]);
    }
    let mut flags = short_paths(&target_folder);
    if !chip.is_xtensa() {
        flags.extend(SHORT_CALLS.map(String::from));
    }
    let flags = Vec::from_iter(flags.iter().map(|flag| quoted(flag))).join(",");
    cargo.args(["--config", &format!("target.{}.rustflags=[{flags}]", chip.target())]);
    cargo.args(["--", &format!("-Clink-arg=-T{linker_script}")]);
    // The last crate's level is also that of link-time optimisation, where `z` slows the engine.
    cargo.args((!small).then_some("-Copt-level=s"));
    // Sorted by name, a module's functions lie together, and push each other out of the cache less.
    let link = if chip.is_xtensa() { "-nostartfiles" } else { "--sort-section=name" };
    cargo.arg(format!("-Clink-arg={link}"));
    // By default esp-hal moves every `match` table and small constant into RAM, for the sake of
    // interrupts that run while flash is written. None of ours does.
    cargo.env("ESP_HAL_CONFIG_PLACE_SWITCH_TABLES_IN_RAM", "false");
    artifact(cargo.current_dir(folder))
}

/// The flags that cut this computer's folders from the paths in panic messages, where they
/// would waste flash and give away the user's name.
fn short_paths(target_folder: &Path) -> Vec<String> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo"))).unwrap_or_default();
    let registries = fs::read_dir(home.join("registry").join("src")).into_iter().flatten();
    let mut folders: Vec<_> = registries.flatten().map(|entry| entry.path()).collect();
    folders.push(home.join("git").join("checkouts"));
    folders.extend(target_folder.parent().map(PathBuf::from));
    folders.sort();
    let flags = folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    flags.chain(["--remap-path-scope=macro".into()]).collect()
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
