//! Short-lived specks and puffs.

mod style;

pub use style::ParticleStyle;

use heapless::vec::VecView;

use crate::math::{Angle, Fixed, Rect, Rng, Vec2};
use crate::render::Canvas;

/// Up to `N` particles of any styles, at 20 bytes each on a board.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// # let mut rng = Rng::new(1);
/// let mut particles: Particles = Particles::new();
/// particles.emit(&ParticleStyle::EXPLOSION, (80, 60), &mut rng);
/// assert_eq!(particles.len(), 16);
/// (0..40).for_each(|_| particles.update());
/// assert!(particles.is_empty());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Particles<const N: usize = 32> {
    /// The oldest is first.
    live: heapless::Vec<Particle, N>,
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    style: &'static ParticleStyle,
    at: Vec2,
    /// In 256ths of a pixel a tick.
    velocity: [i16; 2],
    age: u8,
    life: u8,
}

impl<const N: usize> Particles<N> {
    /// None yet.
    pub const fn new() -> Self {
        Self { live: heapless::Vec::new() }
    }

    /// Throws the style's number of particles from `at`. Where there is no room the oldest end
    /// early, and it returns how many did.
    pub fn emit(
        &mut self,
        style: &'static ParticleStyle,
        at: impl Into<Vec2>,
        rng: &mut Rng,
    ) -> usize {
        self.emit_towards(style, at, style.direction, rng)
    }

    /// Like [`emit`](Self::emit), in another direction than the style's.
    pub fn emit_towards(
        &mut self,
        style: &'static ParticleStyle,
        at: impl Into<Vec2>,
        direction: Angle,
        rng: &mut Rng,
    ) -> usize {
        let (at, count) = (at.into(), usize::from(style.count));
        let excess = (self.live.len() + count).saturating_sub(N);
        self.live.drain(..excess.min(self.live.len()));
        self.live.extend((0..count.min(N)).map(|_| Particle::new(style, at, direction, rng)));
        excess
    }

    /// Moves and ages them by a tick.
    pub fn update(&mut self) {
        update_all(&mut self.live);
    }

    /// Draws them, with one call to the canvas each.
    pub fn draw(&self, canvas: &mut Canvas) {
        draw_all(&self.live, canvas);
    }

    /// Ends them all.
    pub fn clear(&mut self) {
        self.live.clear();
    }

    /// How many are alive.
    pub fn len(&self) -> usize {
        self.live.len()
    }

    /// Whether none is.
    pub fn is_empty(&self) -> bool {
        self.live.is_empty()
    }
}

// These two loops are not generic, so they are built for speed, with the engine.
#[inline(never)]
fn update_all(particles: &mut VecView<Particle>) {
    particles.retain_mut(Particle::update);
}

#[inline(never)]
fn draw_all(particles: &[Particle], canvas: &mut Canvas) {
    for particle in particles {
        let largest = i32::from(particle.style.size.0.max(particle.style.size.1));
        if canvas.shows_rows(particle.at.y.round() - largest / 2, largest) {
            particle.draw(canvas);
        }
    }
}

impl Particle {
    fn new(style: &'static ParticleStyle, at: Vec2, direction: Angle, rng: &mut Rng) -> Self {
        let mut up_to = |limit: u8| rng.range(-i32::from(limit)..=limit.into());
        let at = at.saturating_add(Vec2::pixels(up_to(style.scatter), up_to(style.scatter)));
        let direction = direction + Angle::degrees(up_to(style.spread));
        let speed = rng.between(style.speed.0, style.speed.1);
        let Vec2 { x, y } = direction.direction().saturating_mul(speed);
        let life = rng.range(i32::from(style.life.0)..=style.life.1.into()).max(1) as u8;
        Self { style, at, velocity: [x, y].map(|speed| narrow(in_256ths(speed))), age: 0, life }
    }

    /// Returns whether it lives on.
    fn update(&mut self) -> bool {
        let ParticleStyle { gravity, drag, .. } = *self.style;
        let kept = 100 - i32::from(drag.min(100));
        let [x, y] = self.velocity.map(i32::from);
        let step = Vec2::new(Fixed::from_bits(x << 8), Fixed::from_bits(y << 8));
        self.at = self.at.saturating_add(step);
        self.velocity = [(x, gravity.x), (y, gravity.y)]
            .map(|(speed, pull)| narrow(speed * kept / 100 + in_256ths(pull)));
        self.age += 1;
        self.age < self.life
    }

    fn draw(&self, canvas: &mut Canvas) {
        let age = (i32::from(self.age) << 8) / i32::from(self.life);
        let between =
            |(from, to): (u8, u8)| (i32::from(from) * (256 - age) + i32::from(to) * age + 128) >> 8;
        let size = between(self.style.size);
        let rect = Rect::centered(self.at, (size, size));
        let ink = self.style.color_at(age as u8).alpha(between(self.style.opacity) as u8);
        // A disc of three pixels or fewer is a square, and those are cheaper.
        if self.style.round && size > 3 {
            canvas.fill_ellipse(rect, ink);
        } else {
            canvas.fill_rect(rect, ink);
        }
    }
}

fn in_256ths(value: Fixed) -> i32 {
    value.to_bits().saturating_add(128) >> 8
}

fn narrow(value: i32) -> i16 {
    value.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}
