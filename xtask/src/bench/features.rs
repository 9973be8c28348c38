//! What each drawing feature costs. The scenes are in `bench/scenes`.

use anyhow::Result;
use serde_json::{Map, Value};

use super::{Runner, render};

pub fn run(runner: &Runner, only: Option<&str>) -> Result<Value> {
    let guest = runner.build("features")?;
    let names = scanbeam_scenes::SCENES.iter().map(|scene| scene.name);
    let scenes = names.filter(|name| name.contains(only.unwrap_or("")));
    let count = |name: &str| {
        Ok((name.into(), render::summary(&runner.run(&guest, name, name.as_bytes())?)?))
    };
    Ok(scenes.map(count).collect::<Result<Map<_, _>>>()?.into())
}
