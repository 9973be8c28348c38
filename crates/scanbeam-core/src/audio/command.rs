//! Requests from the game, such as to start or fade a sound, that wait to be passed to the mixer.
//!
//! A later request is merged into an earlier one, so there is no queue to overflow.

use super::ramp::Ramp;
use super::sample::Patch;
use super::song::SongData;
use super::{blocks_in, percentage};

/// A change of volume: first a jump, then a fade.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FadeCommand {
    jump: Option<u8>,
    target: u8,
    /// Zero if there is no fade.
    blocks: u16,
}

impl FadeCommand {
    pub fn merge(&mut self, percent: i32, millis: u32) {
        let target = percentage(percent);
        *self = match millis {
            0 => Self { jump: Some(target), target, blocks: 0 },
            _ => Self { jump: self.jump, target, blocks: blocks_in(millis) },
        };
    }

    pub fn apply(self, fader: &mut Ramp) {
        if let Some(percent) = self.jump {
            *fader = Ramp::at(percent);
        }
        if self.blocks > 0 {
            fader.set_target(self.target, self.blocks);
        }
    }
}

/// Commands for one voice, in the order in which they apply.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct VoiceCommand {
    pub start: Option<Patch>,
    pub cents: Option<i16>,
    pub fade: FadeCommand,
    /// Blocks to die away in.
    pub release: Option<u16>,
    /// The track of the song whose notes it is to play.
    pub track: Option<u8>,
}

/// Commands for the music, in the order in which they apply.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MusicCommand {
    pub start: Option<&'static SongData>,
    pub fade: FadeCommand,
    /// Blocks to fade out in, after which the song is over.
    pub stop: Option<u16>,
}

/// Settings, which last until they are changed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    /// With 16 fraction bits.
    pub music_speed: i32,
    pub music_paused: bool,
    pub music_volume: u8,
    pub effects_volume: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self { music_speed: 1 << 16, music_paused: false, music_volume: 100, effects_volume: 100 }
    }
}
