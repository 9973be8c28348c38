use super::bitmap::Pixels;
use super::rays::REACH;
use super::{Bitmap, EditedLayer, Image, TileLayer};
use crate::math::{Area, Rect};

/// What [`Canvas::plane`](crate::render::Canvas::plane) and
/// [`Canvas::ground`](crate::render::Canvas::ground) draw. An image, a [`Bitmap`] and a tile layer,
/// edited or not, each convert to one.
///
/// A layer lies where it does in its map, and a picture has its top left at the origin. What is over
/// 32,767 pixels from the origin is not shown.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// let flags = Surface::from(FLAG).repeated();
/// assert_draws(|canvas| canvas.plane(flags, Transform::IDENTITY.moved((1, 0))), "
///     RWRRWRRW
///     RWRRWRRW
///     .W..W..W
///     RWRRWRRW
/// ");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Surface<'a> {
    pub(crate) texture: Texture<'a>,
    pub(crate) repeats: bool,
}

impl Surface<'_> {
    /// With copies of itself all round, without end.
    #[must_use]
    pub fn repeated(self) -> Self {
        Self { repeats: true, ..self }
    }
}

/// Anything whose pixels can be read in any order.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Texture<'a> {
    Image(&'static Image),
    Bitmap(Pixels<'a>),
    Layer(EditedLayer<'a>),
}

impl Texture<'_> {
    /// The whole picture, or the box round a layer's cells.
    pub fn bounds(&self) -> Area {
        match self {
            Self::Image(image) => Area::of(image.size().into()),
            Self::Bitmap(pixels) => Area::of(pixels.size.into()),
            Self::Layer(cells) if Rect::from(cells.size()).is_empty() => Area::EMPTY,
            Self::Layer(cells) => Area::saturating(cells.bounds()).intersection(REACH),
        }
    }
}

impl From<&'static Image> for Surface<'_> {
    fn from(image: &'static Image) -> Self {
        Self { texture: Texture::Image(image), repeats: false }
    }
}

impl<'a, const W: usize, const H: usize> From<&'a Bitmap<W, H>> for Surface<'a> {
    fn from(bitmap: &'a Bitmap<W, H>) -> Self {
        Self { texture: Texture::Bitmap(bitmap.pixels()), repeats: false }
    }
}

impl<'a> From<EditedLayer<'a>> for Surface<'a> {
    fn from(cells: EditedLayer<'a>) -> Self {
        Self { texture: Texture::Layer(cells), repeats: false }
    }
}

impl From<&'static TileLayer> for Surface<'_> {
    fn from(layer: &'static TileLayer) -> Self {
        EditedLayer::from(layer).into()
    }
}
