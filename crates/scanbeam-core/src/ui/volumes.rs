//! The volumes that the player chose in the pause menu.

use serde::{Deserialize, Serialize};

use crate::audio::Sound;
use crate::save::Save;

/// One that the player has never changed is left to the game.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Volumes {
    pub music: Option<u8>,
    pub effects: Option<u8>,
}

impl Save for Volumes {
    const NAME: &str = "scanbeam.volume";
}

impl Volumes {
    pub fn apply<const VOICES: usize>(self, sound: &mut Sound<VOICES>) {
        if let Some(percent) = self.music {
            sound.set_music_volume(percent.into());
        }
        if let Some(percent) = self.effects {
            sound.set_effects_volume(percent.into());
        }
    }
}
