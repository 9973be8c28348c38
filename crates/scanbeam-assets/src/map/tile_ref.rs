/// A tile's number, and how it is flipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileRef {
    pub tile: u16,
    pub flip_x: bool,
    pub flip_y: bool,
    pub transpose: bool,
}

impl TileRef {
    pub fn upright(tile: usize) -> Self {
        Self { tile: tile as u16, flip_x: false, flip_y: false, transpose: false }
    }
}
