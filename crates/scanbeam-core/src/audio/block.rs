//! The buffer in which the voices are summed.
//!
//! Most waves are made of straight lines, and so is their sum. So a block does not store the level
//! at each sample, but the change of slope there: its second *difference*. That is
//! zero except at the corners of a wave, so a voice writes only a few values in each block. One
//! last pass integrates the differences of all voices twice, which gives the samples.
//!
//! A recording changes its slope at every sample. So recordings are summed first, as plain levels,
//! and those are turned into differences only if a synthesised wave has to be added to them.

use super::BLOCK;

/// Fraction bits that a level has below those of a sample.
pub(super) const LEVEL_BITS: u32 = 7;

/// Fraction bits of a time, which is counted in samples from the start of the block.
pub(super) const TIME_BITS: u32 = 8;

/// The top half of a product, which is one instruction.
#[inline(always)]
pub(super) fn high_product(a: i32, b: i32) -> i32 {
    ((i64::from(a) * i64::from(b)) >> 32) as i32
}

/// Each block starts from level zero, so errors of rounding never build up.
#[derive(Clone, Debug)]
pub(super) struct Block {
    /// The last two take what a corner near the end spills, and are never read.
    differences: [i32; BLOCK + 2],
    /// The next sample to read, and the level and slope of the one before.
    next: usize,
    level: i32,
    slope: i32,
    /// Whether it holds levels instead of differences.
    is_plain: bool,
}

impl Block {
    pub const fn new() -> Self {
        Self { differences: [0; BLOCK + 2], next: 0, level: 0, slope: 0, is_plain: false }
    }

    /// From `time` on, the sum is higher by `jump` and climbs by `turn` more each sample.
    ///
    /// The sample that the corner falls in gets its share of the jump. That removes the harsh low
    /// aliases which high notes would otherwise have.
    #[inline(always)]
    pub fn add_corner(&mut self, time: u32, jump: i32, turn: i32) {
        let sample = (time >> TIME_BITS) as usize % BLOCK;
        let lateness = (time << (32 - TIME_BITS) >> 1) as i32;
        let late_jump = high_product(jump << 1, lateness);
        let now = jump - late_jump + turn - high_product(turn << 1, lateness);
        self.add_difference(sample, now);
        self.add_difference(sample + 1, late_jump + turn - now);
        self.add_difference(sample + 2, -late_jump);
    }

    /// From `sample` on, the sum is higher by `jump`.
    #[inline(always)]
    pub fn add_step(&mut self, sample: usize, jump: i32) {
        self.add_difference(sample % BLOCK, jump);
        self.add_difference(sample % BLOCK + 1, -jump);
    }

    /// Adds a curve, given its level at each sample in turn.
    #[inline(always)]
    pub fn add_curve(&mut self, mut next_level: impl FnMut() -> i32) {
        let (mut level, mut slope) = (0, 0);
        for sample in 0..BLOCK {
            let rise = next_level() - level;
            self.add_difference(sample, rise - slope);
            (level, slope) = (level + rise, rise);
        }
    }

    /// The plain levels of a block to which no difference has been added yet.
    #[inline(always)]
    pub fn levels(&mut self) -> &mut [i32] {
        &mut self.differences[..BLOCK]
    }

    /// Leaves those levels as they are, to be read. No difference may be added.
    pub fn keep_levels(&mut self) {
        self.is_plain = true;
    }

    /// Whether it holds differences, as it does when any wave is to be added.
    pub fn holds_differences(&self) -> bool {
        !self.is_plain
    }

    /// Makes those levels into differences.
    #[inline(always)]
    pub fn differentiate(&mut self) {
        let (mut level, mut slope) = (0i32, 0);
        for add_difference in self.levels() {
            let rise = add_difference.wrapping_sub(level);
            (level, *add_difference, slope) = (*add_difference, rise.wrapping_sub(slope), rise);
        }
    }

    /// Fills `out` from the next levels of the sum. A block is empty again once all are read.
    #[inline(always)]
    pub fn read(&mut self, out: &mut [i16], mut convert: impl FnMut(i32) -> i16) {
        let (mut level, mut slope) = (self.level, self.slope);
        let places = out.iter_mut().zip(&mut self.differences[self.next..BLOCK]);
        if self.is_plain {
            for (sample, level) in places {
                *sample = convert(core::mem::take(level) >> LEVEL_BITS);
            }
        } else {
            for (sample, add_difference) in places {
                slope = slope.wrapping_add(core::mem::take(add_difference));
                level = level.wrapping_add(slope);
                *sample = convert(level >> LEVEL_BITS);
            }
        }
        self.next = (self.next + out.len()) % BLOCK;
        (self.level, self.slope) = if self.next == 0 { (0, 0) } else { (level, slope) };
        self.is_plain &= self.next != 0;
    }

    #[inline(always)]
    fn add_difference(&mut self, sample: usize, by: i32) {
        self.differences[sample] = self.differences[sample].wrapping_add(by);
    }
}
