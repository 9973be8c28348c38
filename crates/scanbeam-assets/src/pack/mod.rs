//! Turns pictures into what goes into flash: trimmed, indexed, and with equal data shared.

pub mod cells;
mod palettes;
mod pattern;
mod pool;
mod words;

use crate::interner::Interner;
use crate::picture::{Area, Picture, Pixel};
use palettes::Plan;
use pattern::{Indexer, Pattern};
pub use pool::Pool;
pub use words::Transparency;

/// How the pictures of one import share palettes.
pub enum Sharing<'a> {
    /// One palette if 256 colours are enough, in the file's order if it has a palette.
    Sheet { order: Option<&'a [Pixel]>, keep_indices: bool },
    /// Few and small palettes, and one copy of the pixels for all recolourings of a tile.
    Tiles,
}

/// The parts of an engine image. Its palette and words are numbers in an [`Art`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedImage {
    pub width: u32,
    pub height: u32,
    pub stored: Area,
    pub anchor: Option<(i32, i32)>,
    pub bits: u8,
    pub transparency: Transparency,
    pub palette: Option<usize>,
    pub words: usize,
}

/// An image for each picture, and the data that they share.
pub struct Art {
    pub images: Vec<PackedImage>,
    pub palettes: Vec<Vec<u16>>,
    /// Runs of words, as little-endian bytes.
    pub words: Vec<Vec<u8>>,
}

impl Art {
    pub fn pack(pictures: &[Picture], sharing: Sharing) -> Self {
        let by_index = matches!(sharing, Sharing::Sheet { order: Some(_), .. });
        let mut indexer = Indexer::new(by_index);
        let patterns: Vec<Pattern> = pictures.iter().map(|each| indexer.pattern(each)).collect();
        let plan = Plan::new(&patterns, sharing);
        let mut runs = Interner::default();
        let images = (pictures.iter().zip(&patterns).zip(&plan.placements))
            .map(|((picture, pattern), placement)| {
                let (transparency, words) = match placement {
                    Some(placement) => {
                        words::indexed(pattern, placement, plan.palettes[placement.palette].len())
                    }
                    None => words::direct(pattern),
                };
                PackedImage {
                    width: picture.width,
                    height: picture.height,
                    stored: pattern.area,
                    anchor: picture.anchor,
                    bits: placement.as_ref().map_or(16, |placement| placement.bits),
                    transparency,
                    palette: placement.as_ref().map(|placement| placement.palette),
                    words: runs.number(words),
                }
            })
            .collect();
        let colors = |palette: &palettes::Slots| {
            palette.iter().map(|slot| slot.unwrap_or_default().color()).collect()
        };
        Self { images, palettes: plan.palettes.iter().map(colors).collect(), words: runs.values }
    }
}
