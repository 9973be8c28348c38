//! The sequencer, which starts each note of a song on its voice at the right sample.

use super::command::{MusicCommand, Settings};
use super::note::Note;
use super::ramp::Ramp;
use super::sampled::Playhead;
use super::song::{Event, PULSE, Player, SongData, Source, Track};
use super::voice::Voice;

/// How far a track has got.
#[derive(Clone, Copy, Debug, Default)]
struct Cursor {
    next_event: u16,
    pulses_left: u16,
}

/// Plays the first `TRACKS` tracks of a song. All count the same pulses, so none can drift.
#[derive(Clone, Debug)]
pub(super) struct Sequencer<const TRACKS: usize> {
    pub song: Option<&'static SongData>,
    /// The place in a song from a file, which is moved on where it is mixed.
    pub playhead: Playhead,
    cursors: [Cursor; TRACKS],
    /// Time until the next pulse, in which a pulse lasts [`PULSE`].
    until_pulse: i32,
    /// Pulses so far, of a song that plays once.
    pulses_played: u16,
    fader: Ramp,
    stopping: bool,
}

impl<const TRACKS: usize> Sequencer<TRACKS> {
    pub fn new(song: Option<&'static SongData>) -> Self {
        Self {
            song,
            playhead: Playhead::default(),
            cursors: [Cursor::default(); TRACKS],
            until_pulse: 0,
            pulses_played: 0,
            fader: Ramp::at(100),
            stopping: false,
        }
    }

    pub fn gain(&self) -> i32 {
        self.fader.gain()
    }

    pub fn apply(&mut self, command: MusicCommand, voices: &mut [Voice]) {
        if command.start.is_some() {
            *self = Self::new(command.start);
            voices.iter_mut().for_each(Voice::leave_song);
        }
        command.fade.apply(&mut self.fader);
        if let Some(blocks) = command.stop {
            self.stopping = true;
            self.fader.set_target(0, blocks);
        }
    }

    /// Moves on a block, starting and ending the notes that are due.
    pub fn advance(&mut self, settings: &Settings, voices: &mut [Voice]) {
        if self.stopping && self.fader.blocks_left() == 0 {
            *self = Self::new(None);
            voices.iter_mut().for_each(Voice::leave_song);
        }
        self.fader.step();
        let Some(song) = self.song.filter(|_| !settings.music_paused) else { return };
        let Source::Written { tracks, tempo, pulses } = song.source else { return };
        while self.until_pulse <= 0 {
            if !song.loops {
                if self.pulses_played == pulses {
                    self.song = None;
                    return voices.iter_mut().for_each(Voice::note_off);
                }
                self.pulses_played += 1;
            }
            self.pulse(tracks, voices);
            self.until_pulse += PULSE;
        }
        self.until_pulse -= i32::from(tempo) * settings.music_speed;
    }

    fn pulse(&mut self, tracks: &[Track], voices: &mut [Voice]) {
        for (index, (track, cursor)) in tracks.iter().zip(&mut self.cursors).enumerate() {
            if cursor.pulses_left == 0 {
                let event = track.events[usize::from(cursor.next_event)];
                cursor.pulses_left = event.pulses;
                cursor.next_event = (cursor.next_event + 1) % track.events.len() as u16;
                if let Some(voice) = voices.iter_mut().find(|v| v.track == Some(index as u8)) {
                    play(voice, &track.player, event);
                }
            }
            cursor.pulses_left -= 1;
        }
    }
}

fn play(voice: &mut Voice, player: &Player, Event { key, volume, .. }: Event) {
    match player {
        _ if key == Event::REST => voice.note_off(),
        Player::Instrument(tone) => voice.start(Note::key(tone, key, volume)),
        Player::Drums(kit) => voice.start(Note::drum(&kit.drums[usize::from(key)].1, volume)),
    }
}
