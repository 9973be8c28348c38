use super::{Color, Image, Orientation, Palette};
use crate::math::{Area, Point, Rect};

/// An image and the way to draw it. [`SpriteStyle`] makes one from an image.
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    pub(crate) image: &'static Image,
    pub(crate) colors: Colors<'a>,
    pub(crate) orientation: Orientation,
    pub(crate) zoom: u8,
    pub(crate) opacity: u8,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Colors<'a> {
    Palette(&'static Palette),
    Borrowed(&'a [Color]),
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
        let (size, zoom) = (self.image.size(), i32::from(self.zoom));
        let mut part = self.orientation.place(self.image.stored(), size);
        if let Some(anchor) = self.image.anchor() {
            let anchor = self.orientation.place(Rect::at(anchor, (0, 0)), size);
            (part.x, part.y) = (part.x - anchor.x, part.y - anchor.y);
        }
        Area::of(Rect::new(part.x * zoom, part.y * zoom, part.width * zoom, part.height * zoom))
    }
}

impl From<&'static Image> for Sprite<'_> {
    #[inline]
    fn from(image: &'static Image) -> Self {
        let colors = Colors::Palette(image.palette);
        Self { image, colors, orientation: Orientation::UPRIGHT, zoom: 1, opacity: 255 }
    }
}

/// The frames of a sheet are references, so `&FRAMES[0]` and `FRAMES.iter()` give these.
impl From<&&'static Image> for Sprite<'_> {
    #[inline]
    fn from(image: &&'static Image) -> Self {
        Self::from(*image)
    }
}

/// Flips, turns, zooms and recolours an image or a sprite. Flips and turns apply in the order
/// written.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// # fn draw(canvas: &mut Canvas, hero: &'static Image, facing_left: bool, at: Vec2) {
/// canvas.sprite(hero.flip_x(facing_left).zoom(2), at);
/// # }
/// ```
pub trait SpriteStyle<'a>: Into<Sprite<'a>> {
    /// Mirrored left to right, if `flip` is true.
    #[inline]
    fn flip_x(self, flip: bool) -> Sprite<'a> {
        self.orient(Orientation::new(flip, false, false))
    }

    /// Mirrored top to bottom, if `flip` is true.
    #[inline]
    fn flip_y(self, flip: bool) -> Sprite<'a> {
        self.orient(Orientation::new(false, flip, false))
    }

    /// Turned clockwise by this many quarters.
    #[inline]
    fn turn(self, quarters: i32) -> Sprite<'a> {
        self.orient(Orientation::turns(quarters))
    }

    /// Flipped and turned as `orientation` says.
    #[inline]
    fn orient(self, orientation: Orientation) -> Sprite<'a> {
        let sprite = self.into();
        Sprite { orientation: sprite.orientation.then(orientation), ..sprite }
    }

    /// Enlarged by a whole number, from 1 to [`Sprite::MAX_ZOOM`].
    #[inline]
    fn zoom(self, factor: i32) -> Sprite<'a> {
        Sprite { zoom: factor.clamp(1, Sprite::MAX_ZOOM) as u8, ..self.into() }
    }

    /// Translucent: 0 is invisible and 255 is opaque.
    #[inline]
    fn opacity(self, opacity: u8) -> Sprite<'a> {
        Sprite { opacity, ..self.into() }
    }

    /// In the colours of another palette. A 16-bit image has no indices, and keeps its colours.
    #[inline]
    fn palette(self, palette: &'static Palette) -> Sprite<'a> {
        Sprite { colors: Colors::Palette(palette), ..self.into() }
    }

    /// Like [`palette`](Self::palette), for colours that are worked out while the game runs.
    #[inline]
    fn colors(self, colors: &'a [Color]) -> Sprite<'a> {
        Sprite { colors: Colors::Borrowed(colors), ..self.into() }
    }
}

impl Image {
    /// The rectangle round the pixels that it shows when it is drawn at `position`.
    #[inline]
    pub fn bounds(&'static self, position: impl Into<Point>) -> Rect {
        Sprite::from(self).bounds(position)
    }
}

impl SpriteStyle<'_> for &'static Image {}

impl<'a> SpriteStyle<'a> for Sprite<'a> {}
