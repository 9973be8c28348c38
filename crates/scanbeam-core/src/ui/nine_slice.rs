use crate::graphics::Image;
use crate::math::Rect;
use crate::render::Canvas;

/// A picture that makes a frame of any size, for a [`Theme`](super::Theme). Its corners keep their
/// size, its edges stretch one way, and its centre stretches both ways.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// static BRASS: NineSlice = NineSlice::new(FRAME, Rect::new(1, 1, 1, 1));
/// static THEME: Theme = Theme { panel_frame: Some(&BRASS), ..Theme::DEFAULT };
/// assert_draws(|canvas| THEME.panel(canvas, (0, 0, 7, 4)), "
///     YWWWWWY
///     WBBBBBW
///     WBBBBBW
///     YWWWWWY
/// ");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct NineSlice {
    image: &'static Image,
    center: Rect,
    pub(super) padding: i32,
    /// A pointer, so that a game with no frames does not link the code that stretches pictures.
    painter: fn(&Self, &mut Canvas, Rect),
}

impl NineSlice {
    /// `center` is the part of `image` that stretches both ways.
    ///
    /// # Panics
    /// If it is empty, or not inside the image. In a constant, that fails the build.
    pub const fn new(image: &'static Image, center: Rect) -> Self {
        let size = image.size();
        let edges =
            [center.x, center.y, size.width - center.right(), size.height - center.bottom()];
        let (mut widest, mut index) = (0, 0);
        while index < edges.len() {
            assert!(
                edges[index] >= 0 && !center.is_empty(),
                "the centre of a nine-slice is an x, y, width and height inside its picture"
            );
            widest = if edges[index] > widest { edges[index] } else { widest };
            index += 1;
        }
        let painter = |frame: &Self, canvas: &mut Canvas, rect: Rect| {
            canvas.nine_slice(frame.image, frame.center, rect);
        };
        Self { image, center, padding: widest + 2, painter }
    }

    /// With this many pixels from the outside of a panel to what is on it. Without this, there are
    /// two more than the widest edge has.
    #[must_use]
    pub const fn padding(self, pixels: u8) -> Self {
        Self { padding: pixels as i32, ..self }
    }

    /// Fills `rect` with it.
    pub fn draw(&self, canvas: &mut Canvas, rect: impl Into<Rect>) {
        (self.painter)(self, canvas, rect.into());
    }
}
