use crate::pack::Art;
use crate::sprites::Sprites;
use scanbeam_core::graphics::{Color, Image, ImageLayout, Palette};

impl Sprites {
    /// The frames, as `sprites!` would put them into flash. Their memory is never freed.
    pub fn images(&self) -> &'static [Image] {
        images(&self.art)
    }
}

pub fn images(art: &Art) -> &'static [Image] {
    let palette = |colors: &Vec<u16>| {
        Palette::new(Vec::from_iter(colors.iter().copied().map(Color::from_rgb565)).leak())
    };
    let palettes: &[Palette] = Vec::from_iter(art.palettes.iter().map(palette)).leak();
    let run = |bytes: &Vec<u8>| -> &'static [u32] {
        Vec::from_iter(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word))).leak()
    };
    let words: Vec<_> = art.words.iter().map(run).collect();
    let images = art.images.iter().map(|image| {
        let palette = image.palette.map_or(&Palette::EMPTY, |number| &palettes[number]);
        Image::new(Box::leak(Box::new(ImageLayout::of(image.format))), palette, words[image.words])
    });
    Vec::from_iter(images).leak()
}
