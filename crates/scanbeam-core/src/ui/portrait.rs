//! The picture beside a dialogue's text.

use super::Anchor;
use crate::graphics::Image;
use crate::math::Rect;
use crate::render::Canvas;

#[derive(Clone, Copy, Debug)]
pub(super) struct Portrait {
    pub image: &'static Image,
    pub code: &'static Code,
}

/// Pointers, so that a game with no portraits links none of this.
#[derive(Debug)]
pub(super) struct Code {
    pub make_room: fn(&Image, &mut Rect, i32),
    pub draw: fn(&'static Image, &mut Canvas, &Rect),
}

/// Between the picture and the text.
const GAP: i32 = 5;

impl Portrait {
    pub fn new(image: &'static Image) -> Self {
        Self { image, code: &Code { make_room, draw } }
    }
}

/// Takes the picture's width off the left of the text's area, and raises that to the picture's
/// height, up to `top`.
fn make_room(image: &Image, text: &mut Rect, top: i32) {
    let left = text.x + width(image, text) + GAP;
    let top = (text.bottom() - image.size().height).max(top).min(text.y);
    *text = Rect::from_edges(left, top, text.right(), text.bottom());
}

fn draw(image: &'static Image, canvas: &mut Canvas, inside: &Rect) {
    let window = Rect { width: width(image, inside), ..*inside };
    let at = Anchor::Center.place(image.size(), window).top_left();
    canvas.clipped(window, |canvas| canvas.sprite(image, at + image.anchor().unwrap_or_default()));
}

/// The text keeps two thirds of the box.
fn width(image: &Image, inside: &Rect) -> i32 {
    image.size().width.min(inside.width / 3)
}
