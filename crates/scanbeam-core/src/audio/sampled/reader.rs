//! Plays a clip on one voice, and keeps track of its position and its loop.

use super::clip::{Clip, FRACTION_BITS};
use super::interpolate::{Pass, SLOPE_BITS, WINDOW};
use super::{Encoding, adpcm};
use crate::audio::BLOCK;
use crate::audio::block::Block;

/// A block that would pass the end of its window is mixed in runs of this many samples.
const SHORT_RUN: usize = 8;

/// The longest step with which `samples` stay in one window.
const fn longest_step(samples: usize) -> u32 {
    (((WINDOW - 2) << FRACTION_BITS) / samples) as u32
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::audio) struct Reader {
    /// There is none once it has ended.
    clip: Option<&'static Clip>,
    /// The next frame to read, and how far the next sample is past a frame.
    frame: u32,
    fraction: u32,
    step: u32,
    /// Where the last block ended. A byte times this is a level.
    gain: u16,
    follows_loop: bool,
    /// If frames have to be decoded: the two that the next sample lies between.
    pending: [i16; 2],
    /// What the decoder remembers. It differs from `pending` just after a loop's start.
    history: [i16; 2],
}

impl Reader {
    /// Goes to a frame of another clip. The last must have been faded out.
    pub fn start(&mut self, clip: &'static Clip, frame: u32, follows_loop: bool) {
        *self = Self { clip: Some(clip), frame, follows_loop, ..Self::default() };
    }

    /// Sets the speed, in which the clip's own is 2²⁴.
    pub fn set_speed(&mut self, speed: u32) {
        let own = self.clip.map_or(0, |clip| clip.step);
        let step = (u64::from(own) * u64::from(speed)) >> 24;
        self.step = step.min(longest_step(SHORT_RUN).into()) as u32;
    }

    /// Starts the next block at `gain`, to keep the attack that a recording has.
    pub fn jump_to(&mut self, gain: i32) {
        self.gain = self.clip.map_or(0, |clip| own_gain(clip, gain));
    }

    pub fn is_silent(&self) -> bool {
        self.gain == 0
    }

    pub fn has_ended(&self) -> bool {
        self.clip.is_none()
    }

    /// Dies away in a block and then stands still. It says whether it added anything.
    #[inline]
    pub fn fade_out(&mut self, block: &mut Block) -> bool {
        !self.is_silent() && self.add_any(block, 0)
    }

    /// Adds a block, while the gain moves in a straight line to `gain`, unless the clip has ended.
    #[inline(always)]
    pub fn add_to(&mut self, block: &mut Block, gain: i32) -> bool {
        // Most blocks are of bytes at a steady gain, and need none of the other cases.
        if let Some(clip) = self.clip
            && clip.encoding == Encoding::Pcm8
            && self.follows_loop
            && self.step <= longest_step(BLOCK)
            && self.gain == own_gain(clip, gain)
        {
            self.add_in_place(clip, self.pass(0), block.levels());
            self.check_end(clip);
            return true;
        }
        self.add_any(block, gain)
    }

    #[inline(never)]
    fn add_any(&mut self, block: &mut Block, gain: i32) -> bool {
        let Some(clip) = self.clip else { return false };
        let is_cut_short = !self.follows_loop
            && clip.loops()
            && clip.frames - self.frame <= self.step >> (FRACTION_BITS - BLOCK.ilog2());
        let gain = if is_cut_short { 0 } else { own_gain(clip, gain) };
        let mut pass =
            self.pass(((i32::from(gain) - i32::from(self.gain)) << SLOPE_BITS) / BLOCK as i32);
        self.gain = gain;

        let samples = if self.step <= longest_step(BLOCK) { BLOCK } else { SHORT_RUN };
        for levels in block.levels().chunks_mut(samples) {
            let frames = (pass.place + pass.step * samples as u32) >> FRACTION_BITS;
            match clip.encoding {
                Encoding::Pcm8 => self.add_in_place(clip, pass, levels),
                // A window has to be cleared, which takes as long as decoding a short one.
                _ if frames < 64 => self.add_decoded::<65>(clip, pass, levels),
                _ => self.add_decoded::<WINDOW>(clip, pass, levels),
            }
            if self.check_end(clip) {
                break;
            }
            (pass.place, pass.gain) = (self.fraction, pass.gain + pass.slope * samples as i32);
        }
        true
    }

    fn pass(&self, slope: i32) -> Pass {
        Pass {
            place: self.fraction,
            step: self.step,
            gain: i32::from(self.gain) << SLOPE_BITS,
            slope,
        }
    }

    fn loop_start(&self, clip: &Clip) -> Option<u32> {
        clip.loop_start.filter(|_| self.follows_loop)
    }

    /// Lets go of the clip if it has run out, and says so.
    #[inline(always)]
    fn check_end(&mut self, clip: &Clip) -> bool {
        let has_ended = self.frame >= clip.frames && self.loop_start(clip).is_none();
        if has_ended {
            (self.clip, self.gain) = (None, 0);
        }
        has_ended
    }

    /// Moves the fraction on by some samples, and gives the frames that go by.
    #[inline(always)]
    fn frames_in(&mut self, samples: usize) -> u32 {
        let end = self.fraction + self.step * samples as u32;
        self.fraction = end % (1 << FRACTION_BITS);
        end >> FRACTION_BITS
    }

    #[inline(always)]
    fn add_in_place(&mut self, clip: &Clip, pass: Pass, levels: &mut [i32]) {
        let rest = clip.data.get(self.frame as usize..).unwrap_or_default();
        if let Some(window) = bytemuck::must_cast_slice::<u8, i8>(rest).first_chunk::<WINDOW>() {
            pass.add(window, levels);
        }
        self.frame += self.frames_in(levels.len());
        if self.frame >= clip.frames
            && let Some(start) = self.loop_start(clip)
        {
            self.frame = start + (self.frame - start) % (clip.frames - start);
        }
    }

    #[inline(always)]
    fn add_decoded<const FRAMES: usize>(&mut self, clip: &Clip, pass: Pass, levels: &mut [i32]) {
        let frames = self.frames_in(levels.len()) as usize;
        let mut window = [0; FRAMES];
        window[..2].copy_from_slice(&self.pending);
        self.decode(clip, &mut window[2..2 + frames]);
        self.pending = [window[frames], window[frames + 1]];
        pass.add(&window, levels);
    }

    /// Fills `out` with the next frames, for as long as there are any.
    #[inline(never)]
    fn decode(&mut self, clip: &Clip, mut out: &mut [i16]) {
        while !out.is_empty() {
            if self.frame >= clip.frames {
                let Some(start) = self.loop_start(clip) else { return };
                self.frame = start;
                if let Encoding::Adpcm { before_loop } = clip.encoding {
                    self.history = before_loop;
                }
            }
            let frame = self.frame as usize;
            let (run, rest) = out.split_at_mut(out.len().min(clip.frames as usize - frame));
            if clip.encoding == Encoding::Pcm16 {
                for (out, bytes) in run.iter_mut().zip(&clip.data.as_chunks().0[frame..]) {
                    *out = i16::from_le_bytes(*bytes);
                }
            } else {
                adpcm::decode(clip.data, frame, &mut self.history, run);
            }
            (self.frame, out) = (self.frame + run.len() as u32, rest);
        }
    }
}

/// A clip at full level and full gain peaks at half of the output's range.
fn own_gain(clip: &Clip, gain: i32) -> u16 {
    ((gain as u32 * u32::from(clip.level)) >> 16) as u16
}
