use crate::error::{Outcome, Result};
use crate::map::{Tile, TileRef};
use std::ops::Range;

/// The bits of a global id that are not flips.
pub const NUMBER: u32 = 0x0FFF_FFFF;

/// The tilesets of one map or template, in order: each one's first global id, and its part of the
/// list of tiles. One whose file is missing is an error only if it is used.
pub struct TileIds(pub Vec<(u32, Result<Range<usize>>)>);

impl TileIds {
    /// The tile that a global id with its flip bits stands for.
    pub fn resolve(&self, id: u32, tiles: &[Tile]) -> Outcome<TileRef> {
        let (bit, number) = (|place: u32| id >> place & 1 == 1, id & NUMBER);
        let unknown = || format!("no tileset has tile {number}; erase it or restore the tile");
        let owners = &self.0[..self.0.partition_point(|(first, _)| *first <= number)];
        let (first, range) = owners.last().ok_or_else(unknown)?;
        let mut range = range.clone().map_err(|missing| missing.to_string())?;
        let tile = range.nth((number - first) as usize).ok_or_else(unknown)?;
        if let Some(fault) = &tiles[tile].fault {
            return Err(fault.to_string());
        }
        tiles[tile].picture.ok_or_else(unknown)?;
        Ok(TileRef { tile: tile as u16, flip_x: bit(31), flip_y: bit(30), transpose: bit(29) })
    }
}

/// An id from a hexagonal map with the flips of any other. There, two bits turn a tile by 60 and
/// by 120 degrees.
pub fn from_hexagonal(id: u32) -> Outcome<u32> {
    match id >> 28 & 3 {
        0 => Ok(id),
        3 => Ok(id ^ !NUMBER),
        _ => Err("its tile is turned by 60 or 120 degrees; draw that as a tile of its own".into()),
    }
}
