use super::Image;
use super::paint::{ImagePainter, image_painter};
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

/// All of an [`Image`] but its colours and pixels. The images of a tileset mostly share one.
#[derive(Clone, Copy, Debug)]
pub struct ImageLayout {
    /// Chosen at compile time, so that only the painters of a game's own formats are linked.
    pub(crate) painter: ImagePainter,
    pub(super) size: [u16; 2],
    pub(super) stored: [u16; 4],
    pub(super) anchor: [i16; 2],
    pub(crate) words_per_row: u16,
    pub(crate) depth: Depth,
    pub(crate) transparency: Transparency,
}

pub(super) const NO_ANCHOR: i16 = i16::MIN;

impl ImageLayout {
    /// For a picture of `size` with every pixel stored, and no anchor.
    ///
    /// # Panics
    /// If a side is over [`Image::MAX_SIDE`]. In a constant, that fails the build.
    pub const fn new(size: Size, depth: Depth, transparency: Transparency) -> Self {
        let Size { width, height } = size;
        let sides_fit = width <= Image::MAX_SIDE && height <= Image::MAX_SIDE;
        assert!(sides_fit, "an image is at most 4096 pixels each way");
        let nothing = Self {
            painter: image_painter(depth, transparency),
            size: [width as u16, height as u16],
            stored: [0; 4],
            anchor: [NO_ANCHOR; 2],
            words_per_row: 0,
            depth,
            transparency,
        };
        nothing.storing(Rect::new(0, 0, width, height))
    }

    /// With pixels stored only for `part`. The rest is transparent.
    ///
    /// # Panics
    /// If it does not lie inside the picture.
    pub const fn storing(self, part: Rect) -> Self {
        let Rect { x, y, width, height } = part;
        let inside = (x | y | width | height) >= 0
            && part.right() <= self.size[0] as i32
            && part.bottom() <= self.size[1] as i32;
        assert!(inside, "the stored part must lie inside the image");
        let words_per_row = words_for(width as usize, self.depth as usize) as u16;
        Self { stored: [x as u16, y as u16, width as u16, height as u16], words_per_row, ..self }
    }

    /// With the point that is placed at a sprite's position, counted between pixels: (8, 16) is the
    /// bottom middle of 16x16. With none, the position is the top left, however it is turned.
    ///
    /// # Panics
    /// If it is 32,768 pixels away or more.
    pub const fn anchored(self, anchor: Option<Point>) -> Self {
        let Some(Point { x, y }) = anchor else { return Self { anchor: [NO_ANCHOR; 2], ..self } };
        assert!((x.unsigned_abs() | y.unsigned_abs()) < 1 << 15, "the anchor is too far");
        Self { anchor: [x as i16, y as i16], ..self }
    }

    /// How many words an image has, with a palette of this many colours.
    pub(super) const fn words(&self, colors: usize) -> usize {
        let (width, height) = (self.stored[2] as usize, self.stored[3] as usize);
        let alpha_words = match (self.depth, self.transparency) {
            (Depth::Sixteen, Transparency::Cutout) => words_for(width, 1) * height,
            (Depth::Sixteen, Transparency::Blended) => words_for(width, 8) * height,
            (_, Transparency::Blended) => words_for(colors, 8),
            _ => 0,
        };
        self.words_per_row as usize * height + alpha_words
    }
}

pub(super) const fn words_for(count: usize, bits: usize) -> usize {
    (count * bits).div_ceil(32)
}
