//! The workloads that the reference was counted on. `bench/make_workloads.py` writes them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use scanbeam_assets::{SpriteOptions, Sprites};
use scanbeam_core::graphics::{Depth, Transparency};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::workload::{Art, Workload};
use super::{Runner, later_frames, mean};
use crate::guest::Figures;

#[derive(Args)]
pub struct Arguments {
    /// A folder with a folder for each workload
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Send 12 bits a pixel. The expected pictures have 16, so they are not checked
    #[arg(long)]
    rgb444: bool,
}

#[derive(Deserialize)]
struct Expected {
    crc32: Vec<u64>,
}

pub fn run(arguments: &Arguments, runner: &Runner) -> Result<Value> {
    let root = &arguments.folder;
    let entries = fs::read_dir(root).with_context(|| format!("cannot read {}", root.display()))?;
    let mut folders = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    folders.retain(|folder| folder.join("scene.json").exists());
    folders.sort();
    ensure!(
        !folders.is_empty(),
        "no folder in {} has a scene.json; bench/make_workloads.py writes them",
        root.display()
    );

    let guest = runner.build("render")?;
    let mut results = Map::new();
    for folder in folders {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let workload = Workload {
            scene: read_json(&folder.join("scene.json"))?,
            tiles: import(&folder.join("tiles.png"))?,
            sprites: import(&folder.join("sprites.png"))?,
            rgb444: arguments.rgb444,
        };
        let figures = runner.run(&guest, &name, &postcard::to_stdvec(&workload)?)?;
        let (drawn, expected) = (figures.all("crc32"), folder.join("expected.json"));
        if expected.exists() && !arguments.rgb444 {
            let expected = read_json::<Expected>(&expected)?.crc32;
            if let Some(frame) =
                (0..drawn.len().max(expected.len())).find(|&n| drawn.get(n) != expected.get(n))
            {
                bail!("{name}: frame {frame} differs from expected.json");
            }
        }
        let mut result = summary(&figures)?;
        result["crc32"] = json!(drawn);
        results.insert(name.into(), result);
    }
    Ok(results.into())
}

pub fn summary(figures: &Figures) -> Result<Value> {
    let mean = |name| mean(later_frames(figures, name));
    Ok(json!({
        "instructions": mean("instructions"),
        "bus_bytes": mean("bus_bytes"),
        "ram_bytes": figures.one("ram_bytes")?,
    }))
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let read = || Ok::<_, anyhow::Error>(serde_json::from_slice(&fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn import(path: &Path) -> Result<Vec<Art>> {
    let options = SpriteOptions { cell: Some((16, 16)), keep_indices: true, ..Default::default() };
    let images = Sprites::import(path, &options)?.images();
    let art = |image: &scanbeam_core::graphics::Image| {
        let data = image.data();
        let is_plain = data.depth == Depth::Four && data.transparency != Transparency::Blended;
        ensure!(is_plain, "{} must be indexed, with 16 colours", path.display());
        let stored = (data.stored.x, data.stored.y, data.stored.width, data.stored.height);
        Ok(Art {
            stored,
            opaque: data.transparency == Transparency::Opaque,
            words: data.words.to_vec(),
        })
    };
    images.iter().map(art).collect()
}
