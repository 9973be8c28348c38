//! The per-sample loops.
//!
//! A pulse or a saw gives the wave's mean over each sample, not its value at an instant. That
//! differs only in the sample where it jumps, so it costs next to nothing, and it removes the
//! harsh low aliases of high notes.

use super::{BLOCK, Wave};

/// A block of summed voices, with [`FRACTION_BITS`] below the output's.
pub(super) type Block = [i32; BLOCK];

pub(super) const FRACTION_BITS: u32 = 7;

const HALF_CYCLE: u32 = 1 << 31;

/// A wave faster than this (15 kHz) would come out as a lower one.
const FASTEST_STEP: u32 = HALF_CYCLE / 16 * 15;

/// The top half of a product, which is one instruction.
#[inline(always)]
fn high_product(a: i32, b: i32) -> i32 {
    ((i64::from(a) * i64::from(b)) >> 32) as i32
}

/// Roughly `part / whole`, with 31 fraction bits. It stays below one.
fn share(part: u32, whole: u32) -> i32 {
    ((part / ((whole >> 15) + 1)) << 16) as i32
}

/// A triangle between -2³⁰ and 2³⁰.
#[inline(always)]
fn triangle(phase: u32) -> i32 {
    let phase = phase as i32;
    (phase ^ (phase >> 31)) - (1 << 30)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Oscillator {
    wave: Wave,
    /// A cycle is 2³², here and in `step` and `duty`.
    phase: u32,
    pub step: u32,
    pub duty: u32,
    noise: u32,
    /// Where the last block ended. At full gain a wave swings over a quarter of the output's range.
    gain: i32,
}

impl Oscillator {
    pub const fn new(seed: u32) -> Self {
        Self { wave: Wave::Sine, phase: 0, step: 0, duty: 0, noise: seed, gain: 0 }
    }

    /// Starts another wave. The last must have been faded out.
    pub fn restart(&mut self, wave: Wave) {
        self.wave = wave;
        // The smooth waves start where they cross zero.
        self.phase = if matches!(wave, Wave::Triangle | Wave::Sine) { HALF_CYCLE / 2 } else { 0 };
    }

    pub fn is_silent(&self) -> bool {
        self.gain == 0
    }

    /// Adds a block of the wave, while its gain moves in a straight line to `gain`.
    #[inline(never)]
    pub fn add_to(&mut self, block: &mut Block, gain: i32) {
        let fade = Fade::between(self.gain, gain);
        self.gain = gain;
        let step = self.step.min(FASTEST_STEP);
        match self.wave {
            Wave::Pulse(_) => self.pulse(block, fade.times(2), step),
            Wave::Saw => self.saw(block, fade, step),
            Wave::Noise => self.noise(block, fade),
            Wave::Triangle => fade.times(2).add_to(block, || triangle(self.advance(step))),
            Wave::Sine => fade.times(32).add_to(block, || {
                // An odd polynomial bends the triangle into a sine, with overtones 80 dB down.
                let x = triangle(self.advance(step));
                let square = high_product(x, x) << 2;
                let series = high_product(square, 308_590_345) - 689_448_822;
                high_product(x, high_product(square, series) + 421_528_673)
            }),
        }
    }

    #[inline(always)]
    fn advance(&mut self, step: u32) -> u32 {
        self.phase = self.phase.wrapping_add(step);
        self.phase
    }

    fn pulse(&mut self, block: &mut Block, fade: Fade, step: u32) {
        let duty = self.duty;
        // The levels are set so that the mean is zero, or each note would start with a thump.
        let low = -((duty / 2) as i32);
        // The level at a phase, and the phase at which it ends.
        let stretch = |phase| if phase < duty { (low + i32::MAX, duty) } else { (low, 0) };
        let (mut level, mut edge) = stretch(self.phase);
        let mut to_edge = edge.wrapping_sub(self.phase);
        fade.add_to(block, || {
            if to_edge > step {
                to_edge -= step;
                return level;
            }
            let from = edge.wrapping_sub(to_edge);
            let (to, wrapped) = from.overflowing_add(step);
            let high = to.min(duty).wrapping_sub(from.min(duty));
            let high = high.wrapping_add(if wrapped { duty } else { 0 });
            (level, edge) = stretch(to);
            to_edge = edge.wrapping_sub(to);
            low + share(high, step)
        });
        self.phase = edge.wrapping_sub(to_edge);
    }

    fn saw(&mut self, block: &mut Block, fade: Fade, step: u32) {
        let peak = HALF_CYCLE - 1 - step / 2;
        fade.add_to(block, || match self.advance(step) {
            phase if phase >= step => phase.wrapping_add(peak) as i32,
            phase => high_product(peak as i32, (1 << 30) - share(phase, step)) << 2,
        });
    }

    fn noise(&mut self, block: &mut Block, fade: Fade) {
        let step = self.step;
        fade.add_to(block, || {
            if self.advance(step) < step {
                self.noise = self.noise.wrapping_mul(0x915f_77f5).wrapping_add(1);
            }
            self.noise as i32
        });
    }
}

/// A gain that moves through a block.
#[derive(Clone, Copy)]
struct Fade {
    start: i32,
    slope: i32,
}

impl Fade {
    fn between(start: i32, end: i32) -> Self {
        let (start, end) = (start << (FRACTION_BITS - 1), end << (FRACTION_BITS - 1));
        Self { start, slope: (end - start) / BLOCK as i32 }
    }

    /// Makes up for a wave that uses only a part of the range of an `i32`.
    fn times(self, factor: i32) -> Self {
        Self { start: self.start * factor, slope: self.slope * factor }
    }

    #[inline(always)]
    fn add_to(self, block: &mut Block, mut wave: impl FnMut() -> i32) {
        let mut gain = self.start;
        for sum in block {
            gain += self.slope;
            *sum += high_product(wave(), gain);
        }
    }
}
