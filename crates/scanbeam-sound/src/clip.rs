//! A recording as the engine stores it.

use scanbeam_format::sound::{Encoding, TAIL};

use crate::recording::Recording;
use crate::{MIXER_RATE, Quality, adpcm};

/// The bytes of the engine's `Clip` on a 32-bit chip.
const HEADER_BYTES: usize = 48;

/// Short effects come many at a time, and mixing is cheapest at 8 bits, so they stay at that.
const SHORT_SECONDS: f64 = 2.0;

/// Noise that is this far below a sound, in decibels, is lost in it on a small speaker.
const MASKED_DECIBELS: f64 = 28.0;

/// A mono recording, as it will be in flash.
pub struct Clip {
    /// Its frames.
    pub data: Vec<u8>,
    /// How they are stored.
    pub encoding: Encoding,
    /// How many there are.
    pub frames: u32,
    /// The frame that follows the last, if one does.
    pub loop_start: Option<u32>,
    pub(crate) rate: f64,
    /// What the end of the stored range stands for.
    pub(crate) full_scale: f32,
}

impl Clip {
    /// Stores a recording, made loud enough to use all of its bits.
    pub(crate) fn new(recording: &Recording, quality: Quality) -> Self {
        let peak = recording.peak().max(1e-6);
        let frames = recording.frames.iter();
        match quality {
            Quality::Low => Self::compressed(recording).0,
            Quality::Medium => {
                // Frames that were bytes in the file lose nothing if they are left as they are.
                let is_bytes =
                    frames.map(|frame| frame * 128.0).all(|frame| f32::from(frame as i8) == frame);
                let full_scale = if is_bytes { 1.0 } else { peak * 128.0 / 127.0 };
                let padded = recording.endless().take(recording.frames.len() + TAIL);
                let data = padded.map(|frame| (frame / full_scale * 128.0).round() as i8 as u8);
                Self::with(recording, data.collect(), Encoding::Pcm8, full_scale)
            }
            Quality::High => {
                let data = frames
                    .flat_map(|frame| ((frame / peak * 32_767.0).round() as i16).to_le_bytes());
                Self::with(recording, data.collect(), Encoding::Pcm16, peak)
            }
        }
    }

    /// Stores an effect, compressed if that will not be heard.
    pub(crate) fn for_effect(recording: &Recording) -> Self {
        let is_long = recording.frames.len() as f64 > SHORT_SECONDS * recording.rate;
        match is_long.then(|| Self::compressed(recording)) {
            Some((clip, decibels)) if decibels >= MASKED_DECIBELS => clip,
            _ => Self::new(recording, Quality::Medium),
        }
    }

    /// The clip, and how far its noise is below its sound, in decibels.
    fn compressed(recording: &Recording) -> (Self, f64) {
        // The rest of the range is room for the errors of compression.
        let full_scale = recording.peak().max(1e-6) / 0.85;
        let frames = Vec::from_iter(
            recording.frames.iter().map(|frame| (frame / full_scale * 32_768.0) as i16),
        );
        let adpcm::Packed { data, before_loop, noise } =
            adpcm::encode(&frames, recording.loop_start.unwrap_or(0));
        let power: f64 = frames.iter().map(|&frame| f64::from(frame).powi(2)).sum();
        let clip = Self::with(recording, data, Encoding::Adpcm { before_loop }, full_scale);
        (clip, 10.0 * (power / noise as f64).log10())
    }

    fn with(recording: &Recording, data: Vec<u8>, encoding: Encoding, full_scale: f32) -> Self {
        let (frames, loop_start) =
            (recording.frames.len() as u32, recording.loop_start.map(|start| start as u32));
        Self { data, encoding, frames, loop_start, rate: recording.rate, full_scale }
    }

    /// Frames in one of the mixer's samples, with 24 fraction bits.
    pub fn step(&self) -> u32 {
        (self.rate / f64::from(MIXER_RATE) * f64::from(1 << 24)).round() as u32
    }

    /// Its full scale with 15 fraction bits, and so at most 2.
    pub fn level(&self) -> u16 {
        (self.full_scale * 32_768.0).round() as u16
    }

    pub(crate) fn flash(&self) -> usize {
        self.data.len() + HEADER_BYTES
    }

    pub(crate) fn description(&self) -> String {
        let quality = match self.encoding {
            Encoding::Adpcm { .. } => "low quality (4 bits)",
            Encoding::Pcm8 => "medium quality (8 bits)",
            Encoding::Pcm16 => "high quality (16 bits)",
        };
        let loops = self
            .loop_start
            .map(|start| format!(", loops back to {:.2} s", f64::from(start) / self.rate));
        format!("{:.0} Hz, {quality}{}", self.rate, loops.unwrap_or_default())
    }
}
