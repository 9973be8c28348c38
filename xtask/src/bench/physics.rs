use anyhow::{Result, ensure};
use serde_json::{Map, Value};

use super::Runner;
use crate::guest::Figures;

/// Each run's name and its bodies.
const RUNS: [(&str, usize); 4] =
    [("bodies_32", 32), ("bodies_60", 60), ("bodies_600", 600), ("bodies_600_square", 600)];

/// Half the width of every body.
const HALF: f64 = 4.0;

pub fn run(runner: &Runner) -> Result<Value> {
    let guest = runner.build("physics")?;
    let mut results = Map::new();
    for (name, bodies) in RUNS {
        let figures = runner.run(&guest, name, name.as_bytes())?;
        let (cost, depth) = (figures.one("instructions")?, deepest_overlap(&figures, bodies)?);
        eprintln!("{name}: the deepest overlap is {depth:.3} pixels.");
        ensure!(depth <= 1.0, "{name} ends with a body sunk into a wall or another body");
        results.insert(name.into(), cost.into());
        for bytes in ["ram", "stack"] {
            results.insert(format!("{name}_{bytes}"), figures.one(bytes)?.into());
        }
    }
    let calls = runner.run(&guest, "calls", &[])?;
    for name in ["walk", "ray", "overlap"] {
        results.insert(name.into(), calls.one(name)?.into());
    }
    Ok(results.into())
}

/// How far any body ends inside a wall or another body, worked out without the engine.
fn deepest_overlap(figures: &Figures, count: usize) -> Result<f64> {
    let pixels = |bits: &u64| f64::from(*bits as i32) / 65536.0;
    let places = figures.all("x").iter().map(pixels).zip(figures.all("y").iter().map(pixels));
    let radii = figures.all("round").iter().map(|&round| round as f64 * HALF);
    let bodies: Vec<_> = places.zip(radii).collect();
    ensure!(bodies.len() == count, "only {} of {count} bodies are left", bodies.len());

    let (width, height) = (figures.one("width")? as f64, figures.one("height")? as f64);
    let mut deepest = 0f64;
    for (index, &((x, y), radius)) in bodies.iter().enumerate() {
        deepest = deepest.max(HALF - x.min(y).min(width - x).min(height - y));
        for &((other_x, other_y), other_radius) in &bodies[..index] {
            let radius = radius + other_radius;
            let past_core = |apart: f64| apart.abs() - (2.0 * HALF - radius);
            let (x, y) = (past_core(x - other_x), past_core(y - other_y));
            deepest = deepest.max(radius - x.max(0.0).hypot(y.max(0.0)) - x.max(y).min(0.0));
        }
    }
    Ok(deepest)
}
