//! A module's samples, with every kind of loop made into a plain one.

use xmrs::prelude::{InstrDefault, InstrumentType, LoopType, Module, Sample};

use crate::recording::Recording;

/// The rate that a module's clips are said to have. Each note says how far from it it plays.
pub const CLIP_RATE: f64 = 32_000.0;

/// Names one of a module's samples. One with a sustain loop is two: held, and let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SampleId {
    pub instrument: usize,
    pub sample: usize,
    pub is_held: bool,
}

pub fn instrument(module: &Module, index: usize) -> Option<&InstrDefault> {
    match &module.instrument.get(index)?.instr_type {
        InstrumentType::Default(instrument) => Some(instrument),
        _ => None,
    }
}

/// The order in which a sample's frames are played.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The frames that are played forwards. Any after them are the loop again, backwards.
    forwards: usize,
    pub frames: usize,
    pub loop_start: Option<usize>,
}

impl Layout {
    pub fn of(sample: &Sample, is_held: bool) -> Self {
        let (kind, start, length) = match is_held {
            true => {
                (sample.sustain_loop_flag, sample.sustain_loop_start, sample.sustain_loop_length)
            }
            false => (sample.loop_flag, sample.loop_start, sample.loop_length),
        };
        let start = start as usize;
        let end = start.saturating_add(length as usize).min(sample.len());
        if kind == LoopType::No || start >= end {
            return Self { forwards: sample.len(), frames: sample.len(), loop_start: None };
        }
        let backwards = if kind == LoopType::PingPong { end - start } else { 0 };
        Self { forwards: end, frames: end + backwards, loop_start: Some(start) }
    }

    /// Where a note is after `frames` from the start, unless it has run out.
    pub fn wrap(self, frames: f64) -> Option<f64> {
        if frames < self.frames as f64 {
            return Some(frames);
        }
        let start = self.loop_start? as f64;
        Some(start + (frames - start) % (self.frames as f64 - start))
    }

    /// Which of the sample's own frames is played at `place`.
    pub fn source_of(self, place: usize) -> usize {
        if place < self.forwards { place } else { 2 * self.forwards - 1 - place }
    }
}

impl SampleId {
    pub fn sample(self, module: &Module) -> Option<&Sample> {
        instrument(module, self.instrument)?.sample.get(self.sample)?.as_ref()
    }

    pub fn recording(self, module: &Module) -> Recording {
        let sample = self.sample(module).expect("a note was played with it");
        let layout = Layout::of(sample, self.is_held);
        let frames = (0..layout.frames).map(|place| {
            let (left, right) = sample.at(layout.source_of(place));
            (f32::from(left.as_q15_i16()) + f32::from(right.as_q15_i16())) / 65_536.0
        });
        Recording { frames: frames.collect(), rate: CLIP_RATE, loop_start: layout.loop_start }
    }
}
