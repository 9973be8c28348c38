use super::{Writer, array, color, option, point, rect};
use crate::pack::{Art, PackedImage};

// The sizes of the engine's types on a 32-bit chip.
pub const IMAGE_BYTES: usize = 16;
const LAYOUT_BYTES: usize = 24;
const PALETTE_BYTES: usize = 8;
const ANIMATION_BYTES: usize = 12;
const FRAME_BYTES: usize = 8;

impl Writer {
    /// Writes the palettes. A lone one is public, for recolouring.
    pub(super) fn palettes(&mut self, art: &Art) {
        for (number, palette) in art.palettes.iter().enumerate() {
            let mut colors = array(palette.iter().copied().map(color));
            if art.palettes.len() == 1 {
                let kind = format!("[__g::Color; {}]", palette.len());
                self.item("const", "COLORS", &kind, &colors, "");
                self.list("PALETTE", "Palette", "");
                colors = "COLORS".into();
            }
            let (name, owner) =
                (palette_name(art, number), if colors == "COLORS" { "pub " } else { "" });
            self.line(&format!(
                "{owner}static {name}: __g::Palette = __g::Palette::new(&{colors});"
            ));
            self.charge("palettes", PALETTE_BYTES + 2 * palette.len());
        }
    }

    /// An expression for an image, given one for its words.
    pub(super) fn image(&mut self, art: &Art, image: &PackedImage, words: &str) -> String {
        let PackedImage { width, height, transparency, .. } = *image;
        let depth = ["One", "Two", "Four", "Eight", "Sixteen"][image.bits.ilog2() as usize];
        let palette = image.palette.map(|number| palette_name(art, number));
        let layout = format!(
            "__g::ImageLayout::new(__m::Size::new({width}, {height}), __g::Depth::{depth}, \
             __g::Transparency::{transparency:?}).storing({}).anchored({})",
            rect(image.stored),
            option(image.anchor.map(point)),
        );
        let known = self.layouts.values.len();
        let number = self.layouts.number(layout.clone());
        if number == known {
            self.line(&format!("static __LAYOUT_{number}: __g::ImageLayout = {layout};"));
            self.charge("images", LAYOUT_BYTES);
        }
        let palette = palette.as_deref().unwrap_or("__g::Palette::EMPTY");
        format!("__g::Image::new(&__LAYOUT_{number}, &{palette}, {words})")
    }

    /// An expression for an animation of images, each given as a place, with their milliseconds.
    pub(super) fn animation(&mut self, frames: impl Iterator<Item = (String, u32)>) -> String {
        let frame = |(image, millis)| format!("__g::Frame {{ image: &{image}, millis: {millis} }}");
        let frames: Vec<String> = frames.map(frame).collect();
        self.charge("animations", ANIMATION_BYTES + FRAME_BYTES * frames.len());
        format!("__g::Animation::new(&{})", array(frames))
    }
}

fn palette_name(art: &Art, number: usize) -> String {
    if art.palettes.len() == 1 { "PALETTE".into() } else { format!("__PALETTE_{number}") }
}

/// How some images are stored, such as "16x16, 4 bits, cutout".
pub fn describe(images: &[PackedImage]) -> String {
    let distinct = |part: fn(&PackedImage) -> String| {
        let parts = Vec::from_iter(std::collections::BTreeSet::from_iter(images.iter().map(part)));
        if parts.len() > 5 { "many sizes".into() } else { parts.join("/") }
    };
    format!(
        "{}, {}-bit, {}",
        distinct(|image| format!("{}x{}", image.width, image.height)),
        distinct(|image| image.bits.to_string()),
        distinct(|image| format!("{:?}", image.transparency).to_lowercase()),
    )
}
