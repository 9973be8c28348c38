//! Collision by pixel: the box gets right up to the trees, and between them.

use scanbeam::gameplay::SolidPixels;
use scanbeam::prelude::*;

scanbeam::map!(mod grove, "assets/grove.tmx");

/// A pair of feet in a grove.
pub struct Grove {
    feet: Rect,
    blocked: bool,
}

impl Default for Grove {
    fn default() -> Self {
        Self { feet: Rect::centered((120, 120), (10, 6)), blocked: false }
    }
}

impl Game for Grove {
    fn update(&mut self, ctx: &mut Context) {
        let props = SolidPixels::new(&grove::PROPS, grove::flags::SOLID).eroded(1);
        let Point { x, y } = ctx.input.dpad();
        self.blocked = false;
        // One axis at a time, so that the feet slide along what they meet.
        for step in [(x, 0), (0, y)] {
            let moved = self.feet.moved(step);
            if props.overlaps(moved) {
                self.blocked = true;
            } else {
                self.feet = moved;
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.look_at(self.feet.center());
        canvas.map(&grove::MAP);
        canvas.fill_rect(self.feet, if self.blocked { Color::RED } else { Color::WHITE });
    }
}
