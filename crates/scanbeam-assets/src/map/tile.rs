use super::convex::Convex;
use super::object::Object;
use super::value::Properties;
use crate::error::Error;

/// A tile of the one list that all the tilesets of an import are joined into.
#[derive(Clone, Default)]
pub struct Tile {
    /// The number of its picture. An image collection has gaps where tiles were removed.
    pub picture: Option<usize>,
    /// Frames, each with its milliseconds: tile numbers while reading, and then picture numbers.
    pub animation: Vec<(usize, u32)>,
    pub offset: [i16; 2],
    pub class: Option<String>,
    pub properties: Properties,
    /// What was drawn in the collision editor.
    pub shapes: Vec<Object>,
    /// The same, as the physics takes it.
    pub pieces: Vec<Convex>,
    /// Where a tile object's position lies on it, as fractions of its size.
    pub alignment: Option<(f64, f64)>,
    /// Whether Tiled scales it to the map's grid.
    pub fits_grid: bool,
    /// Why its picture cannot be had. That matters only if it is kept.
    pub fault: Option<Error>,
    /// Whether nothing refers to it. It then has no picture or animation.
    pub is_left_out: bool,
}
