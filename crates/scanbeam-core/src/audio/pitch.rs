//! Pitch is counted in cents above 8.18 Hz, so that it is a hundred times the MIDI note number.

use super::{SAMPLE_RATE, clamp};

/// Just under the sample rate, which only noise can use.
const HIGHEST: i32 = 14_300;

/// The steps of the twelve semitones from C10 (16,744 Hz) upwards.
const TOP_OCTAVE: [u32; 12] = {
    let mut steps = [0; 12];
    let mut step = 16_744.036_179_238_312 / SAMPLE_RATE as f64 * 4_294_967_296.0;
    let mut semitone = 0;
    while semitone < 12 {
        steps[semitone] = step as u32;
        step *= 1.059_463_094_359_295_3;
        semitone += 1;
    }
    steps
};

/// How far a wave of this pitch moves in a sample, where a cycle is 2³².
pub(super) const fn step(cents: i32) -> u32 {
    let cents = clamp(cents, 0, HIGHEST) as u32;
    let (semitones, rest) = (cents / 100, cents % 100);
    let base = TOP_OCTAVE[(semitones % 12) as usize] >> (11 - semitones / 12);
    // 2^(rest / 1200) - 1 with 32 fraction bits, from the first two terms of its series.
    let sharper = rest * (2_480_870 + rest * 730);
    base + ((base as u64 * sharper as u64) >> 32) as u32
}

/// How many times faster a recording plays when it is `cents` higher, with 24 fraction bits. It goes
/// five octaves up, and nearly seven down.
pub(super) const fn speed(cents: i32) -> u32 {
    const MIDDLE: i32 = 8300;
    const RECIPROCAL: u64 = (1u64 << 56).div_ceil(step(MIDDLE) as u64);
    ((step(MIDDLE + cents) as u64 * RECIPROCAL) >> 32) as u32
}

/// The pitch nearest to a frequency.
pub(super) const fn from_hertz(hertz: u32) -> i16 {
    let wanted = ((hertz as u64) << 32) / SAMPLE_RATE as u64;
    // Half a cent more, so that rounding down finds the nearest.
    let wanted = wanted + wanted / 3462;
    let (mut cents, mut stride) = (0, 1 << 13);
    while stride > 0 {
        if cents + stride <= HIGHEST && step(cents + stride) as u64 <= wanted {
            cents += stride;
        }
        stride /= 2;
    }
    cents as i16
}

/// `cents` held to the widest interval there is.
pub(super) const fn interval(cents: i32) -> i16 {
    clamp(cents, -HIGHEST, HIGHEST) as i16
}
