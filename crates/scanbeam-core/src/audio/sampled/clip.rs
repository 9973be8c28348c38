use scanbeam_format::sound::Encoding;

use super::MixFn;
use crate::audio::BLOCK;

/// Fraction bits of a place in a clip, which is counted in frames, and of a step from one to the next.
pub(super) const FRACTION_BITS: u32 = 24;

/// A mono recording in flash.
#[derive(Clone, Copy)]
pub struct Clip {
    pub(super) data: &'static [u8],
    pub(super) encoding: Encoding,
    pub(super) frames: u32,
    /// The frame that follows the last, if one does.
    pub(super) loop_start: Option<u32>,
    /// Frames in one of the mixer's samples, at its own pitch.
    pub(super) step: u32,
    /// The gain that undoes the importer's, which makes every clip fill its range.
    pub(super) level: u16,
    /// How long one time through lasts at its own pitch, in blocks with 16 fraction bits.
    pub(in crate::audio) duration: i64,
    pub(in crate::audio) mix: MixFn,
}

impl Clip {
    /// `step` has 24 fraction bits, and `level` has 15.
    pub const fn new(
        data: &'static [u8],
        encoding: Encoding,
        frames: u32,
        loop_start: Option<u32>,
        step: u32,
        level: u16,
    ) -> Self {
        let duration = ((frames as i64) << (FRACTION_BITS + 16 - BLOCK.ilog2())) / step as i64 + 1;
        Self { data, encoding, frames, loop_start, step, level, duration, mix: super::mix }
    }

    pub(in crate::audio) fn loops(&self) -> bool {
        self.loop_start.is_some()
    }
}

impl core::fmt::Debug for Clip {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        f.debug_struct("Clip").field("frames", &self.frames).finish_non_exhaustive()
    }
}
