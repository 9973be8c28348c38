//! Rigid bodies: balls and crates with mass, bounce and friction, and their hits as events.

use scanbeam::physics::{Event, Kind};
use scanbeam::prelude::*;

const BALL: u16 = 1;

/// A box of things. The D-pad turns gravity.
#[derive(Default)]
pub struct Bodies {
    /// A whole heap may land at once, so there is room for 64 events in a step.
    world: World<32, 64>,
    hits: u32,
}

impl Game for Bodies {
    const MIN_SIZE: Size = Size::new(128, 96);

    fn start(&mut self, ctx: &mut Context) {
        self.world.gravity = Vec2::new(fx!(0), fx!(0.15));
        let Size { width, height } = ctx.screen;
        let corners = [(0, 0), (width, 0), (width, height), (0, height), (0, 0)];
        let walls = corners.windows(2).map(|ends| Body::fixed(Shape::segment(ends[0], ends[1])));
        let things = (0..28).map(|count| {
            let at = (12 + count % 7 * 17, 22 + count / 7 * 17);
            let body = if count % 2 == 0 {
                Body::rigid(Shape::circle(at, 7)).with_restitution(fx!(0.7)).with_tag(BALL)
            } else {
                Body::rigid(Shape::rect(at, (14, 14))).with_mass(4).with_friction(fx!(0.3))
            };
            body.with_velocity(Vec2::pixels(2, 0).rotated(ctx.rng.angle()))
        });
        for body in walls.chain(things) {
            self.world.add(body).expect("4 walls and 28 things make 32");
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.direction() != Vec2::ZERO {
            self.world.gravity = ctx.input.direction() * fx!(0.15);
        }
        for event in self.world.step() {
            if matches!(event, Event::Hit(hit) if hit.speed > fx!(1)) {
                self.hits = self.hits.wrapping_add(1);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x141a2e));
        for (_, body) in self.world.iter().filter(|(_, body)| body.kind == Kind::Rigid) {
            let bounds = body.bounds();
            if body.tag == BALL {
                canvas.fill_ellipse(bounds, Color::hex(0x58c8e8));
                canvas.fill_rect((bounds.x + 4, bounds.y + 3, 3, 3), Color::WHITE);
            } else {
                canvas.fill_rect(bounds, Color::hex(0xd89850));
                canvas.rect(bounds, Color::hex(0x784828));
                canvas.rect(bounds.grown(-3), Color::hex(0xa86838));
            }
        }
        let text = TextStyle::new(Color::WHITE).shadow(Color::BLACK);
        canvas.text(format_args!("D-pad: tilt   Hits: {}", self.hits), (4, 4), text);
    }
}
