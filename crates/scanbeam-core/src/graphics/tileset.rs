use super::{Animation, Image, Orientation, Palette};
use crate::math::{Area, Point, Rect};
use crate::physics::TileShapes;

/// All of a [`Tile`] but its picture. Most tiles of a set share a few kinds.
#[derive(Clone, Copy, Debug)]
pub struct TileKind {
    /// Bits whose meaning is up to the game, such as "solid" or "ladder".
    pub flags: u32,
    /// How far the tile is moved from its cell's corner, in x and y.
    pub offset: [i16; 2],
    /// For a tile with no image: pictures that loop with the game's time.
    pub animation: Option<&'static Animation>,
    /// What it collides with in place of its whole cell.
    pub shapes: Option<&'static TileShapes>,
}

impl TileKind {
    /// No flags, offset, animation or shapes.
    pub const PLAIN: Self = Self { flags: 0, offset: [0, 0], animation: None, shapes: None };
}

/// One entry of a [`Tileset`].
///
/// A tile may be any size. As in Tiled, its bottom-left corner, after any turn, goes to the
/// bottom-left corner of the rectangle round its cell. The image's own anchor plays no part.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    /// Its picture, unless it is animated or only there for its flags.
    pub image: Option<&'static Image>,
    /// The rest.
    pub kind: &'static TileKind,
}

impl Tile {
    /// A tile with no picture and no flags.
    pub const EMPTY: Self = Self { image: None, kind: &TileKind::PLAIN };

    /// A tile that shows `image`, with no offset and no flags.
    pub const fn new(image: &'static Image) -> Self {
        Self { image: Some(image), ..Self::EMPTY }
    }

    /// The picture at `time`, in ticks.
    #[inline]
    pub fn image_at(&self, time: u32) -> Option<&'static Image> {
        self.image.or_else(|| Some(self.kind.animation?.frame_at(time)))
    }

    /// The animation that it shows, if any.
    #[inline]
    pub(crate) const fn animation(&self) -> Option<&'static Animation> {
        if self.image.is_some() { None } else { self.kind.animation }
    }

    /// Where the stored part of `image` lies when it is this tile, in a cell with this box.
    #[inline]
    pub(crate) const fn covers(&self, image: &Image, turn: Orientation, cell_box: Area) -> Area {
        let left = cell_box.left + self.kind.offset[0] as i32;
        let top = cell_box.bottom + self.kind.offset[1] as i32 - turn.size(image.size()).height;
        Area::of(turn.place(image.stored(), image.size())).moved(Point::new(left, top))
    }
}

/// The tiles that a layer's cells choose from.
#[derive(Clone, Copy, Debug)]
pub struct Tileset {
    /// The tiles. Unless the set has `places`, a tile's number is its place here.
    pub tiles: &'static [Tile],
    /// For a set that leaves tiles out: by number, each tile's place in `tiles`. Place 0 has the
    /// chequered tile that is drawn for all those left out.
    pub places: &'static [u16],
    /// The palettes that a cell may use in place of its tile's own.
    pub palettes: &'static [&'static Palette],
    /// All that the tiles' shapes may cover, however they are flipped and turned, measured from
    /// the bottom left of a cell. It may be left empty if they stay inside their cells.
    pub shape_reach: Rect,
}

impl Tileset {
    /// A set of these tiles, numbered from 0.
    pub const fn new(tiles: &'static [Tile]) -> Self {
        Self { tiles, places: &[], palettes: &[], shape_reach: Rect::new(0, 0, 0, 0) }
    }

    /// The tile of `cell`. An empty cell gives [`Tile::EMPTY`], and so does a number past the end
    /// of a whole set. A tile that the import left out gives a magenta chequerboard.
    #[inline]
    pub const fn tile(&self, cell: Cell) -> &'static Tile {
        let Some(number) = cell.tile() else { return &Tile::EMPTY };
        let place = self.place(number);
        if place < self.tiles.len() { &self.tiles[place] } else { &Tile::EMPTY }
    }

    /// Whether `cell` is empty, or has a tile that is in the set and was not left out.
    pub const fn has(&self, cell: Cell) -> bool {
        let Some(number) = cell.tile() else { return true };
        let place = self.place(number);
        place < self.tiles.len() && (place > 0 || self.places.is_empty())
    }

    #[inline(always)]
    const fn place(&self, number: u16) -> usize {
        match self.places {
            places if (number as usize) < places.len() => places[number as usize] as usize,
            [] => number as usize,
            _ => 0,
        }
    }

    /// The palette that `cell` shows `image` in.
    #[inline]
    pub(crate) fn palette(&self, cell: Cell, image: &Image) -> &'static Palette {
        let chosen = cell.palette().and_then(|number| self.palettes.get(usize::from(number)));
        chosen.copied().unwrap_or(image.palette)
    }
}

/// What stands in one cell of a layer: a tile, with a palette and an orientation.
///
/// ```
/// # use scanbeam_core::{graphics::Orientation, prelude::*};
/// const BEND: Cell = Cell::new(7).with_orientation(Orientation::turns(1));
/// assert_eq!(BEND.tile(), Some(7));
/// assert_eq!(Cell::EMPTY.tile(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u32);

impl Cell {
    /// No tile.
    pub const EMPTY: Self = Self::new(u16::MAX);

    /// Tile number `tile`, upright and in its own colours. Numbers go up to 65,534.
    pub const fn new(tile: u16) -> Self {
        Self(tile as u32 | 0xFF << 16)
    }

    /// The cell in the colours of the tileset's palette `number`. Numbers go up to 254.
    pub const fn with_palette(self, number: u8) -> Self {
        Self(self.0 & !(0xFF << 16) | (number as u32) << 16)
    }

    /// The cell with its tile flipped or turned.
    pub const fn with_orientation(self, orientation: Orientation) -> Self {
        Self(self.0 & 0xFF_FFFF | (orientation.to_bits() as u32) << 24)
    }

    /// The tile's number, unless the cell is empty.
    #[inline]
    pub const fn tile(self) -> Option<u16> {
        if self.0 as u16 == u16::MAX { None } else { Some(self.0 as u16) }
    }

    /// The palette's number, unless the tile has its own colours.
    #[inline]
    pub const fn palette(self) -> Option<u8> {
        let number = (self.0 >> 16) as u8;
        if number == u8::MAX { None } else { Some(number) }
    }

    /// How the tile is flipped and turned.
    #[inline]
    pub const fn orientation(self) -> Orientation {
        Orientation::from_bits((self.0 >> 24) as u8)
    }

    #[inline]
    pub(crate) const fn to_bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }
}
