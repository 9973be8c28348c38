use super::grid::Grid;
use super::object::Object;
use super::tile::Tile;
use super::tile_ref::TileRef;
use super::value::Properties;
use crate::error::Outcome;
use crate::interner::Interner;
use crate::limits;
use crate::pack::cells::Plain;
use crate::picture::{Area, Pixel};

/// One map or level, with its groups flattened.
pub struct Map {
    pub name: String,
    pub grid: Grid,
    pub bounds: Area,
    /// What the editor's own picture of it shows.
    #[cfg_attr(not(feature = "engine"), expect(dead_code))]
    pub extent: Area,
    /// Where an LDtk level lies in its world, and at which depth.
    pub place: Option<(Area, i32)>,
    pub background: Option<Pixel>,
    pub leftwards: bool,
    pub upwards: bool,
    pub parallax_origin: (i32, i32),
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
    pub properties: Properties,
}

/// A tile or image layer.
pub struct Layer {
    pub name: String,
    pub grid: Grid,
    pub offset: (i32, i32),
    pub visible: bool,
    /// The tint's colour, with the layer's opacity as its alpha.
    pub tint: Pixel,
    /// The bits of Q16.16 factors.
    pub parallax: (i32, i32),
    pub content: Content,
}

pub enum Content {
    /// Each cell is a place in the legend, in one byte, or in two if it has over 256 entries.
    Tiles {
        legend: Vec<Option<TileRef>>,
        keys: Vec<u8>,
    },
    Image {
        picture: usize,
        repeat_x: bool,
        repeat_y: bool,
    },
}

impl Content {
    /// The different cells of a tile layer. An image layer has none.
    pub fn legend(&self) -> &[Option<TileRef>] {
        if let Self::Tiles { legend, .. } = self { legend } else { &[] }
    }

    /// The keys of a tile layer. An image layer has none.
    pub fn keys(&self) -> Plain<'_> {
        match self {
            Self::Tiles { legend, keys } => {
                Plain { bytes: keys, width: if legend.len() > 256 { 2 } else { 1 } }
            }
            Self::Image { .. } => Plain { bytes: &[], width: 1 },
        }
    }
}

/// A tile layer in the making.
pub struct Legend {
    entries: Interner<Option<TileRef>>,
    /// For each cell, a number from [`key`](Self::key), or 0 for no tile.
    pub keys: Vec<u16>,
}

impl Legend {
    /// For a layer of empty cells.
    pub fn new(grid: Grid) -> Self {
        let mut entries = Interner::default();
        entries.number(None);
        Self { entries, keys: vec![0; grid.cells.count() as usize] }
    }

    pub fn key(&mut self, tile: TileRef) -> Outcome<u16> {
        let key = self.entries.number(Some(tile));
        limits::check_items(key, "different cells").map(|()| key as u16)
    }

    pub fn finish(self, tiles: &[Tile]) -> Content {
        let (legend, keys) = (self.entries.values, self.keys);
        // The empty cell is in the legend only where it occurs, and the animated ones come last.
        let mut order = Vec::from_iter(usize::from(!keys.contains(&0))..legend.len());
        let is_animated = |tile: TileRef| !tiles[usize::from(tile.tile)].animation.is_empty();
        order.sort_by_key(|&key| legend[key].is_some_and(is_animated));
        let mut places = vec![0; legend.len()];
        order.iter().zip(0u16..=u16::MAX).for_each(|(&key, place)| places[key] = place);
        let legend = Vec::from_iter(order.iter().map(|&key| legend[key]));
        let keys = match legend.len() {
            ..=256 => keys.iter().map(|&key| places[key as usize] as u8).collect(),
            _ => keys.iter().flat_map(|&key| places[key as usize].to_le_bytes()).collect(),
        };
        Content::Tiles { legend, keys }
    }
}
