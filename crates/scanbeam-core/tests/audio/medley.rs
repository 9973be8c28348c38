//! A few seconds of everything, whose samples must be the same on every target. The audio
//! benchmark includes this file, and checks the same hash on RV32.

use scanbeam_core::audio::{Mix, Mixer, Speaker, TICK_SAMPLES};
use scanbeam_core::prelude::*;

/// The hash of the samples. It changes only when the sound is meant to.
pub const HASH: u32 = 0xb3f1_f6de;

pub const TICKS: u32 = 250;

const SONG: Song = song! {
    tempo: 152,
    instruments::LEAD => "e5 - g5 a5 - . g5 e5 | /16 [d5 f5 a5 f5]4",
    instruments::BASS => "[a2 a3]4 | [d2 d3]4",
    drums::KIT => "/16 k h h h s h k o k h t t s p c .",
    instruments::MINOR_CHORD => "/2 a3 a3 d4 d4",
    instruments::BELL => "/12 a5 c6 e6",
    instruments::BRASS => "/1 e4 f4",
};

/// Plays the medley, asking the mixer for at most `piece` samples at a time.
pub fn play(piece: usize, mut hear: impl FnMut(&[i16])) {
    use sfx::*;
    const EFFECTS: &[Tone] = &[COIN, LASER, EXPLOSION, JUMP, HURT, WIN, SHOT, POWER_UP];
    let (mut sound, mut mixer): (Sound, Mixer) = Default::default();
    let mut samples = [0; TICK_SAMPLES];
    sound.fade_in_music(&SONG, 200);
    let engine = sound.play(&ENGINE);
    for tick in 0..TICKS {
        sound.begin_tick();
        sound.retune(engine, tick as i32 * 9);
        sound.set_music_speed(Fixed::ratio(400 + tick as i32, 400));
        if tick % 11 == 0 {
            sound.play(&EFFECTS[tick as usize / 11 % EFFECTS.len()]);
        }
        sound.hand_over(&mut mixer);
        samples.chunks_mut(piece).for_each(|piece| mixer.render(piece));
        hear(&samples);
    }
}

/// Folds samples into an FNV-1a hash.
pub fn hash(hash: u32, samples: &[i16]) -> u32 {
    samples.iter().fold(hash, |hash, &s| (hash ^ u32::from(s as u16)).wrapping_mul(0x0100_0193))
}
