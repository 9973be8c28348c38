//! Sizes far above what a board can hold. Anything larger is refused before it is allocated.
//!
//! Macros run unoptimised, so limits are checked from sizes and headers before anything is decoded.

use crate::error::Outcome;

/// The bytes of one file.
pub const FILE_BYTES: u64 = 32 << 20;
/// The bytes of a file that is written by hand or has only settings: text art, or a Tiled project.
pub const SMALL_FILE_BYTES: u64 = 1 << 20;
/// The chunks of an Aseprite file, most of which are cels.
pub const CHUNKS: u64 = 1 << 17;
/// The names, properties and points of all objects, once each has its copy of what it inherits.
pub const DETAIL_BYTES: u64 = 32 << 20;
/// The bytes of a property's name, with those of its owner and the classes round it.
pub const NAME_BYTES: usize = 255;
/// The pixels of one picture file, and of all the frames or tiles of one import.
pub const PIXELS: u64 = 1 << 24;
/// The width or height of one sprite, tile or image layer.
pub const SIDE: u32 = scanbeam_format::ImageFormat::MAX_SIDE as u32;
/// The frames of a sheet or an animation, and the tiles or objects of an import.
pub const ITEMS: usize = 65_535;
/// The columns or rows of a map.
pub const MAP_SIDE: u32 = 32_767;
/// The cells in all the layers of one import.
pub const CELLS: u64 = 1 << 24;
/// How deep elements or groups may lie inside each other.
pub const NESTING: usize = 64;
/// The elements of one XML file.
pub const ELEMENTS: u64 = 1 << 20;
/// The values of one JSON file.
pub const JSON_VALUES: u64 = 1 << 22;
/// The bytes of all the level files of an LDtk project.
pub const LEVEL_BYTES: u64 = 64 << 20;
/// The tiles in the layers of an LDtk project, counted for each cell that they touch.
pub const PLACED_TILES: u64 = 1 << 21;
/// The variants of an enum.
pub const VARIANTS: u64 = 4096;
/// The frames that all the tags and slices of a file cover.
pub const LISTED_FRAMES: u64 = 1 << 20;
/// How far anything in a map may lie from its origin, in pixels.
pub const DISTANCE: f64 = 1e8;

/// Refuses a picture that the engine cannot hold.
pub fn check_sides(width: u32, height: u32) -> Outcome {
    if (1..=SIDE).contains(&width) && (1..=SIDE).contains(&height) {
        return Ok(());
    }
    Err(format!("a picture must be 1 to {SIDE} pixels each way, and this is {width}x{height}"))
}

/// Refuses more than [`MAP_SIDE`] columns or rows.
pub fn check_map_side(cells: u32) -> Outcome {
    let refusal = || format!("a map may reach {MAP_SIDE} cells each way; split this one up");
    if cells <= MAP_SIDE { Ok(()) } else { Err(refusal()) }
}

/// Refuses an element that has [`NESTING`] others round it.
pub fn check_nesting(depth: usize) -> Outcome {
    let refusal = || format!("elements are nested over {NESTING} deep; use fewer groups");
    if depth < NESTING { Ok(()) } else { Err(refusal()) }
}

/// What is left of a limit that several things count towards.
pub struct Budget {
    left: u64,
    limit: u64,
    unit: &'static str,
}

impl Budget {
    pub fn new(limit: u64, unit: &'static str) -> Self {
        Self { left: limit, limit, unit }
    }

    pub fn spend(&mut self, amount: u64) -> Outcome {
        let Self { left, limit, unit } = *self;
        let refusal = || format!("this goes past the limit of {limit} {unit}; split it up");
        self.left = left.checked_sub(amount).ok_or_else(refusal)?;
        Ok(())
    }
}

/// Refuses more than [`ITEMS`] things.
pub fn check_items(count: usize, unit: &'static str) -> Outcome {
    Budget::new(ITEMS as u64, unit).spend(count as u64)
}
