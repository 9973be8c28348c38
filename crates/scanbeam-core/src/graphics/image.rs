use super::paint::{ImagePainter, image_painter};
use super::{Color, Ink, Palette};
use crate::math::{Point, Rect, Size};

/// How many bits an image stores for a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Depth {
    /// An index into a palette of up to 2 colours.
    One = 1,
    /// An index into a palette of up to 4 colours.
    Two = 2,
    /// An index into a palette of up to 16 colours.
    Four = 4,
    /// An index into a palette of up to 256 colours.
    Eight = 8,
    /// An RGB565 colour.
    Sixteen = 16,
}

/// How the stored pixels of an image let the background through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transparency {
    /// They don't.
    Opaque,
    /// Index 0 is transparent. At 16 bits, a 1-bit plane says which pixels show.
    Cutout,
    /// Each index has an alpha. At 16 bits, an 8-bit plane gives one to each pixel.
    Blended,
}

/// The parts of an [`Image`], as an importer writes them.
#[derive(Clone, Copy, Debug)]
pub struct ImageData {
    /// The whole picture, at most [`Image::MAX_SIDE`] each way.
    pub size: Size,
    /// The part that has pixels stored. The rest is transparent.
    pub stored: Rect,
    /// The point that is placed at a sprite's position, counted between pixels: (8, 16) is the
    /// bottom middle of 16x16. With none, the position is the top left, however it is turned.
    pub anchor: Option<Point>,
    /// The bits per pixel.
    pub depth: Depth,
    /// The kind of transparency.
    pub transparency: Transparency,
    /// A colour for every index that occurs. [`Palette::EMPTY`] at 16 bits.
    pub palette: &'static Palette,
    /// The stored rows from the top. Each starts on a new word, with its leftmost pixel in the
    /// lowest bits, and ends in zeros. A 16-bit image's transparency plane follows, laid out the same way. A blended
    /// indexed image ends with one alpha byte for each colour of its palette, lowest byte first.
    pub words: &'static [u32],
}

/// A picture in flash. The asset macros make them from PNG, Aseprite and text art files.
///
/// ```
/// # use scanbeam_core::{graphics::*, prelude::*};
/// static CORNER: Image = Image::new(ImageData {
///     size: Size::new(2, 2),
///     stored: Rect::new(0, 0, 2, 2),
///     anchor: None,
///     depth: Depth::One,
///     transparency: Transparency::Cutout,
///     palette: &Palette::new(&[Color::BLACK, Color::RED]),
///     words: &[0b11, 0b01],
/// });
/// assert_eq!(CORNER.pixel((0, 1)), Color::RED.into());
/// assert_eq!(CORNER.pixel((1, 1)).opacity, 0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Image {
    pub(crate) words: &'static [u32],
    pub(crate) palette: &'static Palette,
    /// Chosen at compile time, so that only the painters of a game's own formats are linked.
    pub(crate) painter: ImagePainter,
    size: [u16; 2],
    stored: [u16; 4],
    anchor: [i16; 2],
    pub(crate) words_per_row: u16,
    pub(crate) depth: Depth,
    pub(crate) transparency: Transparency,
}

const NO_ANCHOR: i16 = i16::MIN;

impl Image {
    /// The longest side of an image, in pixels.
    pub const MAX_SIDE: i32 = 4096;

    /// An image from its parts.
    ///
    /// # Panics
    /// If the parts disagree. In a constant, that fails the build.
    pub const fn new(data: ImageData) -> Self {
        let ImageData { size, stored, depth, transparency, palette, words, .. } = data;
        let sides_fit = size.width <= Self::MAX_SIDE && size.height <= Self::MAX_SIDE;
        assert!(sides_fit, "an image is at most 4096 pixels each way");
        let inside = (stored.x | stored.y | stored.width | stored.height) >= 0
            && stored.right() <= size.width
            && stored.bottom() <= size.height;
        assert!(inside, "the stored part must lie inside the image");
        let anchor = match data.anchor {
            Some(Point { x, y }) => {
                assert!((x.unsigned_abs() | y.unsigned_abs()) < 1 << 15, "the anchor is too far");
                [x as i16, y as i16]
            }
            None => [NO_ANCHOR; 2],
        };
        let (width, height) = (stored.width as usize, stored.height as usize);
        let words_per_row = words_for(width, depth as usize);
        let alpha_words = match (depth, transparency) {
            (Depth::Sixteen, Transparency::Cutout) => words_for(width, 1) * height,
            (Depth::Sixteen, Transparency::Blended) => words_for(width, 8) * height,
            (_, Transparency::Blended) => words_for(palette.colors().len(), 8),
            _ => 0,
        };
        assert!(words.len() == words_per_row * height + alpha_words, "wrong number of words");
        Self {
            words,
            palette,
            painter: image_painter(depth, transparency),
            size: [size.width as u16, size.height as u16],
            stored: [stored.x as u16, stored.y as u16, width as u16, height as u16],
            anchor,
            words_per_row: words_per_row as u16,
            depth,
            transparency,
        }
    }

    /// The parts that the image was made from.
    pub const fn data(&self) -> ImageData {
        ImageData {
            size: self.size(),
            stored: self.stored(),
            anchor: self.anchor(),
            depth: self.depth,
            transparency: self.transparency,
            palette: self.palette,
            words: self.words,
        }
    }

    /// The width and height, empty margins included.
    #[inline]
    pub const fn size(&self) -> Size {
        Size::new(self.size[0] as i32, self.size[1] as i32)
    }

    /// The part inside the empty margins.
    #[inline]
    pub const fn stored(&self) -> Rect {
        let [x, y, width, height] = self.stored;
        Rect::new(x as i32, y as i32, width as i32, height as i32)
    }

    /// The point that is placed at a sprite's position, if it is not the top left.
    #[inline]
    pub const fn anchor(&self) -> Option<Point> {
        match self.anchor {
            [NO_ANCHOR, _] => None,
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
        let value = self.value(self.depth as usize, x, y);
        let color = match self.depth {
            Depth::Sixteen => Color::from_rgb565(value as u16),
            _ => self.palette.colors().get(value).copied().unwrap_or_default(),
        };
        color.alpha(self.alpha(self.depth as usize, self.transparency, value, x, y))
    }

    /// Whether the stored part hides everything behind it.
    #[inline]
    pub(crate) const fn is_opaque(&self) -> bool {
        matches!(self.transparency, Transparency::Opaque)
    }

    /// The index or colour of a stored pixel. Painters pass the format as constants.
    #[inline(always)]
    pub(crate) fn value(&self, bits: usize, x: usize, y: usize) -> usize {
        field(self.words, y * usize::from(self.words_per_row), bits, x)
    }

    /// The alpha of the stored pixel that has `value`.
    #[inline(always)]
    pub(crate) fn alpha(
        &self,
        bits: usize,
        transparency: Transparency,
        value: usize,
        x: usize,
        y: usize,
    ) -> u8 {
        let end = usize::from(self.words_per_row) * usize::from(self.stored[3]);
        let plane =
            |bits| field(self.words, end + y * words_for(self.stored[2].into(), bits), bits, x);
        match (bits, transparency) {
            (_, Transparency::Opaque) => 255,
            (16, Transparency::Cutout) => 255 * plane(1) as u8,
            (16, Transparency::Blended) => plane(8) as u8,
            (_, Transparency::Cutout) => 255 * u8::from(value != 0),
            (_, Transparency::Blended) => field(self.words, end, 8, value) as u8,
        }
    }
}

const fn words_for(count: usize, bits: usize) -> usize {
    (count * bits).div_ceil(32)
}

/// Entry `index` of the fields, `bits` wide, that start at word `start`.
#[inline(always)]
fn field(words: &[u32], start: usize, bits: usize, index: usize) -> usize {
    let word = words.get(start + index * bits / 32).copied().unwrap_or(0);
    (word >> (index * bits % 32)) as usize & ((1 << bits) - 1)
}
