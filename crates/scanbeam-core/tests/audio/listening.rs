//! A host for tests, and measurements of what it hears. The sound importer's tests use it too.

use std::f64::consts::TAU;

use scanbeam_core::audio::{Mix, Mixer, Sound, Speaker, TICK_SAMPLES};

pub const RATE: f64 = 32_000.0;

#[derive(Default)]
pub struct Rig<const VOICES: usize = 8> {
    pub sound: Sound<VOICES>,
    pub mixer: Mixer<VOICES>,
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
}

/// The samples between two times in milliseconds.
pub fn during(samples: &[i16], from: usize, to: usize) -> &[i16] {
    &samples[from * 32..to * 32]
}

pub fn peak(samples: &[i16]) -> f64 {
    samples.iter().map(|&sample| f64::from(sample).abs()).fold(0.0, f64::max)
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

#[track_caller]
pub fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!((value - expected).abs() <= tolerance, "{value} is not {expected} ± {tolerance}");
}
