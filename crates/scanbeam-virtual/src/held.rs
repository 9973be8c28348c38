use scanbeam_core::audio::Speaker;
use scanbeam_core::game::{Console, Game};
use scanbeam_core::input::{Button, Buttons};
use scanbeam_core::math::Point;

/// All that a player does on one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held {
    /// The buttons that are down.
    pub buttons: Buttons,
    /// The logical pixel that is touched.
    pub finger: Option<Point>,
}

impl Held {
    /// Runs one tick of `console` with this input.
    pub fn tick<G: Game<S>, S: Speaker>(self, console: &mut Console<G, S>) {
        console.ctx.touch.update(self.finger);
        console.update(self.buttons);
    }
}

impl From<Buttons> for Held {
    fn from(buttons: Buttons) -> Self {
        Self { buttons, finger: None }
    }
}

impl From<Button> for Held {
    fn from(button: Button) -> Self {
        Buttons::from(button).into()
    }
}

impl From<Point> for Held {
    fn from(finger: Point) -> Self {
        Self { buttons: Buttons::NONE, finger: Some(finger) }
    }
}
