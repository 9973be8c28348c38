use super::{Color, Image, Orientation, Palette, Tint};
use crate::math::{Area, Point, Rect};

/// An image and the way to draw it. [`SpriteStyle`](super::SpriteStyle) makes one from an image.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// let sprite: Sprite = FLAG.flip_x(true).zoom(2);
/// assert_eq!(sprite.bounds((10, 20)), Rect::new(10, 20, 6, 6));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    pub(crate) image: &'static Image,
    pub(crate) look: Look<'a>,
}

/// The styles that every kind of sprite has.
#[derive(Clone, Copy, Debug)]
pub struct Look<'a> {
    pub(crate) colors: Colors<'a>,
    pub(crate) tint: Tint,
    pub(crate) orientation: Orientation,
    pub(crate) zoom: u8,
    pub(crate) opacity: u8,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Colors<'a> {
    Palette(&'static Palette),
    Borrowed(&'a [Color]),
}

impl Look<'_> {
    #[inline]
    pub(crate) fn plain(palette: &'static Palette) -> Self {
        let (colors, orientation) = (Colors::Palette(palette), Orientation::UPRIGHT);
        Self { colors, tint: Tint::NONE, orientation, zoom: 1, opacity: 255 }
    }
}

impl Sprite<'_> {
    /// The largest zoom.
    pub const MAX_ZOOM: i32 = 16;

    /// The rectangle round the pixels that the sprite shows when it is drawn at `position`.
    #[inline]
    pub fn bounds(&self, position: impl Into<Point>) -> Rect {
        self.extent().rect().moved(position)
    }

    /// The same, measured from the position.
    #[inline]
    pub(crate) fn extent(&self) -> Area {
        let (size, zoom) = (self.image.size(), i32::from(self.look.zoom));
        let mut part = self.look.orientation.place(self.image.stored(), size);
        if let Some(anchor) = self.image.anchor() {
            let anchor = self.look.orientation.place(Rect::at(anchor, (0, 0)), size);
            (part.x, part.y) = (part.x - anchor.x, part.y - anchor.y);
        }
        Area::of(Rect::new(part.x * zoom, part.y * zoom, part.width * zoom, part.height * zoom))
    }
}

impl From<&'static Image> for Sprite<'_> {
    #[inline]
    fn from(image: &'static Image) -> Self {
        Self { image, look: Look::plain(image.palette) }
    }
}

/// The frames of a sheet are references, so `&FRAMES[0]` and `FRAMES.iter()` give these.
impl From<&&'static Image> for Sprite<'_> {
    #[inline]
    fn from(image: &&'static Image) -> Self {
        Self::from(*image)
    }
}
