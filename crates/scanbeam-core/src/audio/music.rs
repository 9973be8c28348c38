//! The calls with which a game starts, stops, pauses and fades music.

use super::allocation::{Owner, Rank, voice_to_steal};
use super::command::MusicCommand;
use super::song::SongData;
use super::sound::CurrentSong;
use super::{Song, Sound, TICK_BLOCKS, blocks_in, percentage};
use crate::math::Fixed;
use crate::message::{Message, STOPS_AT_MISTAKES};

impl<const VOICES: usize> Sound<VOICES> {
    /// Starts a song from its beginning, in place of any other. Each track takes a voice.
    ///
    /// A tracker module that needs more voices than the game has fails the build. A written song
    /// that does stops the simulator and the tests.
    #[track_caller]
    pub fn play_music<const NEEDED: usize>(&mut self, song: &'static Song<NEEDED>) {
        const {
            if NEEDED > VOICES {
                let message = Message::new().text("this module sounds ").number(NEEDED);
                let message = message.text(" notes at once, and the game has ").number(VOICES);
                let message = message.text(" voices: write `Sound<").number(NEEDED);
                let message = message.text(">` or more, or add `voices = ").number(VOICES);
                message.text("` to its `music!` line to leave out its quietest notes").fail();
            }
        }
        assert!(
            song.0.tracks() <= VOICES || !STOPS_AT_MISTAKES,
            "this song has {0} tracks, and the game has {VOICES} voices: write `Sound<{0}>` or more",
            song.0.tracks()
        );
        self.start_music(&song.0);
    }

    fn start_music(&mut self, song: &'static SongData) {
        self.free_tracks();
        self.slots.iter_mut().for_each(|slot| slot.command.track = None);
        let (time_left, pace) = song.duration();
        self.music = Some(CurrentSong { song, time_left, pace, ticks_to_stop: None });
        self.music_command = MusicCommand { start: Some(song), ..MusicCommand::default() };
        self.resume_music();
    }

    /// Starts a song from silence, and brings it up in `millis`.
    #[track_caller]
    pub fn fade_in_music<const NEEDED: usize>(&mut self, song: &'static Song<NEEDED>, millis: u32) {
        self.play_music(song);
        self.fade_music(0, 0);
        self.fade_music(100, millis);
    }

    /// Moves the song to `percent` of the music volume, in `millis` or at once if that is zero.
    pub fn fade_music(&mut self, percent: i32, millis: u32) {
        if self.is_music_playing() {
            self.music_command.fade.merge(percent, millis);
            self.changed = true;
        }
    }

    /// Stops the song within a tick.
    pub fn stop_music(&mut self) {
        self.fade_out_music(16);
    }

    /// Stops the song, which fades out in `millis`.
    pub fn fade_out_music(&mut self, millis: u32) {
        let blocks = blocks_in(millis);
        let ticks = blocks.div_ceil(TICK_BLOCKS);
        if let Some(playing) = &mut self.music
            && playing.ticks_to_stop.is_none_or(|left| ticks < left)
        {
            playing.ticks_to_stop = Some(ticks);
            self.music_command.stop = Some(blocks);
            self.changed = true;
        }
    }

    /// Holds the song where it is, in the middle of its notes. Effects carry on.
    pub fn pause_music(&mut self) {
        self.settings.music_paused = true;
        self.changed = true;
    }

    /// Carries on from where the song was paused.
    pub fn resume_music(&mut self) {
        self.settings.music_paused = false;
        self.changed = true;
        self.assign_tracks();
    }

    /// Whether [`pause_music`](Self::pause_music) holds the song.
    pub fn is_music_paused(&self) -> bool {
        self.settings.music_paused
    }

    /// Whether a song has been started, and has neither ended nor been stopped. It may be paused.
    pub fn is_music_playing(&self) -> bool {
        self.music.is_some_and(|playing| playing.ticks_to_stop.is_none())
    }

    /// Plays this song and later ones at `speed` times their tempo, from 1/16 to 4. Pitch stays,
    /// except in a recording, which rises and falls as a tape does.
    pub fn set_music_speed(&mut self, speed: Fixed) {
        self.settings.music_speed = speed.to_bits().clamp(1 << 12, 4 << 16);
        self.changed = true;
    }

    /// Sets the volume of this song and later ones, from 0 to 100. It starts at 100.
    pub fn set_music_volume(&mut self, percent: i32) {
        self.settings.music_volume = percentage(percent);
        self.changed = true;
    }

    pub(super) fn advance_music(&mut self) {
        let Some(playing) = &mut self.music else { return };
        if !playing.song.loops && !self.settings.music_paused {
            let block = i32::from(playing.pace) * self.settings.music_speed;
            playing.time_left -= i64::from(block) * i64::from(TICK_BLOCKS);
        }
        playing.ticks_to_stop = playing.ticks_to_stop.map(|ticks| ticks - 1);
        if playing.time_left <= 0 || playing.ticks_to_stop == Some(0) {
            self.music = None;
            self.free_tracks();
        } else {
            self.assign_tracks();
        }
    }

    fn free_tracks(&mut self) {
        for slot in self.slots.iter_mut().filter(|slot| matches!(slot.owner, Owner::Track(_))) {
            slot.owner = Owner::Nobody;
        }
    }

    /// Finds voices for the tracks that have none, first track first.
    fn assign_tracks(&mut self) {
        let Some(playing) = self.music.filter(|_| !self.settings.music_paused) else { return };
        let seated = self.slots.iter().fold(0u32, |seated, slot| match slot.owner {
            Owner::Track(track) => seated | 1 << track,
            _ => seated,
        });
        let tracks = playing.song.tracks().min(VOICES) as u8;
        for track in (0..tracks).filter(|track| seated & 1 << track == 0) {
            let Some(slot) = voice_to_steal(&mut self.slots, Rank::Ambient, false, self.latest)
            else {
                return;
            };
            slot.give_to_track(track);
            self.changed = true;
        }
    }
}
