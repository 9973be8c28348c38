//! One voice of the mixer: a note, and what makes its sound.

use super::block::Block;
use super::command::VoiceCommand;
use super::note::Note;
use super::oscillator::Oscillator;
use super::pitch;
use super::ramp::scale;
use super::sampled::{Contour, Reader};
use super::tone::{Wave, duty_bits};

/// The gains of the two kinds of note. A kind that has none stands still.
#[derive(Clone, Copy)]
pub(super) struct Gains {
    pub music: Option<i32>,
    pub effects: Option<i32>,
}

impl Gains {
    fn of(self, note: &Note) -> Option<i32> {
        if note.is_music { self.music } else { self.effects }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Voice {
    oscillator: Oscillator,
    reader: Reader,
    note: Option<Note>,
    /// The track of the song whose notes it plays.
    pub track: Option<u8>,
}

impl Voice {
    /// Voices with different `index` make different noise.
    pub fn new(index: usize) -> Self {
        let seed = (index as u32 + 1).wrapping_mul(0x9e37_79b9);
        Self {
            oscillator: Oscillator::new(seed),
            reader: Reader::default(),
            note: None,
            track: None,
        }
    }

    pub fn apply(&mut self, command: &VoiceCommand) {
        if let Some(patch) = &command.start {
            self.track = None;
            self.start(Note::effect(patch));
        }
        if let Some(note) = &mut self.note {
            note.retuned = command.cents.unwrap_or(note.retuned);
            command.fade.apply(&mut note.fader);
            if let Some(blocks) = command.release {
                note.release(blocks);
            }
        }
        self.track = command.track.or(self.track);
    }

    pub fn start(&mut self, note: Note) {
        self.note = Some(note);
    }

    /// Lets go of the song's note, if it is one that waits for that.
    pub fn note_off(&mut self) {
        if let Some(note) = self.note.as_mut().filter(|note| note.is_music && note.held) {
            note.release(note.tone.release);
        }
    }

    /// Drops the song's note and takes no more.
    pub fn leave_song(&mut self) {
        self.track = None;
        self.note.take_if(|note| note.is_music);
    }

    /// Ends the note within a block.
    pub fn cut(&mut self) {
        self.note = None;
    }

    pub fn contour(&mut self) -> Option<&mut Contour> {
        self.note.as_mut()?.contour.as_mut()
    }

    /// Sets the note's gain, and how far it is above its own pitch.
    pub fn shape(&mut self, gain: u16, cents: i16) {
        if let Some(note) = &mut self.note {
            (note.gain, note.retuned) = (gain, cents);
        }
    }

    #[inline(always)]
    pub fn is_idle(&self) -> bool {
        self.note.is_none() && self.oscillator.is_silent() && self.reader.is_silent()
    }

    #[inline(always)]
    pub fn has_wave(&self) -> bool {
        self.note.as_ref().is_some_and(|note| note.clip.is_none()) || !self.oscillator.is_silent()
    }

    /// Adds the next block of a recording, and says whether there was anything in it.
    #[inline(always)]
    pub fn add_clip_to(&mut self, block: &mut Block, gains: Gains) -> bool {
        let reader = &mut self.reader;
        let playing = self.note.as_mut().and_then(|note| Some((note.clip?, gains.of(note)?, note)));
        let Some((clip, shared_gain, note)) = playing else { return reader.fade_out(block) };

        let is_first = note.age == 0;
        if is_first {
            reader.fade_out(block);
            reader.start(clip, note.first_frame, true);
            note.begin();
        }
        let cents = pitch::interval(note.steady_cents());
        if cents != note.sounding {
            note.sounding = cents;
            reader.set_speed(pitch::speed(cents.into()));
        }
        let gain = scale(note.next_gain(), shared_gain);
        if is_first && note.first_frame == 0 {
            reader.jump_to(gain);
        }
        reader.add_to(block, gain);
        if note.count_block() || reader.has_ended() {
            self.note = None;
        }
        true
    }

    /// Adds the next block of a wave, and says whether there was anything in it.
    #[inline(always)]
    pub fn add_wave_to(&mut self, block: &mut Block, gains: Gains) -> bool {
        let oscillator = &mut self.oscillator;
        let was_sounding = !oscillator.is_silent();
        let note = self.note.as_mut().filter(|note| note.clip.is_none());
        let playing = note.and_then(|note| Some((gains.of(note)?, note)));
        // A note that was cut off fades out under the start of the next, so neither clicks.
        if was_sounding && playing.as_ref().is_none_or(|(_, note)| note.age == 0) {
            oscillator.add_to(block, 0);
        }
        let Some((shared_gain, note)) = playing else { return was_sounding };

        if note.begin() {
            oscillator.restart(note.tone.wave);
        }
        let cents = pitch::interval(note.next_cents());
        if cents != note.sounding {
            note.sounding = cents;
            oscillator.tune(pitch::step(cents.into()));
        }
        if let Wave::Pulse(duty) = note.tone.wave {
            oscillator.duty = ((duty_bits(duty) + note.swept(note.tone.duty_sweep)) as u32) << 17;
        }
        let gain = scale(note.next_gain(), shared_gain);
        let sounds = gain != 0 || !oscillator.is_silent();
        if sounds {
            oscillator.add_to(block, gain);
        }
        if note.count_block() {
            self.note = None;
        }
        sounds || was_sounding
    }
}
