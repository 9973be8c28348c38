//! Tones and songs to listen to, and what only the synthesiser's tests measure.

use scanbeam_core::prelude::*;

pub use crate::listening::*;

/// The peak of a wave at volume 100.
pub const FULL: f64 = 8192.0;

impl Rig {
    pub fn new() -> Self {
        Self::default()
    }
}

impl<const VOICES: usize> Rig<VOICES> {
    pub fn play(&mut self, tone: Tone) -> SoundHandle {
        self.sound.play(&tone)
    }
}

/// The first `ticks` of a tone on its own.
pub fn hear(tone: Tone, ticks: usize) -> Vec<i16> {
    let mut rig = Rig::new();
    rig.play(tone);
    rig.run(ticks)
}

/// The first `ticks` of a song on its own.
pub fn hear_song(song: &'static Song, ticks: usize) -> Vec<i16> {
    let mut rig = Rig::new();
    rig.sound.play_music(song);
    rig.run(ticks)
}

pub const fn sine(hertz: u32) -> Tone {
    Tone::new(Wave::Sine, hertz, 0).held().volume(100)
}

pub fn mean(samples: &[i16]) -> f64 {
    samples.iter().map(|&sample| f64::from(sample)).sum::<f64>() / samples.len() as f64
}

/// Whether a sine of this frequency is clearly in the mix.
pub fn has(samples: &[i16], hertz: f64) -> bool {
    strength(samples, hertz) > 300.0
}

/// The samples at which a sound starts after at least 4 ms of near silence.
pub fn onsets(samples: &[i16]) -> Vec<usize> {
    let loud = samples.iter().enumerate().filter(|(_, sample)| sample.abs() > 400).map(|(i, _)| i);
    let mut last = None;
    loud.filter(|&i| last.replace(i).is_none_or(|last| i - last > 128)).collect()
}

pub fn key_hertz(key: i32) -> f64 {
    440.0 * 2f64.powf(f64::from(key - 69) / 12.0)
}
