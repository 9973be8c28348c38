//! Turns an orientation into steps through an image.

use crate::graphics::Orientation;
use crate::math::{Point, Size};

/// The places in an image that a blit reads, in any unit: every orientation is just two steps.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    /// The place of the first pixel painted.
    pub first: i32,
    /// The step to the pixel that is painted to the right of another.
    pub across: i32,
    /// The step to the one painted below it.
    pub down: i32,
}

impl Walk {
    /// The place of the pixel so many steps across and down from the first.
    pub fn place(self, steps: Point) -> i32 {
        self.first + steps.x * self.across + steps.y * self.down
    }

    /// For an image of `size` whose columns and rows lie `pitch` apart, and of which `skip` is left
    /// out once it is turned.
    pub fn new(size: Size, pitch: Point, turn: Orientation, mut skip: Point) -> Self {
        let (across, down) =
            if turn.transposes() { (pitch.y, pitch.x) } else { (pitch.x, pitch.y) };
        let (size, mut walk) = (turn.size(size), Self { first: 0, across, down });
        if turn.flips_x() {
            (skip.x, walk.across) = (size.width - 1 - skip.x, -across);
        }
        if turn.flips_y() {
            (skip.y, walk.down) = (size.height - 1 - skip.y, -down);
        }
        Self { first: skip.x * across + skip.y * down, ..walk }
    }
}
