//! The music, and a sound for each event.

use scanbeam::prelude::*;

use crate::event::{Event, Events};

const JUMP: Tone =
    Tone::new(Wave::Pulse(fx!(0.25)), 280, 110).slide_to(620, 110).volume(35).plucked();
const FLUTTER: Tone =
    Tone::new(Wave::Triangle, 520, 200).slide_to(1250, 200).tremolo(70, 40).plucked();
const LAND: Tone = Tone::new(Wave::Noise, 900, 60).volume(35).plucked();
const ORB: Tone = Tone::new(Wave::Pulse(fx!(0.25)), 784, 520)
    .melody(&[0, 4, 7, 12, 16], 60)
    .plucked()
    .essential();
const LANTERN: Tone = Tone::new(Wave::Sine, 587, 380).melody(&[0, 5, 12], 70).plucked();

/// In E minor, while the beacon is dark.
pub const DUSK: Song = song! {
    tempo: 112,
    instruments::FLUTE => "@70
        b4 - e5 f#5 g5 - - b5 | a5 - g5 - e5 - - . | d5 - g5 a5 b5 - d6 b5 | a5 - - - f#5 - . . |
        b4 - e5 f#5 g5 - - b5 | c6 - b5 - g5 - e5 . | c5 e5 a5 - g5 - e5 g5 | f#5 - - - d#5 - . . |
        e5 - - g5 c6 - b5 a5 | a5 - - f#5 d5 - . . | d5 - - f#5 b5 - a5 f#5 | g5 - f#5 - e5 - . . |
        c5 - e5 - a5 - - b5 | c6 - b5 a5 g5 - e5 - | f#5 - - - b4 - d#5 f#5 | e5 - - - - - . .",
    instruments::BASS => "@80 /4
        e2 - b2 e2 | c2 - g2 c3 | g2 - d3 g2 | d2 - a2 d3 | e2 - b2 e2 | c2 - g2 c3 | a2 - e2 a2 | b2 - f#2 b2 |
        c2 - g2 c3 | d2 - a2 d3 | b2 - f#2 b2 | e2 - b2 e2 | a2 - e2 a2 | c2 - g2 c3 | b2 - f#2 b2 | e2 - b2 e2",
    instruments::PLUCK => "@35
        [e3 b3 g4 b3]2 | [c3 g3 e4 g3]2 | [g3 d4 b4 d4]2 | [d3 a3 f#4 a3]2 |
        [e3 b3 g4 b3]2 | [c3 g3 e4 g3]2 | [a3 e4 c5 e4]2 | [b3 f#4 d#4 f#4]2 |
        [c3 g3 e4 g3]2 | [d3 a3 f#4 a3]2 | [b3 f#4 d4 f#4]2 | [e3 b3 g4 b3]2 |
        [a3 e4 c5 e4]2 | [c3 g3 e4 g3]2 | [b3 f#4 d#4 f#4]2 | [e3 b3 g4 b3]2",
    drums::KIT => "@35 k . h . s . h k | . k h . s . h h",
};

/// The same opening in E major, once it burns.
const DAWN: Song = song! {
    tempo: 126,
    instruments::BRASS => "@75 b4 - e5 f#5 g#5 - - b5 | c#6 - b5 - a5 - e5 - | f#5 - a5 - b5 - d#6 - | e6 - - - - - . .",
    instruments::BELL => "@45 [e4 b4 g#5 b4]2 | [a4 e5 c#5 e5]2 | [b4 f#5 d#5 f#5]2 | e5 g#5 b5 e6 - - . .",
    instruments::BASS => "/4 e2 - b2 e2 | a2 - e2 a2 | b2 - f#2 b2 | e2 - - .",
    drums::KIT => "@50 c . h . s . h k | [k . h . s . h k]2 | c . . . . . . .",
}
.once();

pub fn play(events: &Events, sound: &mut Sound) {
    for event in events.iter() {
        let tone = match event {
            Event::Jumped => &JUMP,
            Event::Fluttered(_) => &FLUTTER,
            Event::Landed(_) => &LAND,
            Event::FoundOrb(_) => &ORB,
            Event::FoundFeather(_) => &sfx::POWER_UP,
            Event::LitLantern(_) => &LANTERN,
            Event::Died(_) => &sfx::HURT,
            Event::CameTooSoon => &sfx::CANCEL,
            Event::Won(_) => {
                sound.play_music(&DAWN);
                continue;
            }
            Event::Respawned => continue,
        };
        sound.play(tone);
    }
}
