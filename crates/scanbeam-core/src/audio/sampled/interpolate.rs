//! The inner loop of recorded sound, which resamples a clip's frames to the mixer's rate.

use super::clip::FRACTION_BITS;

/// The frames that a place can name, and the one after the last. So no index needs checking.
pub(super) const WINDOW: usize = (1 << (32 - FRACTION_BITS)) + 1;

const _: () = assert!(WINDOW - 1 <= scanbeam_format::sound::TAIL);

/// Levels are made in groups, to spread the cost of the loop. Larger ones run out of registers.
const GROUP: usize = 4;

/// Fraction bits that a moving gain keeps.
pub(super) const SLOPE_BITS: u32 = 6;

/// A way through a window.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    pub place: u32,
    pub step: u32,
    /// With [`SLOPE_BITS`], as is what it gains with each level.
    pub gain: i32,
    pub slope: i32,
}

impl Pass {
    /// Adds to each level the straight line between the frames on either side of it. The window
    /// is a power of two frames long, and one more.
    #[inline(always)]
    pub fn add<F: Copy + Into<i32>, const FRAMES: usize>(
        self,
        window: &[F; FRAMES],
        levels: &mut [i32],
    ) {
        let index_bits = (FRAMES - 1).ilog2();
        let unused_bits = 32 - FRACTION_BITS - index_bits;
        let (mut place, step) = (self.place << unused_bits, self.step << unused_bits);
        let mut add = |level: &mut i32, gain: i32| {
            let index = (place >> (32 - index_bits)) as usize;
            let (before, after) = (window[index].into() * gain, window[index + 1].into() * gain);
            let rise = ((i64::from(after - before) * i64::from(place << index_bits)) >> 32) as i32;
            *level += (before + rise) >> (8 * size_of::<F>() - 8);
            place = place.wrapping_add(step);
        };
        let mut gain = self.gain;
        if self.slope == 0 {
            for group in levels.as_chunks_mut::<GROUP>().0 {
                group.iter_mut().for_each(|level| add(level, gain >> SLOPE_BITS));
            }
        } else {
            for level in levels {
                gain += self.slope;
                add(level, gain >> SLOPE_BITS);
            }
        }
    }
}
