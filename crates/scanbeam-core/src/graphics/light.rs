use super::Color;
use crate::math::{Area, Point, Rect};

/// A round light, for [`Canvas::lights`](crate::render::Canvas::lights).
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut scene = Bitmap::<32, 32>::new(Color::WHITE);
/// scene.draw(|canvas| canvas.lights(Color::BLACK, [Light::soft((16, 16), 12, Color::RED)]));
/// let red = |x| scene.get((x, 16)).unwrap().to_rgb()[0];
/// assert!(red(16) > red(22) && red(22) > 0 && red(30) == 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Light {
    pub(crate) center: Point,
    pub(crate) radius: i32,
    pub(crate) color: Color,
    pub(crate) is_soft: bool,
}

impl Light {
    /// The largest radius.
    pub const MAX_RADIUS: i32 = 4096;

    /// A light of `color` at its centre, which fades to nothing at `radius`.
    pub fn soft(center: impl Into<Point>, radius: i32, color: Color) -> Self {
        let radius = radius.clamp(0, Self::MAX_RADIUS);
        Self { center: center.into(), radius, color, is_soft: true }
    }

    /// A disc of even light.
    pub fn hard(center: impl Into<Point>, radius: i32, color: Color) -> Self {
        Self { is_soft: false, ..Self::soft(center, radius, color) }
    }

    /// A box round the pixels that it reaches.
    pub(crate) fn area(&self) -> Area {
        Area::saturating(Rect::at(self.center, (0, 0)).grown(self.radius + 1))
    }
}

/// How [`Canvas::blended`](crate::render::Canvas::blended) combines colours with those under them.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// assert_draws(|canvas| {
///     canvas.clear(Color::YELLOW);
///     canvas.blended(BlendMode::Add, |canvas| canvas.pixel((0, 0), Color::BLUE));
///     canvas.blended(BlendMode::Multiply, |canvas| canvas.pixel((2, 0), Color::CYAN));
/// }, "WYG");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlendMode {
    /// Brightens: for fire, sparks and glows. Black changes nothing.
    Add,
    /// Darkens: for shadows and stained glass. White changes nothing.
    Multiply,
}
