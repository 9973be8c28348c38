//! Sensors and queries: a zone that reports enter and exit, a ray, and an overlap test.

use scanbeam::physics::Event;
use scanbeam::prelude::*;

scanbeam::sprites!(mod miner, "assets/miner.png", cell = (20, 24), anchor = (10, 17));
scanbeam::sprites!(mod slime, "assets/slime.aseprite");

const WALLS: u8 = 1;
const ACTORS: u8 = 2;
const GUARD: Point = Point::new(60, -30);

/// Sneak about with the D-pad. The guard's line is red while it can see you.
#[derive(Default)]
pub struct Sensors {
    world: World<4>,
    thief: BodyId,
    visits: u32,
    is_inside: bool,
}

impl Game for Sensors {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn start(&mut self, _: &mut Context) {
        let mut add = |body| self.world.add(body).expect("there are four bodies");
        add(Body::fixed(Rect::new(-14, -34, 12, 40)).with_layers(WALLS, ACTORS));
        add(Body::fixed(Rect::new(30, 4, 36, 10)).with_layers(WALLS, ACTORS));
        add(Body::sensor(Rect::new(30, 22, 36, 24)).with_layers(ACTORS, ACTORS));
        let thief = Body::character(Shape::circle((-56, -6), 6));
        self.thief = add(thief.with_layers(ACTORS, WALLS | ACTORS));
    }

    fn update(&mut self, ctx: &mut Context) {
        if let Some(thief) = self.world.get_mut(self.thief) {
            thief.velocity = ctx.input.direction() * fx!(1.5);
        }
        for event in self.world.step() {
            match event {
                Event::Enter { .. } => (self.is_inside, self.visits) = (true, self.visits + 1),
                Event::Exit { .. } => self.is_inside = false,
                Event::Hit(_) | Event::Overflow => {}
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Some(thief) = self.world.get(self.thief) else { return };
        canvas.clear(Color::hex(0x283058));
        canvas.look_at((0, 0));
        for (id, body) in self.world.iter().filter(|&(id, _)| id != self.thief) {
            let mut near = self.world.overlapping(Shape::circle(thief.position, 16), WALLS);
            let color = Color::hex(match body.layer {
                WALLS if near.any(|wall| wall == id) => 0xdce4ff,
                WALLS => 0x7888c0,
                _ if self.is_inside => 0x68d878,
                _ => 0x306848,
            });
            canvas.fill_rounded_rect(body.bounds(), 2, color);
            canvas.rounded_rect(body.bounds(), 2, color.mix(Color::BLACK, 100));
        }
        match self.world.ray_cast(GUARD, thief.position, WALLS) {
            Some(hit) => canvas.line(GUARD, hit.point, Color::GRAY),
            None => canvas.line(GUARD, thief.position, Color::RED),
        }
        canvas.sprite(slime::IDLE.frame_at(canvas.time()), GUARD + Point::new(0, 5));
        canvas.sprite(miner::FRAMES[0], thief.position);
        let text = TextStyle::new(Color::WHITE).center();
        canvas.text("D-pad: sneak to the green", (0, -61), text);
        canvas.text(format_args!("Visits: {}", self.visits), (48, 50), text);
    }
}
