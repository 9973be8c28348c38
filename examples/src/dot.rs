//! The smallest game: the arrow keys move a dot, and A makes it larger.

use scanbeam::prelude::*;

/// The game's whole state.
#[derive(Default)]
pub struct Dot {
    at: Vec2,
    large: bool,
}

impl Game for Dot {
    fn update(&mut self, ctx: &mut Context) {
        self.at += ctx.input.direction() * 2;
        self.large = ctx.input.held(Button::A);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::BLUE);
        canvas.text("Arrows and A", (4, 4), Color::WHITE);
        canvas.look_at((0, 0));
        canvas.fill_circle(self.at, if self.large { 16 } else { 8 }, Color::ORANGE);
    }
}
