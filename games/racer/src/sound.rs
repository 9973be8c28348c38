//! The music, the engine, and a sound for each event.

use scanbeam::prelude::*;

use crate::rules::{Charge, Event, Events, LAPS, Race};

// `assets/sounds/make.py` makes these. The engine and the skid have loop points.
scanbeam::sample!(mod boost, "assets/sounds/boost.wav");
scanbeam::sample!(mod bump, "assets/sounds/bump.wav");
scanbeam::sample!(mod coin, "assets/sounds/coin.wav");
scanbeam::sample!(mod count, "assets/sounds/count.wav");
scanbeam::sample!(mod engine, "assets/sounds/engine.wav");
scanbeam::sample!(mod go, "assets/sounds/go.wav");
scanbeam::sample!(mod lap, "assets/sounds/lap.wav");
scanbeam::sample!(mod skid, "assets/sounds/skid.wav");
scanbeam::music!(mod theme, "assets/sounds/race.xm");

const ENGINE: Sample = engine::SAMPLE.volume(28);
const SKID: Sample = skid::SAMPLE.volume(25);
const COUNT: Sample = count::SAMPLE.volume(55).essential();
const GO: Sample = go::SAMPLE.volume(65).essential();
const BOOST: Sample = boost::SAMPLE.volume(80);
const COIN: Sample = coin::SAMPLE.volume(65);
const HOP: Tone = Tone::new(Wave::Triangle, 300, 90).slide_to(520, 90).plucked();
const BLUE: Tone = Tone::new(Wave::Sine, 1175, 120).plucked();
const GOLD: Tone = BLUE.transpose(500);

/// The sounds that last.
#[derive(Default)]
pub struct Sounds {
    engine: SoundHandle,
    skid: SoundHandle,
}

impl Sounds {
    /// As the karts line up.
    pub fn begin(&mut self, sound: &mut Sound) {
        sound.stop_music();
        sound.set_music_speed(Fixed::ONE);
    }

    /// On each tick of a race.
    pub fn update(&mut self, race: &Race, events: &Events, sound: &mut Sound) {
        let (kart, is_racing) = (&race.player().kart, race.player().time.is_none());
        sound.play_while(is_racing, &ENGINE, &mut self.engine);
        sound.retune(self.engine, (kart.speed * 380).round());
        let is_skidding = is_racing && kart.drift.is_some() && !kart.is_flying();
        sound.play_while(is_skidding, &SKID, &mut self.skid);

        for event in events.iter() {
            let effect: &dyn Playable = match event {
                Event::Counted => &COUNT,
                Event::Started => {
                    sound.play_music(&theme::SONG);
                    &GO
                }
                Event::Hopped => &HOP,
                Event::Jumped => &sfx::JUMP,
                Event::Charged(Charge::Gold) => &GOLD,
                Event::Charged(_) => &BLUE,
                Event::DriftBoosted | Event::Boosted | Event::Landed => &BOOST,
                Event::Bumped => &bump::SAMPLE,
                Event::TookCoin => &COIN,
                Event::BeganLap(LAPS) => {
                    sound.set_music_speed(fx!(1.12));
                    &sfx::POWER_UP
                }
                Event::BeganLap(_) => &lap::SAMPLE,
                Event::Finished(rank) => {
                    sound.set_music_speed(Fixed::ONE);
                    if *rank <= 3 { &sfx::WIN } else { &sfx::LOSE }
                }
            };
            sound.play(effect);
        }
    }
}

/// The results offer another track.
pub fn browse(sound: &mut Sound) {
    sound.play(&sfx::BLIP);
}

/// The player takes it.
pub fn choose(sound: &mut Sound) {
    sound.play(&sfx::CONFIRM);
}
