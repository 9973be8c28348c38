//! A note as the player played it.

use super::instrument::SampleId;

/// How a note sounds for one tick.
#[derive(Clone, Copy)]
pub struct NoteTick {
    pub gain: f32,
    pub hertz: f32,
}

/// An unbroken stretch of one sample.
pub struct Note {
    pub sample: SampleId,
    pub first_frame: u32,
    pub first_tick: usize,
    pub ticks: Vec<NoteTick>,
    pub track: usize,
}

impl Note {
    pub fn end(&self) -> usize {
        self.first_tick + self.ticks.len()
    }
}
