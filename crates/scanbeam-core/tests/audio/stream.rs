//! What hosts rely on.

use scanbeam_core::audio::{Mix, Mixer, Silent, Speaker};
use scanbeam_core::prelude::*;

use crate::medley;
use crate::rig::*;

#[test]
fn the_samples_are_the_pinned_ones_whatever_the_block_size() {
    for piece in [512, 1, 7, 63, 64, 65, 128, 500] {
        let mut hash = 0;
        medley::play(piece, |samples| hash = medley::hash(hash, samples));
        assert_eq!(hash, medley::HASH, "{piece} samples at a time");
    }
}

#[test]
fn blocks_may_span_ticks_and_silences() {
    const SPARSE: Song = song! { tempo: 200, drums::KIT => "k . . s . h . ." };
    let mut rng = Rng::new(5);
    let mut rig = Rig::new();
    rig.sound.play_music(&SPARSE);
    rig.sound.hand_over(&mut rig.mixer);
    let mut samples = vec![1; 300 * 512];
    let mut rest = &mut samples[..];
    while !rest.is_empty() {
        let longest = *rng.pick(&[3, 100, 3000]).unwrap();
        let length = (rng.range(0..longest) as usize).min(rest.len());
        rig.mixer.render(rest.split_off_mut(..length).unwrap());
    }
    assert!(samples == hear_song(&SPARSE, 300));
}

#[test]
fn a_suspended_mixer_is_silent_and_loses_nothing() {
    let mut rig = Rig::new();
    rig.play(Tone::new(Wave::Sine, 60, 500).volume(100));
    let mut samples = rig.run(10);
    rig.mixer.set_suspended(true);
    samples.extend(rig.run(3));
    assert_eq!(peak(&rig.run(100)), 0.0);
    rig.mixer.set_suspended(false);
    let rest = rig.run(30);
    assert!(peak(during(&rest, 300, 340)) > 0.9 * FULL && peak(during(&rest, 420, 480)) == 0.0);
    samples.extend(rest);
    assert!(steepest(&samples) < FULL / 30.0);
}

#[test]
fn sound_is_small_and_silence_is_free() {
    assert_eq!(size_of::<Silent>() + size_of::<<Silent as Speaker>::Mixer>(), 0);
    assert!(size_of::<Sound>() + size_of::<Mixer>() < 1600);
    assert_eq!(size_of::<SoundHandle>(), 4);
}

#[test]
fn no_argument_panics() {
    const SONGS: &[Song] = &[
        song! { tempo: 999, sine(0).transpose(i32::MIN) => "/96 cb0 b#8", drums::KIT => "/96 k" },
        song! { tempo: 10, sine(u32::MAX).transpose(i32::MAX) => "/96 b#8" }.once(),
    ];
    let mut rng = Rng::new(6);
    let mut rig = Rig::<32>::default();
    let mut handle = SoundHandle::default();
    let mut loudest = 0.0f64;
    for _ in 0..20_000 {
        let mut any = || {
            let (small, large) = (rng.range(-200..200), rng.bits() as i32 >> rng.range(0..24));
            *rng.pick(&[0, 1, -1, 100, i32::MIN, i32::MAX, small, small, large]).unwrap()
        };
        let [a, b, c, d] = [any(), any(), any(), any()];
        let [millis, other] = [any() as u32, any() as u32];
        let waves =
            [Wave::Pulse(Fixed::from_bits(a)), Wave::Triangle, Wave::Saw, Wave::Sine, Wave::Noise];
        let mut tone = Tone::new(*rng.pick(&waves).unwrap(), b as u32, millis).volume(100);
        for _ in 0..4 {
            tone = match rng.range(0..10) {
                0 => tone.envelope(other, millis, c, d as u32),
                1 => tone.transpose(c),
                2 => tone.slide_to(d as u32, other),
                3 => tone.duty_to(Fixed::from_bits(d), other),
                4 => tone.vibrato(c, other),
                5 => tone.tremolo(d, other),
                6 => tone.arpeggio(&[i8::MIN, i8::MAX], other),
                7 => tone.melody(&[], other).plucked(),
                8 => tone.held().ambient(),
                _ => tone.essential(),
            };
        }
        let sound = &mut rig.sound;
        match rng.range(0..20) {
            0 => sound.fade(handle, a, millis),
            1 => sound.fade_out(handle, millis),
            2 => sound.retune(handle, a),
            3 => sound.fade_in_music(rng.pick(SONGS).unwrap(), millis),
            4 => sound.fade_music(a, millis),
            5 => sound.fade_out_music(millis),
            6 => sound.set_music_speed(Fixed::from_bits(a)),
            7 => sound.set_music_volume(a),
            8 => sound.set_effects_volume(a),
            9 => sound.limit_ambient(a as u8, millis),
            10 => sound.pause_music(),
            11 => sound.resume_music(),
            12 => sound.begin_tick(),
            13 => loudest = loudest.max(peak(&rig.run(1))),
            _ => handle = rig.play(tone),
        }
    }
    assert!(loudest > 30_000.0 && loudest < 32_767.0);
    rig.sound.stop_effects();
    rig.sound.stop_music();
    assert_eq!(peak(&rig.run(10)[4096..]), 0.0);
}
