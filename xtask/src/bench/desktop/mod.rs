//! How long a user waits at their own computer: for builds, for an edit to show, and for a replay.

mod files;
pub mod first_build;
pub mod headless;
pub mod import;
mod project;
pub mod watch;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::programs::{output, program};
use crate::root;

/// A command that runs in `folder` with cargo's defaults, as on a user's computer.
fn as_a_user(name: impl AsRef<OsStr>, folder: &Path) -> Command {
    let mut command = program(name, folder);
    for setting in ["CARGO_INCREMENTAL", "CARGO_TARGET_DIR", "RUSTC_WRAPPER"] {
        command.env_remove(setting);
    }
    command.env("CARGO_TERM_QUIET", "true");
    command
}

/// Builds the binary `name` of one of the workspace's packages, as `cargo install` would.
fn release_binary(package: &str, name: &str) -> Result<PathBuf> {
    output(as_a_user("cargo", root()).args(["build", "--release", "--package", package]))?;
    Ok(root().join("target/release").join(name))
}

/// Runs a command, and gives the CPU time that it and its children took. Unlike the clock, that
/// hardly depends on the number of cores, or on what else they are doing.
fn cpu_seconds(command: &mut Command) -> Result<f64> {
    let before = hundredths_of_children()?;
    output(command)?;
    Ok((hundredths_of_children()? - before) as f64 / 100.0)
}

/// The sum of `cutime` and `cstime`, as `man proc_pid_stat` describes them.
fn hundredths_of_children() -> Result<u64> {
    let status = fs::read_to_string("/proc/self/stat").context("CPU times need Linux")?;
    let (_, fields) = status.rsplit_once(") ").context("the process has no name")?;
    fields.split(' ').skip(13).take(2).map(|field| Ok(field.parse::<u64>()?)).sum()
}

/// To two decimal places.
fn rounded(seconds: f64) -> f64 {
    (seconds * 100.0).round() / 100.0
}
