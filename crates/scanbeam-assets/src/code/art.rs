use super::expressions::{array, color, table};
use super::writer::Writer;
use crate::pack::{Art, PackedImage, Pool, bytes_of};
use scanbeam_format::{Depth, ImageFormat, Transparency, sizes};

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
            self.count_flash("palettes", sizes::PALETTE.on_chip() + 2 * palette.len());
        }
    }

    /// Writes the image `name`, given an expression for its words.
    pub(super) fn image(&mut self, name: &str, art: &Art, image: &PackedImage, words: &str) {
        let palette = image.palette.map(|number| palette_name(art, number));
        self.any_image(
            name,
            image.format,
            palette.as_deref().unwrap_or("__g::Palette::EMPTY"),
            words,
        );
    }

    /// Writes all of `images` as the array `__IMAGES`, with their words in one piece.
    pub(super) fn pooled_images(&mut self, art: &Art, images: &[PackedImage]) {
        let pool = Pool::new(&Vec::from_iter(art.words.iter().map(Vec::as_slice)), 4);
        let words = self.run("pixels", &pool.bytes, 4);
        let rows = Vec::from_iter(images.iter().map(|image| {
            let (start, count) = (pool.starts[image.words] / 4, art.words[image.words].len() / 4);
            [self.layout(image.format), image.palette.map_or(0, |number| number + 1), start, count]
        }));
        let layouts = array((0..self.layouts.values.len()).map(|n| format!("&__LAYOUT_{n}")));
        let palettes = (0..art.palettes.len()).map(|n| format!("&{}", palette_name(art, n)));
        let palettes = array(["&__g::Palette::EMPTY".into()].into_iter().chain(palettes));
        let element = format!(
            "static __LAYOUTS: &[&__g::ImageLayout] = &{layouts}; \
             static __PALETTES: &[&__g::Palette] = &{palettes}; \
             __g::Image::new(__LAYOUTS[layout as usize], __PALETTES[palette as usize], \
             ({words}).split_at(start as usize).1.split_at(count as usize).0)"
        );
        let value = table("__g::Image", ["layout", "palette", "start", "count"], &rows, &element);
        self.line("#[allow(long_running_const_eval)]");
        self.line(&format!("static __IMAGES: [__g::Image; {}] = {value};", rows.len()));
        if !rows.is_empty() {
            self.count_flash("images", sizes::IMAGE.on_chip() * rows.len());
        }
    }

    /// The number of the layout for `format`, which is written if it is new.
    fn layout(&mut self, format: ImageFormat) -> usize {
        let known = self.layouts.values.len();
        let number = self.layouts.number(format);
        if number == known {
            self.line(&format!(
                "static __LAYOUT_{number}: __g::ImageLayout = {{ \
                 use __g::{{Depth::*, Transparency::*}}; __g::ImageLayout::of(__g::{format:?}) }};"
            ));
            self.count_flash("images", sizes::IMAGE_LAYOUT.on_chip());
        }
        number
    }

    fn any_image(&mut self, name: &str, format: ImageFormat, palette: &str, words: &str) {
        let number = self.layout(format);
        let value = format!("__g::Image::new(&__LAYOUT_{number}, &{palette}, {words})");
        self.line(&format!("static {name}: __g::Image = {value};"));
        self.count_flash("images", sizes::IMAGE.on_chip());
    }

    /// Writes a magenta chequerboard as `name`. It is stored like the first image of `art`, so that
    /// it needs no painter of its own.
    pub(super) fn placeholder_image(&mut self, name: &str, art: &Art) {
        const COLORS: [u16; 2] = [0, 0xF81F];
        let like = art.images.first().map(|image| (image.format.depth, image.format.transparency));
        let (depth, transparency) = like.unwrap_or((Depth::One, Transparency::Opaque));
        let format = ImageFormat::new([8, 8], [0, 0, 8, 8], depth, transparency);
        let pixels = Vec::from_iter((0..64).map(|n| (n / 4 + n / 32 + 1) % 2));
        let values = if depth == Depth::Sixteen { COLORS } else { [0, 1] };
        let ((), words) = bytes_of(|store| format.encode(&pixels, (&values, &[0, 255]), 2, store));
        let words = self.run("pixels", &words, 4);
        let palette = format!("__g::Palette::new(&{})", array(COLORS.map(color)));
        self.any_image(name, format, &palette, &words);
        self.count_flash("palettes", sizes::PALETTE.on_chip() + size_of_val(&COLORS));
    }

    /// An expression for an animation of images, each given as a place, with their milliseconds.
    pub(super) fn animation(&mut self, frames: impl Iterator<Item = (String, u32)>) -> String {
        let frame = |(image, millis)| format!("__g::Frame {{ image: &{image}, millis: {millis} }}");
        let frames: Vec<String> = frames.map(frame).collect();
        self.count_flash(
            "animations",
            sizes::ANIMATION.on_chip() + sizes::FRAME.on_chip() * frames.len(),
        );
        format!("__g::Animation::new(&{})", array(frames))
    }
}

fn palette_name(art: &Art, number: usize) -> String {
    if art.palettes.len() == 1 { "PALETTE".into() } else { format!("__PALETTE_{number}") }
}

/// How some images are stored, such as "16x16, 4 bits, cutout".
pub fn describe(images: &[PackedImage]) -> String {
    let distinct = |part: fn(ImageFormat) -> String| {
        let parts = Vec::from_iter(std::collections::BTreeSet::from_iter(
            images.iter().map(|it| part(it.format)),
        ));
        if parts.len() > 5 { "many sizes".into() } else { parts.join("/") }
    };
    format!(
        "{}, {}-bit, {}",
        distinct(|image| format!("{}x{}", image.size[0], image.size[1])),
        distinct(|image| (image.depth as u8).to_string()),
        distinct(|image| format!("{:?}", image.transparency).to_lowercase()),
    )
}
