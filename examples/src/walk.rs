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
        let next = self.at.slid(ctx.input.direction() * fx!(1.25), is_free);
        (self.is_moving, self.at) = (next != self.at, next.kept_in(garden::MAP.bounds.grown(-8)));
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

/// Whether the slime fits at a place, clear of the water and the plants.
fn is_free(at: Vec2) -> bool {
    let is_hit =
        |layer| Terrain::new(layer, garden::flags::SOLID).overlaps(Rect::centered(at, (12, 6)));
    !is_hit(&garden::GROUND) && !is_hit(&garden::PLANTS)
}
