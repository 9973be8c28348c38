//! How much of the flash a game's frames read. The cache is modelled in `xtask/flash-cache`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use scanbeam_profile::{Figures, Player};
use serde_json::{Map, Value, json};

use super::{Runner, later_frames, mean};
use crate::programs::{output, program};

pub fn run(runner: &Runner, names: &[String]) -> Result<Value> {
    let (plugin, mut rows) = (build_plugin()?, Map::new());
    for game in crate::games::find(names)? {
        let player = Player::build(&game.project)?;
        for recording in &game.recordings {
            let label = format!("{}-{}", game.name, recording.name);
            let figures = player.guest().watch(&plugin, &recording.input(), recording.timeout())?;
            if runner.profiles(&label) {
                let misses = figures.all("address").iter().zip(figures.all("address_misses"));
                crate::hotspots::rank_symbols(player.guest().elf(), misses)?;
            }
            rows.insert(label, summary(&figures)?);
        }
    }
    eprintln!("Lines have 32 bytes, and the cache holds 512. Misses are modelled.");
    Ok(rows.into())
}

fn summary(figures: &Figures) -> Result<Value> {
    let [code, data, misses] =
        ["code_lines", "data_lines", "misses"].map(|name| later_frames(figures, name));
    ensure!(!code.is_empty(), "the plugin saw no frames");
    Ok(json!({
        "code_lines": mean(code),
        "data_lines": mean(data),
        "most_lines": code.iter().zip(data).map(|(code, data)| code + data).max(),
        "misses": mean(misses),
    }))
}

/// Only this build makes a shared library, so that the workspace links on every system.
fn build_plugin() -> Result<PathBuf> {
    let (mut cargo, target) = (program("cargo", crate::root()), crate::root().join("target"));
    cargo.args(["rustc", "-q", "--release", "-p", "flash-cache", "--crate-type", "cdylib"]);
    output(cargo.arg("--target-dir").arg(&target))?;
    Ok(target.join(format!("release/{DLL_PREFIX}flash_cache{DLL_SUFFIX}")))
}
