//! Sound effects and music, which come out exactly the same on every target.
//!
//! To have sound, a game implements `Game<Sound>`, and calls the methods of [`Sound`] on
//! `ctx.sound`. An effect is a [`Tone`] that is described in code, or a [`Sample`] from a file. A
//! [`Song`] is written with [`song!`](crate::song), or comes from a file too. There are ready tones
//! in [`sfx`], [`instruments`] and [`drums`].
//!
//! Games never use the [`Mixer`]. It belongs to the program that runs the game, and turns the
//! game's calls into samples for the speaker.

mod allocation;
mod block;
mod command;
pub mod drums;
mod host;
pub mod instruments;
mod mixer;
mod music;
#[doc(hidden)]
pub mod notation;
mod note;
mod oscillator;
mod output;
mod pitch;
mod ramp;
mod sample;
#[doc(hidden)]
pub mod sampled;
mod sequencer;
pub mod sfx;
mod song;
mod sound;
mod tone;
mod voice;

pub use host::{Mix, Silent, Speaker};
pub use mixer::Mixer;
pub use sample::{Playable, Sample};
pub use song::{Kit, Song};
pub use sound::{Sound, SoundHandle};
pub use tone::{Tone, Wave};

/// Samples a second, on every target.
pub const SAMPLE_RATE: u32 = 32_000;

/// Samples in one tick.
pub const TICK_SAMPLES: usize = 512;

/// Samples in a block. Notes start, and envelopes and sweeps move, once a block: every 2 ms.
const BLOCK: usize = 64;

const TICK_BLOCKS: u16 = (TICK_SAMPLES / BLOCK) as u16;

/// A time in blocks, rounded up. It is at least one, since a change that takes no time is a click,
/// and at most a minute.
const fn blocks_in(millis: u32) -> u16 {
    const BLOCK_MILLIS: u32 = BLOCK as u32 * 1000 / SAMPLE_RATE;
    match millis {
        0 => 1,
        1..=60_000 => millis.div_ceil(BLOCK_MILLIS) as u16,
        _ => blocks_in(60_000),
    }
}

/// `value` held to the range from 0 to 100.
const fn percentage(value: i32) -> u8 {
    clamp(value, 0, 100) as u8
}

/// `Ord::clamp`, for constants.
const fn clamp(value: i32, low: i32, high: i32) -> i32 {
    match value {
        _ if value < low => low,
        _ if value > high => high,
        _ => value,
    }
}
