use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The profile that firmware ships with, one setting a line.
const PROFILE: &str = include_str!("profile.toml");

/// Builds the binary `name` of the package in `folder` with the firmware's profile, and returns
/// the path of its ELF file. The compiler's messages go to standard error.
pub fn build(folder: &Path, name: &str, target: &str, linker_script: &str) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(folder).args(["rustc", "--release", "--bin", name, "--target", target]);
    cargo.args(PROFILE.lines().flat_map(|setting| ["--config", setting]));
    cargo.args(["--quiet", "--message-format=json-render-diagnostics"]);
    cargo.args(["--", &format!("-Clink-arg=-T{linker_script}")]);
    let output = cargo.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run cargo in {}", folder.display()))?;
    ensure!(output.status.success(), "`{name}` did not build for {target}");
    serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<serde_json::Value>()
        .find_map(|message| Some(message.ok()?["executable"].as_str()?.into()))
        .context("cargo named no executable")
}
