use crate::rules::{Event, Stage};
use scanbeam::prelude::*;

const FOOTSTEP: Tone = sfx::STEP.volume(22);
const SCRAPE: Tone = Tone::new(Wave::Noise, 700, 280).tremolo(60, 50).volume(30);
const CHIME: Tone = Tone::new(Wave::Triangle, 784, 320).melody(&[0, 7], 70).plucked();
const RUMBLE: Tone =
    Tone::new(Wave::Noise, 900, 1100).slide_to(300, 1100).tremolo(70, 90).volume(45);
const SNICK: Tone = Tone::new(Wave::Noise, 14_000, 70).plucked().volume(22);
const WHOOSH: Tone = Tone::new(Wave::Noise, 1500, 300).slide_to(9000, 300).plucked().volume(40);
const DOOR: Tone = Tone::new(Wave::Triangle, 196, 220).slide_to(98, 220).plucked();

pub const WANDER: Song = song! {
    tempo: 84,
    instruments::BELL => "@55 d5 - a4 - f5 - e5 d5 | e5 - - - a4 - - . | d5 - bb4 - g5 - f5 e5 |
        f5 - e5 - c#5 - - . | f5 - d5 - a5 - g5 f5 | g5 - - - c5 - e5 . | f5 - d5 - e5 - c#5 - |
        d5 - - - . . . .",
    instruments::PLUCK => "@35 [d3 a3 d4 a3]2 | [c3 a3 e4 a3]2 | [bb2 g3 d4 g3]2 | [a2 e3 a3 e3]2 |
        [d3 a3 d4 a3]2 | [c3 g3 e4 g3]2 | bb2 f3 d4 f3 a2 e3 a3 e3 | [d3 a3 d4 a3]2",
};

const CHASE: Song = song! {
    tempo: 152,
    instruments::LEAD => "@55 d5 . d5 f5 e5 - a4 - | d5 . d5 f5 a5 - g#5 - | g5 . g5 bb5 a5 - f5 d5 |
        e5 f5 e5 d5 c#5 - a4 -",
    instruments::BASS => "@70 [d2 d3]4 | [d2 d3]4 | [bb1 bb2]4 | [a1 a2]4",
    drums::KIT => "@50 k h s h k k s h",
};

const DAWN: Song = song! {
    tempo: 104,
    instruments::FLUTE => "@70 d5 - a4 - f#5 - e5 d5 | e5 - - - a5 - - - | b5 - a5 g5 f#5 - e5 - |
        d5 - - - - - - .",
    instruments::PLUCK => "@45 [d3 a3 f#4 a3]2 | [c#3 a3 e4 a3]2 | g2 d3 b3 d3 a2 e3 c#4 e3 |
        d3 a3 d4 f#4 a4 - - .",
}
.once();

pub fn play(event: Event, sound: &mut Sound) {
    match event {
        Event::Advanced(Stage::Carrying) => sound.play_music(&CHASE),
        Event::Advanced(Stage::Won) => sound.play_music(&DAWN),
        Event::Fell => sound.stop_music(),
        _ => {}
    }
    sound.play(match event {
        Event::Stepped => &FOOTSTEP,
        Event::Pushed => &SCRAPE,
        Event::Settled(_) => &CHIME,
        Event::Advanced(Stage::Carrying) => &sfx::POWER_UP,
        Event::Advanced(Stage::Won) | Event::Lit(_) => &WHOOSH,
        Event::Advanced(_) => &RUMBLE,
        Event::Sprang => &SNICK,
        Event::Hurt => &sfx::HURT,
        Event::Fell => &sfx::LOSE,
        Event::Left(_) => &DOOR,
    });
}
