//! The inner loop of recorded sound: from frames at one rate to levels at the mixer's.

use super::clip::FRACTION_BITS;

/// The frames that a place can name, and the one after the last. So no index needs checking.
pub(super) const WINDOW: usize = (1 << (32 - FRACTION_BITS)) + 1;

const _: () = assert!(WINDOW - 1 <= scanbeam_format::sound::TAIL);

/// Levels are made in groups, to spread the cost of the loop.
pub(super) const GROUP: usize = 8;

/// Fraction bits that a moving gain keeps.
pub(super) const SLOPE_BITS: u32 = 6;

pub(super) trait Frame: Copy + Into<i32> {
    /// How many more bits it has than a byte.
    const EXTRA_BITS: u32;
}

impl Frame for i8 {
    const EXTRA_BITS: u32 = 0;
}

impl Frame for i16 {
    const EXTRA_BITS: u32 = 8;
}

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
    /// Adds to each level the straight line between the frames on either side of it.
    #[inline(never)]
    pub fn add<F: Frame>(self, window: &[F; WINDOW], levels: &mut [i32]) {
        let Self { mut place, step, mut gain, slope } = self;
        let mut add = |level: &mut i32, gain: i32| {
            let index = (place >> FRACTION_BITS) as usize;
            let (before, after) = (window[index].into() * gain, window[index + 1].into() * gain);
            let fraction = i64::from(place << (32 - FRACTION_BITS));
            let rise = ((i64::from(after - before) * fraction) >> 32) as i32;
            *level += (before + rise) >> F::EXTRA_BITS;
            place = place.wrapping_add(step);
        };
        if slope == 0 {
            for group in levels.as_chunks_mut::<GROUP>().0 {
                group.iter_mut().for_each(|level| add(level, gain >> SLOPE_BITS));
            }
        } else {
            for level in levels {
                gain += slope;
                add(level, gain >> SLOPE_BITS);
            }
        }
    }
}
