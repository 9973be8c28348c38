use crate::fx;
use crate::graphics::Color;
use crate::math::{Angle, Fixed, Vec2};

/// How particles are thrown, move and look. Adapt a ready one:
///
/// ```
/// # use scanbeam_core::prelude::*;
/// const SPLASH: ParticleStyle =
///     ParticleStyle { colors: &[Color::WHITE, Color::CYAN, Color::BLUE], ..ParticleStyle::SPARKS };
///
/// let mut particles: Particles = Particles::new();
/// particles.emit(&SPLASH, (80, 60), &mut Rng::new(1));
/// assert_eq!(particles.len(), 8);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ParticleStyle {
    /// How many are thrown at a time.
    pub count: u8,
    /// How far from the given point one may start, in pixels each way.
    pub scatter: u8,
    /// Where they are thrown.
    pub direction: Angle,
    /// How far to either side of that, in degrees. 180 is all round.
    pub spread: u8,
    /// The least and the greatest speed, in pixels a tick up to 127.
    pub speed: (Fixed, Fixed),
    /// Added to the velocity on each tick.
    pub gravity: Vec2,
    /// The percentage of the velocity that is lost on each tick.
    pub drag: u8,
    /// The shortest and the longest life, in ticks.
    pub life: (u8, u8),
    /// The colours from birth to death, blended. With none they are white.
    pub colors: &'static [Color],
    /// The pixels across at birth and at death.
    pub size: (u8, u8),
    /// The opacity at birth and at death.
    pub opacity: (u8, u8),
    /// Discs, and not squares.
    pub round: bool,
}

impl ParticleStyle {
    /// A hot burst in all directions.
    pub const EXPLOSION: Self = Self {
        count: 16,
        scatter: 2,
        direction: Angle::degrees(-90),
        spread: 180,
        speed: (fx!(0.5), fx!(3.2)),
        gravity: Vec2::new(fx!(0), fx!(0.03)),
        drag: 7,
        life: (18, 34),
        colors: &[Color::WHITE, Color::hex(0xFFE060), Color::hex(0xFF8020), Color::hex(0xA02018)],
        size: (6, 1),
        opacity: (255, 255),
        round: true,
    };

    /// Bright specks that fly up and fall.
    pub const SPARKS: Self = Self {
        count: 8,
        scatter: 0,
        spread: 60,
        speed: (fx!(1.2), fx!(3)),
        gravity: Vec2::new(fx!(0), fx!(0.14)),
        drag: 2,
        life: (14, 28),
        colors: &[Color::WHITE, Color::hex(0xFFF080), Color::hex(0xFF9030)],
        size: (2, 1),
        round: false,
        ..Self::EXPLOSION
    };

    /// One grey puff that rises and swells. Emit it every few ticks.
    pub const SMOKE: Self = Self {
        count: 1,
        spread: 25,
        speed: (fx!(0.4), fx!(0.8)),
        gravity: Vec2::new(fx!(0.004), fx!(-0.004)),
        drag: 1,
        life: (44, 64),
        colors: &[Color::hex(0xB0B0B8), Color::hex(0x606068)],
        size: (4, 14),
        opacity: (200, 0),
        ..Self::EXPLOSION
    };

    /// One tongue of flame. Emit it on every tick or two.
    pub const FIRE: Self = Self {
        count: 1,
        scatter: 4,
        spread: 15,
        speed: (fx!(0.3), fx!(0.9)),
        gravity: Vec2::new(fx!(0), fx!(-0.04)),
        drag: 2,
        life: (16, 28),
        colors: &[Color::hex(0xFFF080), Color::hex(0xFF9020), Color::hex(0xC02810)],
        size: (9, 2),
        opacity: (255, 160),
        ..Self::EXPLOSION
    };

    /// A low puff, for a landing or a skid.
    pub const DUST: Self = Self {
        count: 6,
        spread: 90,
        speed: (fx!(0.7), fx!(1.7)),
        gravity: Vec2::ZERO,
        drag: 9,
        life: (14, 24),
        colors: &[Color::hex(0xF0E0C8), Color::hex(0xB09878)],
        size: (3, 6),
        opacity: (230, 0),
        ..Self::EXPLOSION
    };

    /// The colour at `age`, in 256ths of a life.
    pub(super) fn color_at(&self, age: u8) -> Color {
        let place = usize::from(age) * self.colors.len().saturating_sub(1);
        match self.colors[place >> 8..] {
            [from, to, ..] => from.mix(to, place as u8),
            [only] => only,
            [] => Color::WHITE,
        }
    }
}
