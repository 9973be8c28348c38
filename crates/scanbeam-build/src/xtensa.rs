//! Espressif's compiler and linker, which the ESP32, S2 and S3 need.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use scanbeam_boards::Chip;

const OLDEST_RUST: &str = env!("CARGO_PKG_RUST_VERSION");

/// Fails, with what to do about it, unless both are there and new enough.
pub fn require_tools(chip: Chip) -> Result<()> {
    let version = ask_compiler("--version").context(
        "this chip needs Espressif's Rust compiler. Install it with:\n\n    \
         cargo install espup --locked\n    espup install",
    )?;
    ensure!(
        is_new_enough(&version),
        "Espressif's compiler is {version}, and Scanbeam needs {OLDEST_RUST}. Update it with:\n\n    \
         espup update"
    );
    linker(chip).map(drop)
}

/// The linker that espup has installed, so that no terminal needs its `export-esp.sh`.
pub fn linker(chip: Chip) -> Result<PathBuf> {
    let name = format!("xtensa-{}-elf-gcc{}", chip.name(), env::consts::EXE_SUFFIX);
    let toolchain = ask_compiler("--print=sysroot").unwrap_or_default();
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = tool_folders(toolchain.as_ref()).into_iter().chain(env::split_paths(&path));
    folders.map(|folder| folder.join(&name)).find(|linker| linker.is_file()).with_context(|| {
        format!("the linker `{name}` is missing. Install it with:\n\n    espup install")
    })
}

fn ask_compiler(question: &str) -> Option<String> {
    let output = Command::new("rustup").args(["run", "esp", "rustc", question]).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

fn is_new_enough(version: &str) -> bool {
    let numbers = |text: &str| {
        let words = text.split(|letter: char| !letter.is_ascii_digit());
        Vec::from_iter(words.filter_map(|word| word.parse::<u32>().ok()).take(2))
    };
    numbers(version) >= numbers(OLDEST_RUST)
}

/// Where espup puts GCC: under each release's name, newest first, or on Windows under none.
fn tool_folders(toolchain: &Path) -> Vec<PathBuf> {
    let gcc = toolchain.join("xtensa-esp-elf");
    let releases = fs::read_dir(&gcc).into_iter().flatten().flatten();
    let mut folders =
        Vec::from_iter(releases.map(|it| it.path().join("xtensa-esp-elf").join("bin")));
    folders.sort_by(|a, b| b.cmp(a));
    folders.push(gcc.join("bin"));
    folders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_compiler_is_told_from_one_that_will_do() {
        assert!(!is_new_enough("rustc 1.88.0-nightly (2ab28d2e7 2025-06-24) (1.88.0.0)"));
        assert!(is_new_enough(&format!("rustc {OLDEST_RUST}.0-nightly (0 2026-01-01)")));
        assert!(is_new_enough("rustc 1.200.0-nightly"));
    }

    #[test]
    fn the_newest_gcc_comes_first() {
        let toolchain = tempfile::tempdir().unwrap();
        let bin = |name| toolchain.path().join(format!("xtensa-esp-elf/{name}/xtensa-esp-elf/bin"));
        let releases = ["esp-15.2.0_20250920", "esp-14.2.0_20240906"].map(bin);
        releases.iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
        assert_eq!(tool_folders(toolchain.path())[..2], releases);
    }
}
