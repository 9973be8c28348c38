//! What importing a map adds to a user's debug build, in which the macros run unoptimised.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

/// A side of 405 gives ten times the cells of 128.
const SIDES: [usize; 2] = [128, 405];
const ROUNDS: usize = 5;

pub fn run() -> Result<Value> {
    let (root, project) = (crate::root(), crate::root().join("target/import-bench"));
    std::fs::create_dir_all(project.join("src"))?;
    let manifest = format!(
        "[workspace]\n[package]\nname = \"game\"\nedition = \"2024\"\n\
         [dependencies]\nscanbeam.path = {:?}\n",
        root.join("crates/scanbeam"),
    );
    std::fs::write(project.join("Cargo.toml"), manifest)?;
    for file in ["Cargo.lock", "examples/assets/garden.tsx", "examples/assets/garden.png"] {
        std::fs::copy(root.join(file), project.join(file.rsplit('/').next().unwrap_or(file)))?;
    }
    let empty = fastest_build(&project, "", 0)?;
    let mut figures = json!({});
    for side in SIDES {
        let millis =
            fastest_build(&project, "scanbeam::map!(pub mod level, \"level.tmx\");", side)?;
        figures[format!("{side}x{side}")] = json!({ "added_millis": millis.saturating_sub(empty) });
    }
    Ok(figures)
}

/// The milliseconds of the fastest of several builds, each of a different map.
fn fastest_build(project: &Path, source: &str, side: usize) -> Result<u64> {
    let mut fastest = u64::MAX;
    for round in 0..ROUNDS {
        std::fs::write(project.join("src/lib.rs"), source)?;
        std::fs::write(project.join("level.tmx"), map(side, round))?;
        let start = Instant::now();
        let status = Command::new("cargo").args(["build", "-q"]).current_dir(project).status()?;
        ensure!(status.success(), "the project in {} did not build", project.display());
        fastest = fastest.min(start.elapsed().as_millis() as u64);
    }
    Ok(fastest)
}

/// Three layers of scattered tiles.
fn map(side: usize, seed: usize) -> String {
    let size = format!(r#"width="{side}" height="{side}""#);
    let layer = |number: usize| {
        let scatter = |cell: usize| cell.wrapping_mul(cell + 3 * seed + number) % 1009 % 7;
        let cells = Vec::from_iter((0..side * side).map(|cell| scatter(cell).to_string()));
        format!(r#"<layer {size}><data encoding="csv">{}</data></layer>"#, cells.join(","))
    };
    let layers: String = (0..3).map(layer).collect();
    let tileset = r#"<tileset firstgid="1" source="garden.tsx"/>"#;
    format!(r#"<map {size} tilewidth="16" tileheight="16">{tileset}{layers}</map>"#)
}
