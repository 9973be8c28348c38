//! Running cargo.

use std::io::{BufReader, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::Message;

/// What starts a message that is meant for the user as it is.
pub const REFUSAL: &str = "scanbeam: ";

/// The compiler says this for each crate of a firmware, and a user can do nothing about it.
const SHORT_CALLS_WARNING: &str = "specified for `-Ctarget-feature`: `relax`";

/// Runs `cargo build` or `cargo rustc` with `flags`, and returns the program or library. Cargo's
/// progress and the compiler's messages go to standard error.
pub fn artifact(cargo: &mut Command, flags: &[&str]) -> Result<PathBuf> {
    let color = if std::io::stderr().is_terminal() { "-diagnostic-rendered-ansi" } else { "" };
    cargo.arg(format!("--message-format=json{color}")).args(flags);
    let mut cargo = cargo.stdout(Stdio::piped()).spawn().context("cannot run cargo")?;
    let messages = BufReader::new(cargo.stdout.take().context("cargo has no output")?);
    let (mut built, mut refusal) = (None, None);
    for message in Message::parse_stream(messages) {
        match message? {
            Message::CompilerArtifact(artifact) => {
                built = artifact.executable.or(artifact.filenames.into_iter().next());
            }
            Message::CompilerMessage(report) => {
                let diagnostic = report.message;
                let mut parts = [&diagnostic].into_iter().chain(&diagnostic.children);
                if let Some((_, reason)) = parts.find_map(|part| part.message.split_once(REFUSAL)) {
                    refusal = Some(reason.trim().to_owned());
                } else if !diagnostic.message.contains(SHORT_CALLS_WARNING) {
                    eprint!("{}", diagnostic.rendered.as_deref().unwrap_or_default());
                }
            }
            _ => {}
        }
    }
    if !cargo.wait()?.success() {
        bail!(refusal.unwrap_or("the game did not build".into()));
    }
    Ok(built.context("cargo named nothing that it built")?.into())
}

/// Fails, with the command that installs it, unless Rust has its library for `target`.
pub fn require_target(target: &str) -> Result<()> {
    let rustc =
        Command::new("rustc").args(["--print=target-libdir", "--target", target]).output()?;
    ensure!(
        Path::new(String::from_utf8_lossy(&rustc.stdout).trim()).is_dir(),
        "Rust's {target} target is missing. Install it with:\n\n    rustup target add {target}"
    );
    Ok(())
}
