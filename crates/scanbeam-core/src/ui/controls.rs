use crate::game::Context;
use crate::input::{Button, DpadRepeat, Drag};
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
    pub fn read<S>(ctx: &Context<S>, repeat: &mut DpadRepeat) -> Self {
        Self {
            step: repeat.update(&ctx.input),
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
