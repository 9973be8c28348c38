use super::affine_sprite::Anchor;
use super::{AffineSprite, Color, Image, Orientation, Palette, Tint, Transform};
use crate::math::{Angle, Area, Fixed, Point, Rect, Vec2};

/// An image and the way to draw it. [`SpriteStyle`] makes one from an image.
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

/// Flips, turns, scales and recolours an image, a sprite or a [`Bitmap`](super::Bitmap). Flips and
/// turns apply in the order written.
///
/// The methods from [`rotate`](Self::rotate) on give an [`AffineSprite`], whose pixels take about
/// four times as long to paint.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// # fn draw(canvas: &mut Canvas, hero: &'static Image, facing_left: bool, at: Vec2) {
/// canvas.sprite(hero.flip_x(facing_left).zoom(2), at);
/// # }
/// ```
pub trait SpriteStyle<'a>: Into<AffineSprite<'a>> {
    /// A [`Sprite`] for an image or a sprite, and otherwise an [`AffineSprite`].
    type Styled;

    #[doc(hidden)]
    fn restyle(self, change: impl FnOnce(&mut Look<'a>)) -> Self::Styled;

    /// Mirrored left to right, if `flip` is true.
    #[inline]
    fn flip_x(self, flip: bool) -> Self::Styled {
        self.orient(Orientation::new(flip, false, false))
    }

    /// Mirrored top to bottom, if `flip` is true.
    #[inline]
    fn flip_y(self, flip: bool) -> Self::Styled {
        self.orient(Orientation::new(false, flip, false))
    }

    /// Turned clockwise by this many quarters.
    #[inline]
    fn turn(self, quarters: i32) -> Self::Styled {
        self.orient(Orientation::turns(quarters))
    }

    /// Flipped and turned as `orientation` says.
    #[inline]
    fn orient(self, orientation: Orientation) -> Self::Styled {
        self.restyle(|look| look.orientation = look.orientation.then(orientation))
    }

    /// Enlarged by a whole number, from 1 to [`Sprite::MAX_ZOOM`].
    #[inline]
    fn zoom(self, factor: i32) -> Self::Styled {
        self.restyle(|look| look.zoom = factor.clamp(1, Sprite::MAX_ZOOM) as u8)
    }

    /// Translucent: 0 is invisible and 255 is opaque.
    #[inline]
    fn opacity(self, opacity: u8) -> Self::Styled {
        self.restyle(|look| look.opacity = opacity)
    }

    /// In the colours of another palette. A 16-bit image has no indices, and keeps its colours.
    #[inline]
    fn palette(self, palette: &'static Palette) -> Self::Styled {
        self.restyle(|look| look.colors = Colors::Palette(palette))
    }

    /// Like [`palette`](Self::palette), for colours that are worked out while the game runs.
    #[inline]
    fn colors(self, colors: &'a [Color]) -> Self::Styled {
        self.restyle(|look| look.colors = Colors::Borrowed(colors))
    }

    /// Under a tint of its own, which comes before the canvas's.
    #[inline]
    fn tint(self, tint: Tint) -> Self::Styled {
        self.restyle(|look| look.tint = look.tint.then(tint))
    }

    /// All in one colour, as when it is hit. `None` leaves it as it is.
    #[inline]
    fn flash(self, color: impl Into<Option<Color>>) -> Self::Styled {
        self.tint(color.into().map_or(Tint::NONE, |color| Tint::fade(color, 255)))
    }

    /// Turned clockwise about its anchor, or about its middle if it has none.
    fn rotate(self, angle: Angle) -> AffineSprite<'a> {
        let sprite = self.into();
        AffineSprite { transform: sprite.transform.rotated(angle), ..sprite }
    }

    /// Enlarged or shrunk from its anchor, or from its top left if it has none.
    fn scale(self, factor: Fixed) -> AffineSprite<'a> {
        self.scale_xy(factor, factor)
    }

    /// Like [`scale`](Self::scale), with a factor for each direction: for squashing and stretching.
    fn scale_xy(self, x: Fixed, y: Fixed) -> AffineSprite<'a> {
        let sprite = self.into();
        let scale = Vec2::new(sprite.scale.x.saturating_mul(x), sprite.scale.y.saturating_mul(y));
        AffineSprite { scale, ..sprite }
    }

    /// Like [`rotate`](Self::rotate), for any transform, such as a shear.
    fn transform(self, transform: Transform) -> AffineSprite<'a> {
        let sprite = self.into();
        AffineSprite { transform: sprite.transform.then(transform), ..sprite }
    }

    /// Only the pixels in `part` of the whole picture. It does not keep an imported anchor.
    fn part(self, part: impl Into<Rect>) -> AffineSprite<'a> {
        let sprite = self.into();
        let part = Area::saturating(part.into()).intersection(sprite.texture.bounds());
        let anchor =
            if let Anchor::Imported(_) = sprite.anchor { Anchor::None } else { sprite.anchor };
        AffineSprite { part: if part.is_empty() { Area::EMPTY } else { part }, anchor, ..sprite }
    }

    /// With its anchor at this point of the whole picture, counted between pixels.
    fn anchored(self, anchor: impl Into<Point>) -> AffineSprite<'a> {
        AffineSprite { anchor: Anchor::Chosen(anchor.into()), ..self.into() }
    }

    /// With its anchor in its middle.
    fn centered(self) -> AffineSprite<'a> {
        AffineSprite { anchor: Anchor::Center, ..self.into() }
    }
}

impl Image {
    /// The rectangle round the pixels that it shows when it is drawn at `position`.
    #[inline]
    pub fn bounds(&'static self, position: impl Into<Point>) -> Rect {
        Sprite::from(self).bounds(position)
    }
}

impl<'a> SpriteStyle<'a> for &'static Image {
    type Styled = Sprite<'a>;

    #[inline]
    fn restyle(self, change: impl FnOnce(&mut Look<'a>)) -> Sprite<'a> {
        Sprite::from(self).restyle(change)
    }
}

impl<'a> SpriteStyle<'a> for Sprite<'a> {
    type Styled = Self;

    #[inline]
    fn restyle(mut self, change: impl FnOnce(&mut Look<'a>)) -> Self {
        change(&mut self.look);
        self
    }
}
