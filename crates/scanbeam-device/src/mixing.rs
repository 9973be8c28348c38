//! When sound is mixed.
//!
//! Each tick mixes a tick's worth, as the desktop does, so a board plays the very same samples.
//! An interrupt steps in only when a tick is so late that the output would run dry.

use scanbeam_core::audio::{Mix, TICK_SAMPLES};

/// How much sound is mixed at a time: 2 ms.
pub const BLOCK_SAMPLES: usize = 64;

const TICK_BLOCKS: usize = TICK_SAMPLES / BLOCK_SAMPLES;
/// What is still queued when a tick comes on time. It is the delay of a new sound.
const LEAD_BLOCKS: usize = 9;
/// DMA reads ahead, and the interrupt comes once a block.
const FEWEST_BLOCKS: usize = 4;

/// How many blocks an [`Output`] holds.
pub const RING_BLOCKS: usize = LEAD_BLOCKS + TICK_BLOCKS + 1;

/// Samples on their way to a speaker.
pub trait Output {
    /// How many blocks have not been played to their end.
    fn queued(&mut self) -> usize;

    /// Mixes one more block, for which there must be room.
    fn push(&mut self, mixer: &mut dyn Mix);
}

/// A mixer and its output.
pub struct Mixing<M, O> {
    /// The mixer.
    pub mixer: M,
    output: O,
    has_started: bool,
}

impl<M: Mix + Default, O: Output> Mixing<M, O> {
    /// A new mixer, which plays on `output`.
    pub fn new(output: O) -> Self {
        Self { mixer: M::default(), output, has_started: false }
    }

    /// Has `hand_over` give the mixer a tick's orders, and mixes that tick.
    pub fn tick(&mut self, hand_over: impl FnOnce(&mut M)) {
        if !core::mem::replace(&mut self.has_started, true) {
            self.fill(LEAD_BLOCKS, RING_BLOCKS);
        }
        hand_over(&mut self.mixer);
        // Ticks that catch up after a stall find no room, and so add no delay.
        self.fill(RING_BLOCKS, TICK_BLOCKS);
    }

    /// Keeps the output from running dry. Call it once a block, from an interrupt.
    pub fn keep_playing(&mut self) {
        self.fill(FEWEST_BLOCKS, RING_BLOCKS);
    }

    /// Mixes until `level` blocks are queued, and at `most` so many.
    fn fill(&mut self, level: usize, most: usize) {
        for _ in 0..level.saturating_sub(self.output.queued()).min(most) {
            self.output.push(&mut self.mixer);
        }
    }
}
