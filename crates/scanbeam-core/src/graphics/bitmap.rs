use bytemuck::{cast_slice, cast_slice_mut};

use super::paint::Encoding;
use super::{Color, Image};
use crate::math::{Point, Size};

/// A picture in RAM that the game changes: a minimap, a field of sand, a trail. It takes two bytes a
/// pixel, and `W` or `H` must be even.
///
/// Draw it as a [sprite](super::SpriteStyle) or a [`Surface`](super::Surface). Only the parts of the
/// screen whose pixels changed are sent.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// let mut map = Bitmap::<4, 2>::new(Color::BLUE);
/// map.draw(|canvas| canvas.line((0, 1), (3, 1), Color::GREEN));
/// map.set((2, 0), Color::RED);
/// assert_eq!((map.get((2, 0)), map.get((4, 0))), (Some(Color::RED), None));
/// assert_draws(|canvas| canvas.sprite(map.zoom(2), (0, 0)), "
///     BBBBRRBB
///     BBBBRRBB
///     GGGGGGGG
///     GGGGGGGG
/// ");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(C, align(4))]
pub struct Bitmap<const W: usize, const H: usize> {
    /// First, so that they are aligned as the words that painters write.
    rows: [[u16; W]; H],
    transparent: Option<Color>,
}

/// A bitmap of any size, borrowed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pixels<'a> {
    /// Row after row, in [`Pixels::ENCODING`].
    pub words: &'a [u32],
    pub size: Size,
    pub transparent: Option<Color>,
}

impl Pixels<'_> {
    /// One that bands have, so that a bitmap can be painted as a band is.
    pub const ENCODING: Encoding = Encoding::BigEndian;
}

impl<const W: usize, const H: usize> Bitmap<W, H> {
    /// The width and height.
    pub const SIZE: Size = Size::new(W as i32, H as i32);

    /// A picture all of one colour.
    pub const fn new(color: Color) -> Self {
        const {
            let longest = Image::MAX_SIDE as usize;
            assert!(W * H > 0 && W <= longest && H <= longest, "a bitmap's sides are 1 to 4096");
            assert!((W * H).is_multiple_of(2), "a bitmap's width or height must be even");
        }
        Self { rows: [[Pixels::ENCODING.encode(color); W]; H], transparent: None }
    }

    /// Pixels of this colour do not show when the bitmap is drawn.
    #[must_use]
    pub const fn transparent(mut self, color: Color) -> Self {
        self.transparent = Some(color);
        self
    }

    /// The colour of a pixel, unless it is outside.
    #[inline]
    pub fn get(&self, at: impl Into<Point>) -> Option<Color> {
        let Point { x, y } = at.into();
        Some(Pixels::ENCODING.decode(*self.rows.get(y as usize)?.get(x as usize)?))
    }

    /// Colours a pixel. As with all drawing, what is outside is clipped.
    #[inline]
    pub fn set(&mut self, at: impl Into<Point>, color: Color) {
        let Point { x, y } = at.into();
        if let Some(pixel) = self.rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
            *pixel = Pixels::ENCODING.encode(color);
        }
    }

    /// Exchanges the colours of two pixels, if both are inside.
    #[inline]
    pub fn swap(&mut self, a: impl Into<Point>, b: impl Into<Point>) {
        let (a, b) = (a.into(), b.into());
        if let (Some(at_a), Some(at_b)) = (self.get(a), self.get(b)) {
            self.set(a, at_b);
            self.set(b, at_a);
        }
    }

    /// Colours every pixel.
    pub fn fill(&mut self, color: Color) {
        self.rows.as_flattened_mut().fill(Pixels::ENCODING.encode(color));
    }

    pub(crate) fn pixels(&self) -> Pixels<'_> {
        let words = cast_slice(self.rows.as_flattened());
        Pixels { words, size: Self::SIZE, transparent: self.transparent }
    }

    pub(crate) fn words_mut(&mut self) -> &mut [u32] {
        cast_slice_mut(self.rows.as_flattened_mut())
    }
}

impl<const W: usize, const H: usize> Default for Bitmap<W, H> {
    /// Black.
    fn default() -> Self {
        Self::new(Color::BLACK)
    }
}
