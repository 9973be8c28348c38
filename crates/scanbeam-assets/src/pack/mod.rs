//! Turns pictures into what goes into flash: trimmed, indexed, and with equal data shared.

pub mod cells;
mod palettes;
mod pattern;
mod pool;
mod words;

use crate::interner::Interner;
use crate::picture::{Picture, Pixel};
pub use palettes::Sharing;
use palettes::{Placement, Plan};
use pattern::{Indexer, Pattern};
pub use pool::Pool;
use scanbeam_format::{Depth, ImageFormat, Transparency};
pub use words::bytes_of;

/// The parts of an engine image. Its palette and words are numbers in an [`Art`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedImage {
    pub format: ImageFormat,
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
                let (format, palette) =
                    (format(picture, pattern, placement), placement.as_ref().map(|it| it.palette));
                let colors = || pattern.colors.iter();
                let values: Vec<u16> = match placement {
                    Some(placement) => placement.slots.iter().map(|&slot| slot.into()).collect(),
                    None => colors().map(|color| color.color()).collect(),
                };
                let alphas = Vec::from_iter(colors().map(|color| color.alpha()));
                let length = palette.map_or(0, |number| plan.palettes[number].len());
                let ((), words) = bytes_of(|store| {
                    format.encode(&pattern.numbers, (&values, &alphas), length, store)
                });
                PackedImage { format, palette, words: runs.number(words) }
            })
            .collect();
        let colors = |palette: &palettes::Slots| {
            palette.iter().map(|slot| slot.unwrap_or_default().color()).collect()
        };
        Self { images, palettes: plan.palettes.iter().map(colors).collect(), words: runs.values }
    }
}

/// The sides and the anchor have been checked against the limits.
fn format(picture: &Picture, pattern: &Pattern, placement: &Option<Placement>) -> ImageFormat {
    let transparency = if pattern.colors.iter().any(|color| color.is_partial()) {
        Transparency::Blended
    } else if pattern.colors.contains(&Pixel::CLEAR) {
        Transparency::Cutout
    } else {
        Transparency::Opaque
    };
    let depth = match placement.as_ref().map(|placement| placement.bits) {
        Some(1) => Depth::One,
        Some(2) => Depth::Two,
        Some(4) => Depth::Four,
        Some(_) => Depth::Eight,
        None => Depth::Sixteen,
    };
    let (area, size) = (pattern.area, [picture.width as u16, picture.height as u16]);
    let stored = [area.x as u16, area.y as u16, area.width as u16, area.height as u16];
    let anchor = picture.anchor.map_or(ImageFormat::NO_ANCHOR, |(x, y)| [x as i16, y as i16]);
    ImageFormat { anchor, ..ImageFormat::new(size, stored, depth, transparency) }
}
