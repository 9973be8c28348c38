//! What each part of a tone and each order does to the samples.

use scanbeam_core::prelude::*;

use crate::rig::*;

/// The level of a 1 kHz tone at a time in milliseconds, as a share of full volume.
fn level(samples: &[i16], millis: usize) -> f64 {
    peak(during(samples, millis - 1, millis + 1)) / FULL
}

fn hertz_at(samples: &[i16], millis: usize) -> f64 {
    hertz(during(samples, millis - 5, millis + 5))
}

#[test]
fn an_envelope_rises_falls_holds_and_dies_away() {
    let samples =
        hear(Tone::new(Wave::Sine, 1000, 500).envelope(100, 200, 40, 100).volume(100), 45);
    let expected = [(50, 0.5), (100, 1.0), (200, 0.55), (300, 0.4), (498, 0.4), (550, 0.1)];
    for (millis, expected) in expected {
        assert_near(level(&samples, millis), expected, 0.02);
    }
    assert_eq!(peak(during(&samples, 610, 700)), 0.0);
}

#[test]
fn a_slide_moves_by_equal_intervals_and_stays() {
    let samples = hear(sine(500).slide_to(2000, 400), 40);
    assert_near(hertz_at(&samples, 200), 1000.0, 8.0);
    assert_near(hertz_at(&samples, 600), 2000.0, 2.0);
}

#[test]
fn duty_sweeps() {
    let samples = hear(Tone::new(Wave::SQUARE, 200, 900).duty_to(fx!(0.1), 400), 50);
    for (millis, duty) in [(20, 0.48), (200, 0.3), (600, 0.1)] {
        let high = during(&samples, millis - 10, millis + 10).iter().filter(|&&s| s > 0).count();
        assert_near(high as f64 / 640.0, duty, 0.02);
    }
}

#[test]
fn vibrato_and_tremolo_swing_for_as_long_as_a_tone_is_held() {
    // Well past 131 s, where the counts of blocks wrap or stop.
    let samples = hear(sine(1000).vibrato(100, 512).tremolo(60, 1024), 8400);
    for start in [0, 127 * 1024, 128 * 1024, 129 * 1024] {
        assert_near(hertz_at(&samples, start + 128), 1059.5, 3.0);
        assert_near(hertz_at(&samples, start + 384), 943.9, 3.0);
        assert_near(level(&samples, start + 512), 0.4, 0.02);
        assert_near(level(&samples, start + 1024), 1.0, 0.02);
    }
}

#[test]
fn an_arpeggio_goes_round_and_a_melody_does_not() {
    let steps = |tone| {
        let samples = hear(tone, 16);
        [25, 75, 125, 175, 225].map(|millis| (hertz_at(&samples, millis) / 10.0).round() as i32)
    };
    assert_eq!(steps(sine(1000).arpeggio(&[0, 12, -12], 50)), [100, 200, 50, 100, 200]);
    assert_eq!(steps(sine(1000).melody(&[0, 12, -12], 50)), [100, 200, 50, 50, 50]);
}

#[test]
fn a_handle_fades_retunes_and_stops_its_effect() {
    let mut rig = Rig::new();
    let handle = rig.play(sine(1000));
    rig.sound.fade(handle, 0, 0);
    rig.sound.fade(handle, 80, 400);
    let samples = rig.run(30);
    assert_near(level(&samples, 200), 0.4, 0.02);
    assert_near(level(&samples, 450), 0.8, 0.02);

    rig.sound.retune(handle, 1200);
    assert_near(hertz(&rig.run(4)), 2000.0, 2.0);

    rig.sound.fade_out(handle, 200);
    assert!(!rig.sound.is_playing(handle));
    let samples = rig.run(20);
    assert!(level(&samples, 100) > 0.1);
    assert_eq!(peak(during(&samples, 210, 320)), 0.0);
}

#[test]
fn a_stale_handle_is_harmless() {
    let play_after = |meddle: bool| {
        let mut rig = Rig::<1>::default();
        let stale = rig.play(sfx::BLIP);
        rig.run(10);
        rig.play(sine(500));
        for handle in [stale, SoundHandle::default()].into_iter().filter(|_| meddle) {
            assert!(!rig.sound.is_playing(handle));
            rig.sound.retune(handle, 500);
            rig.sound.fade(handle, 0, 0);
            rig.sound.fade_out(handle, 10);
            rig.sound.stop(handle);
        }
        rig.run(10)
    };
    assert!(has(&play_after(true), 500.0));
    assert_eq!(play_after(true), play_after(false));
}

#[test]
fn an_effect_is_playing_for_just_as_long_as_it_sounds() {
    let mut rng = Rng::new(2);
    for _ in 0..200 {
        let [length, attack, decay, release] = [(); 4].map(|_| rng.range(0..150) as u32);
        let tone = Tone::new(Wave::SQUARE, 2000, length).volume(100);
        let mut rig = Rig::new();
        let handle = rig.play(tone.envelope(attack, decay, rng.range(0..2) * 80, release));
        let mut samples = Vec::new();
        while rig.sound.is_playing(handle) {
            samples.extend(rig.run(1));
        }
        assert!(peak(&rig.run(2)) < 100.0);
        assert!(peak(&samples[samples.len().saturating_sub(2048)..]) > 0.0);
    }
}

#[test]
fn every_ready_effect_is_heard_and_ends() {
    use sfx::*;
    let short = [BLIP, CONFIRM, CANCEL, COIN, JUMP, BOUNCE, STEP, LASER, SHOT, HIT, HURT];
    for tone in short.into_iter().chain([EXPLOSION, POWER_UP, WIN, LOSE]) {
        let samples = hear(tone, 80);
        assert!(peak(&samples) > 2000.0, "{tone:?}");
        assert_eq!(peak(during(&samples, 1100, 1280)), 0.0, "{tone:?}");
    }
    for tone in [SIREN, ENGINE] {
        assert!(peak(during(&hear(tone, 200), 3000, 3200)) > 2000.0, "{tone:?}");
    }
}
