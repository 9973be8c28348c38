//! Lays out the city's island from a seed, checks that it can be played, and saves it as Tiled
//! maps.
//!
//! Art comes from the game's Tiled tilesets. The tiles that share a class there make a *stamp*,
//! such as `oak` or `brick-red`, and layouts are written in terms of stamps.

mod art;
mod builder;
mod checks;
mod districts;
mod export;
mod layout;
mod plan;
mod roads;
mod rooms;
mod sites;
mod terrain;

pub use art::{Art, Tile};
pub use checks::check_island;
pub use export::files;
pub use layout::{Layer, Layout, Place};

use anyhow::Result;
use scanbeam_core::math::Size;

/// The seed of the island that the game ships with.
pub const SEED: u64 = 7;
/// Its size in tiles.
pub const SIZE: Size = Size::new(128, 128);

/// An island of `size` tiles that has passed [`check_island`].
pub fn island(art: &Art, seed: u64, size: Size) -> Result<Layout<'_>> {
    let mut city = builder::Builder::new(art, plan::Plan::new(size)?, seed);
    terrain::lay(&mut city);
    roads::lay(&mut city);
    districts::build(&mut city);
    roads::light(&mut city);
    sites::choose(&mut city)?;
    check_island(&city.map)?;
    Ok(city.map)
}
