//! Sprites at any angle and scale. Left and Right turn the ship, Up drives it and A fires.

use scanbeam::prelude::*;

scanbeam::sprites!(mod rocks, "assets/rocks.png", cell = (32, 32), anchor = (16, 16));
scanbeam::sprites!(mod ship, "assets/ship.png", cell = (32, 20), anchor = (20, 10));
scanbeam::sprites!(mod stars, "assets/stars.png");

/// A rock that is shot down to this scale bursts, and another drifts in.
const SMALLEST: Fixed = fx!(0.4);

#[derive(Clone, Copy, Default)]
struct Drifter {
    at: Vec2,
    velocity: Vec2,
    angle: Angle,
    flash: Timer,
}

#[derive(Clone, Copy, Default)]
struct Rock {
    body: Drifter,
    spin: Angle,
    scale: Fixed,
}

/// The game's whole state.
#[derive(Default)]
pub struct Asteroids {
    /// One for each hit. A crash costs five.
    pub score: u32,
    ship: Drifter,
    is_thrusting: bool,
    rocks: [Rock; 32],
    shots: Pool<Drifter, 8>,
    reload: Timer,
    sparks: Particles<32>,
}

impl Drifter {
    /// What goes `margin` pixels off the screen comes in on the other side.
    fn drift(&mut self, screen: Size, margin: i32) {
        let wrapped = |at: Fixed, side: i32| match at.floor() {
            at if at < -margin => Fixed::new(side + 2 * margin),
            at if at >= side + margin => Fixed::new(-side - 2 * margin),
            _ => Fixed::ZERO,
        };
        self.at += self.velocity;
        self.at += Vec2::new(wrapped(self.at.x, screen.width), wrapped(self.at.y, screen.height));
        self.flash.update();
    }
}

impl Rock {
    fn new(at: Vec2, rng: &mut Rng) -> Self {
        let scale = rng.between(SMALLEST, fx!(1.5));
        let velocity = rng.angle().direction() * (fx!(0.9) - scale / 2);
        let body = Drifter { at, velocity, angle: rng.angle(), ..Drifter::default() };
        let spin = Angle::from_bits(rng.range(100..600) as u16);
        Self { body, spin: if rng.chance(1, 2) { spin } else { -spin }, scale }
    }

    fn touches(&self, at: Vec2) -> bool {
        self.body.at.is_within(self.scale * 14 + fx!(2), at)
    }
}

impl Asteroids {
    fn fly(&mut self, ctx: &Context) {
        let ship = &mut self.ship;
        ship.angle += Angle::degrees(4) * ctx.input.dpad().x;
        self.is_thrusting = ctx.input.held(Button::Up);
        if self.is_thrusting {
            ship.velocity += ship.angle.direction() * fx!(0.07);
        }
        ship.velocity *= fx!(0.97);
        ship.drift(ctx.screen, 8);

        self.reload.update();
        if ctx.input.held(Button::A) && !self.reload.is_running() {
            let way = ship.angle.direction();
            let shot = Drifter { at: ship.at + way * 10, velocity: way * 5, ..*ship };
            if self.shots.insert(shot).is_ok() {
                self.reload = Timer::after(9);
            }
        }
        self.shots.retain(|shot| {
            shot.at += shot.velocity;
            Rect::from(ctx.screen).contains(shot.at)
        });
    }
}

impl Game for Asteroids {
    fn start(&mut self, ctx: &mut Context) {
        (self.ship.at, self.ship.angle) = (ctx.screen.center().into(), Angle::degrees(-90));
        for rock in &mut self.rocks {
            let distance = ctx.rng.range(ctx.screen.height / 4..ctx.screen.height * 2 / 3);
            *rock = Rock::new(self.ship.at + ctx.rng.angle().direction() * distance, &mut ctx.rng);
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        self.fly(ctx);
        self.sparks.update();
        for rock in &mut self.rocks {
            rock.body.drift(ctx.screen, (rock.scale * 14).round());
            rock.body.angle += rock.spin;
            if let Some(shot) = self.shots.remove_first(|shot| rock.touches(shot.at)) {
                self.sparks.emit(&ParticleStyle::SPARKS, shot.at, &mut ctx.rng);
                (rock.scale, rock.body.flash) = (rock.scale - fx!(0.3), Timer::after(4));
                self.score += 1;
                if rock.scale < SMALLEST {
                    let above = Vec2::pixels(ctx.rng.range(0..ctx.screen.width), -16);
                    *rock = Rock::new(above, &mut ctx.rng);
                }
            }
            if rock.touches(self.ship.at) && !self.ship.flash.is_running() {
                self.ship.velocity = (self.ship.at - rock.body.at).with_length(fx!(1.5));
                (self.ship.flash, self.score) = (Timer::after(90), self.score.saturating_sub(5));
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for tile in
            Rect::new(0, 0, canvas.size().width / 240 + 1, canvas.size().height / 240 + 1).points()
        {
            canvas.sprite(&stars::IMAGE, tile * 240);
        }
        for (Rock { body, scale, .. }, image) in self.rocks.iter().zip(rocks::FRAMES.iter().cycle())
        {
            let flash = body.flash.is_running().then_some(Color::WHITE);
            canvas.sprite(image.rotate(body.angle).scale(*scale).flash(flash), body.at);
        }
        for shot in self.shots.values() {
            canvas.thick_line(shot.at, shot.at - shot.velocity, 2, Color::hex(0x80ffe0));
        }
        let flash = (self.ship.flash.left() % 16 > 8).then_some(Color::RED);
        let image = ship::FRAMES[usize::from(self.is_thrusting)];
        canvas.sprite(image.rotate(self.ship.angle).flash(flash), self.ship.at);
        self.sparks.draw(canvas);

        let style = TextStyle::new(Color::WHITE).shadow(Color::BLACK);
        canvas.text(self.score, (5, 2), style.zoom(2));
        let foot = (canvas.size().width / 2, canvas.size().height - 13);
        canvas.text("◀ ▶ turn   ▲ fly   A fire", foot, style.center());
    }
}
