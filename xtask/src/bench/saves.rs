use anyhow::Result;
use serde_json::{Map, Value, json};

use super::{Runner, mean};

pub fn run(runner: &Runner) -> Result<Value> {
    let guest = runner.build("saves")?;
    let mut results = Map::new();
    for name in ["small", "large"] {
        let figures = runner.run(&guest, name, name.as_bytes())?;
        let (loads, stores) = (figures.all("load"), figures.all("store"));
        let result = json!({
            "first_load": figures.one("first_load")?,
            "load": mean(loads),
            "store": mean(stores),
            "slowest_store": stores.iter().max(),
            "stack": figures.one("stack")?,
        });
        results.insert(name.into(), result);
    }
    Ok(results.into())
}
