//! Imported assets as the engine's own values, for tools. The engine only holds `'static` data, so
//! what these functions return is never freed.

mod font;
mod preview;

use crate::Sprites;
use crate::pack::{self, Art};
use crate::picture::Area;
pub use preview::Preview;
use scanbeam_core::graphics::{Color, Depth, Image, ImageLayout, Palette, Transparency};
use scanbeam_core::math::{Point, Rect, Size};

impl Sprites {
    /// The frames, as `sprites!` would put them into flash. Their memory is never freed.
    pub fn images(&self) -> &'static [Image] {
        images(&self.art)
    }
}

fn rect(area: Area) -> Rect {
    Rect::new(area.x, area.y, area.width as i32, area.height as i32)
}

fn images(art: &Art) -> &'static [Image] {
    let palette = |colors: &Vec<u16>| {
        Palette::new(Vec::from_iter(colors.iter().copied().map(Color::from_rgb565)).leak())
    };
    let palettes: &[Palette] = Vec::from_iter(art.palettes.iter().map(palette)).leak();
    let run = |bytes: &Vec<u8>| -> &'static [u32] {
        Vec::from_iter(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word))).leak()
    };
    let words: Vec<_> = art.words.iter().map(run).collect();
    let depths = [Depth::One, Depth::Two, Depth::Four, Depth::Eight, Depth::Sixteen];
    let images = art.images.iter().map(|image| {
        let transparency = match image.transparency {
            pack::Transparency::Opaque => Transparency::Opaque,
            pack::Transparency::Cutout => Transparency::Cutout,
            pack::Transparency::Blended => Transparency::Blended,
        };
        let size = Size::new(image.width as i32, image.height as i32);
        let layout = ImageLayout::new(size, depths[image.bits.ilog2() as usize], transparency)
            .storing(rect(image.stored))
            .anchored(image.anchor.map(Point::from));
        let palette = image.palette.map_or(&Palette::EMPTY, |number| &palettes[number]);
        Image::new(Box::leak(Box::new(layout)), palette, words[image.words])
    });
    Vec::from_iter(images).leak()
}
