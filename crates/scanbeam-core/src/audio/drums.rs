//! Ready drums, and a kit of them for a track of a [`song!`](crate::song).
//!
//! ```
//! # use scanbeam_core::prelude::*;
//! # let mut sound: Sound = Sound::default();
//! const BEAT: Song = song! { tempo: 120, drums::KIT => "k h s h" };
//! sound.play_music(&BEAT);
//! assert!(sound.is_music_playing());
//! ```

use super::{Kit, Tone, Wave};

/// Every drum here: `k` kick, `s` snare, `h` hat, `o` open hat, `t` tom, `p` clap and `c` crash.
pub const KIT: Kit = Kit::new(&[
    ('k', KICK),
    ('s', SNARE),
    ('h', HAT),
    ('o', OPEN_HAT),
    ('t', TOM),
    ('p', CLAP),
    ('c', CRASH),
]);

/// A bass drum. It starts high, so that a tiny speaker has something to play.
pub const KICK: Tone = Tone::new(Wave::Triangle, 260, 170).slide_to(48, 70).plucked().volume(100);

/// A snare drum.
pub const SNARE: Tone = Tone::new(Wave::Noise, 5000, 170).slide_to(12_000, 60).plucked().volume(60);

/// A closed hi-hat.
pub const HAT: Tone = Tone::new(Wave::Noise, 31_000, 44).plucked().volume(28);

/// An open hi-hat.
pub const OPEN_HAT: Tone = Tone::new(Wave::Noise, 31_000, 260).plucked().volume(26);

/// A tom-tom.
pub const TOM: Tone = Tone::new(Wave::Sine, 240, 240).slide_to(120, 200).plucked().volume(80);

/// A hand clap.
pub const CLAP: Tone = Tone::new(Wave::Noise, 7000, 140).tremolo(75, 16).plucked().volume(65);

/// A crash cymbal.
pub const CRASH: Tone =
    Tone::new(Wave::Noise, 26_000, 1100).slide_to(15_000, 1100).plucked().volume(42);
