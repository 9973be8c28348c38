//! Particles and floating words, which have no effect on the game.

use scanbeam::prelude::*;

use super::{GOLD, THEME};
use crate::court::{Happening, Power};
use crate::layout::Art;

const fn shards(colors: &'static [Color]) -> ParticleStyle {
    let gravity = Vec2::new(fx!(0), fx!(0.12));
    ParticleStyle {
        count: 7,
        scatter: 5,
        size: (4, 1),
        round: false,
        gravity,
        colors,
        ..ParticleStyle::EXPLOSION
    }
}

/// For bricks of 1 to 4 hit points.
static CHIPS: [ParticleStyle; 4] = [
    shards(&[Color::WHITE, Color::hex(0xFFD838), Color::hex(0xB87010)]),
    shards(&[Color::hex(0xFFB860), Color::hex(0xFF8C20), Color::hex(0x983808)]),
    shards(&[Color::hex(0xFF7878), Color::hex(0xE83040), Color::hex(0x700C28)]),
    shards(&[Color::hex(0xE0E8F8), Color::hex(0x8C98B0), Color::hex(0x404858)]),
];
const BLAST: ParticleStyle = ParticleStyle { count: 11, scatter: 5, ..ParticleStyle::EXPLOSION };
const GLINT: ParticleStyle = ParticleStyle {
    count: 4,
    colors: &[Color::WHITE, Color::hex(0x68D0F8)],
    ..ParticleStyle::SPARKS
};
const WRECK: ParticleStyle = ParticleStyle {
    count: 28,
    scatter: 8,
    spread: 80,
    speed: (fx!(1.5), fx!(5)),
    life: (28, 44),
    ..shards(&[Color::WHITE, Color::hex(0x68D0F8), Color::hex(0xFF4058)])
};
/// The only kind on a tiny screen, where anything larger would pass for the ball.
const DUST: ParticleStyle = ParticleStyle {
    count: 5,
    speed: (fx!(0.3), fx!(1)),
    life: (8, 16),
    colors: &[],
    size: (1, 1),
    round: false,
    ..ParticleStyle::EXPLOSION
};

enum Words {
    Points(u32),
    Power(Power),
}

#[derive(Default)]
pub struct Debris {
    particles: Particles<40>,
    popups: Pool<(Words, Tween<Point>), 3>,
    art: Art,
}

impl Debris {
    pub fn new(art: Art) -> Self {
        Self { art, ..Self::default() }
    }

    pub fn show(&mut self, happening: &Happening, rng: &mut Rng) {
        let (style, at, words) = match *happening {
            Happening::Struck { at, broke: true, points, .. } => {
                (&BLAST, at, Some(Words::Points(points)))
            }
            Happening::Struck { at, hit_points, .. } => {
                (&CHIPS[usize::from(hit_points) - 1], at, None)
            }
            Happening::Returned(at) => (&GLINT, at, None),
            Happening::Caught(power, at) => (&GLINT, at, Some(Words::Power(power))),
            Happening::Lost(at) => (&WRECK, at, None),
            Happening::Served | Happening::RailHit | Happening::Shot => return,
        };
        self.emit(style, at, rng);
        if let Some(words) = words.filter(|_| self.art != Art::Tiny) {
            let rise =
                Tween::new(at - Point::new(0, 6), at - Point::new(0, 20), 36).ease(Ease::Out);
            // More than three at once could not be read.
            _ = self.popups.insert((words, rise));
        }
    }

    /// Sets off a firework somewhere in `sky`.
    pub fn celebrate(&mut self, sky: Rect, rng: &mut Rng) {
        let at = (rng.range(sky.x..sky.right()), rng.range(sky.y..sky.bottom()));
        self.emit(&ParticleStyle::EXPLOSION, at.into(), rng);
    }

    fn emit(&mut self, style: &'static ParticleStyle, at: Point, rng: &mut Rng) {
        self.particles.emit(if self.art == Art::Tiny { &DUST } else { style }, at, rng);
    }

    pub fn update(&mut self) {
        self.particles.update();
        self.popups.retain(|(_, rise)| !rise.update());
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.particles.draw(canvas);
        let style = TextStyle::new(Color::WHITE).center().shadow(THEME.panel);
        for (words, rise) in self.popups.values() {
            let Point { x, y } = rise.value();
            let at = (x.min(canvas.size().width - 20).max(20), y);
            match *words {
                Words::Points(points) => canvas.text(points, at, style),
                Words::Power(power) => {
                    let name = ["WIDE", "SPLIT", "FIRE", "LASER", "LIFE"][power as usize];
                    canvas.text(name, at, style.color(GOLD));
                }
            }
        }
    }
}
