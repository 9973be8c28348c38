//! Writes the city's maps.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use city_worldgen::{Art, SEED, SIZE, files, island};
use clap::Parser;
use scanbeam_core::math::Size;

/// Lays out the island and, if it passes every check, saves it beside its tilesets.
#[derive(Parser)]
struct Options {
    /// Decides everything that is left to chance.
    #[arg(long, default_value_t = SEED)]
    seed: u64,
    /// Tiles from west to east: a multiple of 16, from 96 to 256.
    #[arg(long, default_value_t = SIZE.width)]
    width: i32,
    /// Tiles from north to south, likewise.
    #[arg(long, default_value_t = SIZE.height)]
    height: i32,
    /// The folder with the tilesets, where the maps go.
    #[arg(long, default_value = "games/city/assets")]
    assets: PathBuf,
}

fn main() -> Result<()> {
    let Options { seed, width, height, assets } = Options::parse();
    let art = Art::load(&assets)?;
    let island = island(&art, seed, Size::new(width, height)).context("no map was written")?;
    for (name, bytes) in files(&art, &island)? {
        let path = assets.join(name);
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        println!("wrote {}", path.display());
    }
    Ok(())
}
