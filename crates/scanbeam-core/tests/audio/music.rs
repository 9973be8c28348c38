//! Timing and control of songs.

use scanbeam_core::audio::{Mix, Speaker};
use scanbeam_core::prelude::*;

use crate::rig::*;

const CLICK: Tone = Tone::new(Wave::SQUARE, 2000, 4).envelope(0, 0, 100, 0);
const CLICKS: Kit = Kit::new(&[('x', CLICK)]);
const METRONOME: Song = song! { tempo: 120, CLICKS => "/4 x" };
const DRONE: Song = song! { tempo: 60, sine(440) => "/1 b5 - - -" };

#[test]
fn tracks_keep_time_for_ten_minutes() {
    // An awkward tempo, and tracks whose notes and loops have different lengths.
    const WEAVE: Song = song! { tempo: 137,
        CLICKS => "/4 x",
        CLICKS => "/12 [. x .]3",
        CLICKS => "/16 [. . . x]15",
        CLICKS => "/8 . x . x . x . x . x",
    };
    let heard = onsets(&hear_song(&WEAVE, 37_500));
    assert_eq!(heard.len(), 4 * 1370);
    for (i, onset) in heard.into_iter().enumerate() {
        let beat = (i / 4) as f64 + [0.0, 1.0 / 3.0, 0.5, 0.75][i % 4];
        // A note starts with the next block of 64 samples, and takes a few more to be heard.
        assert_near(onset as f64 - beat * 60.0 / 137.0 * RATE, 37.0, 34.0);
    }
}

#[test]
fn music_keeps_time_while_the_game_stalls() {
    let mut rig = Rig::new();
    rig.sound.play_music(&METRONOME);
    rig.sound.hand_over(&mut rig.mixer);
    let mut samples = vec![0; 200 * 512];
    for stall in samples.chunks_mut(20_000) {
        rig.mixer.render(stall);
        (0..4).for_each(|_| rig.sound.begin_tick());
        rig.sound.hand_over(&mut rig.mixer);
    }
    assert_eq!(samples, hear_song(&METRONOME, 200));
}

#[test]
fn speed_changes_in_the_middle_of_a_beat() {
    let mut rig = Rig::new();
    rig.sound.play_music(&METRONOME);
    let mut samples = rig.run(50);
    rig.sound.set_music_speed(fx!(2));
    samples.extend(rig.run(50));
    let millis: Vec<usize> = onsets(&samples).iter().map(|onset| onset / 32).collect();
    assert_eq!(millis, [0, 500, 900, 1150, 1400]);
}

#[test]
fn a_pause_holds_the_place_and_the_note() {
    const TUNE: Song = song! { tempo: 60, sine(440) => "/4 a4 a5" };
    let mut rig = Rig::new();
    rig.sound.play_music(&TUNE);
    rig.run(25);
    rig.sound.pause_music();
    assert_eq!(peak(&rig.run(100)[1536..]), 0.0);
    rig.play(sfx::BLIP);
    assert!(peak(&rig.run(10)) > 1000.0 && rig.sound.is_music_playing());
    rig.sound.resume_music();
    let samples = rig.run(50);
    assert_near(hertz(during(&samples, 4, 598)), 440.0, 0.5);
    assert_near(hertz(during(&samples, 604, 800)), 880.0, 0.5);
}

#[test]
fn a_song_fades_in_ducks_and_fades_out() {
    let level = |samples: &[i16], at: usize| peak(during(samples, at - 1, at + 1)) / FULL;
    let mut rig = Rig::new();
    rig.sound.fade_in_music(&DRONE, 800);
    let samples = rig.run(60);
    assert_near(level(&samples, 200), 0.25, 0.02);
    assert_near(level(&samples, 900), 1.0, 0.02);
    rig.sound.fade_music(50, 100);
    assert_near(level(&rig.run(10), 150), 0.5, 0.02);
    rig.sound.fade_out_music(400);
    assert!(!rig.sound.is_music_playing());
    let samples = rig.run(60);
    assert_near(level(&samples, 200), 0.25, 0.02);
    assert_eq!(peak(during(&samples, 410, 960)), 0.0);
    rig.sound.play_music(&DRONE);
    assert_near(level(&rig.run(10), 100), 1.0, 0.02);
    rig.sound.stop_music();
    assert_eq!(peak(&rig.run(100)[1536..]), 0.0);
}

#[test]
fn music_and_effects_have_their_own_volumes() {
    let mut rig = Rig::new();
    rig.sound.set_music_volume(25);
    rig.sound.set_effects_volume(50);
    rig.sound.play_music(&DRONE);
    rig.play(sine(300));
    let samples = rig.run(20);
    assert_near(strength(&samples, key_hertz(83)) / FULL, 0.25, 0.01);
    assert_near(strength(&samples, 300.0) / FULL, 0.5, 0.01);
}

#[test]
fn a_song_that_plays_once_ends_and_frees_its_voices() {
    const JINGLE: Song = song! { tempo: 150, sine(440) => "/4 a4 a5" }.once();
    let mut rig = Rig::<1>::default();
    rig.sound.play_music(&JINGLE);
    assert!(has(during(&rig.run(49), 700, 780), 880.0) && rig.sound.is_music_playing());
    rig.run(1);
    assert!(!rig.sound.is_music_playing());
    assert_eq!(peak(&rig.run(100)[2048..]), 0.0);
    let breeze = rig.play(sine(300).ambient());
    assert!(rig.sound.is_playing(breeze));
}

#[test]
#[should_panic = "this song has 2 tracks, and the game has 1 voices: write `Sound<2>`"]
fn a_song_does_not_lose_tracks_unnoticed() {
    const DUET: Song =
        song! { tempo: 60, instruments::LEAD => "/1 a4", instruments::BASS => "/1 a2" };
    Sound::<1>::default().play_music(&DUET);
}
