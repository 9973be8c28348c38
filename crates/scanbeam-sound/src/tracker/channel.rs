//! Follows one channel of the player, and writes down its notes.

use xmrs::prelude::*;
use xmrsplayer::prelude::ChannelSnapshot;

use super::background::{Decay, duplicate_action, new_note_action};
use super::instrument::{Layout, SampleId, instrument};
use super::load::MIDDLE_C;
use super::note::{Note, NoteTick};

/// A note that is quieter than this (54 dB down) needs no voice.
pub const SILENCE: f32 = 1.0 / 512.0;

/// Impulse Tracker's own limit is this many for all channels together.
const MOST_IN_BACKGROUND: usize = 64;

/// A channel on one tick.
pub struct ChannelTick<'a> {
    pub tick: usize,
    pub tick_in_row: usize,
    pub seconds: f64,
    pub cell: &'a Cell,
    pub instrument: Option<usize>,
    pub state: ChannelSnapshot,
    pub gain: f32,
    /// The volume of the whole song.
    pub master: f32,
    /// Whether the song has ended, so that no more notes are wanted.
    pub has_looped: bool,
}

/// A sample that has been struck and has not run out.
struct Playing<'a> {
    id: SampleId,
    sample: &'a Sample,
    key: usize,
    place: f64,
    hertz: f32,
    /// Its gain, without its decay.
    volume: f32,
    decay: Decay<'a>,
    action: NewNoteAction,
    /// The note that is being written for it, while it is heard.
    note: Option<usize>,
    is_new: bool,
}

impl Playing<'_> {
    /// Writes down a tick of it, and says whether it has more to play.
    fn sound(&mut self, gain: f32, moment: &ChannelTick, notes: &mut Vec<Note>) -> bool {
        if self.id.is_held && !self.decay.is_held() {
            self.place = Layout::of(self.sample, true).source_of(self.place as usize) as f64;
            (self.id.is_held, self.note) = (false, None);
        }
        let Some(place) = Layout::of(self.sample, self.id.is_held).wrap(self.place) else {
            return false;
        };
        let point = NoteTick { gain: gain * moment.master, hertz: self.hertz };
        // Many envelopes start from nothing, and their notes should still start at the first frame.
        let is_rising = std::mem::take(&mut self.is_new) && self.volume == 0.0;
        if point.gain < SILENCE && !is_rising || point.hertz <= 0.0 {
            self.note = None;
        } else if let Some(note) = self.note {
            notes[note].ticks.push(point);
        } else if !moment.has_looped {
            self.note = Some(notes.len());
            let (sample, first_frame, first_tick) = (self.id, place as u32, moment.tick);
            notes.push(Note { sample, first_frame, first_tick, ticks: vec![point], track: 0 });
        }
        self.place = place + f64::from(self.hertz) * moment.seconds;
        true
    }
}

pub struct Channel<'a> {
    module: &'a Module,
    periods: PeriodHelper,
    /// The last that the channel was given.
    instrument: Option<usize>,
    key: Option<usize>,
    /// What corrects the player's pitch.
    tuning: f32,
    playing: Option<Playing<'a>>,
    background: Vec<Playing<'a>>,
}

impl<'a> Channel<'a> {
    pub fn new(module: &'a Module) -> Self {
        Self {
            module,
            periods: PeriodHelper::new(module.frequency_type, false),
            instrument: None,
            key: None,
            tuning: 1.0,
            playing: None,
            background: Vec::new(),
        }
    }

    /// Adds a tick to `notes`, and says how many of them it was in.
    pub fn follow(&mut self, moment: &ChannelTick, notes: &mut Vec<Note>) -> usize {
        let cell = moment.cell;
        let is_due = moment.tick_in_row == cell.get_delay();
        if is_due {
            self.read(moment);
        }
        if moment.state.struck && !cell.event.is_release() {
            self.trigger(cell, is_due && cell.event.is_trigger());
        }
        if is_due && cell.event.is_trigger() {
            self.tuning = self.tuning().unwrap_or(1.0);
        }
        self.apply_effects(moment);

        let hertz = self.hertz_of(Period::from_raw(moment.state.effective_period)) * self.tuning;
        self.playing.take_if(|playing| {
            let decay = playing.decay.next();
            if decay > 0.0 {
                playing.volume = moment.gain / decay;
            }
            playing.hertz = hertz;
            !playing.sound(moment.gain, moment, notes)
        });
        self.background.retain_mut(|playing| {
            let gain = playing.volume * playing.decay.next();
            gain >= SILENCE && playing.sound(gain, moment, notes)
        });
        self.playing.iter().chain(&self.background).filter(|playing| playing.note.is_some()).count()
    }

    fn read(&mut self, moment: &ChannelTick) {
        let event = &moment.cell.event;
        if event.has_instrument_column() {
            self.instrument = moment.instrument.or(self.instrument);
        }
        self.key = event.pitch().map(|pitch| pitch.value().into()).or(self.key);
        match (event, &mut self.playing) {
            (CellEvent::NoteOff { .. }, Some(playing)) => {
                playing.decay.apply(NewNoteAction::NoteOff)
            }
            (CellEvent::NoteFade, Some(playing)) => playing.decay.apply(NewNoteAction::NoteFadeOut),
            _ => {}
        }
    }

    /// Starts the channel's sample again, for a new note or for an effect that repeats one.
    fn trigger(&mut self, cell: &Cell, is_new_note: bool) {
        let (before, next) = (self.playing.take(), self.start(cell));
        if let Some(mut before) =
            before.filter(|before| is_new_note && !matches!(before.action, NewNoteAction::NoteCut))
        {
            before.decay.apply(before.action);
            if self.background.len() == MOST_IN_BACKGROUND {
                self.background.remove(0);
            }
            self.background.push(before);
        }
        if let Some(next) = next.as_ref().filter(|_| is_new_note)
            && let Some(instrument) = instrument(self.module, next.id.instrument)
        {
            for old in
                self.background.iter_mut().filter(|old| old.id.instrument == next.id.instrument)
            {
                old.decay.apply(duplicate_action(
                    instrument,
                    old.key == next.key,
                    old.id.sample == next.id.sample,
                ));
            }
        }
        self.playing = next;
    }

    fn start(&self, cell: &Cell) -> Option<Playing<'a>> {
        let (number, key) = (self.instrument?, self.key?);
        let instrument = instrument(self.module, number)?;
        let sample = (*instrument.keyboard.sample_for_pitch.get(key)?)?;
        let mut id = SampleId { instrument: number, sample, is_held: false };
        let sample = id.sample(self.module)?;
        id.is_held = Layout::of(sample, true).loop_start.is_some();

        // Impulse Tracker ignores an offset that is past the end.
        let is_ignored =
            |frame| self.module.origin == Some(ModuleFormat::It) && frame >= sample.len();
        let offset = cell.effects.iter().find_map(|effect| match *effect {
            TrackEffect::InstrumentSampleOffset(frame) if !is_ignored(frame) => Some(frame),
            _ => None,
        });
        Some(Playing {
            id,
            sample,
            key,
            place: Layout::of(sample, id.is_held).wrap(offset.unwrap_or(0) as f64)?,
            hertz: 0.0,
            volume: 0.0,
            decay: Decay::new(instrument),
            action: new_note_action(instrument),
            note: None,
            is_new: true,
        })
    }

    /// Follows the effects that are about notes in the background, now or to come.
    fn apply_effects(&mut self, moment: &ChannelTick) {
        for effect in &moment.cell.effects {
            let (action, tick, past) = match *effect {
                TrackEffect::NoteCut { tick, past: true } => (NewNoteAction::NoteCut, tick, true),
                TrackEffect::NoteOff { tick, past } => (NewNoteAction::NoteOff, tick, past),
                TrackEffect::NoteFadeOut { tick, past } => (NewNoteAction::NoteFadeOut, tick, past),
                TrackEffect::InstrumentNewNoteAction(action) => {
                    self.playing.iter_mut().for_each(|playing| playing.action = action);
                    continue;
                }
                _ => continue,
            };
            if tick == moment.tick_in_row {
                let notes = if past { &mut self.background } else { self.playing.as_mut_slice() };
                notes.iter_mut().for_each(|playing| playing.decay.apply(action));
            }
        }
    }

    fn hertz_of(&self, period: Period) -> f32 {
        self.periods.period_to_frequency(period).raw_q24_8() as f32 / 256.0
    }

    /// The true pitch of the key over the player's, which has its own idea of middle C, and rounds
    /// Amiga periods so that high notes are well out of tune.
    fn tuning(&self) -> Option<f32> {
        let (module, playing, key) = (self.module, self.playing.as_ref()?, self.key?);
        let mapped = instrument(module, playing.id.instrument)?.keyboard.note_for_pitch.get(key)?;
        let semitones =
            mapped.map_or(key as i32, i32::from) + i32::from(playing.sample.relative_pitch);
        // In 256ths of a semitone.
        let pitch = semitones * 256 + i32::from(playing.sample.finetune.into_q15().raw() >> 7);
        let middle_c = match module.origin {
            Some(ModuleFormat::Mod) => 8287.0,
            Some(ModuleFormat::Xm) => 8363.0,
            _ => MIDDLE_C,
        };
        let wanted = middle_c * ((pitch as f32 / 256.0 - 48.0) / 12.0).exp2();
        let played = self.hertz_of(self.periods.note_to_period(PitchQ::from_q8_8_i32_sat(pitch)));
        Some(wanted / played).filter(|ratio| ratio.is_finite())
    }
}
