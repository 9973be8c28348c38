//! Plays what the world does.

mod cues;
mod radio;

use scanbeam::prelude::*;

use crate::world::{Event, Events, Space, Station, World};

/// Keeps the speaker in step with the world.
#[derive(Default)]
pub struct Director {
    station: Option<Station>,
    siren: SoundHandle,
}

impl Director {
    /// Plays the last tick.
    pub fn play(&mut self, world: &World, events: &Events, is_ending: bool, sound: &mut Sound) {
        sound.limit_ambient(1, 224);
        if events.iter().any(|event| matches!(event, Event::Sound(_))) {
            for (cue, tone) in &cues::CUES {
                if events.iter().any(|event| matches!(event, Event::Sound(heard) if heard == cue)) {
                    sound.play(tone);
                }
            }
        }
        let player = &world.player;
        let is_chased = world.police.wanted.response().patrol_cars > 0;
        let wails = is_chased && player.space == Space::Island && player.is_up();
        sound.play_while(wails, &cues::SIREN, &mut self.siren);

        let radio = world.driven().map(|car| car.paint.station());
        let station = if is_ending { Some(Station::LowTide) } else { radio };
        if station != self.station {
            self.station = station;
            match station {
                Some(station) => sound.fade_in_music(radio::song(station), 400),
                None => sound.fade_out_music(250),
            }
        }
    }
}

/// Gives the voice on the phone a blip for each word.
pub fn speak(event: Option<DialogueEvent>, sound: &mut Sound) {
    if event == Some(DialogueEvent::Typed(' ')) {
        sound.play(&cues::VOICE);
    }
}
