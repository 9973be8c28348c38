//! What each drawing feature costs. The scenes are in `bench/src/bin/features.rs`.

use anyhow::Result;
use serde_json::{Map, Value};

use super::{Runner, render};

pub fn run(runner: &Runner, only: Option<&str>) -> Result<Value> {
    let guest = runner.build("features")?;
    let source = std::fs::read_to_string(crate::root().join("bench/src/bin/features.rs"))?;
    let names =
        source.lines().filter_map(|line| line.trim().strip_prefix('"')?.split_once("\" =>"));
    let scenes = names.map(|(name, _)| name).filter(|name| name.contains(only.unwrap_or("")));
    let count = |name: &str| {
        Ok((name.into(), render::summary(&runner.run(&guest, name, name.as_bytes())?)?))
    };
    Ok(scenes.map(count).collect::<Result<Map<_, _>>>()?.into())
}
