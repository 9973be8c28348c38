use crate::game::Context;
use crate::input::{Button, Drag, Input};
use crate::math::Point;

/// What the player asks of the UI on this tick.
#[derive(Clone, Copy)]
pub(super) struct Controls {
    /// One step of the D-pad.
    pub step: Point,
    pub confirm: bool,
    pub back: bool,
    /// Where a finger came down.
    pub press: Option<Point>,
    pub tap: Option<Point>,
    pub drag: Option<Drag>,
}

impl Controls {
    pub fn read<S>(ctx: &Context<S>, repeat: &mut Repeat) -> Self {
        Self {
            step: repeat.step(&ctx.input),
            confirm: ctx.input.pressed(Button::A),
            back: ctx.input.pressed(Button::B),
            press: ctx.touch.pressed(),
            tap: ctx.touch.tap(),
            drag: ctx.touch.drag(),
        }
    }

    /// Whether A or B went down, or the screen was tapped.
    pub fn is_press(&self) -> bool {
        self.confirm || self.back || self.tap.is_some()
    }

    /// Keeps the presses from the rest of the game, once the UI has acted on them.
    pub fn consume<S>(self, ctx: &mut Context<S>) {
        for (button, is_pressed) in [(Button::A, self.confirm), (Button::B, self.back)] {
            if is_pressed {
                ctx.input.consume(button);
            }
        }
        if self.step != Point::ZERO {
            ctx.input.consume_steps();
        }
        ctx.touch.consume_tap();
    }
}

/// Turns a held direction into steps, as a keyboard repeats a key.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Repeat {
    /// The ticks to the next step. It stays 0 for a direction that was held before the UI opened.
    wait: u8,
}

impl Repeat {
    const DELAY: u8 = 20;
    const INTERVAL: u8 = 5;

    fn step(&mut self, input: &Input) -> Point {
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
