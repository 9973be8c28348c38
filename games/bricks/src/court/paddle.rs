use scanbeam::prelude::*;

use crate::layout::Layout;

/// The most that the art allows.
const WIDEST: i32 = 80;

#[derive(Clone, Copy, Default)]
pub struct Paddle {
    /// Its middle.
    pub x: Fixed,
    pub velocity: Fixed,
    half_width: i32,
    /// The pixels that it is drawn lower, after a hit.
    pub dip: i32,
}

impl Paddle {
    pub fn new(layout: &Layout) -> Self {
        let half_width = layout.paddle.width / 2;
        Self { x: layout.paddle.center().x.into(), half_width, ..Self::default() }
    }

    pub fn rect(&self, layout: &Layout) -> Rect {
        Rect { x: self.x.round() - self.half_width, width: 2 * self.half_width, ..layout.paddle }
    }

    /// Follows the finger or the D-pad. It gathers speed over a few ticks, so a tap moves it a little.
    pub fn steer(&mut self, direction: i32, finger: Option<Point>, is_wide: bool, layout: &Layout) {
        let top_speed = Fixed::ratio(layout.field.width, 46);
        self.velocity = match finger {
            Some(at) => ((Fixed::new(at.x) - self.x) / 2).clamp(-top_speed * 2, top_speed * 2),
            None if direction == self.velocity.signum() => {
                self.velocity.approach(top_speed * direction, top_speed / 7)
            }
            None => top_speed / 4 * direction,
        };
        let width =
            if is_wide { (layout.paddle.width * 8 / 5).min(WIDEST) } else { layout.paddle.width };
        self.half_width += (width / 2 - self.half_width).signum();
        let (left, right) =
            (layout.field.x + self.half_width, layout.field.right() - self.half_width);
        self.x = (self.x + self.velocity).min(right.into()).max(left.into());
        self.dip = (self.dip - 1).max(0);
    }
}
