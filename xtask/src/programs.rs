//! Running the project's own programs.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::root;

/// A command that runs in `folder`.
pub fn program(name: impl AsRef<OsStr>, folder: &Path) -> Command {
    let mut command = Command::new(name);
    command.current_dir(folder);
    command
}

/// A command that runs one of the scripts in `xtask/web`, in `folder`.
pub fn node(script: &str, folder: &Path) -> Command {
    let mut node = program("node", folder);
    node.env("NODE_PATH", root().join("target/npm/node_modules"));
    node.arg(root().join("xtask/web").join(script));
    node
}

/// Runs a command that must succeed, and returns its standard output.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    let text = String::from_utf8_lossy(&output.stdout).into_owned();
    ensure!(output.status.success(), "{command:?} failed\n{text}");
    Ok(text)
}

/// Builds the binary `name` of one of the workspace's packages.
pub fn workspace_binary(package: &str, name: &str) -> Result<PathBuf> {
    let target = root().join("target");
    let mut cargo = program("cargo", root());
    output(cargo.args(["build", "--quiet", "--package", package, "--target-dir"]).arg(&target))?;
    Ok(target.join("debug").join(name))
}
