//! The five ready particle styles, and one of our own that A sets off.

use scanbeam::prelude::*;

/// Each style, with its name and the ticks between its bursts.
const SHOW: [(&str, &ParticleStyle, u32); 5] = [
    ("Fire", &ParticleStyle::FIRE, 2),
    ("Smoke", &ParticleStyle::SMOKE, 6),
    ("Sparks", &ParticleStyle::SPARKS, 30),
    ("Dust", &ParticleStyle::DUST, 40),
    ("Explosion", &ParticleStyle::EXPLOSION, 60),
];

const SPLASH: ParticleStyle = ParticleStyle {
    count: 20,
    size: (4, 2),
    colors: &[Color::WHITE, Color::CYAN, Color::hex(0x4080ff)],
    ..ParticleStyle::SPARKS
};

/// One set of particles holds all the styles.
#[derive(Default)]
pub struct Fireworks {
    particles: Particles<100>,
}

fn place(screen: Size, index: usize) -> Point {
    Grid::new(screen, 3, SHOW.len() + 1).cell(index).center() + Point::new(0, 4)
}

impl Game for Fireworks {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn update(&mut self, ctx: &mut Context) {
        self.particles.update();
        for (index, (_, style, period)) in SHOW.into_iter().enumerate() {
            if ctx.time.is_multiple_of(period) {
                self.particles.emit(style, place(ctx.screen, index), &mut ctx.rng);
            }
        }
        if ctx.input.pressed(Button::A) {
            self.particles.emit(&SPLASH, place(ctx.screen, SHOW.len()), &mut ctx.rng);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x141a2e));
        let names = SHOW.into_iter().map(|(name, ..)| (name, Color::hex(0x9098c8)));
        for (index, (name, color)) in names.chain([("Press A", Color::WHITE)]).enumerate() {
            let below = place(canvas.size(), index) + Point::new(0, 14);
            canvas.text(name, below, TextStyle::new(color).center());
        }
        self.particles.draw(canvas);
    }
}
