//! What the engine's types take in flash, for importers to report. A test compares each with its
//! type.

/// The fields of a type: so many pointers or lengths, and so many other bytes.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    pointers: usize,
    bytes: usize,
}

impl Record {
    /// The size on a 32-bit chip.
    pub const fn on_chip(self) -> usize {
        self.with_pointers_of(4)
    }

    /// The size where a pointer has this many bytes.
    pub const fn with_pointers_of(self, width: usize) -> usize {
        (self.pointers * width + self.bytes).next_multiple_of(width)
    }
}

/// The engine's `Image`.
pub const IMAGE: Record = Record { pointers: 4, bytes: 0 };
/// The engine's `ImageLayout`.
pub const IMAGE_LAYOUT: Record = Record { pointers: 1, bytes: size_of::<crate::ImageFormat>() };
/// The engine's `Palette`.
pub const PALETTE: Record = Record { pointers: 2, bytes: 0 };
/// The engine's `Animation`.
pub const ANIMATION: Record = Record { pointers: 2, bytes: 4 };
/// The engine's `Frame`.
pub const FRAME: Record = Record { pointers: 1, bytes: 4 };
/// The engine's `Tile`.
pub const TILE: Record = Record { pointers: 2, bytes: 0 };
/// The engine's `TileKind`.
pub const TILE_KIND: Record = Record { pointers: 2, bytes: 8 };
/// The engine's `TileShapes`.
pub const TILE_SHAPES: Record = Record { pointers: 2, bytes: 16 };
/// The engine's `Convex`.
pub const CONVEX: Record = Record { pointers: 2, bytes: 17 };
/// The engine's `Edge`.
pub const EDGE: Record = Record { pointers: 0, bytes: 16 };
/// The engine's `Tileset`.
pub const TILESET: Record = Record { pointers: 6, bytes: 16 };
/// The engine's `TileLayer`.
pub const TILE_LAYER: Record = Record { pointers: 8, bytes: 140 };
/// The engine's `ImageLayer`.
pub const IMAGE_LAYER: Record = Record { pointers: 1, bytes: 36 };
/// The engine's `Strips`.
pub const STRIPS: Record = Record { pointers: 7, bytes: 4 };
