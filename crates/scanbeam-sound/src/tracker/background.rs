//! Impulse Tracker lets a note ring on in the background when its channel takes another. The player
//! does not show such notes, so their envelopes are followed here. No effect reaches them.

use xmrs::prelude::{
    DuplicateCheckAction, DuplicateCheckType, EnvelopePoint, InstrDefault, NewNoteAction,
    VoiceSetup,
};

/// Where a note is in its instrument's volume envelope and its fade.
pub struct Decay<'a> {
    setup: &'a VoiceSetup,
    frame: usize,
    is_held: bool,
    is_fading: bool,
    fade: f32,
}

impl<'a> Decay<'a> {
    pub fn new(instrument: &'a InstrDefault) -> Self {
        Self { setup: &instrument.voice, frame: 0, is_held: true, is_fading: false, fade: 1.0 }
    }

    pub fn is_held(&self) -> bool {
        self.is_held
    }

    pub fn apply(&mut self, action: NewNoteAction) {
        let envelope = &self.setup.volume_envelope;
        match action {
            NewNoteAction::Continue => {}
            NewNoteAction::NoteCut => self.fade = 0.0,
            NewNoteAction::NoteFadeOut => self.is_fading = true,
            NewNoteAction::NoteOff => {
                self.is_held = false;
                self.is_fading |= !envelope.enabled || envelope.loop_enabled;
            }
        }
    }

    /// Moves on a tick, and gives the share of the note's volume that is left.
    pub fn next(&mut self) -> f32 {
        let envelope = &self.setup.volume_envelope;
        let mut level = 1.0;
        if let Some(last) = envelope.point.last().filter(|_| envelope.enabled) {
            self.frame = match self.is_held && envelope.sustain_enabled {
                true => envelope.loop_in_sustain(self.frame),
                false => envelope.loop_in_loop(self.frame),
            };
            let around = envelope.point.windows(2).find(|pair| self.frame < pair[1].frame);
            let value = around
                .map_or(last.value, |pair| EnvelopePoint::lerp(&pair[0], &pair[1], self.frame));
            level = value.as_q15_i32() as f32 / 32_768.0;
            self.is_fading |= self.frame > last.frame;
            self.frame += 1;
        }
        if self.is_fading {
            self.fade =
                (self.fade - self.setup.volume_fadeout.as_q15_i32() as f32 / 32_768.0).max(0.0);
        }
        level * self.fade
    }
}

/// What becomes of an instrument's note when its channel takes another.
pub fn new_note_action(instrument: &InstrDefault) -> NewNoteAction {
    use DuplicateCheckAction::{NoteCut, NoteFadeOut, NoteOff};
    use DuplicateCheckType::{Instrument, Note, Off, Sample};
    match &instrument.behavior.duplicate_check {
        Off(action) => *action,
        Note(check) | Sample(check) | Instrument(check) => {
            let (NoteCut(action) | NoteOff(action) | NoteFadeOut(action)) = check;
            *action
        }
    }
}

/// What also becomes of it when the other is of the same instrument.
pub fn duplicate_action(
    instrument: &InstrDefault,
    same_key: bool,
    same_sample: bool,
) -> NewNoteAction {
    let check = match &instrument.behavior.duplicate_check {
        DuplicateCheckType::Note(check) if same_key => check,
        DuplicateCheckType::Sample(check) if same_sample => check,
        DuplicateCheckType::Instrument(check) => check,
        _ => return NewNoteAction::Continue,
    };
    match check {
        DuplicateCheckAction::NoteCut(_) => NewNoteAction::NoteCut,
        DuplicateCheckAction::NoteOff(_) => NewNoteAction::NoteOff,
        DuplicateCheckAction::NoteFadeOut(_) => NewNoteAction::NoteFadeOut,
    }
}
