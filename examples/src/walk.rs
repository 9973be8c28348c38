//! A walk over a scrolling map: the arrow keys move, and A shakes the camera.

use scanbeam::prelude::*;

scanbeam::sprites!(mod slime, "assets/slime.aseprite");
scanbeam::map!(mod garden, "assets/garden.tmx");

/// Someone in a garden.
#[derive(Default)]
pub struct Walk {
    at: Vec2,
    is_moving: bool,
    camera: Camera,
}

impl Game for Walk {
    fn start(&mut self, _: &mut Context) {
        self.at = garden::named::START.at.into();
        self.camera = Camera::new().with_dead_zone((32, 32)).with_bounds(garden::MAP.bounds);
        self.camera.jump_to(self.at);
    }

    fn update(&mut self, ctx: &mut Context) {
        let next = self.at + ctx.input.direction() * fx!(1.25);
        self.is_moving = next != self.at && garden::MAP.bounds.grown(-8).contains(next);
        if self.is_moving {
            self.at = next;
        }
        if ctx.input.pressed(Button::A) {
            info!("a stamp at {}, {}", self.at.x, self.at.y);
            self.camera.shake(4, ticks_in(300));
        }
        self.camera.follow(self.at);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.camera(&self.camera);
        canvas.map(&garden::MAP);
        canvas.fill_ellipse(Rect::centered(self.at, (16, 6)), Color::BLACK.alpha(80));
        let pose = if self.is_moving { &slime::HOP } else { &slime::IDLE };
        canvas.sprite(pose.frame_at(canvas.time()), self.at);
    }
}
