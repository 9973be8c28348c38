//! A tracker module, with its effects already worked out: which clip sounds when, how high and how
//! loud. Time goes in the tracker's own ticks, which are 24 to a beat, as a song's pulses are.

use scanbeam_format::sound::{self as stored, Command, Step};

use super::Clip;
use crate::audio::note::Note;
use crate::audio::song::PULSE;
use crate::audio::voice::Voice;

/// The three tables of a module. They hold [`Command`]s, notes and [`Step`]s.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub(in crate::audio) clips: &'static [Clip],
    commands: &'static [[u8; 4]],
    notes: &'static [[u8; 12]],
    steps: &'static [[u8; 4]],
    /// The command that follows the last.
    loop_start: u32,
    pub(in crate::audio) tracks: u8,
    /// How long one time through lasts, in blocks with 16 fraction bits.
    pub(in crate::audio) duration: i64,
}

impl Score {
    /// `tables` are the commands, the notes and the steps.
    pub const fn new(
        clips: &'static [Clip],
        tables: [&'static [u8]; 3],
        loop_start: u32,
        tracks: u8,
        duration: i64,
    ) -> Self {
        let (commands, notes, steps) =
            (tables[0].as_chunks().0, tables[1].as_chunks().0, tables[2].as_chunks().0);
        Self { clips, commands, notes, steps, loop_start, tracks, duration }
    }

    fn trigger(&self, note: u16, voice: &mut Voice) {
        let note = stored::Note::from_bytes(self.notes[usize::from(note)]);
        let contour = Contour { next_step: note.first_step, ticks_left: 0 };
        let clip = &self.clips[usize::from(note.clip)];
        voice.start(Note::scored(clip, note.first_frame, note.cents, contour));
        self.shape(voice);
    }

    /// Moves a voice's note on a tick, if it is one of a module.
    fn shape(&self, voice: &mut Voice) {
        let Some(contour) = voice.contour() else { return };
        if contour.ticks_left > 0 {
            contour.ticks_left -= 1;
            return;
        }
        let Step { ticks, root, cents } = Step::from_bytes(self.steps[contour.next_step as usize]);
        let Some(ticks_left) = ticks.checked_sub(1) else { return voice.cut() };
        *contour = Contour { next_step: contour.next_step + 1, ticks_left };
        voice.shape(u16::from(root).pow(2) / 2, cents);
    }
}

/// How far a note has got through its steps.
#[derive(Clone, Copy, Debug)]
pub(in crate::audio) struct Contour {
    next_step: u32,
    ticks_left: u8,
}

/// How far a module or a stream has got.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::audio) struct Playhead {
    pub(super) has_started: bool,
    next_command: u32,
    ticks_to_wait: u8,
    tempo: u16,
    /// In blocks, with 16 fraction bits.
    until_tick: i32,
}

impl Playhead {
    /// Moves on a block, starting and shaping the notes that are due.
    pub(super) fn advance(&mut self, score: &Score, loops: bool, speed: i32, voices: &mut [Voice]) {
        while self.until_tick <= 0 {
            voices.iter_mut().for_each(|voice| score.shape(voice));
            self.run_commands(score, loops, voices);
            self.until_tick += PULSE / i32::from(self.tempo);
        }
        self.until_tick -= speed;
    }

    fn run_commands(&mut self, score: &Score, loops: bool, voices: &mut [Voice]) {
        while self.ticks_to_wait == 0 {
            if self.next_command as usize == score.commands.len() {
                if !loops {
                    return voices.iter_mut().for_each(Voice::note_off);
                }
                self.next_command = score.loop_start;
            }
            let Command { track, ticks, value } =
                Command::from_bytes(score.commands[self.next_command as usize]);
            (self.next_command, self.ticks_to_wait) = (self.next_command + 1, ticks);
            if track == Command::TEMPO {
                self.tempo = value;
            } else if let Some(voice) = voices.iter_mut().find(|voice| voice.track == Some(track)) {
                score.trigger(value, voice);
            }
        }
        self.ticks_to_wait -= 1;
    }
}
