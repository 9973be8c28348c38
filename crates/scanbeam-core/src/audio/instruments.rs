//! Ready instruments for the tracks of a [`song!`](crate::song). They are quiet enough for effects
//! to stand out over four of them.
//!
//! ```
//! # use scanbeam_core::prelude::*;
//! # let mut sound: Sound = Sound::default();
//! const DUET: Song = song! {
//!     tempo: 120,
//!     instruments::LEAD => "e5 g5 a5 g5",
//!     instruments::BASS => "c3 - g2 -",
//! };
//! sound.play_music(&DUET);
//! assert!(sound.is_music_playing());
//! ```

use super::{Tone, Wave};
use crate::fx;

/// A song gives each note its pitch and length, so these are only for playing it as an effect.
const fn instrument(wave: Wave) -> Tone {
    Tone::new(wave, 440, 400)
}

/// A singing pulse, for the tune.
pub const LEAD: Tone =
    instrument(Wave::Pulse(fx!(0.25))).envelope(4, 180, 65, 70).vibrato(12, 170).volume(36);

/// A hollow square wave.
pub const SQUARE: Tone = instrument(Wave::SQUARE).envelope(2, 140, 60, 40).volume(28);

/// A plucked string, for arpeggios and off-beats.
pub const PLUCK: Tone =
    instrument(Wave::Pulse(fx!(0.5))).duty_to(fx!(0.125), 160).envelope(2, 380, 0, 60).volume(36);

/// A bright saw that swells a little.
pub const BRASS: Tone = instrument(Wave::Saw).envelope(24, 200, 70, 80).vibrato(8, 190).volume(46);

/// A soft, breathing tone.
pub const FLUTE: Tone = instrument(Wave::Triangle)
    .envelope(36, 160, 80, 110)
    .vibrato(14, 200)
    .tremolo(12, 200)
    .volume(56);

/// A pure tone that rings on.
pub const BELL: Tone = instrument(Wave::Sine).envelope(2, 1100, 0, 500).tremolo(25, 140).volume(60);

/// A slow, shifting wash, for long notes behind the tune.
pub const PAD: Tone = instrument(Wave::Pulse(fx!(0.5)))
    .duty_to(fx!(0.2), 1500)
    .envelope(220, 400, 80, 400)
    .vibrato(8, 320)
    .volume(20);

/// A round bass.
pub const BASS: Tone = instrument(Wave::Triangle).envelope(4, 160, 70, 30).volume(75);

/// A buzzing bass, which carries better on a tiny speaker.
pub const SAW_BASS: Tone = instrument(Wave::Saw).envelope(2, 180, 45, 30).volume(56);

/// A major chord on one voice, from the note that is written.
pub const MAJOR_CHORD: Tone =
    instrument(Wave::Pulse(fx!(0.25))).arpeggio(&[0, 4, 7], 32).envelope(2, 300, 45, 60).volume(24);

/// A minor chord on one voice, from the note that is written.
pub const MINOR_CHORD: Tone = MAJOR_CHORD.arpeggio(&[0, 3, 7], 32);
