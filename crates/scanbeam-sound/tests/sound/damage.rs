//! Files that are damaged, empty or too large, and options that do not fit.

use scanbeam_core::math::Rng;

use crate::modules::{it, protracker, s3m, xm};
use crate::recordings::COMPRESSED;
use crate::rig::*;

fn good_files() -> Vec<(&'static str, Vec<u8>)> {
    let notes = [(0, 0, Some(0), [0, 0]), (2, 1, Some(4), [0, 0])];
    let mut files = Vec::from_iter(COMPRESSED.map(|(name, bytes)| (name, bytes.to_vec())));
    files.extend([
        ("a.wav", wav(&sine(300.0, 0.2, 8000), 8000)),
        ("a.xm", xm(&notes, &[0, 64, 9, 0])),
        ("a.mod", protracker(&notes)),
        ("a.s3m", s3m(&notes, 8363)),
        ("a.it", it(&notes, 8363, 3)),
    ]);
    files
}

#[track_caller]
fn assert_refused(name: &str, bytes: &[u8], role: Role, options: Options, words: &str) {
    let message = import(name, bytes, role, options).err().unwrap_or(format!("{name} is accepted"));
    assert!(message.contains(&format!("{name}: ")) && message.contains(words), "{message}");
}

#[test]
fn a_file_that_is_empty_cut_short_or_something_else_is_refused() {
    for (name, bytes) in good_files() {
        assert_refused(name, &[], Role::Music, USUAL, "is empty");
        assert_refused(name, &bytes[..20], Role::Music, USUAL, "save it again");
        assert_refused(
            name,
            &b"<html>Not found</html>".repeat(200),
            Role::Music,
            USUAL,
            "save it again",
        );
        // An MP3 need not say how long it is, so part of one is a whole one.
        if name != "pair.mp3" {
            assert_refused(
                name,
                &bytes[..bytes.len() * 3 / 4],
                Role::Music,
                USUAL,
                "save it again",
            );
        }
    }
    assert_refused("a.wav", &wav(&[0.0; 500], 8000), Role::Sample, USUAL, "has no sound");
    assert_refused("a.wav", &wav(&[], 8000), Role::Sample, USUAL, "has no sound");
    assert_refused("a.xm", &xm(&[], &[]), Role::Music, USUAL, "has no sound");
    assert_refused("a.mid", b"MThd", Role::Music, USUAL, "the kinds are .wav");
    let not_numbers = riff(&[format(3, 1, 8000, 32), (b"data", vec![255; 400])]);
    assert_refused("a.wav", &not_numbers, Role::Sample, USUAL, "not numbers");
}

#[test]
fn a_wav_from_a_pipe_has_no_length_and_is_whole() {
    for unknown in [0x7fff_f000u32, u32::MAX] {
        let mut bytes = wav(&sine(300.0, 0.25, 8000), 8000);
        bytes[4..8].copy_from_slice(&unknown.saturating_add(36).to_le_bytes());
        bytes[40..44].copy_from_slice(&unknown.to_le_bytes());
        assert_near(import("a.wav", &bytes, Role::Sample, USUAL).unwrap().seconds(), 0.25, 0.001);
    }
}

#[test]
fn a_wav_that_miscounts_its_whole_length_is_whole() {
    for stated in [0u32, 4032, 4044] {
        let mut bytes = wav(&sine(300.0, 0.25, 8000), 8000);
        bytes[4..8].copy_from_slice(&stated.to_le_bytes());
        assert_near(import("a.wav", &bytes, Role::Sample, USUAL).unwrap().seconds(), 0.25, 0.001);
    }
}

#[test]
fn a_sound_of_a_few_frames_plays() {
    for (frames, rate) in [(1, 8000), (1, 48_000), (2, 44_100), (5, 16_000), (9, 96_000)] {
        for role in [Role::Sample, Role::Music] {
            let audio = import("a.wav", &wav(&vec![0.5; frames], rate), role, USUAL).unwrap();
            assert!(audio.seconds() < 0.001 && audio.play_once().len() == 3 * 512);
        }
    }
}

#[test]
fn what_is_too_long_is_refused_from_its_header() {
    let hours = riff(&[format(1, 1, 1000, 8), (b"data", vec![9; 1_300_000])]);
    assert_refused("a.wav", &hours, Role::Music, USUAL, "limit of 20 minutes");
    let mut slow = xm(&[(0, 0, Some(0), [0xf, 31]), (0, 1, None, [0xf, 32])], &[]);
    slow[64] = 200;
    assert_refused("a.xm", &slow, Role::Music, USUAL, "limit of 20 minutes");

    let huge = tempfile::Builder::new().suffix(".flac").tempfile().unwrap();
    huge.as_file().set_len(200 << 20).unwrap();
    let error = Audio::import(huge.path(), Role::Music, USUAL).err().unwrap();
    assert!(error.to_string().contains("limit of 128 MiB"));
}

#[test]
fn an_option_that_does_not_fit_is_named() {
    let (wav, xm) = (wav(&sine(300.0, 0.1, 8000), 8000), xm(&[(0, 0, Some(0), [0, 0])], &[]));
    assert_refused("a.xm", &xm, Role::Sample, USUAL, "`music!`");
    assert_refused(
        "a.xm",
        &xm,
        Role::Music,
        Options { rate: Some(8000), ..USUAL },
        "`quality` and `voices`",
    );
    assert_refused("a.xm", &xm, Role::Music, Options { voices: Some(0), ..USUAL }, "1 to 32");
    assert_refused("a.wav", &wav, Role::Music, Options { voices: Some(4), ..USUAL }, "`voices`");
    assert_refused("a.wav", &wav, Role::Music, Options { looped: Some(false), ..USUAL }, "once()");
    assert_refused(
        "a.wav",
        &wav,
        Role::Sample,
        Options { rate: Some(44_100), ..USUAL },
        "to 32000",
    );
}

#[test]
fn a_file_with_wrong_bytes_is_refused_or_plays() {
    let cases = std::env::var("SCANBEAM_CASES").map_or(12, |cases| cases.parse().unwrap());
    let (mut rng, mut played, mut refused) = (Rng::new(3), 0, 0);
    for (name, good) in good_files() {
        for _ in 0..cases {
            let mut bytes = good.clone();
            for reach in [60, 400, 1400, bytes.len()] {
                bytes[rng.bits() as usize % reach.min(good.len())] = rng.bits() as u8;
            }
            match import(name, &bytes, Role::Music, USUAL) {
                Ok(audio) => {
                    let mut rig = Rig::<32>::default();
                    rig.sound.play_music(song_of(&audio));
                    rig.run(70);
                    played += 1;
                }
                Err(message) => refused += usize::from(message.contains(name)),
            }
        }
    }
    assert!(played > 0 && refused > 0 && played + refused == cases * good_files().len());
}
