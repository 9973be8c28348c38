//! Ready-made sound effects. Play one as it is, or make a changed copy.
//!
//! ```
//! # use scanbeam_core::prelude::*;
//! # let mut sound: Sound = Sound::default();
//! const GEM: Tone = sfx::COIN.transpose(500).essential();
//! let gem = sound.play(&GEM); // In a game, `sound` is `ctx.sound`.
//! assert!(sound.is_playing(gem));
//! ```

use super::{Tone, Wave};
use crate::fx;

const THIN: Wave = Wave::Pulse(fx!(0.125));
const REEDY: Wave = Wave::Pulse(fx!(0.25));

/// A short tick, for moving through a menu or typing out text.
pub const BLIP: Tone = Tone::new(REEDY, 880, 24).volume(35);

/// Two rising notes, for choosing.
pub const CONFIRM: Tone = Tone::new(REEDY, 660, 110).melody(&[0, 7], 50).volume(40);

/// Two falling notes, for going back or being refused.
pub const CANCEL: Tone = Tone::new(Wave::SQUARE, 311, 130).melody(&[0, -6], 60).volume(35);

/// A bright chime.
pub const COIN: Tone = Tone::new(REEDY, 1047, 360).melody(&[0, 7, 12], 44).plucked().volume(60);

/// A rising whoop.
pub const JUMP: Tone =
    Tone::new(REEDY, 230, 130).slide_to(660, 160).envelope(2, 130, 50, 40).volume(55);

/// A round knock, for a ball.
pub const BOUNCE: Tone =
    Tone::new(Wave::Triangle, 520, 120).slide_to(300, 90).plucked().volume(100);

/// A soft scuff, for a footstep or a landing.
pub const STEP: Tone = Tone::new(Wave::Noise, 2400, 60).slide_to(900, 60).plucked().volume(45);

/// A falling zap.
pub const LASER: Tone =
    Tone::new(THIN, 2000, 240).slide_to(200, 240).duty_to(fx!(0.5), 200).plucked().volume(70);

/// A sharp crack.
pub const SHOT: Tone =
    Tone::new(Wave::Noise, 14_000, 200).slide_to(1200, 160).plucked().volume(100);

/// A dull crunch, for striking something.
pub const HIT: Tone = Tone::new(Wave::Noise, 4000, 120).slide_to(600, 120).plucked().volume(100);

/// A falling rasp, for being struck.
pub const HURT: Tone =
    Tone::new(Wave::Saw, 480, 300).slide_to(110, 300).vibrato(200, 32).plucked().volume(100);

/// A long rumble.
pub const EXPLOSION: Tone =
    Tone::new(Wave::Noise, 3600, 900).slide_to(160, 900).tremolo(30, 70).plucked().volume(100);

/// A climbing run of notes.
pub const POWER_UP: Tone = Tone::new(REEDY, 392, 360)
    .melody(&[0, 4, 7, 5, 9, 12, 7, 11, 14, 12, 16, 19, 24], 30)
    .envelope(2, 2, 100, 180)
    .volume(42);

/// A short fanfare.
pub const WIN: Tone = Tone::new(Wave::SQUARE, 523, 620)
    .melody(&[0, 4, 7, 12, 12, 7, 12], 80)
    .duty_to(fx!(0.2), 700)
    .vibrato(12, 150)
    .envelope(2, 2, 100, 300)
    .volume(38);

/// A sagging run of notes.
pub const LOSE: Tone = Tone::new(REEDY, 392, 700)
    .melody(&[0, -2, -5, -9], 160)
    .vibrato(35, 120)
    .envelope(2, 700, 70, 300)
    .volume(50);

/// A wail that lasts until it is stopped.
pub const SIREN: Tone = Tone::new(Wave::Triangle, 820, 0)
    .held()
    .vibrato(420, 1400)
    .envelope(80, 2, 100, 250)
    .volume(50);

/// A hum that lasts until it is stopped. Retune it to rev it.
pub const ENGINE: Tone = Tone::new(Wave::Saw, 58, 0)
    .held()
    .vibrato(40, 46)
    .tremolo(40, 70)
    .envelope(120, 2, 100, 200)
    .volume(45);
