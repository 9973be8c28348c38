//! The five ready particle styles. A sets off an explosion.

use scanbeam::prelude::*;

/// Each style, with its name and the ticks between its bursts.
const SHOW: [(&str, &ParticleStyle, u32); 5] = [
    ("Fire", &ParticleStyle::FIRE, 2),
    ("Smoke", &ParticleStyle::SMOKE, 6),
    ("Sparks", &ParticleStyle::SPARKS, 30),
    ("Dust", &ParticleStyle::DUST, 40),
    ("Explosion", &ParticleStyle::EXPLOSION, 60),
];

/// One set of particles holds all the styles.
#[derive(Default)]
pub struct Fireworks {
    particles: Particles<80>,
}

fn place(screen: Size, index: usize) -> Point {
    Grid::new(screen, 3, SHOW.len()).cell(index).center()
}

impl Game for Fireworks {
    fn update(&mut self, ctx: &mut Context) {
        self.particles.update();
        for (index, (_, style, period)) in SHOW.into_iter().enumerate() {
            if ctx.time.is_multiple_of(period) {
                self.particles.emit(style, place(ctx.screen, index), &mut ctx.rng);
            }
        }
        if ctx.input.pressed(Button::A) {
            self.particles.emit(&ParticleStyle::EXPLOSION, ctx.screen.center(), &mut ctx.rng);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x181828));
        for (index, (name, ..)) in SHOW.into_iter().enumerate() {
            let below = place(canvas.size(), index) + Point::new(0, 16);
            canvas.text(name, below, TextStyle::new(Color::GRAY).center());
        }
        self.particles.draw(canvas);
    }
}
