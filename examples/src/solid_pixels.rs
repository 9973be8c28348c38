//! Collision by pixel: the box gets right up to the trees, and between them.

use scanbeam::gameplay::SolidPixels;
use scanbeam::prelude::*;

scanbeam::map!(mod grove, "assets/grove.tmx");

/// A pair of feet in a grove.
pub struct Grove {
    at: Vec2,
    blocked: bool,
}

impl Default for Grove {
    fn default() -> Self {
        Self { at: Vec2::pixels(120, 120), blocked: false }
    }
}

impl Game for Grove {
    fn update(&mut self, ctx: &mut Context) {
        let props = SolidPixels::new(&grove::PROPS, grove::flags::SOLID).eroded(1);
        let step = Vec2::from(ctx.input.dpad());
        let next = self.at.slid(step, |at| !props.overlaps(feet(at)));
        (self.blocked, self.at) = (next != self.at + step, next);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.look_at(self.at);
        canvas.map(&grove::MAP);
        canvas.fill_rect(feet(self.at), if self.blocked { Color::RED } else { Color::WHITE });
    }
}

fn feet(at: Vec2) -> Rect {
    Rect::centered(at, (10, 6))
}
