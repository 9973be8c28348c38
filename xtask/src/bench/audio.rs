use anyhow::Result;
use serde_json::{Map, Value};

use super::Runner;
use crate::guest::Figures;

pub fn run(runner: &Runner) -> Result<Value> {
    let guest = runner.build("audio")?;
    let play = |name: &str| runner.run(&guest, name, name.as_bytes());

    // These have no figure to compare with, so they stay out of the results.
    let medley = play("medley")?;
    eprintln!("medley: {} (with the desktop's samples)", per_sample(&medley)?);
    for name in ["sines", "top_c", "hiss"] {
        eprintln!("{name}: {}", per_sample(&play(name)?)?);
    }
    let stack = play("voices_8")?.one("stack")?;
    eprintln!("RAM: {} bytes, and {stack} of stack to mix", medley.one("ram")?);

    let mut results = Map::new();
    for name in ["voices_8", "voices_4", "silent"] {
        results.insert(name.into(), per_sample(&play(name)?)?.into());
    }
    Ok(results.into())
}

/// To one decimal place.
fn per_sample(figures: &Figures) -> Result<f64> {
    let cost = figures.one("instructions")? as f64 / figures.one("samples")? as f64;
    Ok((cost * 10.0).round() / 10.0)
}
