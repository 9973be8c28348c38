use super::{Button, Buttons};
use crate::fx;
use crate::math::{Fixed, Point, Vec2};

/// The buttons on this tick.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut input = Input::default();
/// input.advance(Button::A.into());
/// assert!(input.pressed(Button::A));
/// input.advance(Button::A.into());
/// assert!(input.held(Button::A) && !input.pressed(Button::A));
/// input.advance(Button::B.into());
/// assert!(input.released(Button::A));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    now: Buttons,
    before: Buttons,
}

impl Input {
    /// Moves on to a tick on which `held` are down. The host calls this.
    pub fn advance(&mut self, held: Buttons) {
        self.before = self.now;
        self.now = held;
    }

    /// Whether `button` is down.
    #[inline]
    pub fn held(&self, button: Button) -> bool {
        self.now.contains(button)
    }

    /// Whether `button` went down on this tick.
    #[inline]
    pub fn pressed(&self, button: Button) -> bool {
        self.held(button) && !self.before.contains(button)
    }

    /// Whether `button` came up on this tick.
    #[inline]
    pub fn released(&self, button: Button) -> bool {
        !self.held(button) && self.before.contains(button)
    }

    /// The D-pad as -1, 0 or 1 on each axis.
    pub fn dpad(&self) -> Point {
        let axis = |less, more| i32::from(self.held(more)) - i32::from(self.held(less));
        Point::new(axis(Button::Left, Button::Right), axis(Button::Up, Button::Down))
    }

    /// The D-pad as a vector of length 1 or 0, so that diagonals are no faster.
    pub fn direction(&self) -> Vec2 {
        let Point { x, y } = self.dpad();
        let step =
            if x != 0 && y != 0 { fx!(core::f64::consts::FRAC_1_SQRT_2) } else { Fixed::ONE };
        Vec2::new(step * x, step * y)
    }
}
