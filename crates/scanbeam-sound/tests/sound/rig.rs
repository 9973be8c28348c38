//! Files to import, and what only the importer's tests measure.

use std::f64::consts::TAU;

use scanbeam_core::audio::Sound;
pub use scanbeam_core::audio::{Sample, Song};
pub use scanbeam_sound::{Audio, Options, Quality, Role};

pub use crate::listening::*;

/// The peak of a file that fills its range.
pub const FULL: f64 = 16_384.0;

pub const USUAL: Options = Options { rate: None, quality: None, looped: None, voices: None };

pub fn import(name: &str, bytes: &[u8], role: Role, options: Options) -> Result<Audio, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    Audio::import(&path, role, options).map_err(|error| error.to_string())
}

pub fn song_of(audio: &Audio) -> &'static Song {
    Box::leak(Box::new(audio.song().unwrap()))
}

pub fn sine(hertz: f64, seconds: f64, rate: u32) -> Vec<f64> {
    let rate = f64::from(rate);
    Vec::from_iter(
        (0..(seconds * rate) as u32).map(|i| 0.8 * (TAU * hertz * f64::from(i) / rate).sin()),
    )
}

/// A WAV file of these chunks.
pub fn riff(chunks: &[(&[u8; 4], Vec<u8>)]) -> Vec<u8> {
    let mut body = b"WAVE".to_vec();
    for (name, data) in chunks {
        body.extend([&name[..], &(data.len() as u32).to_le_bytes(), data].concat());
        body.resize(body.len().next_multiple_of(2), 0);
    }
    [&b"RIFF"[..], &(body.len() as u32).to_le_bytes(), &body].concat()
}

/// The format chunk for integers (1) or floats (3).
pub fn format(kind: u16, channels: u16, rate: u32, bits: u16) -> (&'static [u8; 4], Vec<u8>) {
    let frame = channels * bits / 8;
    let numbers = [kind, channels, rate as u16, (rate >> 16) as u16];
    let mut chunk = numbers.map(u16::to_le_bytes).concat();
    chunk.extend((rate * u32::from(frame)).to_le_bytes());
    chunk.extend([frame, bits].map(u16::to_le_bytes).concat());
    (b"fmt ", chunk)
}

pub fn data16(frames: &[f64]) -> (&'static [u8; 4], Vec<u8>) {
    (b"data", frames.iter().flat_map(|frame| ((frame * 32_767.0) as i16).to_le_bytes()).collect())
}

pub fn wav(frames: &[f64], rate: u32) -> Vec<u8> {
    riff(&[format(1, 1, rate, 16), data16(frames)])
}

impl<const VOICES: usize> Rig<VOICES> {
    /// Runs for as long as `is_on`, up to ten seconds.
    pub fn run_while(&mut self, is_on: impl Fn(&Sound<VOICES>) -> bool) -> Vec<i16> {
        let mut samples = Vec::new();
        while is_on(&self.sound) && samples.len() < 320_000 {
            samples.extend(self.run(1));
        }
        samples
    }
}

pub fn millis(samples: &[i16]) -> f64 {
    samples.len() as f64 / 32.0
}

/// How far all else is below a sine, in decibels. It is what a filter that nulls the sine leaves.
pub fn purity(samples: &[i16], hertz: f64) -> f64 {
    let null = 2.0 * (TAU * hertz / RATE).cos();
    let at = |three: &[i16], index: usize| f64::from(three[index]);
    let left = samples.windows(3).map(|it| (at(it, 0) - null * at(it, 1) + at(it, 2)).powi(2));
    10.0 * (samples.iter().map(|&it| f64::from(it).powi(2)).sum::<f64>() / left.sum::<f64>())
        .log10()
}
