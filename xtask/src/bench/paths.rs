use anyhow::Result;
use serde_json::{Map, Value};

use super::Runner;

pub fn run(runner: &Runner) -> Result<Value> {
    let figures = runner.run(&runner.build("paths")?, "paths", &[])?;
    let mut results = Map::new();
    for name in ["maze", "open", "sight"] {
        results.insert(name.into(), figures.one(name)?.into());
    }
    Ok(results.into())
}
