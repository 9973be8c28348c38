use super::{Button, Input};
use crate::math::Point;

/// Turns the D-pad into steps for a cursor, as a keyboard repeats a key. A press is one step. If it
/// is held, another follows after 20 ticks, and then one every 5. Menus and lists move in this way.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let (mut input, mut repeat) = (Input::default(), DpadRepeat::default());
/// let mut cursor = Point::ZERO;
/// for _ in 0..26 {
///     input.update(Button::Right.into());
///     cursor += repeat.update(&input);
/// }
/// assert_eq!(cursor, Point::new(3, 0));
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct DpadRepeat {
    /// The ticks to the next step. It stays 0 for a direction that was held before the first update.
    wait: u8,
}

impl DpadRepeat {
    const DELAY: u8 = 20;
    const INTERVAL: u8 = 5;

    /// Lets a tick pass, and gives its step: -1, 0 or 1 on each axis.
    pub fn update(&mut self, input: &Input) -> Point {
        let axis = |less, more| i32::from(input.pressed(more)) - i32::from(input.pressed(less));
        let pressed = Point::new(axis(Button::Left, Button::Right), axis(Button::Up, Button::Down));
        let (wait, step) = match self.wait {
            _ if pressed != Point::ZERO => (Self::DELAY, pressed),
            _ if input.dpad() == Point::ZERO => (0, Point::ZERO),
            1 => (Self::INTERVAL, input.dpad()),
            wait => (wait.saturating_sub(1), Point::ZERO),
        };
        self.wait = wait;
        step
    }
}
