//! Plays what the world does.

mod cues;
mod radio;

use scanbeam::prelude::*;

use crate::world::{Paint, Space, World};

/// Keeps the speaker in step with the world.
#[derive(Default)]
pub struct Director {
    radio: Option<Paint>,
    siren: SoundHandle,
}

impl Director {
    /// Plays the last tick.
    pub fn play(&mut self, world: &World, sound: &mut Sound) {
        sound.limit_ambient(1, 224);
        for (cue, tone) in &cues::CUES {
            if world.cues.contains(*cue) {
                sound.play(tone);
            }
        }
        let chased = world.wanted.response().patrol_cars > 0 && world.space == Space::Island;
        sound.play_while(chased && world.player.down == 0, &cues::SIREN, &mut self.siren);

        let radio = world.driven().map(|car| car.paint);
        if radio != self.radio {
            self.radio = radio;
            match radio {
                Some(paint) => sound.fade_in_music(radio::song(paint.station()), 400),
                None => sound.fade_out_music(250),
            }
        }
    }
}
