//! Sprites written as text. Edit `assets/rocket.art` and run it again. The arrow keys fly.

use scanbeam::prelude::*;

scanbeam::sprites!(mod art, "assets/rocket.art");

/// Where the rocket is.
#[derive(Default)]
pub struct TextArt {
    at: Vec2,
}

impl Game for TextArt {
    fn update(&mut self, ctx: &mut Context) {
        self.at += ctx.input.direction();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x101830));
        canvas.look_at((0, -8));
        canvas.sprite(art::FLAME.frame_at(canvas.time()).zoom(5), self.at);
        canvas.sprite(art::ROCKET.zoom(5), self.at);
    }
}
