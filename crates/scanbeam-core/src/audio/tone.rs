use super::{blocks_in, clamp, percentage, pitch};
use crate::math::Fixed;

/// The shape of a tone's wave, which decides what it sounds like.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// # let mut sound: Sound = Sound::default();
/// const BEEP: Tone = Tone::new(Wave::SQUARE, 880, 100);
/// const HISS: Tone = Tone::new(Wave::Noise, 12_000, 300);
/// let both = [sound.play(&BEEP), sound.play(&HISS)];
/// assert!(both.iter().all(|&effect| sound.is_playing(effect)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// High for this share of each cycle, its duty. A half is hollow and an eighth is thin.
    Pulse(Fixed),
    /// Soft, and good for bass.
    Triangle,
    /// Bright and buzzing.
    Saw,
    /// Pure.
    Sine,
    /// Random levels, as many a second as the pitch says: 500 rumbles and 20,000 hisses.
    Noise,
}

impl Wave {
    /// A pulse that is high for half of each cycle.
    pub const SQUARE: Self = Self::Pulse(Fixed::HALF);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Priority {
    Ambient,
    Normal,
    Essential,
}

/// A change by `amount` that is complete after `blocks`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sweep {
    pub amount: i16,
    pub blocks: u16,
}

/// A swing of `depth` that turns by `rate` 65,536ths of a cycle each block.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lfo {
    pub depth: i16,
    pub rate: u16,
}

impl Lfo {
    const fn new(depth: i16, period_millis: u32) -> Self {
        let blocks = clamp(blocks_in(period_millis) as i32, 4, i32::MAX);
        Self { depth, rate: ((65_536 + blocks / 2) / blocks) as u16 }
    }
}

/// A recipe for a sound on one voice. It serves as an effect, as a drum, or as an instrument, whose
/// pitch and length then come from the song.
///
/// Times are in milliseconds, from 2 to 60,000, in steps of 2. A cent is a hundredth of a semitone.
/// Values out of range become the nearest in range.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// const ZAP: Tone = Tone::new(Wave::Saw, 1800, 200).slide_to(200, 200).plucked();
/// const HUM: Tone = Tone::new(Wave::Triangle, 70, 0).held().tremolo(40, 60).volume(50);
///
/// # let mut sound: Sound = Sound::default();
/// let zap = sound.play(&ZAP);
/// assert!(sound.is_playing(zap));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Tone {
    pub(super) wave: Wave,
    pub(super) cents: i16,
    pub(super) transposition: i16,
    /// Blocks until the release, unless the tone is held.
    pub(super) length: u16,
    pub(super) held: bool,
    pub(super) volume: u8,
    pub(super) priority: Priority,
    pub(super) attack: u16,
    pub(super) decay: u16,
    pub(super) sustain: u8,
    pub(super) release: u16,
    pub(super) slide: Sweep,
    /// In 32,768ths of a cycle.
    pub(super) duty_sweep: Sweep,
    pub(super) vibrato: Lfo,
    /// Its depth is in percent.
    pub(super) tremolo: Lfo,
    pub(super) semitones: &'static [i8],
    pub(super) semitone_blocks: u16,
    pub(super) semitones_repeat: bool,
}

impl Tone {
    /// A steady tone at volume 60, which lasts `millis` and then dies away in 20 more.
    pub const fn new(wave: Wave, hertz: u32, millis: u32) -> Self {
        Self {
            wave,
            cents: pitch::from_hertz(hertz),
            transposition: 0,
            length: blocks_in(millis),
            held: false,
            volume: 60,
            priority: Priority::Normal,
            attack: 1,
            decay: 1,
            sustain: 100,
            release: blocks_in(20),
            slide: Sweep { amount: 0, blocks: 1 },
            duty_sweep: Sweep { amount: 0, blocks: 1 },
            vibrato: Lfo { depth: 0, rate: 0 },
            tremolo: Lfo { depth: 0, rate: 0 },
            semitones: &[],
            semitone_blocks: 1,
            semitones_repeat: false,
        }
    }

    /// Sets the volume, from 0 to 100.
    pub const fn volume(self, percent: i32) -> Self {
        Self { volume: percentage(percent), ..self }
    }

    /// Makes it last until it is stopped, whatever its length.
    pub const fn held(self) -> Self {
        Self { held: true, ..self }
    }

    /// Rises for `attack`, falls for `decay` to `sustain` percent, stays there until the tone's
    /// length is up, and then dies away for `release`.
    pub const fn envelope(self, attack: u32, decay: u32, sustain: i32, release: u32) -> Self {
        let (attack, decay, release) = (blocks_in(attack), blocks_in(decay), blocks_in(release));
        Self { attack, decay, sustain: percentage(sustain), release, ..self }
    }

    /// Starts at full strength and dies away over its length.
    pub const fn plucked(self) -> Self {
        let decay = if self.length > 1 { self.length - 1 } else { 1 };
        Self { attack: 1, decay, sustain: 0, ..self }
    }

    /// Raises the pitch, or lowers it if `cents` is negative. It moves an instrument's notes too.
    pub const fn transpose(self, cents: i32) -> Self {
        let total = self.transposition as i32 + pitch::interval(cents) as i32;
        Self { transposition: pitch::interval(total), ..self }
    }

    /// Slides from the tone's own pitch to another. An instrument's notes slide by that interval.
    pub const fn slide_to(self, hertz: u32, millis: u32) -> Self {
        let amount = pitch::from_hertz(hertz) - self.cents;
        Self { slide: Sweep { amount, blocks: blocks_in(millis) }, ..self }
    }

    /// Sweeps a pulse's duty to another. Other waves have no duty.
    pub const fn duty_to(self, duty: Fixed, millis: u32) -> Self {
        let Wave::Pulse(start) = self.wave else { return self };
        let amount = (duty_bits(duty) - duty_bits(start)) as i16;
        Self { duty_sweep: Sweep { amount, blocks: blocks_in(millis) }, ..self }
    }

    /// Swings the pitch by `cents` each way, once every `period_millis`.
    pub const fn vibrato(self, cents: i32, period_millis: u32) -> Self {
        Self { vibrato: Lfo::new(pitch::interval(cents), period_millis), ..self }
    }

    /// Dips the volume by `percent`, once every `period_millis`.
    pub const fn tremolo(self, percent: i32, period_millis: u32) -> Self {
        Self { tremolo: Lfo::new(percentage(percent) as i16, period_millis), ..self }
    }

    /// Goes round and round these semitones above the pitch, spending `millis` on each.
    pub const fn arpeggio(self, semitones: &'static [i8], millis: u32) -> Self {
        Self { semitones_repeat: true, ..self.melody(semitones, millis) }
    }

    /// Goes through these semitones above the pitch once, and stays on the last.
    pub const fn melody(self, semitones: &'static [i8], millis: u32) -> Self {
        Self { semitones, semitone_blocks: blocks_in(millis), semitones_repeat: false, ..self }
    }

    /// Marks an effect that the player must hear. It is never refused, and only another essential
    /// effect can take its voice.
    pub const fn essential(self) -> Self {
        Self { priority: Priority::Essential, ..self }
    }

    /// Marks an effect that can be left out. It plays only on a spare voice, and within the limits
    /// of [`Sound::limit_ambient`](super::Sound::limit_ambient).
    pub const fn ambient(self) -> Self {
        Self { priority: Priority::Ambient, ..self }
    }

    /// Blocks until it falls silent by itself, if it does.
    pub(super) fn lifetime(&self) -> Option<u16> {
        let decayed = self.attack + self.decay;
        if self.sustain == 0 && (self.held || decayed <= self.length) {
            return Some(decayed);
        }
        (!self.held).then_some(self.length + self.release)
    }
}

/// A duty in 32,768ths, kept from the extremes at which a pulse vanishes.
pub(super) const fn duty_bits(duty: Fixed) -> i32 {
    clamp(duty.to_bits() / 2, 512, 32_768 - 512)
}
