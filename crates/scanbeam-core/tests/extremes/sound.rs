//! Any tones and orders. No mix clips, and silence follows a stop.

use scanbeam_core::audio::{Mix, Mixer, Speaker, TICK_SAMPLES};
use scanbeam_core::prelude::*;

use crate::art::leak;
use crate::dice::Dice;

const SONGS: &[Song] = &[
    song! { tempo: 999, instruments::BELL.transpose(i32::MIN) => "/96 cb0 b#8", drums::KIT => "/96 k" },
    song! { tempo: 10, instruments::LEAD.transpose(i32::MAX) => "/96 b#8" }.once(),
];

pub fn run(dice: &mut Dice) {
    let (mut sound, mut mixer): (Sound<32>, Mixer<32>) = Default::default();
    let (mut handle, mut samples) = (SoundHandle::default(), [0; TICK_SAMPLES]);
    let mut ticks = 0;
    while dice.has_more() {
        match dice.below(22) {
            0 => sound.fade(handle, dice.number(), dice.unsigned()),
            1 => sound.fade_out(handle, dice.unsigned()),
            2 => sound.retune(handle, dice.number()),
            3 => sound.fade_in_music(&SONGS[dice.below(2)], dice.unsigned()),
            4 => sound.fade_music(dice.number(), dice.unsigned()),
            5 => sound.fade_out_music(dice.unsigned()),
            6 => sound.set_music_speed(dice.fixed()),
            7 => sound.set_music_volume(dice.number()),
            8 => sound.set_effects_volume(dice.number()),
            9 => sound.limit_ambient(dice.byte(), dice.unsigned()),
            10 => sound.pause_music(),
            11 => sound.resume_music(),
            12 => {
                sound.begin_tick();
                ticks += 1;
            }
            13..16 => {
                sound.hand_over(&mut mixer);
                mixer.render(&mut samples[dice.byte().into()..]);
                assert!(samples.iter().all(|sample| sample.unsigned_abs() < 32_767));
            }
            _ => {
                let tone = leak(tone(dice));
                (0..dice.pick(&[1, 1, 1, 32])).for_each(|_| handle = sound.play(tone));
            }
        }
    }
    sound.stop_effects();
    sound.stop_music();
    sound.hand_over(&mut mixer);
    // The mixer may be that many ticks behind, with sounds that the game knows to have ended.
    (0..ticks + 10).for_each(|_| mixer.render(&mut samples));
    assert_eq!(samples, [0; TICK_SAMPLES]);
}

fn tone(dice: &mut Dice) -> Tone {
    let waves = [Wave::Pulse(dice.fixed()), Wave::Triangle, Wave::Saw, Wave::Sine, Wave::Noise];
    let mut tone = Tone::new(dice.pick(&waves), dice.unsigned(), dice.unsigned()).volume(100);
    for _ in 0..dice.below(5) {
        let (amount, millis) = (dice.number(), dice.unsigned());
        tone = match dice.below(11) {
            0 => tone.envelope(millis, dice.unsigned(), amount, dice.unsigned()),
            1 => tone.transpose(amount),
            2 => tone.slide_to(amount as u32, millis),
            3 => tone.duty_to(Fixed::from_bits(amount), millis),
            4 => tone.vibrato(amount, millis),
            5 => tone.tremolo(amount, millis),
            6 => tone.arpeggio(&[i8::MIN, i8::MAX], millis),
            7 => tone.melody(&[], millis).plucked(),
            8 => tone.held().ambient(),
            9 => tone.volume(amount),
            _ => tone.essential(),
        };
    }
    tone
}
