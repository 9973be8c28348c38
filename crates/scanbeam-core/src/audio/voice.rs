//! One voice of the mixer: the life of a note, a block at a time.

use super::block::Block;
use super::order::VoiceOrder;
use super::oscillator::Oscillator;
use super::pitch;
use super::ramp::{Ramp, UNITY, gain_of, scale};
use super::tone::{Sweep, Tone, Wave, Wobble, duty_bits};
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
    tone: &'static Tone,
    envelope: Ramp,
    fader: Ramp,
    gain: u16,
    cents: i16,
    retuned: i16,
    /// The pitch that the oscillator was last given.
    sounding: i16,
    /// Blocks so far. It stops at its highest value, by when every sweep is over.
    age: u16,
    /// Blocks so far. It wraps, as vibrato and tremolo do.
    clock: u16,
    semitone_index: u16,
    semitone_age: u16,
    stage: Stage,
    held: bool,
    is_music: bool,
}

impl Note {
    fn effect(tone: &'static Tone) -> Self {
        Self {
            tone,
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
    pub fn drum(tone: &'static Tone, percent: u8) -> Self {
        let gain = scale(gain_of(tone.volume), gain_of(percent)) as u16;
        Self { gain, is_music: true, ..Self::effect(tone) }
    }

    /// A note of a song that lasts until its track moves on.
    pub fn key(tone: &'static Tone, key: u8, percent: u8) -> Self {
        Self { cents: i16::from(key) * 100, held: true, ..Self::drum(tone, percent) }
    }

    /// Dies away in `blocks`, unless it is doing so sooner already.
    fn release(&mut self, blocks: u16) {
        if self.stage != Stage::Release || blocks < self.envelope.blocks_left() {
            self.stage = Stage::Release;
            self.envelope.aim(0, blocks);
        }
    }

    /// Moves the envelope and the fader on a block, and gives the gain at its end.
    fn next_gain(&mut self) -> i32 {
        let tone = self.tone;
        if self.age == tone.length && !self.held {
            self.release(tone.release);
        }
        if self.stage != Stage::Attack {
            self.envelope.ease();
        } else {
            self.envelope.step();
            if self.envelope.blocks_left() == 0 {
                self.stage = Stage::Decay;
                self.envelope.aim(tone.sustain, tone.decay);
            }
        }
        self.fader.step();
        let gain = scale(scale(self.envelope.gain(), self.fader.gain()), self.gain.into());
        if tone.tremolo.depth == 0 {
            return gain;
        }
        let dip = (UNITY - self.swing(tone.tremolo, Angle::degrees(90))) / 2;
        scale(gain, UNITY - dip * i32::from(tone.tremolo.depth) / 100)
    }

    /// Moves the arpeggio on a block, and gives the pitch.
    fn next_cents(&mut self) -> i32 {
        let tone = self.tone;
        let mut cents = i32::from(self.cents) + i32::from(tone.transposition);
        cents += i32::from(self.retuned) + self.swept(tone.slide);
        if tone.vibrato.depth != 0 {
            cents += scale(self.swing(tone.vibrato, Angle::ZERO), tone.vibrato.depth.into());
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

    fn swept(&self, sweep: Sweep) -> i32 {
        match sweep.amount.into() {
            amount if self.age >= sweep.blocks => amount,
            amount => amount * i32::from(self.age) / i32::from(sweep.blocks),
        }
    }

    /// Where a wobble is, from `-UNITY` to `UNITY`.
    fn swing(&self, wobble: Wobble, start: Angle) -> i32 {
        (start + Angle::from_bits(self.clock.wrapping_mul(wobble.rate))).sin().to_bits() / 2
    }
}

/// The gains of the two kinds of note. A kind that has none stands still.
#[derive(Clone, Copy)]
pub(super) struct Gains {
    pub music: Option<i32>,
    pub effects: Option<i32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Voice {
    oscillator: Oscillator,
    note: Option<Note>,
    /// The track of the song whose notes it plays.
    pub track: Option<u8>,
}

impl Voice {
    /// Voices with different `index` make different noise.
    pub fn new(index: usize) -> Self {
        let seed = (index as u32 + 1).wrapping_mul(0x9e37_79b9);
        Self { oscillator: Oscillator::new(seed), note: None, track: None }
    }

    pub fn obey(&mut self, order: VoiceOrder) {
        if let Some(tone) = order.start {
            self.track = None;
            self.start(Note::effect(tone));
        }
        if let Some(note) = &mut self.note {
            note.retuned = order.cents.unwrap_or(note.retuned);
            order.fade.apply(&mut note.fader);
            if let Some(blocks) = order.release {
                note.release(blocks);
            }
        }
        self.track = order.track.or(self.track);
    }

    pub fn start(&mut self, note: Note) {
        self.note = Some(note);
    }

    /// Lets go of the song's note, if it is one that waits for that.
    pub fn rest(&mut self) {
        if let Some(note) = self.note.as_mut().filter(|note| note.is_music && note.held) {
            note.release(note.tone.release);
        }
    }

    /// Drops the song's note and takes no more.
    pub fn leave_song(&mut self) {
        self.track = None;
        self.note.take_if(|note| note.is_music);
    }

    pub fn is_idle(&self) -> bool {
        self.note.is_none() && self.oscillator.is_silent()
    }

    /// Adds the next block, and says whether there was anything in it.
    pub fn add_to(&mut self, block: &mut Block, gains: Gains) -> bool {
        let oscillator = &mut self.oscillator;
        let was_sounding = !oscillator.is_silent();
        let playing = self.note.as_mut().and_then(|note| {
            Some((if note.is_music { gains.music } else { gains.effects }?, note))
        });
        // A note that was cut off fades out under the start of the next, so neither clicks.
        if was_sounding && playing.as_ref().is_none_or(|(_, note)| note.age == 0) {
            oscillator.add_to(block, 0);
        }
        let Some((shared_gain, note)) = playing else { return was_sounding };

        let tone = note.tone;
        if note.stage == Stage::New {
            note.stage = Stage::Attack;
            note.envelope.aim(100, tone.attack);
            oscillator.restart(tone.wave);
        }
        let cents = pitch::interval(note.next_cents());
        if cents != note.sounding {
            note.sounding = cents;
            oscillator.tune(pitch::step(cents.into()));
        }
        if let Wave::Pulse(duty) = tone.wave {
            oscillator.duty = ((duty_bits(duty) + note.swept(tone.duty_sweep)) as u32) << 17;
        }
        let gain = scale(note.next_gain(), shared_gain);
        let sounds = gain != 0 || !oscillator.is_silent();
        if sounds {
            oscillator.add_to(block, gain);
        }
        note.age = note.age.saturating_add(1);
        note.clock = note.clock.wrapping_add(1);
        if note.stage != Stage::Attack && note.envelope.gain() == 0 {
            self.note = None;
        }
        sounds || was_sounding
    }
}
