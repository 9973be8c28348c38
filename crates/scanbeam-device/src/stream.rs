use scanbeam_core::audio::Mix;

use crate::mixing::{BLOCK_SAMPLES, Output, RING_BLOCKS};

/// A ring of [`RING_BLOCKS`] of 16-bit samples that DMA plays, and that stops when it runs dry.
pub trait Stream: Sized {
    /// The controller and the ring, while nothing plays.
    type Parts;

    /// Whether each sample is wanted twice, for the left and the right.
    const STEREO: bool;

    /// Has `fill` write all of the ring, and starts to play it. A failure gives the parts back.
    fn start(parts: Self::Parts, fill: impl FnOnce(&mut [u8])) -> Result<Self, Self::Parts>;

    /// Whether it has run dry.
    fn has_ended(&self) -> bool;

    /// Takes it apart.
    fn stop(self) -> Self::Parts;

    /// How many bytes are free.
    fn room(&mut self) -> usize;

    /// Offers `write` the next free bytes. Both return how many were written.
    fn push(&mut self, write: impl FnOnce(&mut [u8]) -> usize) -> usize;
}

/// The [`Output`] of a [`Stream`], which starts it again after an underrun.
pub struct StreamOutput<S: Stream>(Option<Result<S, S::Parts>>);

impl<S: Stream> StreamOutput<S> {
    const BLOCK_BYTES: usize = BLOCK_SAMPLES * if S::STEREO { 4 } else { 2 };

    /// Starts with a ring full of silence.
    #[inline(never)]
    pub fn start(parts: S::Parts) -> Self {
        // A used ring would play its old samples again.
        Self(Some(S::start(parts, |ring| ring.fill(0))))
    }
}

impl<S: Stream> Output for StreamOutput<S> {
    fn queued(&mut self) -> usize {
        if let Some(Ok(stream)) = &mut self.0
            && !stream.has_ended()
        {
            return RING_BLOCKS.saturating_sub(stream.room() / Self::BLOCK_BYTES);
        }
        if let Some(stopped) = self.0.take() {
            *self = Self::start(stopped.map_or_else(|parts| parts, S::stop));
        }
        RING_BLOCKS
    }

    fn push(&mut self, mixer: &mut dyn Mix) {
        let Some(Ok(stream)) = &mut self.0 else { return };
        stream.push(|free| {
            let Some(block) = free.get_mut(..Self::BLOCK_BYTES) else { return 0 };
            let block: &mut [i16] = bytemuck::cast_slice_mut(block);
            mixer.render(&mut block[..BLOCK_SAMPLES]);
            if S::STEREO {
                for index in (0..block.len()).rev() {
                    block[index] = block[index / 2];
                }
            }
            Self::BLOCK_BYTES
        });
    }
}
