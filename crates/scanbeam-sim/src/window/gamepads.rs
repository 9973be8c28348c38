//! Gamepads, which may be plugged in at any time.

use gilrs::{Axis, Button as Pad, Gamepad, Gilrs};
use scanbeam_core::input::{Button, Buttons};

/// How far a stick leans before it counts. Diagonals get about as much of the circle as the rest.
const LEAN: f32 = 0.4;

pub struct Gamepads(Option<Gilrs>);

impl Default for Gamepads {
    fn default() -> Self {
        Self(Gilrs::new().inspect_err(|error| log::warn!("gamepads are off: {error}")).ok())
    }
}

impl Gamepads {
    /// What is held on all gamepads after their next event, if there is one.
    pub fn next_change(&mut self) -> Option<Buttons> {
        let gilrs = self.0.as_mut()?;
        gilrs.next_event()?;
        let is_held = |&button: &Button| gilrs.gamepads().any(|(_, pad)| holds(&pad, button));
        Some(Button::ALL.into_iter().filter(is_held).collect())
    }
}

fn holds(pad: &Gamepad, button: Button) -> bool {
    let (x, y) = (pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY));
    match button {
        Button::Up => pad.is_pressed(Pad::DPadUp) || y > LEAN,
        Button::Down => pad.is_pressed(Pad::DPadDown) || y < -LEAN,
        Button::Left => pad.is_pressed(Pad::DPadLeft) || x < -LEAN,
        Button::Right => pad.is_pressed(Pad::DPadRight) || x > LEAN,
        Button::A => pad.is_pressed(Pad::South),
        Button::B => pad.is_pressed(Pad::East) || pad.is_pressed(Pad::West),
        Button::Start => pad.is_pressed(Pad::Start),
        Button::Select => pad.is_pressed(Pad::Select),
    }
}
