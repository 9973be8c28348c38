//! How the quest looks.

mod hud;
mod room;
mod signs;

use crate::catalogue::maps;
use crate::rules::{Event, Stage};
pub use hud::hud;
pub use room::room;
use scanbeam::math::Projection;
use scanbeam::prelude::*;
pub use signs::signs;

scanbeam::sprites!(mod art, "assets/sprites.art");

pub const DARKNESS: Color = Color::hex(0x080810);
const FIRE: Color = Color::hex(0xF89830);

pub static THEME: Theme = Theme {
    text: Color::hex(0xC0C8F0),
    panel: Color::hex(0x14102C),
    button: Color::hex(0x383468),
    border: Color::hex(0x6468A8),
    accent: Color::hex(0xF8C848),
    ..Theme::DEFAULT
};

const EMBERS: ParticleStyle =
    ParticleStyle { speed: (fx!(0.6), fx!(1.6)), ..ParticleStyle::SPARKS };
const FROST: ParticleStyle =
    ParticleStyle { colors: &[Color::WHITE, Color::hex(0x48C0E8)], ..EMBERS };
const WOUND: ParticleStyle =
    ParticleStyle { colors: &[Color::WHITE, Color::hex(0xE84840)], ..EMBERS };
const FOUNTAIN: ParticleStyle =
    ParticleStyle { count: 16, life: (30, 50), ..ParticleStyle::SPARKS };

/// The particles for an event, and where they start.
pub fn burst(
    event: Event,
    feet: Point,
    projection: &Projection,
) -> Option<(&'static ParticleStyle, Point)> {
    let (style, at, height) = match event {
        Event::Settled(cell) => (&FROST, projection.center(cell), 14),
        Event::Lit(cell) => (&EMBERS, projection.center(cell), 2),
        Event::Hurt | Event::Fell => (&WOUND, feet, 12),
        Event::Advanced(Stage::Carrying) => (&EMBERS, feet, 28),
        Event::Advanced(Stage::Won) => {
            (&FOUNTAIN, projection.center(maps::altar::named::ALTAR.cell), 20)
        }
        _ => return None,
    };
    Some((style, at - Point::new(0, height)))
}
