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

    /// Sets the delay, by the time at which the first tick is due. Its `update` may take long, so
    /// call this before each one.
    pub fn before_tick(&mut self) {
        if !core::mem::replace(&mut self.has_started, true) {
            self.fill_to(LEAD_BLOCKS);
        }
    }

    /// Has `hand_over` give the mixer a tick's orders, and mixes that tick.
    pub fn after_tick(&mut self, hand_over: impl FnOnce(&mut M)) {
        hand_over(&mut self.mixer);
        // Ticks that catch up after a stall mix less, and so add no lasting delay.
        let queued = self.output.queued();
        let fits = queued + TICK_BLOCKS <= RING_BLOCKS;
        self.mix(if fits {
            TICK_BLOCKS
        } else {
            (LEAD_BLOCKS + TICK_BLOCKS).saturating_sub(queued)
        });
    }

    /// Keeps the output from running dry. Call it once a block, from an interrupt.
    pub fn keep_playing(&mut self) {
        self.fill_to(FEWEST_BLOCKS);
    }

    fn fill_to(&mut self, level: usize) {
        let queued = self.output.queued();
        self.mix(level.saturating_sub(queued));
    }

    fn mix(&mut self, blocks: usize) {
        (0..blocks).for_each(|_| self.output.push(&mut self.mixer));
    }
}
