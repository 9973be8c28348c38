//! The life of a note, a block at a time: its envelope, its fades and its pitch.

use super::ramp::{Ramp, UNITY, gain_of, scale};
use super::sample::{Patch, Sample};
use super::sampled::{Clip, Contour};
use super::tone::{Lfo, Sweep, Tone};
use crate::math::Angle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// Not heard yet. The oscillator still has the note before.
    New,
    Attack,
    /// Falling to the sustain level, or there.
    Decay,
    Release,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub tone: Tone,
    /// What is heard in place of the tone's wave, and from which frame.
    pub clip: Option<&'static Clip>,
    pub first_frame: u32,
    /// What shapes a note of a module.
    pub contour: Option<Contour>,
    envelope: Ramp,
    pub fader: Ramp,
    pub gain: u16,
    cents: i16,
    pub retuned: i16,
    /// The pitch that the oscillator or the reader was last given.
    pub sounding: i16,
    /// Blocks so far. It stops at its highest value, by when every sweep is over.
    pub age: u16,
    /// Blocks so far. It wraps, as vibrato and tremolo do.
    clock: u16,
    semitone_index: u16,
    semitone_age: u16,
    stage: Stage,
    pub held: bool,
    pub is_music: bool,
}

impl Note {
    pub fn effect(patch: &Patch) -> Self {
        Self { clip: patch.clip, ..Self::new(&patch.tone) }
    }

    fn new(tone: &Tone) -> Self {
        Self {
            tone: *tone,
            clip: None,
            first_frame: 0,
            contour: None,
            envelope: Ramp::at(0),
            fader: Ramp::at(100),
            gain: gain_of(tone.volume) as u16,
            cents: tone.cents,
            retuned: 0,
            sounding: i16::MIN,
            age: 0,
            clock: 0,
            semitone_index: 0,
            semitone_age: 0,
            stage: Stage::New,
            held: tone.held,
            is_music: false,
        }
    }

    /// A note of a song that has the tone's own pitch and length.
    pub fn drum(tone: &Tone, percent: u8) -> Self {
        let gain = scale(gain_of(tone.volume), gain_of(percent)) as u16;
        Self { gain, is_music: true, ..Self::new(tone) }
    }

    /// A note of a song that lasts until its track moves on.
    pub fn key(tone: &Tone, key: u8, percent: u8) -> Self {
        Self { cents: i16::from(key) * 100, held: true, ..Self::drum(tone, percent) }
    }

    /// A note of a module.
    pub fn scored(clip: &'static Clip, first_frame: u32, cents: i16, contour: Contour) -> Self {
        let (clip, contour) = (Some(clip), Some(contour));
        Self { clip, first_frame, contour, cents, is_music: true, ..Self::new(&Sample::PLAIN) }
    }

    /// Starts its envelope, unless it was stopped before it was heard.
    pub fn begin(&mut self) -> bool {
        let is_new = self.stage == Stage::New;
        if is_new {
            self.stage = Stage::Attack;
            self.envelope.set_target(100, self.tone.attack);
        }
        is_new
    }

    /// Counts a block, and says whether it was the last.
    pub fn count_block(&mut self) -> bool {
        self.age = self.age.saturating_add(1);
        self.clock = self.clock.wrapping_add(1);
        self.stage != Stage::Attack && self.envelope.gain() == 0
    }

    /// Dies away in `blocks`, unless it is doing so sooner already.
    pub fn release(&mut self, blocks: u16) {
        if self.stage != Stage::Release || blocks < self.envelope.blocks_left() {
            self.stage = Stage::Release;
            self.envelope.set_target(0, blocks);
        }
    }

    /// Moves the envelope and the fader on a block, and gives the gain at its end.
    #[inline(always)]
    pub fn next_gain(&mut self) -> i32 {
        if self.age == self.tone.length && !self.held {
            self.release(self.tone.release);
        }
        let tone = &self.tone;
        if self.stage != Stage::Attack {
            self.envelope.ease();
        } else {
            self.envelope.step();
            if self.envelope.blocks_left() == 0 {
                self.stage = Stage::Decay;
                self.envelope.set_target(tone.sustain, tone.decay);
            }
        }
        self.fader.step();
        let gain = scale(scale(self.envelope.gain(), self.fader.gain()), self.gain.into());
        if tone.tremolo.depth == 0 {
            return gain;
        }
        let dip = (UNITY - self.lfo_value(tone.tremolo, Angle::degrees(90))) / 2;
        scale(gain, UNITY - dip * i32::from(tone.tremolo.depth) / 100)
    }

    /// The pitch, before any slide, vibrato or arpeggio.
    pub fn steady_cents(&self) -> i32 {
        i32::from(self.cents) + i32::from(self.tone.transposition) + i32::from(self.retuned)
    }

    /// Moves the arpeggio on a block, and gives the pitch.
    #[inline(always)]
    pub fn next_cents(&mut self) -> i32 {
        let tone = &self.tone;
        let mut cents = self.steady_cents() + self.swept(tone.slide);
        if tone.vibrato.depth != 0 {
            cents += scale(self.lfo_value(tone.vibrato, Angle::ZERO), tone.vibrato.depth.into());
        }
        if let Some(&semitones) = tone.semitones.get(usize::from(self.semitone_index)) {
            cents += 100 * i32::from(semitones);
            self.semitone_age += 1;
            if self.semitone_age == tone.semitone_blocks {
                self.semitone_age = 0;
                if usize::from(self.semitone_index) + 1 < tone.semitones.len() {
                    self.semitone_index = self.semitone_index.wrapping_add(1);
                } else if tone.semitones_repeat {
                    self.semitone_index = 0;
                }
            }
        }
        cents
    }

    pub fn swept(&self, sweep: Sweep) -> i32 {
        match sweep.amount.into() {
            amount if self.age >= sweep.blocks => amount,
            amount => amount * i32::from(self.age) / i32::from(sweep.blocks),
        }
    }

    /// Where a low-frequency oscillator is, from `-UNITY` to `UNITY`.
    fn lfo_value(&self, lfo: Lfo, start: Angle) -> i32 {
        (start + Angle::from_bits(self.clock.wrapping_mul(lfo.rate))).sin().to_bits() / 2
    }
}
