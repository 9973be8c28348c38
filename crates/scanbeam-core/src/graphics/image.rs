use scanbeam_format::ImageFormat;

use super::{Color, Depth, ImageLayout, Ink, Palette, Transparency};
use crate::math::{Point, Rect, Size};

/// The parts of an [`Image`].
#[derive(Clone, Copy, Debug)]
pub struct ImageData {
    /// The whole picture, at most [`Image::MAX_SIDE`] each way.
    pub size: Size,
    /// The part that has pixels stored. The rest is transparent.
    pub stored: Rect,
    /// See [`ImageLayout::anchored`].
    pub anchor: Option<Point>,
    /// The bits per pixel.
    pub depth: Depth,
    /// The kind of transparency.
    pub transparency: Transparency,
    /// A colour for every index that occurs. [`Palette::EMPTY`] at 16 bits.
    pub palette: &'static Palette,
    /// The pixels, laid out as [`ImageFormat`] says.
    pub words: &'static [u32],
}

/// A picture in flash. The asset macros make them from picture files.
///
/// ```
/// # use scanbeam_core::{graphics::*, prelude::*};
/// static LAYOUT: ImageLayout = ImageLayout::new(Size::new(2, 2), Depth::One, Transparency::Cutout);
/// static COLORS: Palette = Palette::new(&[Color::BLACK, Color::RED]);
/// static CORNER: Image = Image::new(&LAYOUT, &COLORS, &[0b11, 0b01]);
/// assert_eq!(CORNER.pixel((0, 1)), Color::RED.into());
/// assert_eq!(CORNER.pixel((1, 1)).opacity, 0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Image {
    pub(crate) words: &'static [u32],
    pub(crate) palette: &'static Palette,
    pub(crate) layout: &'static ImageLayout,
}

impl Image {
    /// The longest side of an image, in pixels.
    pub const MAX_SIDE: i32 = ImageFormat::MAX_SIDE as i32;

    /// An image from its parts, which [`ImageData`] describes.
    ///
    /// # Panics
    /// If the parts disagree. In a constant, that fails the build.
    pub const fn new(
        layout: &'static ImageLayout,
        palette: &'static Palette,
        words: &'static [u32],
    ) -> Self {
        assert!(
            words.len() == layout.format.words(palette.colors().len()),
            "wrong number of words"
        );
        Self { words, palette, layout }
    }

    /// The parts that the image was made from.
    pub const fn data(&self) -> ImageData {
        ImageData {
            size: self.size(),
            stored: self.stored(),
            anchor: self.anchor(),
            depth: self.layout.format.depth,
            transparency: self.layout.format.transparency,
            palette: self.palette,
            words: self.words,
        }
    }

    /// The width and height, empty margins included.
    #[inline]
    pub const fn size(&self) -> Size {
        Size::new(self.layout.format.size[0] as i32, self.layout.format.size[1] as i32)
    }

    /// The part inside the empty margins.
    #[inline]
    pub const fn stored(&self) -> Rect {
        let [x, y, width, height] = self.layout.format.stored;
        Rect::new(x as i32, y as i32, width as i32, height as i32)
    }

    /// The point that is placed at a sprite's position, if it is not the top left.
    #[inline]
    pub const fn anchor(&self) -> Option<Point> {
        match self.layout.format.anchor {
            ImageFormat::NO_ANCHOR => None,
            [x, y] => Some(Point::new(x as i32, y as i32)),
        }
    }

    /// The colour and opacity of one pixel. Outside the image the opacity is 0.
    pub fn pixel(&self, at: impl Into<Point>) -> Ink {
        let (at, stored) = (at.into(), self.stored());
        if !stored.contains(at) {
            return Color::BLACK.alpha(0);
        }
        let (x, y) = ((at.x - stored.x) as usize, (at.y - stored.y) as usize);
        let value = self.value(self.layout.depth as usize, x, y);
        let color = match self.layout.depth {
            Depth::Sixteen => Color::from_rgb565(value as u16),
            _ => self.palette.colors().get(value).copied().unwrap_or_default(),
        };
        color.alpha(self.alpha(self.layout.depth as usize, self.layout.transparency, value, x, y))
    }

    /// Whether the stored part hides everything behind it.
    #[inline]
    pub(crate) const fn is_opaque(&self) -> bool {
        matches!(self.layout.format.transparency, Transparency::Opaque)
    }

    /// The index or colour of a stored pixel. Painters pass the format as constants.
    #[inline]
    pub(crate) fn value(&self, bits: usize, x: usize, y: usize) -> usize {
        self.layout.value(self.words, bits, x, y)
    }

    /// The alpha of the stored pixel that has `value`.
    #[inline]
    pub(crate) fn alpha(
        &self,
        bits: usize,
        transparency: Transparency,
        value: usize,
        x: usize,
        y: usize,
    ) -> u8 {
        self.layout.alpha(self.words, (bits, transparency), value, x, y)
    }
}
