use anyhow::{Result, ensure};
use scanbeam_profile::Figures;
use serde_json::{Map, Value};

use super::Runner;

/// Each run's name, its voices, and the most instructions that a sample may take.
const RUNS: [(&str, u8, f64); 3] =
    [("voices_8", 8, 167.0), ("voices_4", 4, 107.0), ("silent", 0, 8.0)];

pub fn run(runner: &Runner) -> Result<Value> {
    let guest = runner.build("audio")?;
    let mut results = Map::new();
    let mut stack = 0;
    for (name, voices, budget) in RUNS {
        let figures = runner.run(&guest, name, &[voices])?;
        let cost = per_sample(&figures)?;
        ensure!(cost <= budget, "{name} takes {cost} instructions a sample, over its {budget}");
        results.insert(name.into(), cost.into());
        stack = stack.max(figures.one("stack")?);
    }
    let medley = runner.run(&guest, "medley", &[])?;
    eprintln!(
        "A busy song with effects: {} instructions a sample, and the same samples as the desktop.",
        per_sample(&medley)?
    );
    eprintln!("RAM: {} bytes, and {stack} of stack to mix.", medley.one("ram")?);
    Ok(results.into())
}

/// To one decimal place.
fn per_sample(figures: &Figures) -> Result<f64> {
    let cost = figures.one("instructions")? as f64 / figures.one("samples")? as f64;
    Ok((cost * 10.0).round() / 10.0)
}
