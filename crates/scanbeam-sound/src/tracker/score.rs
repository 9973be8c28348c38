//! A performance as the engine stores it.

use std::collections::{BTreeMap, HashMap};

use scanbeam_format::sound::{self as stored, Command, Step};
use xmrs::prelude::Module;

use super::instrument::{CLIP_RATE, SampleId};
use super::note::Note;
use super::playback::Playback;
use crate::clip::Clip;
use crate::recording::{Recording, peak_of};
use crate::{Outcome, Quality};

/// The mixer's blocks in a second, and in a tick at one beat a minute, with 16 fraction bits.
const SECOND: i64 = 500 << 16;
const SLOWEST_TICK: i64 = SECOND * 60 / 24;

/// What the loudest moment of a module is brought to, where a full-scale sample is 1. Notes add up
/// as noise does, so single peaks go higher.
const LOUDEST: f32 = 0.9;

/// A tracker module, as it will be in flash.
pub struct Score {
    pub(crate) clips: Vec<Clip>,
    /// The commands, the notes and the steps.
    pub tables: [Vec<u8>; 3],
    /// The command that follows the last.
    pub loop_start: u32,
    /// The most notes that sound at once.
    pub tracks: u8,
    /// How long it lasts, in blocks, with 16 fraction bits.
    pub duration: i64,
    loop_seconds: f64,
}

/// A sample, and how the song uses it.
struct Instrument {
    recording: Recording,
    highest_gain: f32,
    is_entered_midway: bool,
}

/// The song's different samples, and the number of each that it plays.
fn instruments(module: &Module, notes: &[Note]) -> (Vec<Instrument>, BTreeMap<SampleId, usize>) {
    let (mut instruments, mut numbers) = (Vec::<Instrument>::new(), BTreeMap::new());
    for note in notes {
        let number = *numbers.entry(note.sample).or_insert_with(|| {
            // Several instruments of a module may share one sample.
            let recording = note.sample.recording(module);
            instruments.iter().position(|known| known.recording == recording).unwrap_or_else(|| {
                instruments.push(Instrument {
                    recording,
                    highest_gain: 0.0,
                    is_entered_midway: false,
                });
                instruments.len() - 1
            })
        });
        let instrument = &mut instruments[number];
        instrument.highest_gain =
            peak_of(note.ticks.iter().map(|point| point.gain).chain([instrument.highest_gain]));
        instrument.is_entered_midway |= note.first_frame > 0;
    }
    (instruments, numbers)
}

impl Score {
    pub(crate) fn new(
        module: &Module,
        playback: &Playback,
        tracks: u8,
        quality: Option<Quality>,
    ) -> Outcome<Self> {
        let Playback { notes, tempos, loop_start } = playback;
        let (instruments, numbers) = instruments(module, notes);
        let peaks =
            Vec::from_iter(instruments.iter().map(|instrument| instrument.recording.peak()));

        let mut tables = Tables::default();
        let (mut loop_command, mut powers) = (0, vec![0.0; tempos.len()]);
        let mut notes = notes.iter().peekable();
        for (tick, &tempo) in tempos.iter().enumerate() {
            if tick == *loop_start {
                loop_command = tables.commands.len() as u32;
            }
            let has_waited_longest =
                tables.commands.last().is_none_or(|last| last.ticks == u8::MAX);
            if has_waited_longest || tick == *loop_start || tempo != tempos[tick - 1] {
                tables.command(Command::TEMPO, tempo);
            }
            while let Some(note) = notes.next_if(|note| note.first_tick == tick) {
                let clip = numbers[&note.sample];
                let number = tables.note(note, clip, instruments[clip].highest_gain)?;
                tables.command(note.track as u8, number);
                for (power, point) in powers[tick..].iter_mut().zip(&note.ticks) {
                    *power += (point.gain * peaks[clip]).powi(2);
                }
            }
            tables.commands.last_mut().expect("the first tick sets the tempo").ticks += 1;
        }

        let master = LOUDEST / peak_of(powers.into_iter()).sqrt().max(1e-3);
        let clips = instruments.iter().map(|instrument| {
            let quality = match quality {
                // A compressed clip can only be played from its start.
                Some(Quality::Low) if instrument.is_entered_midway => Quality::Medium,
                quality => quality.unwrap_or(Quality::Medium),
            };
            let mut clip = Clip::new(&instrument.recording, quality);
            clip.full_scale *= instrument.highest_gain * master;
            clip
        });
        let mut clips = Vec::from_iter(clips);
        // A clip's level stops at 2, and the balance between them must be kept.
        let excess = (peak_of(clips.iter().map(|clip| clip.full_scale)) / 2.0).max(1.0);
        clips.iter_mut().for_each(|clip| clip.full_scale /= excess);

        let time_of = |tempos: &[u16]| {
            tempos.iter().map(|&tempo| SLOWEST_TICK / i64::from(tempo)).sum::<i64>()
        };
        Ok(Self {
            clips,
            tables: tables.into_bytes(),
            loop_start: loop_command,
            tracks,
            duration: time_of(tempos),
            loop_seconds: time_of(&tempos[..*loop_start]) as f64 / SECOND as f64,
        })
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.duration as f64 / SECOND as f64
    }

    pub(crate) fn description(&self) -> String {
        format!("{} instruments, loops back to {:.2} s", self.clips.len(), self.loop_seconds)
    }
}

/// The tables so far. Notes that are the same, and runs of steps that are, are stored once.
#[derive(Default)]
struct Tables {
    commands: Vec<Command>,
    notes: Vec<stored::Note>,
    steps: Vec<Step>,
    known_notes: HashMap<stored::Note, usize>,
    known_steps: HashMap<Vec<Step>, u32>,
}

impl Tables {
    fn command(&mut self, track: u8, value: u16) {
        self.commands.push(Command { track, ticks: 0, value });
    }

    /// Adds a note, and gives its number.
    fn note(&mut self, note: &Note, clip: usize, highest_gain: f32) -> Outcome<u16> {
        let cents_between =
            |low: f64, high: f32| (1200.0 * (f64::from(high) / low).log2()).round() as i16;
        let hertz = note.ticks[0].hertz;
        let mut steps: Vec<Step> = Vec::new();
        for point in &note.ticks {
            let root = ((point.gain / highest_gain).sqrt() * 255.0).round() as u8;
            let cents = cents_between(hertz.into(), point.hertz);
            match steps.last_mut() {
                Some(last) if last.ticks < u8::MAX && (last.root, last.cents) == (root, cents) => {
                    last.ticks += 1
                }
                _ => steps.push(Step { ticks: 1, root, cents }),
            }
        }
        steps.push(Step::default());
        let first_step = *self.known_steps.entry(steps).or_insert_with_key(|steps| {
            self.steps.extend(steps);
            (self.steps.len() - steps.len()) as u32
        });

        let (clip, cents) = (clip as u16, cents_between(CLIP_RATE, hertz));
        let note = stored::Note { clip, cents, first_frame: note.first_frame, first_step };
        let number = *self.known_notes.entry(note).or_insert_with(|| {
            self.notes.push(note);
            self.notes.len() - 1
        });
        u16::try_from(number).map_err(|_| "has over 65,536 different notes; cut it shorter".into())
    }

    fn into_bytes(self) -> [Vec<u8>; 3] {
        [
            self.commands.into_iter().flat_map(Command::to_bytes).collect(),
            self.notes.into_iter().flat_map(stored::Note::to_bytes).collect(),
            self.steps.into_iter().flat_map(Step::to_bytes).collect(),
        ]
    }
}
