//! Tuning, clicks, clipping and offset.

use std::f64::consts::{PI, TAU};

use scanbeam_core::prelude::*;

use crate::rig::*;

const THIN: Wave = Wave::Pulse(fx!(0.125));
const PITCHED: [Wave; 5] = [Wave::Sine, Wave::Triangle, Wave::Saw, Wave::SQUARE, THIN];

fn cents_between(a: f64, b: f64) -> f64 {
    1200.0 * (a / b).log2()
}

#[test]
fn every_wave_is_in_tune_from_c1_to_c7() {
    for wave in PITCHED {
        for key in 24..=96 {
            let tone = Tone::new(wave, 440, 0).held().transpose((key - 69) * 100);
            let heard = hertz(during(&hear(tone, 64), 200, 1000));
            assert_near(cents_between(heard, key_hertz(key)), 0.0, 0.5);
        }
    }
}

#[test]
fn written_notes_are_in_tune_from_c1_to_c7() {
    const SCALE: Song = song! { tempo: 240, sine(440) => "/2
    c1 d1 e1 f1 g1 a1 b1  c#2 d#2 f#2 g#2 a#2  db3 eb3 gb3 ab3 bb3  C4 Bb4 cb5 b#5 e6 c7" };
    let keys = [24, 26, 28, 29, 31, 33, 35, 37, 39, 42, 44, 46, 49, 51, 54, 56, 58, 60, 70, 71, 84];
    let samples = hear_song(&SCALE, 720);
    for (i, key) in keys.into_iter().chain([88, 96]).enumerate() {
        let heard = hertz(during(&samples, i * 500 + 150, i * 500 + 490));
        assert_near(cents_between(heard, key_hertz(key)), 0.0, 1.0);
    }
}

#[test]
fn any_frequency_is_met_within_a_cent() {
    let mut rng = Rng::new(1);
    for _ in 0..100 {
        let wanted = rng.range(30..6000);
        let heard = hertz(during(&hear(sine(wanted as u32), 40), 200, 640));
        assert_near(cents_between(heard, wanted.into()), 0.0, 0.7);
    }
}

#[test]
fn waves_have_the_overtones_of_their_fourier_series() {
    for wave in PITCHED {
        let samples = hear(Tone::new(wave, 220, 0).held().volume(100), 40);
        for n in 1..=7 {
            let (odd, n) = (f64::from(n % 2), f64::from(n));
            let expected = match wave {
                Wave::Sine => f64::from(n == 1.0),
                Wave::Triangle => odd * 8.0 / (PI * n).powi(2),
                Wave::Saw => 2.0 / (PI * n),
                Wave::SQUARE => odd * 4.0 / (PI * n),
                _ => 4.0 / (PI * n) * (PI * n / 8.0).sin().abs(),
            };
            let heard = strength(during(&samples, 100, 600), 220.0 * n) / FULL;
            assert_near(heard, expected, 0.002);
        }
    }
}

#[test]
fn high_notes_have_no_loud_aliases_below_them() {
    // The 15th overtone of C7 folds down to 605 Hz. Sampled plainly it is 24 dB under the note.
    for wave in [Wave::SQUARE, Wave::Saw] {
        let samples = hear(Tone::new(wave, 440, 0).held().transpose(2700), 20);
        let alias = strength(&samples, RATE - 15.0 * key_hertz(96));
        assert!(alias < strength(&samples, key_hertz(96)) / 300.0, "{wave:?}: {alias}");
    }
}

#[test]
fn noise_changes_level_at_its_pitch_and_has_no_tone() {
    let samples = hear(Tone::new(Wave::Noise, 4000, 0).held().volume(100), 125);
    let jumps = samples.windows(2).filter(|pair| (pair[1] - pair[0]).abs() > 40).count();
    assert_near(jumps as f64, 8000.0, 100.0);
    assert!((1..100).all(|n| strength(&samples, f64::from(n) * 37.0) < FULL / 15.0));
}

/// Runs `interrupt` on a low sine at many phases. A cut would be a step of up to `FULL`.
fn assert_smooth(interrupt: impl Fn(&mut Rig<1>, SoundHandle)) {
    const HUM: Song = song! { tempo: 999, sine(440) => "a2 g2 . a2 a2 - - f2" };
    for ticks in 1..24 {
        let mut rig = Rig::<1>::default();
        rig.sound.play_music(&HUM);
        let mut samples = rig.run(ticks);
        let handle = rig.play(sine(110));
        samples.extend(rig.run(ticks));
        interrupt(&mut rig, handle);
        samples.extend(rig.run(20));
        // The sine's own slope, and that of a fade over 2 ms from one peak to the other.
        assert_near(steepest(&samples), 0.0, FULL * (TAU * 110.0 / RATE + 2.0 / 64.0));
        assert!(peak(&samples) > FULL * 0.9);
    }
}

#[test]
fn nothing_clicks_when_a_note_starts_ends_or_is_stolen() {
    assert_smooth(|rig, handle| rig.sound.stop(handle));
    assert_smooth(|rig, handle| rig.sound.fade_out(handle, 0));
    assert_smooth(|rig, handle| rig.sound.fade(handle, 0, 0));
    assert_smooth(|rig, handle| rig.sound.retune(handle, -700));
    assert_smooth(|rig, _| rig.sound.set_effects_volume(0));
    assert_smooth(|rig, _| _ = rig.play(sine(80).essential()));
    assert_smooth(|rig, _| {
        rig.play(Tone::new(Wave::Sine, 90, 37).envelope(0, 0, 100, 0).volume(100).essential());
    });
}

#[test]
fn nothing_clicks_when_a_song_is_paused_stopped_or_replaced() {
    const HUM: Song = song! { tempo: 60, sine(440) => "/1 a2" };
    let changes: [fn(&mut Sound); 5] = [
        Sound::pause_music,
        Sound::resume_music,
        |sound| sound.play_music(&HUM),
        |sound| sound.fade_out_music(0),
        |sound| sound.play_music(&HUM),
    ];
    let mut rig = Rig::new();
    let mut samples = Vec::new();
    for round in 0..50 {
        changes[round % 5](&mut rig.sound);
        samples.extend(rig.run(1 + round % 7));
    }
    assert_near(steepest(&samples), 0.0, FULL * (TAU * 110.0 / RATE + 2.0 / 64.0));
    assert!(peak(&samples) > FULL * 0.9);
}

#[test]
fn eight_voices_at_full_volume_neither_wrap_nor_clip() {
    for wave in PITCHED {
        let tone = Tone::new(wave, 440, 0).held().volume(100);
        let mut rig = Rig::new();
        (0..8).for_each(|_| _ = rig.play(tone));
        let (eight, one) = (rig.run(30), hear(tone, 30));
        assert!(peak(&eight) > 30_000.0 && peak(&eight) < 32_700.0, "{wave:?}");
        // All are in step, so the sum follows one voice: a wrap would turn its sign.
        let clear = one.iter().zip(&eight).filter(|(one, _)| one.abs() > 4000);
        assert!(clear.clone().count() > 1000);
        assert!(clear.into_iter().all(|(one, eight)| one.signum() == eight.signum()), "{wave:?}");
    }
    // A clipped triangle would have flat tops.
    let mut rig = Rig::new();
    (0..8).for_each(|_| _ = rig.play(Tone::new(Wave::Triangle, 110, 0).held().volume(100)));
    assert!(rig.run(30)[64..].windows(3).all(|run| run[0] != run[1] || run[1] != run[2]));
}

#[test]
fn there_is_no_offset_and_silence_is_zero() {
    for wave in PITCHED.into_iter().chain([Wave::Noise, Wave::Pulse(Fixed::ONE)]) {
        for voices in [1, 8] {
            let mut rig = Rig::new();
            let hertz = if wave == Wave::Noise { 9000 } else { 250 };
            (0..voices).for_each(|_| _ = rig.play(Tone::new(wave, hertz, 8000).volume(100)));
            let samples = rig.run(520);
            assert_near(mean(during(&samples, 400, 8000)), 0.0, FULL / 1000.0);
            assert_eq!(peak(during(&samples, 8100, 8300)), 0.0);
        }
    }
    // Nor does a lopsided wave start with a thump, before any filter could settle.
    let thin = hear(Tone::new(THIN, 1000, 100).volume(100), 1);
    assert_near(mean(during(&thin, 2, 12)), 0.0, FULL / 100.0);
}

#[test]
fn a_sine_is_pure_at_any_pitch() {
    for hertz in [9, 40, 440, 2093, 7000, 14_900] {
        let samples = hear(sine(hertz), 64);
        // Samples of a sine lie on one curve, whatever its phase and level.
        let samples: Vec<f64> = samples[16_000..].iter().map(|&sample| sample.into()).collect();
        let products = samples.windows(3).map(|run| (run[1] * (run[0] + run[2]), run[1] * run[1]));
        let (sides, middles) = products.fold((0.0, 0.0), |sum, p| (sum.0 + p.0, sum.1 + p.1));
        for run in samples.windows(3) {
            assert_near(run[0] + run[2], run[1] * sides / middles, 5.0);
        }
    }
}
