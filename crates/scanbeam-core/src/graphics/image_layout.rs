use scanbeam_format::{Depth, ImageFormat, Transparency};

use super::Image;
use super::paint::{ImagePainter, image_painter};
use crate::math::{Point, Rect, Size};

/// All of an [`Image`] but its colours and pixels. The images of a tileset mostly share one.
#[derive(Clone, Copy, Debug)]
pub struct ImageLayout {
    /// Chosen at compile time, so that only the painters of a game's own formats are linked.
    pub(crate) painter: ImagePainter,
    pub(super) format: ImageFormat,
}

impl core::ops::Deref for ImageLayout {
    type Target = ImageFormat;

    #[inline]
    fn deref(&self) -> &ImageFormat {
        &self.format
    }
}

impl ImageLayout {
    /// For a picture of `size` with every pixel stored, and no anchor.
    ///
    /// # Panics
    /// If a side is over [`Image::MAX_SIDE`]. In a constant, that fails the build.
    pub const fn new(size: Size, depth: Depth, transparency: Transparency) -> Self {
        let Size { width, height } = size;
        let sides_fit = width <= Image::MAX_SIDE && height <= Image::MAX_SIDE;
        assert!(sides_fit, "an image is at most 4096 pixels each way");
        let format = ImageFormat::new([width as u16, height as u16], [0; 4], depth, transparency);
        Self::of(format).storing(Rect::new(0, 0, width, height))
    }

    /// For a format that an importer has worked out.
    pub const fn of(format: ImageFormat) -> Self {
        Self { painter: image_painter(format.depth, format.transparency), format }
    }

    /// With pixels stored only for `part`. The rest is transparent.
    ///
    /// # Panics
    /// If it does not lie inside the picture.
    pub const fn storing(self, part: Rect) -> Self {
        let Rect { x, y, width, height } = part;
        let ImageFormat { size, anchor, depth, transparency, .. } = self.format;
        let inside = (x | y | width | height) >= 0
            && part.right() <= size[0] as i32
            && part.bottom() <= size[1] as i32;
        assert!(inside, "the stored part must lie inside the image");
        let stored = [x as u16, y as u16, width as u16, height as u16];
        Self::of(ImageFormat { anchor, ..ImageFormat::new(size, stored, depth, transparency) })
    }

    /// With the point that is placed at a sprite's position, counted between pixels: (8, 16) is the
    /// bottom middle of 16x16. With none, the position is the top left, however it is turned.
    ///
    /// # Panics
    /// If it is 32,768 pixels away or more.
    pub const fn anchored(self, anchor: Option<Point>) -> Self {
        let anchor = match anchor {
            Some(Point { x, y }) => {
                assert!((x.unsigned_abs() | y.unsigned_abs()) < 1 << 15, "the anchor is too far");
                [x as i16, y as i16]
            }
            None => ImageFormat::NO_ANCHOR,
        };
        Self::of(ImageFormat { anchor, ..self.format })
    }
}
