use super::{Color, Image, TileLayer, Tint};
use crate::math::{Fixed, Point, Rect, Vec2, saturate};

/// How a layer is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LayerStyle {
    /// Whether [`Canvas::map`](crate::render::Canvas::map) draws it.
    pub visible: bool,
    /// From 0, invisible, to 255, opaque.
    pub opacity: u8,
    /// Applied before the canvas's own tint.
    pub tint: Tint,
    /// How far the layer scrolls when the camera moves by one pixel.
    pub parallax: Vec2,
    /// When the middle of the screen shows this point, parallax moves nothing, as in Tiled.
    pub parallax_origin: Point,
}

impl LayerStyle {
    /// Visible, opaque, untinted, and scrolling with the camera.
    pub const PLAIN: Self = Self {
        visible: true,
        opacity: 255,
        tint: Tint::NONE,
        parallax: Vec2::pixels(1, 1),
        parallax_origin: Point::ZERO,
    };

    /// How far parallax moves the layer when the middle of the screen shows `center`.
    #[inline]
    pub(crate) fn shift(&self, center: Point) -> Point {
        if self.parallax == Self::PLAIN.parallax {
            return Point::ZERO;
        }
        let away = center - self.parallax_origin;
        let scrolled = |pixels: i32, factor: Fixed| {
            saturate((i64::from(pixels) * i64::from(factor.to_bits()) + 0x8000) >> 16)
        };
        away - Point::new(scrolled(away.x, self.parallax.x), scrolled(away.y, self.parallax.y))
    }
}

/// A layer that is one picture, such as a sky.
#[derive(Clone, Copy, Debug)]
pub struct ImageLayer {
    /// The picture.
    pub image: &'static Image,
    /// Where its top left lies in the world.
    pub at: Point,
    /// Whether it repeats without end from side to side.
    pub repeat_x: bool,
    /// Whether it repeats without end from top to bottom.
    pub repeat_y: bool,
    /// Parallax, opacity and tint.
    pub style: LayerStyle,
}

/// One layer of a [`Map`].
#[derive(Clone, Copy, Debug)]
pub enum MapLayer {
    /// A grid of tiles.
    Tiles(&'static TileLayer),
    /// One picture.
    Image(&'static ImageLayer),
}

/// A whole level in flash. The `map!` macro makes one from a Tiled file.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// let level: &Map = &MAP;
/// let camera = Camera::new().with_bounds(level.bounds);
/// assert_draws(|canvas| {
///     canvas.camera(&camera);
///     canvas.map(level);
/// }, "
///     WWGG
///     WWGG
///     GGBB
/// ");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Map {
    /// The part of the world that it covers: the bounds to give a camera.
    pub bounds: Rect,
    /// The colour behind the layers, if it has one.
    pub background: Option<Color>,
    /// The layers from back to front.
    pub layers: &'static [MapLayer],
}
