//! The shapes of the waves, and how each is added to a block.

use super::block::{Block, LEVEL_BITS, TIME_BITS, high_product};
use super::{BLOCK, Wave};

const HALF_CYCLE: u32 = 1 << 31;

/// A wave faster than this (15 kHz) would come out as a lower one.
const FASTEST_STEP: u32 = HALF_CYCLE / 16 * 15;

/// The height of a wave's peak, before its gain.
const PEAK: i32 = 1 << 29;

/// Makes a gain into a factor for [`high_product`], such that a wave at full gain peaks at a
/// quarter of the output's range.
const GAIN_SHIFT: u32 = LEVEL_BITS + 1;

/// Corners are timed with this many fraction bits, as their errors add up through a block.
const FINE_BITS: u32 = 16;

const BLOCK_END: u32 = (BLOCK as u32) << FINE_BITS;

/// The height of a sine that is lowest at phase zero. `Angle::sin` is too coarse to swing from.
fn sine_at(phase: u32) -> i32 {
    const SERIES: [i32; 5] = [161_937, -5_016_755, 85_564_846, -693_597_874, 1_686_629_673];
    let triangle = (phase as i32 ^ (phase as i32 >> 31)) - (1 << 30);
    let square = high_product(triangle, triangle) << 2;
    let sum = SERIES.iter().fold(0, |sum, term| (high_product(square, sum) << 2) + term);
    high_product(triangle, sum) << 1
}

/// One of the two straight parts of a cycle.
#[derive(Clone, Copy)]
struct Segment {
    /// The phase and the height at its middle, and its height at each end.
    middle: (u32, i32),
    ends: (i32, i32),
    /// How many times the peak's height it climbs in half a cycle.
    steepness: i32,
    duration: u32,
}

impl Segment {
    #[inline(always)]
    fn height_at(&self, phase: u32) -> i32 {
        self.middle.1 + (phase.wrapping_sub(self.middle.0) as i32 >> 2) * self.steepness
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Oscillator {
    wave: Wave,
    /// A cycle is 2³², here and in `step` and `duty`.
    phase: u32,
    step: u32,
    /// Samples in a cycle, with [`FINE_BITS`].
    period: u32,
    pub duty: u32,
    noise: u32,
    /// Where the last block ended.
    gain: i32,
}

impl Oscillator {
    pub const fn new(seed: u32) -> Self {
        Self { wave: Wave::Sine, phase: 0, step: 0, period: 0, duty: 0, noise: seed, gain: 0 }
    }

    /// Starts another wave. The last must have been faded out.
    pub fn restart(&mut self, wave: Wave) {
        self.wave = wave;
        // The smooth waves start where they cross zero.
        self.phase = if matches!(wave, Wave::Triangle | Wave::Sine) { HALF_CYCLE / 2 } else { 0 };
    }

    /// Sets the pitch to a [`step`](super::pitch::step).
    pub fn tune(&mut self, step: u32) {
        self.step = if self.wave == Wave::Noise { step } else { step.min(FASTEST_STEP) };
        // A rough period will do: it places corners within a block, and the phase keeps the pitch.
        self.period = (u32::MAX / (self.step >> 12)) << (FINE_BITS - 12);
    }

    pub fn is_silent(&self) -> bool {
        self.gain == 0
    }

    /// Adds a block of the wave, while its gain moves in a straight line to `gain`.
    #[inline(never)]
    pub fn add_to(&mut self, block: &mut Block, gain: i32) {
        let end_phase = self.phase.wrapping_add(self.step.wrapping_mul(BLOCK as u32));
        let ramp = |half: u32, from: i32, to: i32| Segment {
            middle: (half * HALF_CYCLE + HALF_CYCLE / 2, (from + to) * (PEAK / 2)),
            ends: (from * PEAK, to * PEAK),
            steepness: to - from,
            duration: self.period / 2,
        };
        let flat = |height, duration| Segment {
            middle: (0, height),
            ends: (height, height),
            steepness: 0,
            duration,
        };
        let outline = match self.wave {
            Wave::Triangle => Some((HALF_CYCLE, ramp(0, -1, 1), ramp(1, 1, -1))),
            Wave::Saw => Some((HALF_CYCLE, ramp(0, -1, 0), ramp(1, 0, 1))),
            Wave::Pulse(_) => {
                // The mean is zero at any duty, or each note would start with a thump.
                let (low, high_time) = (-((self.duty / 4) as i32), self.time_for(self.duty));
                let high = flat(low + 2 * PEAK, high_time);
                Some((self.duty, high, flat(low, self.period - high_time)))
            }
            Wave::Sine | Wave::Noise => None,
        };
        match outline {
            Some(outline) => self.add_segments(block, gain, end_phase, outline),
            None if self.wave == Wave::Sine => self.sine(block, gain),
            None => self.noise(block, gain),
        }
        (self.phase, self.gain) = (end_phase, gain);
    }

    /// How long the wave takes to move on by `phase`, with [`FINE_BITS`].
    fn time_for(&self, phase: u32) -> u32 {
        ((u64::from(phase) * u64::from(self.period)) >> 32) as u32
    }

    /// Adds a wave of two sides, which meet at the phase `split`.
    #[inline(always)]
    fn add_segments(
        &self,
        block: &mut Block,
        gain: i32,
        end_phase: u32,
        outline: (u32, Segment, Segment),
    ) {
        let (split, first, second) = outline;
        let (mut side, mut other, side_ends) =
            if self.phase < split { (&first, &second, split) } else { (&second, &first, 0) };
        let mut corner = self.time_for(side_ends.wrapping_sub(self.phase));
        let (start_gain, gain_change) = (self.gain << GAIN_SHIFT, gain - self.gain);
        let mut level = high_product(side.height_at(self.phase), start_gain);
        let (mut time, mut jump, mut slope) = (0, level, 0);
        loop {
            let is_last = corner >= BLOCK_END;
            let end_time = corner.min(BLOCK_END) >> (FINE_BITS - TIME_BITS);
            let end_height = if is_last { side.height_at(end_phase) } else { side.ends.1 };
            let end_gain = start_gain
                + ((gain_change * end_time as i32) >> (BLOCK.ilog2() + TIME_BITS - GAIN_SHIFT));
            let end_level = high_product(end_height, end_gain);
            let rise = (end_level - level) << TIME_BITS;
            let new_slope = if end_time > time { rise / (end_time - time) as i32 } else { 0 };
            block.add_corner(time, jump, new_slope - slope);
            if is_last {
                return;
            }
            (side, other) = (other, side);
            corner += side.duration;
            level = high_product(side.ends.0, end_gain);
            (time, jump, slope) = (end_time, level - end_level, new_slope);
        }
    }

    /// Swings like a weight on a spring, which is set going afresh for each block.
    fn sine(&self, block: &mut Block, gain: i32) {
        let mut height = sine_at(self.phase);
        let mut speed = sine_at(self.phase.wrapping_add(self.step)) - height;
        // An eighth of 4 sin²(step / 2), as a factor for `high_product`.
        let half_step = sine_at(HALF_CYCLE / 2 + self.step / 2) << 1;
        let stiffness = high_product(half_step, half_step) << 3;
        let slope = (gain - self.gain) << (GAIN_SHIFT - BLOCK.ilog2());
        let mut gain = self.gain << GAIN_SHIFT;
        block.add_curve(|| {
            (height, gain) = (height + speed, gain + slope);
            speed -= high_product(height, stiffness) << 3;
            high_product(height, gain)
        });
    }

    fn noise(&mut self, block: &mut Block, gain: i32) {
        // Noise is all jumps, so it hides those of a gain that moves only once a block. It also
        // spans four times `PEAK`.
        let gain = (self.gain + gain) << (GAIN_SHIFT - 3);
        let mut level = high_product(self.noise as i32, gain);
        block.add_step(0, level);
        let mut time = self.time_for(!self.phase);
        while time < BLOCK_END {
            self.noise = self.noise.wrapping_mul(0x915f_77f5).wrapping_add(1);
            let next = high_product(self.noise as i32, gain);
            block.add_step((time >> FINE_BITS) as usize, next - level);
            (level, time) = (next, time + self.period);
        }
    }
}
