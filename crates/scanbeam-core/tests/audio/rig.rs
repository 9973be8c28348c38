//! A host for tests, and measurements of what it hears.

use std::f64::consts::TAU;

use scanbeam_core::audio::{Mix, Mixer, Speaker, TICK_SAMPLES};
use scanbeam_core::prelude::*;

pub const RATE: f64 = 32_000.0;

/// The peak of a wave at volume 100.
pub const FULL: f64 = 8192.0;

#[derive(Default)]
pub struct Rig<const VOICES: usize = 8> {
    pub sound: Sound<VOICES>,
    pub mixer: Mixer<VOICES>,
}

impl Rig {
    pub fn new() -> Self {
        Self::default()
    }
}

impl<const VOICES: usize> Rig<VOICES> {
    /// Ends this tick and runs on, for `ticks` in all.
    pub fn run(&mut self, ticks: usize) -> Vec<i16> {
        let mut samples = vec![0; ticks * TICK_SAMPLES];
        for tick in samples.chunks_mut(TICK_SAMPLES) {
            self.sound.hand_over(&mut self.mixer);
            self.mixer.render(tick);
            self.sound.begin_tick();
        }
        samples
    }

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

/// The samples between two times in milliseconds.
pub fn during(samples: &[i16], from: usize, to: usize) -> &[i16] {
    &samples[from * 32..to * 32]
}

pub fn peak(samples: &[i16]) -> f64 {
    samples.iter().map(|&sample| f64::from(sample).abs()).fold(0.0, f64::max)
}

pub fn mean(samples: &[i16]) -> f64 {
    samples.iter().map(|&sample| f64::from(sample)).sum::<f64>() / samples.len() as f64
}

/// The largest step from one sample to the next.
pub fn steepest(samples: &[i16]) -> f64 {
    samples
        .windows(2)
        .map(|pair| (f64::from(pair[1]) - f64::from(pair[0])).abs())
        .fold(0.0, f64::max)
}

/// The frequency of a single wave, from where it crosses zero upwards.
pub fn hertz(samples: &[i16]) -> f64 {
    let rises = samples.windows(2).enumerate().filter(|(_, pair)| pair[0] < 0 && pair[1] >= 0);
    let times: Vec<f64> = rises
        .map(|(i, pair)| i as f64 + f64::from(pair[0]) / (f64::from(pair[0]) - f64::from(pair[1])))
        .collect();
    (times.len() - 1) as f64 * RATE / (times[times.len() - 1] - times[0])
}

/// The amplitude of one frequency, through a Hann window.
pub fn strength(samples: &[i16], hertz: f64) -> f64 {
    let count = samples.len() as f64;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (i, &sample) in samples.iter().enumerate() {
        let windowed = f64::from(sample) * (1.0 - (TAU * i as f64 / count).cos());
        let (sin, cos) = (TAU * hertz * i as f64 / RATE).sin_cos();
        (real, imaginary) = (real + windowed * cos, imaginary + windowed * sin);
    }
    2.0 * real.hypot(imaginary) / count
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

#[track_caller]
pub fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!((value - expected).abs() <= tolerance, "{value} is not {expected} ± {tolerance}");
}
