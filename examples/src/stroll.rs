//! The README's game: an animation walks over a map.

use scanbeam::prelude::*;

scanbeam::sprites!(mod slime, "assets/slime.aseprite");
scanbeam::map!(mod garden, "assets/garden.tmx");

/// All that the game remembers.
#[derive(Default)]
pub struct Stroll {
    at: Vec2,
}

impl Game for Stroll {
    fn update(&mut self, ctx: &mut Context) {
        self.at += ctx.input.direction();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.look_at(self.at);
        canvas.map(&garden::MAP);
        canvas.sprite(slime::HOP.frame_at(canvas.time()), self.at);
    }
}
