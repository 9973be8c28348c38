//! Who gets a voice.

use scanbeam_core::audio::{Mix, Speaker};
use scanbeam_core::prelude::*;

use crate::rig::*;

/// 440 Hz over 880 Hz.
const DUET: Song = song! { tempo: 120, sine(440).volume(30) => "a4", sine(440).volume(30) => "a5" };

fn beep(hertz: u32, millis: u32) -> Tone {
    Tone::new(Wave::Sine, hertz, millis).volume(20)
}

#[test]
fn effects_can_use_every_voice_and_so_can_music() {
    let mut rig = Rig::new();
    (1..=8).for_each(|n| _ = rig.play(beep(n * 300, 500)));
    let samples = rig.run(20);
    assert!((1..=8).all(|n| has(&samples, f64::from(n) * 300.0)));

    const QUIET: Tone = sine(440).volume(20);
    const OCTET: Song = song! { tempo: 60,
        QUIET => "c5", QUIET => "d5", QUIET => "e5", QUIET => "f#5",
        QUIET => "g#5", QUIET => "a#5", QUIET => "c6", QUIET => "d6",
    };
    let samples = hear_song(&OCTET, 20);
    assert!((0..8).all(|n| has(&samples, key_hertz(72 + 2 * n))));
}

#[test]
fn an_effect_borrows_the_last_tracks_voice_and_gives_it_back() {
    let mut rig = Rig::<2>::default();
    rig.sound.play_music(&DUET);
    rig.run(5);
    rig.play(beep(1500, 400));
    let samples = rig.run(60);
    let heard = |from, to| [440.0, 880.0, 1500.0].map(|hz| has(during(&samples, from, to), hz));
    assert_eq!(heard(10, 400), [true, false, true]);
    assert_eq!(heard(700, 950), [true, true, false]);
}

#[test]
fn a_song_fits_round_effects_that_are_playing_but_displaces_ambient_ones() {
    let mut rig = Rig::<3>::default();
    let siren = rig.play(sine(1500).volume(20));
    let breeze = rig.play(sine(2000).volume(20).ambient());
    rig.run(3);
    rig.sound.play_music(&DUET);
    let samples = rig.run(10);
    assert_eq!(
        [440.0, 880.0, 1500.0, 2000.0].map(|hz| has(&samples, hz)),
        [true, true, true, false]
    );
    assert!(rig.sound.is_playing(siren) && !rig.sound.is_playing(breeze));
}

#[test]
fn voices_are_taken_from_the_least_missed_first() {
    let mut rig = Rig::<5>::default();
    let tones = [
        beep(500, 900).essential(),
        beep(500, 100).held(),
        beep(500, 900),
        beep(500, 100),
        beep(500, 900).ambient(),
    ];
    let handles = tones.map(|tone| rig.play(tone));
    for left in (0..5).rev() {
        rig.play(beep(700, 2000).essential());
        let playing = handles.map(|handle| rig.sound.is_playing(handle));
        assert_eq!(playing, [0, 1, 2, 3, 4].map(|i| i < left));
    }
}

#[test]
fn an_essential_effect_is_never_refused_nor_displaced_by_a_lesser_one() {
    let mut rng = Rng::new(3);
    let mut rig = Rig::<4>::default();
    let mut essentials = Vec::new();
    for _ in 0..5000 {
        let tone = beep(500, rng.range(0..400) as u32);
        let tone = if rng.chance(1, 20) { tone.held() } else { tone };
        essentials.retain(|&handle| rig.sound.is_playing(handle));
        match rng.range(0..12) {
            0 => {
                let handle = rig.play(tone.essential());
                assert!(rig.sound.is_playing(handle));
                essentials.push(handle);
                continue;
            }
            1..=3 => _ = rig.play(tone.ambient()),
            4 | 5 => _ = rig.play(tone),
            6 => rig.sound.play_music(&DUET),
            _ => {
                essentials.iter().filter(|_| rng.chance(1, 30)).for_each(|&h| rig.sound.stop(h));
                rig.sound.begin_tick();
                continue;
            }
        }
        assert!(essentials.iter().all(|&handle| rig.sound.is_playing(handle)));
    }
}

#[test]
fn ambient_effects_are_capped_and_held_back() {
    let mut rig = Rig::new();
    rig.sound.limit_ambient(1, 224);
    let admits = |rig: &mut Rig| {
        let handle = rig.play(beep(500, 40).ambient());
        rig.sound.is_playing(handle)
    };
    assert!(admits(&mut rig) && !admits(&mut rig));
    rig.run(4);
    rig.play(beep(900, 20));
    assert!(admits(&mut rig));

    rig.play(beep(900, 20).essential());
    rig.run(13);
    assert!(!admits(&mut rig));
    rig.run(1);
    assert!(admits(&mut rig));
}

#[test]
fn play_while_brings_a_displaced_effect_back() {
    const SIREN: Tone = sine(600);
    let mut rig = Rig::<1>::default();
    let mut handle = SoundHandle::default();
    let mut run = |rig: &mut Rig<1>, on, ticks| -> Vec<i16> {
        let tick = |_| {
            rig.sound.play_while(on, &SIREN, &mut handle);
            rig.run(1)
        };
        (0..ticks).flat_map(tick).collect()
    };
    assert_eq!(run(&mut rig, true, 10), hear(SIREN, 10));
    rig.play(beep(1500, 150).essential());
    assert!(!has(&run(&mut rig, true, 10), 600.0));
    assert!(has(&run(&mut rig, true, 10), 600.0));
    assert!(!has(&run(&mut rig, false, 10)[1024..], 600.0));
}

#[test]
fn stop_effects_leaves_the_music() {
    let mut rig = Rig::new();
    rig.sound.play_music(&DUET);
    rig.play(sine(1500).envelope(0, 0, 100, 5000).essential());
    rig.run(5);
    rig.sound.stop_effects();
    let samples = rig.run(10);
    assert!(has(&samples, 440.0) && !has(&samples[512..], 1500.0));
}

#[test]
fn short_effects_from_a_burst_of_ticks_are_all_heard() {
    let mut rig = Rig::new();
    for n in 1..=4 {
        rig.play(beep(n * 1000, 12).envelope(0, 0, 100, 0));
        rig.sound.begin_tick();
    }
    rig.sound.hand_over(&mut rig.mixer);
    let mut samples = [0; 448];
    rig.mixer.render(&mut samples);
    assert!((1..=4).all(|n| has(&samples, f64::from(n) * 1000.0)));
}
