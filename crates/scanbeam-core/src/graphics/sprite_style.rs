use super::affine_sprite::Anchor;
use super::sprite::{Colors, Look};
use super::{AffineSprite, Bitmap, Color, Image, Orientation, Palette, Sprite, Tint, Transform};
use crate::math::{Angle, Area, Fixed, Point, Rect, Vec2};

/// Flips, turns, scales and recolours an image, a sprite or a [`Bitmap`](super::Bitmap). Flips and
/// turns apply in the order written.
///
/// The methods from [`rotate`](Self::rotate) on give an [`AffineSprite`], whose pixels take about
/// four times as long to paint. [`Canvas`](crate::render::Canvas) explains the examples' pictures.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// // The prelude brings in `SpriteStyle`, so these methods work on any image.
/// assert_draws(|canvas| {
///     canvas.sprite(FLAG, (0, 0));
///     canvas.sprite(FLAG.flip_x(true).flash(Color::YELLOW), (4, 0));
/// }, "
///     WRR.YYY
///     WRR.YYY
///     W.....Y
/// ");
/// ```
pub trait SpriteStyle<'a>: Into<AffineSprite<'a>> {
    /// A [`Sprite`] for an image or a sprite, and otherwise an [`AffineSprite`].
    type Styled;

    #[doc(hidden)]
    fn restyle(self, change: impl FnOnce(&mut Look<'a>)) -> Self::Styled;

    /// Mirrored left to right, if `flip` is true.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.sprite(FLAG.flip_x(true), (0, 0)), "
    ///     RRW
    ///     RRW
    ///     ..W
    /// ");
    /// ```
    #[inline]
    fn flip_x(self, flip: bool) -> Self::Styled {
        self.orient(Orientation::new(flip, false, false))
    }

    /// Mirrored top to bottom, if `flip` is true.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.sprite(FLAG.flip_y(true), (0, 0)), "
    ///     W..
    ///     WRR
    ///     WRR
    /// ");
    /// ```
    #[inline]
    fn flip_y(self, flip: bool) -> Self::Styled {
        self.orient(Orientation::new(false, flip, false))
    }

    /// Turned clockwise by this many quarters.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.sprite(FLAG.turn(1), (0, 0)), "
    ///     WWW
    ///     .RR
    ///     .RR
    /// ");
    /// ```
    #[inline]
    fn turn(self, quarters: i32) -> Self::Styled {
        self.orient(Orientation::turns(quarters))
    }

    /// Flipped and turned as `orientation` says.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, graphics::Orientation, prelude::*};
    /// assert_draws(|canvas| canvas.sprite(FLAG.orient(Orientation::turns(2)), (0, 0)), "
    ///     ..W
    ///     RRW
    ///     RRW
    /// ");
    /// ```
    #[inline]
    fn orient(self, orientation: Orientation) -> Self::Styled {
        self.restyle(|look| look.orientation = look.orientation.then(orientation))
    }

    /// Enlarged by a whole number, from 1 to [`Sprite::MAX_ZOOM`].
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.sprite(FLAG.zoom(2), (0, 0)), "
    ///     WWRRRR
    ///     WWRRRR
    ///     WWRRRR
    ///     WWRRRR
    ///     WW....
    ///     WW....
    /// ");
    /// ```
    #[inline]
    fn zoom(self, factor: i32) -> Self::Styled {
        self.restyle(|look| look.zoom = factor.clamp(1, Sprite::MAX_ZOOM) as u8)
    }

    /// Translucent: 0 is invisible and 255 is opaque.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.sprite(FLAG.opacity(128), (0, 0)), "
    ///     wrr
    ///     wrr
    ///     w..
    /// ");
    /// ```
    #[inline]
    fn opacity(self, opacity: u8) -> Self::Styled {
        self.restyle(|look| look.opacity = opacity)
    }

    /// In the colours of another palette. A 16-bit image has no palette, and keeps its colours.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, graphics::recolor, prelude::*};
    /// static RIVAL: Palette = Palette::new(&recolor(COLORS, &[(Color::RED, Color::BLUE)]));
    /// assert_draws(|canvas| canvas.sprite(FLAG.palette(&RIVAL), (0, 0)), "
    ///     WBB
    ///     WBB
    ///     W..
    /// ");
    /// ```
    #[inline]
    fn palette(self, palette: &'static Palette) -> Self::Styled {
        self.restyle(|look| look.colors = Colors::Palette(palette))
    }

    /// Like [`palette`](Self::palette), for colours that are worked out while the game runs.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let team = Color::GREEN;
    /// let colors = COLORS.map(|color| if color == Color::RED { team } else { color });
    /// assert_draws(|canvas| canvas.sprite(FLAG.colors(&colors), (0, 0)), "
    ///     WGG
    ///     WGG
    ///     W..
    /// ");
    /// ```
    #[inline]
    fn colors(self, colors: &'a [Color]) -> Self::Styled {
        self.restyle(|look| look.colors = Colors::Borrowed(colors))
    }

    /// With a tint of its own. The canvas's tint then applies on top of that.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.sprite(FLAG.tint(Tint::multiply(Color::YELLOW)), (0, 0)), "
    ///     YRR
    ///     YRR
    ///     Y..
    /// ");
    /// ```
    #[inline]
    fn tint(self, tint: Tint) -> Self::Styled {
        self.restyle(|look| look.tint = look.tint.then(tint))
    }

    /// All in one colour, as when it is hit. `None` leaves it as it is.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let is_hit = true;
    /// assert_draws(|canvas| canvas.sprite(FLAG.flash(is_hit.then_some(Color::WHITE)), (0, 0)), "
    ///     WWW
    ///     WWW
    ///     W..
    /// ");
    /// ```
    #[inline]
    fn flash(self, color: impl Into<Option<Color>>) -> Self::Styled {
        self.tint(color.into().map_or(Tint::NONE, |color| Tint::fade(color, 255)))
    }

    /// Turned clockwise about its anchor, or about its middle if it has none.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.sprite(FLAG.rotate(Angle::degrees(-90)), (0, 0)), "
    ///     RR.
    ///     RR.
    ///     WWW
    /// ");
    /// ```
    fn rotate(self, angle: Angle) -> AffineSprite<'a> {
        let sprite = self.into();
        AffineSprite { transform: sprite.transform.rotated(angle), ..sprite }
    }

    /// Enlarged or shrunk from its anchor, or from its top left if it has none.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.sprite(FLAG.scale(fx!(1.7)), (0, 0)), "
    ///     WWRRR
    ///     WWRRR
    ///     WWRRR
    ///     WW...
    ///     WW...
    /// ");
    /// ```
    fn scale(self, factor: Fixed) -> AffineSprite<'a> {
        self.scale_xy(factor, factor)
    }

    /// Like [`scale`](Self::scale), with a factor for each direction: for squashing and stretching.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.sprite(FLAG.scale_xy(fx!(2), fx!(1)), (0, 0)), "
    ///     WWRRRR
    ///     WWRRRR
    ///     WW....
    /// ");
    /// ```
    fn scale_xy(self, x: Fixed, y: Fixed) -> AffineSprite<'a> {
        let sprite = self.into();
        let scale = Vec2::new(sprite.scale.x.saturating_mul(x), sprite.scale.y.saturating_mul(y));
        AffineSprite { scale, ..sprite }
    }

    /// Like [`rotate`](Self::rotate), for any transform, such as a shear.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// // Each step down also goes one to the left.
    /// let lean = Transform::axes(Vec2::pixels(1, 0), Vec2::pixels(-1, 1));
    /// assert_draws(|canvas| canvas.sprite(FLAG.transform(lean), (1, 0)), "
    ///     ..WRR
    ///     .WRR.
    ///     W....
    /// ");
    /// ```
    fn transform(self, transform: Transform) -> AffineSprite<'a> {
        let sprite = self.into();
        AffineSprite { transform: sprite.transform.then(transform), ..sprite }
    }

    /// Only the pixels in `part` of the whole picture. The imported anchor no longer applies, so it is
    /// placed by the top left of the part.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.sprite(FLAG.part((0, 1, 2, 2)), (0, 0)), "
    ///     WR.
    ///     W..
    ///     ...
    /// ");
    /// ```
    fn part(self, part: impl Into<Rect>) -> AffineSprite<'a> {
        let sprite = self.into();
        let part = Area::saturating(part.into()).intersection(sprite.texture.bounds());
        let anchor =
            if let Anchor::Imported(_) = sprite.anchor { Anchor::None } else { sprite.anchor };
        AffineSprite { part: if part.is_empty() { Area::EMPTY } else { part }, anchor, ..sprite }
    }

    /// With its anchor at this point of the whole picture. Points lie on the lines between pixels, so
    /// (0, 3) is the bottom left corner of a picture that is three pixels high.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.sprite(FLAG.anchored((0, 3)), (1, 4)), "
    ///     ....
    ///     .WRR
    ///     .WRR
    ///     .W..
    /// ");
    /// ```
    fn anchored(self, anchor: impl Into<Point>) -> AffineSprite<'a> {
        AffineSprite { anchor: Anchor::Chosen(anchor.into()), ..self.into() }
    }

    /// With its anchor in its middle.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.sprite(FLAG.zoom(2).centered(), canvas.size().center()), "
    ///     .WWRRRR.
    ///     .WWRRRR.
    ///     .WWRRRR.
    ///     .WWRRRR.
    ///     .WW.....
    ///     .WW.....
    /// ");
    /// ```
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

impl<'a> SpriteStyle<'a> for AffineSprite<'a> {
    type Styled = Self;

    fn restyle(mut self, change: impl FnOnce(&mut Look<'a>)) -> Self {
        change(&mut self.look);
        self
    }
}

impl<'a, const W: usize, const H: usize> SpriteStyle<'a> for &'a Bitmap<W, H> {
    type Styled = AffineSprite<'a>;

    fn restyle(self, change: impl FnOnce(&mut Look<'a>)) -> Self::Styled {
        AffineSprite::from(self).restyle(change)
    }
}
