//! Espressif's compiler, which the ESP32, S2 and S3 need.

use std::process::Command;

use anyhow::{Result, ensure};

pub fn require_compiler() -> Result<()> {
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
