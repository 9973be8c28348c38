use super::rays::{Placement, REACH};
use super::sprite::Look;
use super::surface::Texture;
use super::{Bitmap, Orientation, Palette, Sprite, Transform};
use crate::math::{Area, Fixed, Point, Rect, Vec2};

/// A sprite at any angle and scale, a part of an image, or a [`Bitmap`].
/// [`SpriteStyle`](super::SpriteStyle) makes one, and `into` makes one of a plain sprite.
///
/// Whatever order they are written in, the part is taken first, then flipped, turned by quarters and
/// zoomed, then scaled, and last rotated or transformed.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// let sprite: AffineSprite = FLAG.scale_xy(fx!(2), fx!(1)).rotate(Angle::degrees(180));
/// assert_eq!(sprite.bounds((0, 0)), Rect::new(0, 0, 6, 3));
/// assert_draws(|canvas| canvas.sprite(sprite, (0, 0)), "
///     ....WW
///     RRRRWW
///     RRRRWW
/// ");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct AffineSprite<'a> {
    pub(crate) texture: Texture<'a>,
    pub(crate) look: Look<'a>,
    /// Inside the picture.
    pub(crate) part: Area,
    pub(crate) anchor: Anchor,
    pub(crate) scale: Vec2,
    pub(crate) transform: Transform,
}

/// The point of a sprite that is put at its position.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Anchor {
    /// The top left, until it is rotated about its middle.
    None,
    /// Of the whole image, and so not of a part.
    Imported(Point),
    Chosen(Point),
    Center,
    BottomCenter,
}

impl<'a> AffineSprite<'a> {
    /// The rectangle round the pixels that the sprite may show when it is drawn at `position`.
    pub fn bounds(&self, position: impl Into<Point>) -> Rect {
        let Area { left, top, right, bottom } =
            self.placement(position.into()).covers(self.stored());
        Rect::from_edges(left, top, right, bottom)
    }

    /// The part of the picture that has pixels to show.
    pub(crate) fn stored(&self) -> Area {
        match self.texture {
            Texture::Image(image) => self.part.intersection(Area::of(image.stored())),
            _ => self.part,
        }
    }

    pub(crate) fn placement(&self, position: Point) -> Placement {
        let Look { orientation, zoom, .. } = self.look;
        let [x, y] =
            [self.scale.x, self.scale.y].map(|scale| scale.saturating_mul(i32::from(zoom)));
        let transform = oriented(orientation, x, y).then(self.transform);
        let Area { left, top, right, bottom } = self.part;
        let pivot = match self.anchor {
            Anchor::Imported(at) | Anchor::Chosen(at) => {
                Point::new(at.x.clamp(REACH.left, REACH.right), at.y.clamp(REACH.top, REACH.bottom))
                    * 2
            }
            Anchor::None | Anchor::Center => Point::new(left + right, top + bottom),
            Anchor::BottomCenter => Point::new(left + right, 2 * bottom),
        };
        let placement = Placement::new(transform, pivot, position);
        let Anchor::None = self.anchor else { return placement };
        let size = orientation.size(self.part.rect().size());
        let half = |scale: Fixed, side: i32| i64::from(scale.to_bits()).abs() * i64::from(side) / 2;
        placement.moved([half(x, size.width), half(y, size.height)])
    }

    fn new(texture: Texture<'a>, look: Look<'a>, anchor: Anchor) -> Self {
        let (scale, transform) = (Vec2::pixels(1, 1), Transform::IDENTITY);
        Self { texture, look, part: texture.bounds(), anchor, scale, transform }
    }
}

/// Flips and turns, and then scales by `x` and `y`.
fn oriented(orientation: Orientation, x: Fixed, y: Fixed) -> Transform {
    let signed = |scale: Fixed, flips| scale.saturating_mul(if flips { -1 } else { 1 });
    let right = Vec2::new(signed(x, orientation.flips_x()), Fixed::ZERO);
    let down = Vec2::new(Fixed::ZERO, signed(y, orientation.flips_y()));
    if orientation.transposes() {
        Transform::axes(down, right)
    } else {
        Transform::axes(right, down)
    }
}

impl<'a, T: Into<Sprite<'a>>> From<T> for AffineSprite<'a> {
    fn from(sprite: T) -> Self {
        let Sprite { image, look } = sprite.into();
        Self::new(
            Texture::Image(image),
            look,
            image.anchor().map_or(Anchor::None, Anchor::Imported),
        )
    }
}

impl<'a, const W: usize, const H: usize> From<&'a Bitmap<W, H>> for AffineSprite<'a> {
    fn from(bitmap: &'a Bitmap<W, H>) -> Self {
        Self::new(Texture::Bitmap(bitmap.pixels()), Look::plain(&Palette::EMPTY), Anchor::None)
    }
}
