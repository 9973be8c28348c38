//! What importing a file adds to the builds of `scanbeam run`.

use std::fs;

use anyhow::Result;
use serde_json::{Value, json};

use super::project::{NewProject, edited};
use super::{files, rounded};

type Maker = fn(usize) -> Result<Vec<u8>>;

/// Each kind of file, the macro that imports it, and a small and a large size. `#` is the size.
const KINDS: [(&str, &str, Maker, [usize; 2]); 9] = [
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
    ("song.ogg", r#"music!(pub mod it, "song.ogg")"#, files::ogg, [10, 180]),
];

pub fn run(only: Option<&str>) -> Result<Value> {
    let (project, mut figures) = (NewProject::built()?, json!({}));
    for file in ["garden.tsx", "garden.png"] {
        project.write(file, fs::read(crate::root().join("examples/assets").join(file))?)?;
    }
    let mut edits = 0;
    let mut build_with = |call: &str| {
        edits += 1;
        project.write("src/lib.rs", edited(&project.source, edits) + call)?;
        project.run()
    };
    for (file, call, make, sizes) in KINDS {
        for size in sizes.into_iter().filter(|_| file.contains(only.unwrap_or(""))) {
            project.write(file, make(size)?)?;
            let call = format!("scanbeam::{};", call.replace('#', &size.to_string()));
            // The first of these also takes the last file away.
            let without = build_with("").and_then(|_| build_with(""))?;
            let mut added = || anyhow::Ok(rounded((build_with(&call)? - without).max(0.0)));
            figures[format!("{file} {size}")] =
                json!({ "first_seconds": added()?, "later_seconds": added()? });
        }
    }
    Ok(figures)
}
