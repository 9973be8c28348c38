use scanbeam_core::audio::Mix;

/// How much sound is mixed at a time: 2 ms.
pub const BLOCK_SAMPLES: usize = 64;

/// A ring of 16-bit samples that DMA plays, and that stops when it runs dry.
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

    /// Offers `write` the next free bytes. Both return how many were written.
    fn push(&mut self, write: impl FnOnce(&mut [u8]) -> usize) -> usize;
}

/// Keeps a [`Stream`] full, and starts it again after an underrun.
pub struct Feeder<S: Stream>(Option<Result<S, S::Parts>>);

impl<S: Stream> Feeder<S> {
    /// Starts with a ring full of silence.
    #[inline(never)]
    pub fn start(parts: S::Parts) -> Self {
        // A used ring would play its old samples again.
        Self(Some(S::start(parts, |ring| ring.fill(0))))
    }

    /// Mixes as many blocks as there is room for. Call it every few milliseconds.
    #[inline(never)]
    pub fn refill(&mut self, mixer: &mut dyn Mix) {
        if let Some(Ok(stream)) = &mut self.0
            && !stream.has_ended()
        {
            while stream.push(|free| Self::mix_block(mixer, free)) > 0 {}
        } else if let Some(stopped) = self.0.take() {
            *self = Self::start(stopped.map_or_else(|parts| parts, S::stop));
        }
    }

    /// Fills one block at the start of `free` if it fits, and returns the bytes written.
    fn mix_block(mixer: &mut dyn Mix, free: &mut [u8]) -> usize {
        let bytes = BLOCK_SAMPLES * if S::STEREO { 4 } else { 2 };
        let Some(block) = free.get_mut(..bytes) else { return 0 };
        let block: &mut [i16] = bytemuck::cast_slice_mut(block);
        mixer.render(&mut block[..BLOCK_SAMPLES]);
        if S::STEREO {
            for index in (0..block.len()).rev() {
                block[index] = block[index / 2];
            }
        }
        bytes
    }
}
