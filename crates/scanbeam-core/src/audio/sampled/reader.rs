//! One voice's way through a clip.

use super::clip::{Clip, FRACTION_BITS};
use super::interpolate::{GROUP, Pass, SLOPE_BITS, WINDOW};
use super::{Encoding, adpcm};
use crate::audio::BLOCK;
use crate::audio::block::Block;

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
        self.step = step.min(longest_step(GROUP).into()) as u32;
    }

    /// Starts the next block at `gain`, to keep the attack that a recording has.
    pub fn jump_to(&mut self, gain: i32) {
        self.gain = self.clip.map_or(0, |clip| own_gain(clip, gain));
    }

    pub fn has_ended(&self) -> bool {
        self.clip.is_none()
    }

    /// Dies away in a block and then stands still. It says whether it added anything.
    #[inline]
    pub fn fade_out(&mut self, block: &mut Block) -> bool {
        self.gain != 0 && self.add_to(block, 0)
    }

    /// Adds a block, while the gain moves in a straight line to `gain`, unless the clip has ended.
    #[inline(never)]
    pub fn add_to(&mut self, block: &mut Block, gain: i32) -> bool {
        let Some(clip) = self.clip else { return false };
        let is_cut_short = !self.follows_loop
            && clip.loops()
            && clip.frames - self.frame <= self.step >> (FRACTION_BITS - BLOCK.ilog2());
        let gain = if is_cut_short { 0 } else { own_gain(clip, gain) };
        let mut pass = Pass {
            place: self.fraction,
            step: self.step,
            gain: i32::from(self.gain) << SLOPE_BITS,
            slope: ((i32::from(gain) - i32::from(self.gain)) << SLOPE_BITS) / BLOCK as i32,
        };
        self.gain = gain;

        let samples = if self.step <= longest_step(BLOCK) { BLOCK } else { GROUP };
        for levels in block.levels().chunks_mut(samples) {
            let end = pass.place + pass.step * samples as u32;
            let frames = end >> FRACTION_BITS;
            match clip.encoding {
                Encoding::Pcm8 => self.add_in_place(clip, frames, pass, levels),
                _ => self.add_decoded(clip, frames, pass, levels),
            }
            if self.frame >= clip.frames && self.loop_start(clip).is_none() {
                *self = Self::default();
                return true;
            }
            pass.place = end % (1 << FRACTION_BITS);
            pass.gain += pass.slope * samples as i32;
        }
        self.fraction = pass.place;
        true
    }

    fn loop_start(&self, clip: &Clip) -> Option<u32> {
        clip.loop_start.filter(|_| self.follows_loop)
    }

    #[inline(always)]
    fn add_in_place(&mut self, clip: &Clip, frames: u32, pass: Pass, levels: &mut [i32]) {
        let rest = clip.data.get(self.frame as usize..).unwrap_or_default();
        if let Some(window) = bytemuck::must_cast_slice::<u8, i8>(rest).first_chunk() {
            pass.add(window, levels);
        }
        self.frame += frames;
        if self.frame >= clip.frames
            && let Some(start) = self.loop_start(clip)
        {
            self.frame = start + (self.frame - start) % (clip.frames - start);
        }
    }

    #[inline(never)]
    fn add_decoded(&mut self, clip: &Clip, frames: u32, pass: Pass, levels: &mut [i32]) {
        let frames = frames as u8 as usize;
        let mut window = [0; WINDOW];
        window[..2].copy_from_slice(&self.pending);
        self.decode(clip, &mut window[2..2 + frames]);
        self.pending = [window[frames], window[frames + 1]];
        pass.add(&window, levels);
    }

    /// Fills `out` with the next frames, for as long as there are any.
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
