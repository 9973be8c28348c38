//! What importing a file adds to a user's debug build, in which the macros run unoptimised.

mod files;

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use serde_json::{Value, json};

use crate::programs::{output, program};

const ROUNDS: usize = 3;
const NO_CACHES: [(&str, &str); 2] = [("CARGO_INCREMENTAL", "0"), ("RUSTC_WRAPPER", "")];

type Maker = fn(usize) -> Result<Vec<u8>>;

/// Each kind of file, the macro that imports it, and a small and a large size. `#` is the size.
const KINDS: [(&str, &str, Maker, [usize; 2]); 8] = [
    ("map.tmx", r#"map!(pub mod it, "map.tmx")"#, files::map, [128, 405]),
    ("map.tmj", r#"map!(pub mod it, "map.tmj")"#, files::json_map, [128, 405]),
    ("map.ldtk", r#"map!(pub mod it, "map.ldtk")"#, files::ldtk, [32, 128]),
    (
        "sheet.png",
        r#"sprites!(pub mod it, "sheet.png", cell = (16, 16))"#,
        files::sheet,
        [64, 1024],
    ),
    ("photo.png", r#"sprites!(pub mod it, "photo.png")"#, files::photo, [240, 960]),
    ("art.aseprite", r#"sprites!(pub mod it, "art.aseprite")"#, files::aseprite, [8, 500]),
    ("font.bdf", r#"font!(pub mod it, "font.bdf")"#, files::bdf, [100, 7000]),
    ("font.ttf", r#"font!(pub mod it, "font.ttf", size = #)"#, files::ttf, [8, 96]),
];

pub fn run(only: Option<&str>) -> Result<Value> {
    let (root, project) = (crate::root(), crate::root().join("target/import-bench"));
    fs::create_dir_all(project.join("src"))?;
    let template = fs::read_to_string(root.join("crates/scanbeam-cli/template/Cargo.toml.in"))?;
    let engine = format!("scanbeam.path = {:?}", root.join("crates/scanbeam"));
    let manifest = template.replace("{{name}}", "game").replace("{{scanbeam}}", &engine);
    fs::write(project.join("Cargo.toml"), manifest.replace("{{scanbeam-sim}}", ""))?;
    for file in ["Cargo.lock", "examples/assets/garden.tsx", "examples/assets/garden.png"] {
        fs::copy(root.join(file), project.join(file.rsplit('/').next().unwrap_or(file)))?;
    }
    let (empty, mut figures) = (fastest_build(&project, "")?, json!({}));
    for (file, call, make, sizes) in KINDS {
        for size in sizes.into_iter().filter(|_| file.contains(only.unwrap_or(""))) {
            fs::write(project.join(file), make(size)?)?;
            let source = format!("scanbeam::{};", call.replace('#', &size.to_string()));
            let added = fastest_build(&project, &source)?.saturating_sub(empty);
            figures[format!("{file} {size}")] = json!({ "added_millis": added });
        }
    }
    Ok(figures)
}

/// The milliseconds of the fastest of several builds, none of which reuses an earlier one's work.
fn fastest_build(project: &Path, source: &str) -> Result<u64> {
    let mut fastest = u64::MAX;
    for _ in 0..ROUNDS {
        fs::write(project.join("src/lib.rs"), source)?;
        let start = Instant::now();
        output(program("cargo", project).args(["build", "-q"]).envs(NO_CACHES))?;
        fastest = fastest.min(start.elapsed().as_millis() as u64);
    }
    Ok(fastest)
}
