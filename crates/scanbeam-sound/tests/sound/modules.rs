//! Tracker modules, written here in each format. Their sample is a looped sine of 32 frames.
//!
//! At the usual speed a tick lasts 20 ms and a row 120.

use std::f64::consts::TAU;

use scanbeam_core::audio::sfx;
use scanbeam_core::fx;

use crate::rig::*;

/// The pitch of middle C, and of the notes above it.
fn pitch(semitones: i32) -> f64 {
    8363.0 / 32.0 * 2f64.powf(f64::from(semitones) / 12.0)
}

/// A row, a channel, semitones above middle C, and an effect as the format numbers it.
type Cell = (usize, usize, Option<u8>, [u8; 2]);

const NOTHING: [u8; 2] = [0, 0];

fn wave() -> Vec<u8> {
    Vec::from_iter((0..32).map(|i| (100.0 * (TAU * f64::from(i) / 32.0).sin()).round() as i8 as u8))
}

/// Writes `parts` at their places.
fn laid_out(length: usize, parts: &[(usize, &[u8])]) -> Vec<u8> {
    let mut bytes = vec![0; length];
    for (at, part) in parts {
        bytes[*at..at + part.len()].copy_from_slice(part);
    }
    bytes
}

/// One pattern of eight rows and four channels. `envelope` has ticks and volumes, and loops.
pub fn xm(cells: &[Cell], envelope: &[u8]) -> Vec<u8> {
    let numbers = [0x104, 276, 0, 1, 0, 4, 1, 1, 1, 6, 125].map(u16::to_le_bytes).concat();
    let header = laid_out(336, &[(0, b"Extended Module: "), (37, &[0x1a]), (58, &numbers)]);
    let mut pattern = laid_out(9 + 160, &[(0, &[9, 0, 0, 0, 0, 8, 0, 160])]);
    for &(row, channel, key, [effect, value]) in cells {
        let cell = [key.map_or(0, |key| key + 49), key.is_some().into(), 0, effect, value];
        pattern[9 + 5 * (4 * row + channel)..][..5].copy_from_slice(&cell);
    }
    let points = Vec::from_iter(envelope.iter().flat_map(|&number| [number, 0]));
    let count = envelope.len() as u8 / 2;
    let shape = [count, 0, 0, 0, count.saturating_sub(1), 0, 0, 0, if count > 0 { 5 } else { 0 }];
    let instrument =
        laid_out(263, &[(0, &[7, 1]), (27, &[1, 0, 40]), (129, &points), (225, &shape)]);
    let sample = laid_out(40, &[(0, &[32]), (8, &[32]), (12, &[64, 0, 1, 128])]);
    let deltas = wave()
        .into_iter()
        .scan(0, |last, now| Some(now.wrapping_sub(std::mem::replace(last, now))));
    [header, pattern, instrument, sample, deltas.collect()].concat()
}

pub fn protracker(cells: &[Cell]) -> Vec<u8> {
    let mut bytes =
        laid_out(1084 + 1024, &[(42, &[0, 16, 0, 64, 0, 0, 0, 16]), (950, &[1]), (1080, b"M.K.")]);
    for &(row, channel, key, [effect, value]) in cells {
        let period = key.map_or(0, |key| (428.0 * pitch(0) / pitch(key.into())).round() as u16);
        let cell = [period.to_be_bytes(), [u8::from(key.is_some()) << 4 | effect, value]].concat();
        bytes[1084 + 4 * (4 * row + channel)..][..4].copy_from_slice(&cell);
    }
    [bytes, wave()].concat()
}

/// The rows of an S3M or an IT, each ended by a zero.
fn packed(cells: &[Cell], pack: impl Fn(u8, Option<u8>) -> Vec<u8>) -> Vec<u8> {
    let row = |row| {
        let cells = cells.iter().filter(move |cell| cell.0 == row);
        cells.flat_map(|cell| [pack(cell.1 as u8, cell.2), cell.3.into()].concat()).chain([0])
    };
    (0..64).flat_map(row).collect()
}

pub fn s3m(cells: &[Cell], rate: u16) -> Vec<u8> {
    let rows = packed(cells, |channel, key| match key {
        Some(key) => vec![0xa0 | channel, (4 + key / 12) << 4 | (key % 12), 1],
        None => vec![0x80 | channel],
    });
    let channels = [&[0, 8, 1, 9][..], &[255; 28]].concat();
    let header: [(_, &[u8]); _] = [
        (28, &[0x1a, 16, 0, 0, 2, 0, 1, 0, 1, 0, 0, 0, 0x20, 0x13, 2, 0]),
        (44, b"SCRM\x40\x06\x7d\x30"),
        (64, &channels),
        (96, &[0, 255, 7, 0, 14, 0]),
        (112, &[1]),
        (126, &[12, 0, 32, 0, 0, 0, 0, 0, 0, 0, 32, 0, 0, 0, 64, 0, 0, 1]),
        (144, &rate.to_le_bytes()),
        (188, b"SCRS"),
        (192, &Vec::from_iter(wave().iter().map(|frame| frame ^ 0x80))),
        (224, &(rows.len() as u16 + 2).to_le_bytes()),
    ];
    [laid_out(226, &header), rows].concat()
}

/// With `action` 0 a new note cuts the last, with 1 that goes on, and with 3 it fades in 16 ticks.
pub fn it(cells: &[Cell], rate: u16, action: u8) -> Vec<u8> {
    let rows = packed(cells, |channel, key| match key {
        Some(key) => vec![0x81 + channel, 0b1011, 60 + key, 1],
        None => vec![0x81 + channel, 0b1000],
    });
    let keyboard = Vec::from_iter((0..120).flat_map(|key| [key, 1]));
    let header: [(_, &[u8]); _] = [
        (0, b"IMPM"),
        (32, &[2, 0, 1, 0, 1, 0, 1, 0, 0x14, 2, 0x14, 2, 0b1101, 0, 0, 0, 128, 48, 6, 125, 128]),
        (64, &[32; 64]),
        (128, &[64; 64]),
        (192, &[0, 255, 0, 1, 0, 0, 0, 4, 0, 0, 0, 5]),
        (256, b"IMPI"),
        (256 + 17, &[action, 0, 0, 64, 0, 0, 60, 128, 160]),
        (256 + 64, &keyboard),
        (1024, b"IMPS"),
        (1024 + 17, &[64, 0x11, 64]),
        (1024 + 46, &[1, 0, 32, 0, 0, 0, 0, 0, 0, 0, 32]),
        (1024 + 60, &rate.to_le_bytes()),
        (1024 + 72, &1200u16.to_le_bytes()),
        (1200, &wave()),
        (1280, &[rows.len() as u8, (rows.len() >> 8) as u8, 64]),
    ];
    [laid_out(1288, &header), rows].concat()
}

fn module(name: &str, bytes: &[u8]) -> Audio {
    import(name, bytes, Role::Music, USUAL).unwrap()
}

fn hear(audio: &Audio, ticks: usize) -> Vec<i16> {
    let mut rig = <Rig>::default();
    rig.sound.play_music(song_of(audio));
    rig.run(ticks)
}

/// The strength of a note in each of these rows, as a share of the strongest.
fn levels(heard: &[i16], semitones: i32, rows: usize) -> Vec<f64> {
    let row = |row| strength(during(heard, 120 * row + 10, 120 * row + 110), pitch(semitones));
    let strongest = (0..rows).map(row).fold(1.0, f64::max);
    Vec::from_iter((0..rows).map(|index| row(index) / strongest))
}

#[test]
fn every_format_plays_its_notes_in_tune_and_in_time_and_loops() {
    let tune = |end| [(0, 0, Some(0), NOTHING), (1, 0, Some(7), NOTHING), (2, 0, Some(19), end)];
    // 11,400 frames a second is 5.36 semitones up. An Amiga's clock is a little slow.
    for (name, bytes, sharpness) in [
        ("a.xm", xm(&tune([0xd, 0]), &[]), 1.0),
        ("a.mod", protracker(&tune([0xd, 0])), 8287.0 / 8363.0),
        ("a.s3m", s3m(&tune([3, 0]), 44_444), 44_444.0 / 8363.0),
        ("a.it", it(&tune([3, 0]), 11_400, 0), 11_400.0 / 8363.0),
        ("misnamed.mod", xm(&tune([0xd, 0]), &[]), 1.0),
    ] {
        let audio = module(name, &bytes);
        assert_near(audio.seconds(), 0.36, 0.001);
        assert_eq!(audio.voices(), 1);
        let heard = hear(&audio, 48);
        for (row, semitones) in [0, 7, 19].repeat(2).into_iter().enumerate() {
            let expected = pitch(semitones) * sharpness;
            assert_near(
                hertz(during(&heard, 120 * row + 5, 120 * row + 115)),
                expected,
                expected / 1000.0,
            );
        }
    }
}

#[test]
fn loops_delays_and_changes_of_tempo_are_kept() {
    let seconds = |cells: &[Cell]| {
        module("a.xm", &xm(&[cells, &[(0, 3, Some(0), NOTHING)]].concat(), &[])).seconds()
    };
    assert_near(seconds(&[]), 0.96, 0.001);
    assert_near(seconds(&[(2, 0, None, [0xe, 0x60]), (3, 0, None, [0xe, 0x62])]), 1.44, 0.001);
    assert_near(seconds(&[(2, 0, None, [0xe, 0xe3])]), 1.32, 0.001);
    assert_near(seconds(&[(4, 0, None, [0xf, 250]), (6, 0, None, [0xf, 3])]), 0.66, 0.001);

    // Five ticks each add 10 to the tempo, which then stays at 175.
    let slide = it(&[(0, 0, Some(0), [20, 0x1a]), (10, 0, None, [3, 0])], 8363, 0);
    let first_row: f64 = (0..6).map(|tick| 2.5 / f64::from(125 + 10 * tick)).sum();
    assert_near(module("a.it", &slide).seconds(), first_row + 60.0 * 2.5 / 175.0, 0.001);
}

#[test]
fn a_row_that_is_held_strikes_its_note_once() {
    let heard =
        hear(&module("a.xm", &xm(&[(0, 0, Some(0), [0xe, 0xe3])], &[0, 64, 24, 0, 99, 0])), 30);
    assert_near(levels(&heard, 0, 4)[3], 0.15, 0.06);
}

#[test]
fn a_jump_back_is_where_the_song_loops_to() {
    let mut bytes = xm(&[(0, 0, Some(0), NOTHING), (1, 0, None, [0xd, 0])], &[]);
    // Three orders of the same pattern, which start again from the second.
    (bytes[64], bytes[66]) = (3, 1);
    assert!(module("a.xm", &bytes).description().ends_with("loops back to 0.24 s"));
}

#[test]
fn an_envelope_and_its_loop_shape_a_note() {
    let heard =
        hear(&module("a.xm", &xm(&[(0, 0, Some(0), NOTHING)], &[0, 64, 5, 64, 6, 16, 12, 16])), 50);
    for (level, expected) in levels(&heard, 0, 6).into_iter().zip([1.0, 0.25].repeat(3)) {
        assert_near(level, expected, 0.03);
    }
}

#[test]
fn an_effect_of_zero_repeats_the_last_of_its_own_channel() {
    let fade = |effect| {
        [
            (0, 0, Some(0), [effect, 2]),
            (0, 1, None, [effect, 15]),
            (1, 0, None, [effect, 0]),
            (2, 0, None, [effect, 0]),
        ]
    };
    for (name, bytes) in [("a.xm", xm(&fade(0xa), &[])), ("a.s3m", s3m(&fade(4), 8363))] {
        // The middle of the first row is at 59 of 64, and three rows take off 30.
        assert_near(levels(&hear(&module(name, &bytes), 40), 0, 5)[4], 34.0 / 59.0, 0.02);
    }
}

#[test]
fn a_slide_of_the_whole_songs_volume_lasts_for_its_row() {
    let heard =
        hear(&module("a.xm", &xm(&[(0, 0, Some(0), NOTHING), (1, 0, None, [0x11, 4])], &[])), 50);
    assert_near(levels(&heard, 0, 6)[5], 44.0 / 64.0, 0.02);
}

#[test]
fn slides_and_arpeggios_move_the_pitch() {
    let heard = hear(
        &module("a.xm", &xm(&[(0, 0, Some(12), [1, 16]), (2, 0, Some(24), [0, 0xcc])], &[])),
        30,
    );
    assert_near(hertz(during(&heard, 125, 235)), pitch(17), 1.0);
    assert_near(hertz(during(&heard, 244, 258)), pitch(24), 3.0);
    assert_near(hertz(during(&heard, 264, 298)), pitch(36), 3.0);
}

#[test]
fn notes_ring_on_in_the_background_if_their_instrument_says_so() {
    let notes = [(0, 0, Some(0), NOTHING), (1, 0, Some(7), NOTHING), (5, 0, None, [3, 0])];
    for (action, voices, expected) in [(0, 1, [0.0, 0.0]), (1, 2, [1.0, 1.0]), (3, 2, [0.41, 0.0])]
    {
        let audio = module("a.it", &it(&notes, 8363, action));
        let levels = levels(&hear(&audio, 40), 0, 5);
        assert_eq!(audio.voices(), voices);
        assert_near(levels[2], expected[0], 0.05);
        assert_near(levels[4], expected[1], 0.05);
    }
}

#[test]
fn a_module_takes_only_the_voices_that_sound_at_once() {
    let turns = [0, 1, 2, 3].map(|n| [(n, n, Some(n as u8), NOTHING), (n + 2, n, None, [0xc, 0])]);
    assert_eq!(module("a.xm", &xm(&turns.concat(), &[])).voices(), 2);

    let chord =
        xm(&[(0, 0, Some(0), [0xc, 8]), (0, 1, Some(4), NOTHING), (0, 2, Some(7), NOTHING)], &[]);
    assert_eq!(module("a.xm", &chord).item().1, "Song<3>");
    let thinned =
        import("a.xm", &chord, Role::Music, Options { voices: Some(2), ..USUAL }).unwrap();
    assert_eq!(thinned.voices(), 2);
    let heard = hear(&thinned, 20);
    assert_eq!([0, 4, 7].map(|key| strength(&heard, pitch(key)) > 200.0), [false, true, true]);

    let pile = it(&Vec::from_iter((0..40).map(|row| (row, 0, Some(0), NOTHING))), 8363, 1);
    assert!(
        import("a.it", &pile, Role::Music, USUAL)
            .err()
            .unwrap()
            .contains("sounds 40 notes at once")
    );
}

#[test]
fn an_effect_borrows_a_voice_and_gives_it_back() {
    let audio = module("a.xm", &xm(&[(0, 0, Some(0), NOTHING), (0, 1, Some(4), NOTHING)], &[]));
    let mut rig = Rig::<2>::default();
    rig.sound.play_music(song_of(&audio));
    rig.run(5);
    let blip = rig.sound.play(&sfx::BLIP);
    assert!(rig.sound.is_playing(blip));
    let heard = rig.run(90);
    let has = |from, key| strength(during(&heard, from, from + 300), pitch(key)) > 1000.0;
    assert_eq!([has(100, 0), has(100, 4), has(1000, 0), has(1000, 4)], [true, false, true, true]);
}

#[test]
fn a_module_pauses_hurries_and_ends_at_its_own_pitch() {
    let bytes = xm(&[(0, 0, Some(0), NOTHING), (4, 0, Some(12), NOTHING)], &[]);
    for quality in [Quality::Low, Quality::Medium, Quality::High] {
        let audio =
            import("a.xm", &bytes, Role::Music, Options { quality: Some(quality), ..USUAL })
                .unwrap();
        let mut rig = <Rig>::default();
        rig.sound.set_music_speed(fx!(2));
        rig.sound.play_music(Box::leak(Box::new(song_of(&audio).once())));
        rig.run(5);
        rig.sound.pause_music();
        assert!(peak(&rig.run(30)[500..]) < 300.0);
        rig.sound.resume_music();
        let heard = rig.run_while(|sound| sound.is_music_playing());
        assert_near(millis(&heard), 408.0, 8.0);
        assert_near(hertz(during(&heard, 5, 155)), pitch(0), 0.5);
        assert_near(hertz(during(&heard, 165, 395)), pitch(12), 0.5);
        assert!(peak(&rig.run(10)[1000..]) < 100.0);
    }
}
