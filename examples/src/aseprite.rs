//! An Aseprite file: its tags are animations, and its slice's pivot is the anchor. A hops.

use scanbeam::prelude::*;

scanbeam::sprites!(mod slime, "assets/slime.aseprite");

/// A slime that may be in the middle of a hop.
#[derive(Default)]
pub struct Aseprite {
    hop_ticks: Option<u32>,
}

impl Game for Aseprite {
    fn update(&mut self, ctx: &mut Context) {
        self.hop_ticks = match self.hop_ticks {
            Some(ticks) => Some(ticks + 1).filter(|&next| next < slime::HOP.ticks()),
            None => ctx.input.held(Button::A).then_some(0),
        };
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0xE0C890));
        canvas.text("A hops", (4, 4), Color::BLACK);
        canvas.look_at((0, -32));
        let frame = match self.hop_ticks {
            Some(ticks) => slime::HOP.once_at(ticks),
            None => slime::IDLE.frame_at(canvas.time()),
        };
        canvas.sprite(frame.zoom(4), (0, 0));
    }
}
