//! Dust, sparks, the shake and the iris. They only watch the game.

use scanbeam::prelude::*;

use crate::event::{Event, Events};
use crate::level::DEATH_TICKS;

const SHAKE_PIXELS: u8 = 5;

const DUST: ParticleStyle = ParticleStyle { count: 4, size: (2, 4), ..ParticleStyle::DUST };
const GLITTER: ParticleStyle = ParticleStyle { size: (4, 1), ..ParticleStyle::EXPLOSION };
const DOWN: ParticleStyle = ParticleStyle {
    count: 6,
    direction: Angle::degrees(90),
    colors: &[Color::WHITE, Color::hex(0x88ffee)],
    size: (4, 1),
    ..ParticleStyle::DUST
};

#[derive(Default)]
pub struct Effects {
    particles: Particles<24>,
    /// It moves the whole picture, with the sky and the HUD.
    shake: Shake,
    iris: Transition<()>,
}

impl Effects {
    pub fn update(&mut self, events: &Events, rng: &mut Rng) {
        self.particles.update();
        self.shake.update();
        self.iris.update();
        for &event in events.iter() {
            match event {
                Event::Died(_) => self.shake = Shake::new(SHAKE_PIXELS, DEATH_TICKS),
                Event::Respawned => self.iris.open(Curtain::IRIS),
                _ => {}
            }
            if let Some((style, at)) = burst(event) {
                self.particles.emit(style, at, rng);
            }
        }
    }

    /// Draws `scene` shaken, and behind the iris.
    pub fn frame(&self, canvas: &mut Canvas, scene: impl FnOnce(&mut Canvas)) {
        self.iris.draw(canvas, |canvas| canvas.shifted(self.shake.offset(), scene));
    }

    pub fn draw_particles(&self, canvas: &mut Canvas) {
        self.particles.draw(canvas);
    }
}

fn burst(event: Event) -> Option<(&'static ParticleStyle, Vec2)> {
    match event {
        Event::Landed(at) => Some((&DUST, at)),
        Event::Fluttered(at) | Event::FoundFeather(at) => Some((&DOWN, at)),
        Event::LitLantern(at) => Some((&ParticleStyle::SPARKS, at - Vec2::pixels(0, 14))),
        Event::FoundOrb(at) | Event::Died(at) | Event::Won(at) => Some((&GLITTER, at)),
        Event::Jumped | Event::Respawned | Event::CameTooSoon => None,
    }
}
