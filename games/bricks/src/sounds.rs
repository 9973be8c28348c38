//! The cues and the music.

use scanbeam::prelude::*;

use crate::court::Happening;

const PADDLE_HIT: Tone = Tone::new(Wave::Pulse(fx!(0.125)), 520, 95).envelope(2, 80, 50, 20);
const WALL_HIT: Tone = Tone::new(Wave::SQUARE, 205, 120).plucked().volume(50);
const BRICK_CRACK: Tone = Tone::new(Wave::Noise, 900, 50).envelope(0, 40, 50, 70).volume(70);
const LIFE_LOST: Tone = Tone::new(Wave::SQUARE, 290, 400).slide_to(95, 400).volume(50).essential();
pub const START_GAME: Tone =
    Tone::new(Wave::Pulse(fx!(0.25)), 1500, 180).slide_to(420, 180).volume(45).essential();

/// Each hit of a streak rings a note higher, on the song's pentatonic scale.
const CHIME: Tone = Tone::new(Wave::Triangle, 587, 180).plucked().volume(70);
const SCALE: [i32; 11] = [0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24];
const BOLT: Tone = sfx::LASER.volume(22).ambient();

/// Sixteen bars in D minor, played 18% faster than this from the first level.
pub const THEME: Song = song! {
    tempo: 112,
    instruments::LEAD.volume(26) => "
        d5 - a4 d5 f5 - e5 d5 | f5 - - d5 bb4 - . .  | c5 - a4 c5 f5 - g5 a5 | g5 - - e5 c5 - . .  |
        d5 - a4 d5 f5 - g5 a5 | bb5 - a5 f5 d5 - f5 - | g5 - f5 d5 bb4 - d5 g5 | e5 - - - c#5 - a4 . |
        /16 [bb4 d5 f5 bb5]2 /8 a5 f5 d5 f5 | /16 [c5 e5 g5 c6]2 /8 bb5 g5 e5 g5 |
        a5 - - e5 - - c5 e5 | f5 - e5 d5 - - . . |
        /16 [g4 bb4 d5 g5]2 /8 f5 d5 bb4 d5 | /16 [bb4 d5 f5 bb5]2 /8 a5 f5 d5 f5 |
        e5 - a5 - g5 f5 e5 d5 | c#5 - e5 - a4 - . .",
    instruments::BASS.volume(62) => "
        [d3 d3 a3 d3]2 | [bb2 bb2 f3 bb2]2 | [f2 f3 c3 f3]2 | [c3 c3 g3 c3]2 |
        [d3 d3 a3 d3]2 | [bb2 bb2 f3 bb2]2 | [g2 g3 d3 g3]2 | a2 a2 e3 a2 a2 b2 c#3 a2 |
        [bb2 f3]4 | [c3 g3]4 | [a2 e3]4 | [d3 a3]4 |
        [g2 d3]4 | [bb2 f3]4 | [a2 e3]4 | a2 . a2 . a2 b2 c#3 e3",
    drums::KIT => "@60 [k h s h k k s h]3 | k h s h k h /16 s s t t",
};

pub fn play(happening: &Happening, sound: &mut Sound) {
    sound.play(match *happening {
        Happening::Served => &START_GAME,
        Happening::RailHit => &WALL_HIT,
        Happening::Returned(_) => &PADDLE_HIT,
        Happening::Shot => &BOLT,
        Happening::Caught(..) => &sfx::POWER_UP,
        Happening::Lost(_) => &LIFE_LOST,
        Happening::Struck { streak, .. } => return crack(streak, sound),
    });
}

fn crack(streak: u8, sound: &mut Sound) {
    sound.play(&BRICK_CRACK);
    let chime = sound.play(&CHIME);
    sound.retune(chime, 100 * SCALE[usize::from(streak).min(SCALE.len() - 1)]);
}
