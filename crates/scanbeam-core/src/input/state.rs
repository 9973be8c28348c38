use super::{Button, Buttons};
use crate::fx;
use crate::math::{Fixed, Point, Vec2};

/// The buttons on this tick.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut input = Input::default();
/// input.update(Button::A.into());
/// assert!(input.pressed(Button::A));
/// input.update(Button::A.into());
/// assert!(input.held(Button::A) && !input.pressed(Button::A));
/// input.update(Button::B.into());
/// assert!(input.released(Button::A));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    now: Buttons,
    before: Buttons,
    /// Down, but [used up](Self::consume).
    used: Buttons,
}

impl Input {
    /// Moves on to a tick on which `held` are down. The host calls this.
    pub fn update(&mut self, held: Buttons) {
        self.before = self.now;
        self.used = self.used & held;
        self.now = held.without(self.used);
    }

    /// Uses up a press: until `button` is let go and pressed again, it reads as if it were up.
    /// Menus and dialogue do this with the presses that they act on.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// let mut input = Input::default();
    /// input.update(Button::A.into());
    /// input.consume(Button::A);
    /// assert!(!input.pressed(Button::A) && !input.held(Button::A));
    /// ```
    pub fn consume(&mut self, button: Button) {
        let button = Buttons::from(button);
        self.used = self.used | button & self.now;
        (self.now, self.before) = (self.now.without(button), self.before.without(button));
    }

    /// Uses up the D-pad's presses. The directions stay held, so that they repeat.
    pub(crate) fn consume_steps(&mut self) {
        let dpad =
            Buttons::from(Button::Up).with(Button::Down).with(Button::Left).with(Button::Right);
        self.before = self.before | dpad & self.now;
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
