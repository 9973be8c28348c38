//! Samples and streams.

use scanbeam_core::audio::sfx;
use scanbeam_core::fx;
use scanbeam_core::math::Rng;

use crate::rig::*;

const QUALITIES: [Quality; 3] = [Quality::Low, Quality::Medium, Quality::High];

/// Made by `files/make.sh`.
pub const COMPRESSED: [(&str, &[u8]); 7] = [
    ("pair.ogg", include_bytes!("files/pair.ogg")),
    ("pair.mp3", include_bytes!("files/pair.mp3")),
    ("pair.flac", include_bytes!("files/pair.flac")),
    ("ima.wav", include_bytes!("files/ima-adpcm.wav")),
    ("ms.wav", include_bytes!("files/ms-adpcm.wav")),
    ("u.wav", include_bytes!("files/u-law.wav")),
    ("A.WAV", include_bytes!("files/a-law.wav")),
];

fn effect(bytes: &[u8], options: Options) -> Audio {
    import("a.wav", bytes, Role::Sample, options).unwrap()
}

fn sample(frames: &[f64], options: Options) -> Sample {
    effect(&wav(frames, 44_100), options).sample().unwrap()
}

fn flash(audio: &Audio) -> usize {
    audio.flash().iter().map(|cost| cost.1).sum()
}

fn noise(seconds: usize) -> Vec<f64> {
    let mut rng = Rng::new(1);
    Vec::from_iter((0..seconds * 16_000).map(|_| f64::from(rng.bits() as i32) / 3e9))
}

#[test]
fn a_wav_of_any_depth_rate_and_channel_count_keeps_its_pitch_level_and_length() {
    let rates = [8000, 11_025, 16_000, 22_050, 44_100, 48_000, 96_000, 192_000];
    let depths = [(1, 8), (1, 16), (1, 24), (1, 32), (3, 32), (3, 64)];
    for (index, rate) in rates.into_iter().enumerate() {
        let ((kind, bits), channels) = (depths[index % 6], [1, 2, 6][index % 3]);
        let store = |frame: f64| match (kind, bits) {
            (1, 8) => vec![(frame * 128.0 + 128.5) as u8],
            (1, _) => ((frame * 2_147_483_648.0) as i32).to_le_bytes()[4 - bits / 8..].to_vec(),
            (_, 32) => (frame as f32).to_le_bytes().to_vec(),
            _ => frame.to_le_bytes().to_vec(),
        };
        let data = sine(300.0, 0.3, rate).into_iter().flat_map(|it| store(it).repeat(channels));
        let format = format(kind, channels as u16, rate, bits as u16);
        let audio =
            effect(&riff(&[format, (b"note", vec![7; 3]), (b"data", data.collect())]), USUAL);
        let heard = audio.play_once();
        assert_near(audio.seconds(), 0.3, 0.001);
        assert_near(hertz(during(&heard, 20, 280)), 300.0, 0.1);
        assert_near(strength(during(&heard, 20, 280), 300.0), 0.8 * FULL, 150.0);
        assert!(peak(during(&heard, 304, 330)) < 100.0, "{rate}");
    }
}

#[test]
fn compressed_files_have_both_their_sides() {
    for (name, bytes) in COMPRESSED {
        let audio = import(name, bytes, Role::Sample, USUAL).unwrap();
        assert_near(audio.seconds(), 0.52, 0.04);
        let heard = audio.play_once();
        for hertz in [440.0, 1000.0] {
            assert_near(strength(during(&heard, 100, 400), hertz), 0.4 * FULL, 0.03 * FULL);
        }
    }
}

#[test]
fn what_is_too_high_for_the_rate_is_taken_out_and_does_not_fold_down() {
    let (low, high) = (sine(1000.0, 0.3, 44_100), sine(11_000.0, 0.3, 44_100));
    let both = Vec::from_iter(low.iter().zip(high).map(|(low, high)| (low + high) / 2.0));
    let heard = effect(&wav(&both, 44_100), USUAL).play_once();
    assert!(strength(during(&heard, 20, 280), 5000.0) < 30.0);
    let heard = effect(&wav(&both, 44_100), Options { rate: Some(32_000), ..USUAL }).play_once();
    assert_near(strength(during(&heard, 20, 280), 11_000.0), 0.4 * FULL, 200.0);
}

#[test]
fn the_defaults_keep_to_their_flash() {
    assert!(flash(&effect(&wav(&noise(1), 16_000), USUAL)) <= 16 << 10);
    assert!(
        flash(&import("a.wav", &wav(&noise(60), 16_000), Role::Music, USUAL).unwrap()) <= 500_000
    );

    let mut padded = sine(440.0, 0.25, 44_100);
    padded.resize(3 * 44_100, 0.0002);
    assert_near(effect(&wav(&padded, 44_100), USUAL).seconds(), 0.25, 0.001);

    // A long effect is compressed if it is smooth. In noise, the loss would be heard.
    assert!(flash(&effect(&wav(&sine(440.0, 3.0, 16_000), 16_000), USUAL)) < 25_000);
    assert!(flash(&effect(&wav(&noise(3), 16_000), USUAL)) > 48_000);
}

#[test]
fn each_quality_loops_cleanly_at_any_pitch() {
    for quality in QUALITIES {
        let options = Options { quality: Some(quality), looped: Some(true), ..USUAL };
        // The loop ends in the middle of a packet, and at the top it goes round in under a block.
        let hum = sample(&sine(100.0, 0.03, 44_100), options);
        for cents in [-2400, -700, 0, 1, 1900, 3700, 5500] {
            let mut rig = <Rig>::default();
            let handle = rig.sound.play(&hum.transpose(cents));
            let (heard, expected) = (rig.run(60), 100.0 * 2f64.powf(f64::from(cents) / 1200.0));
            assert!(rig.sound.is_playing(handle));
            assert_near(hertz(&heard[8000..]), expected, expected / 2000.0);
            let purity = purity(&heard[8000..], expected);
            assert!(purity > 38.0, "{quality:?} at {cents}: {purity}");
        }
    }
}

#[test]
fn a_loop_whose_ends_do_not_meet_has_no_click() {
    for (quality, rate) in QUALITIES.into_iter().zip([44_100, 16_000, 22_050]) {
        let options = Options { quality: Some(quality), looped: Some(true), ..USUAL };
        let mut rig = <Rig>::default();
        rig.sound.play(&effect(&wav(&sine(200.0, 0.10125, rate), rate), options).sample().unwrap());
        // The sine itself climbs by 515, and the ends are 13,000 apart.
        let steepest = steepest(&rig.run(30));
        assert!(steepest < 900.0, "{quality:?}: {steepest}");
    }
}

#[test]
fn loop_points_are_followed_unless_that_is_turned_off() {
    let frames = [300.0, 500.0, 900.0].map(|hertz| sine(hertz, 0.1, 44_100)).concat();
    let points =
        [0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 4410, 8819, 0, 0].map(u32::to_le_bytes).concat();
    let file = riff(&[format(1, 1, 44_100, 16), data16(&frames), (b"smpl", points)]);
    for quality in QUALITIES {
        let mut rig = <Rig>::default();
        let audio = effect(&file, Options { quality: Some(quality), ..USUAL });
        let handle = rig.sound.play(&audio.sample().unwrap());
        let heard = rig.run(50);
        assert_near(hertz(during(&heard, 5, 95)), 300.0, 0.5);
        assert_near(hertz(during(&heard, 110, 790)), 500.0, 0.1);
        assert!(steepest(&heard) < 1500.0, "{quality:?}");
        rig.sound.stop(handle);
        assert!(peak(&rig.run(4)[1000..]) < 100.0);
    }
    let once = effect(&file, Options { looped: Some(false), ..USUAL }).play_once();
    assert_near(hertz(during(&once, 205, 290)), 900.0, 1.0);
}

#[test]
fn a_handle_lasts_as_long_as_its_sample_however_that_is_retuned() {
    let mut rng = Rng::new(2);
    for quality in QUALITIES.repeat(4) {
        let beep = sample(&sine(400.0, 0.5, 44_100), Options { quality: Some(quality), ..USUAL });
        let mut rig = <Rig>::default();
        let handle = rig.sound.play(&beep.transpose(rng.range(-600..600)));
        let mut heard = Vec::new();
        while rig.sound.is_playing(handle) {
            rig.sound.retune(handle, rng.range(-1200..1800));
            heard.extend(rig.run(1));
        }
        assert!(peak(&heard[heard.len() - 700..]) > 5000.0, "it ended early");
        assert!(peak(&rig.run(1)) < 500.0, "it went on");
    }
}

#[test]
fn a_sample_has_a_tones_volumes_fades_and_priorities() {
    let hum = sample(&sine(200.0, 0.1, 44_100), Options { looped: Some(true), ..USUAL });
    let mut rig = Rig::<1>::default();
    let handle = rig.sound.play(&hum.volume(50));
    assert_near(strength(&rig.run(10), 200.0), 0.4 * FULL, 60.0);
    rig.sound.fade(handle, 50, 100);
    rig.sound.set_effects_volume(50);
    let heard = rig.run(20);
    assert_near(strength(during(&heard, 120, 320), 200.0), 0.1 * FULL, 30.0);

    let refused = [rig.sound.play(&hum.ambient()), rig.sound.play(&sfx::COIN)];
    assert!(!refused.iter().any(|&handle| rig.sound.is_playing(handle)));
    let winner = rig.sound.play(&hum.transpose(1200).essential());
    assert!(rig.sound.is_playing(winner) && !rig.sound.is_playing(handle));
    assert_near(hertz(&rig.run(10)[500..]), 400.0, 0.5);
}

#[test]
fn a_voice_goes_from_samples_to_tones_and_back_without_a_click() {
    let hum =
        sample(&sine(110.0, 0.1, 44_100), Options { looped: Some(true), ..USUAL }).essential();
    let tone = scanbeam_core::audio::Tone::new(scanbeam_core::audio::Wave::Sine, 150, 0).held();
    let (mut rig, mut heard) = (Rig::<1>::default(), Vec::new());
    for ticks in 3..8 {
        rig.sound.play(&hum);
        heard.extend(rig.run(ticks));
        rig.sound.play(&hum);
        heard.extend(rig.run(ticks));
        rig.sound.play(&tone.essential().transpose(ticks as i32));
        heard.extend(rig.run(ticks));
    }
    assert!(steepest(&heard) < 900.0 && peak(&heard) > 12_000.0, "{}", steepest(&heard));
}

#[test]
fn a_stream_obeys_the_music_calls_and_takes_no_voice() {
    let file = wav(&[300.0, 500.0].map(|hertz| sine(hertz, 0.5, 22_050)).concat(), 22_050);
    for quality in [None, Some(Quality::Medium), Some(Quality::High)] {
        let song =
            song_of(&import("a.wav", &file, Role::Music, Options { quality, ..USUAL }).unwrap());
        let mut rig = Rig::<1>::default();
        rig.sound.fade_in_music(song, 200);
        let siren = rig.sound.play(&sfx::SIREN.ambient().volume(0));
        let heard = rig.run(25);
        assert!(rig.sound.is_playing(siren));
        assert_near(peak(during(&heard, 90, 100)), 0.4 * FULL, 500.0);

        rig.sound.pause_music();
        assert!(peak(&rig.run(40)[500..]) < 300.0);
        rig.sound.resume_music();
        rig.sound.set_music_volume(50);
        let heard = rig.run(70);
        for (from, to, expected) in [(10, 90, 300.0), (110, 590, 500.0), (610, 1090, 300.0)] {
            assert_near(strength(during(&heard, from, to), expected), 0.4 * FULL, 100.0);
        }

        rig.sound.set_music_speed(fx!(2));
        rig.sound.play_music(Box::leak(Box::new(song.once())));
        let heard = rig.run_while(|sound| sound.is_music_playing());
        assert_near(millis(&heard), 508.0, 8.0);
        assert_near(hertz(during(&heard, 260, 490)), 1000.0, 1.0);
        assert!(peak(&rig.run(10)) < 100.0);

        rig.sound.play_music(song);
        rig.run(5);
        rig.sound.fade_out_music(100);
        assert!(peak(during(&rig.run(20), 110, 300)) < 100.0);
    }
}

#[test]
fn source_follows_the_file_and_the_options() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a \"b\".wav");
    let cache = scanbeam_sound::BUILD_CACHE.as_ref();
    let source = |options| scanbeam_sound::source(&path, Role::Sample, options, cache).unwrap();
    std::fs::write(&path, wav(&sine(300.0, 0.1, 8000), 8000)).unwrap();
    let first = source(USUAL);
    assert!(first.contains("static SAMPLE_DATA: [u8; 1856]") && first.contains(r#"a \"b\".wav")"#));
    assert_eq!(source(USUAL), first);
    assert!(source(Options { quality: Some(Quality::High), ..USUAL }).contains("Pcm16"));
    std::fs::write(&path, wav(&sine(301.0, 0.1, 8000), 8000)).unwrap();
    assert_ne!(source(USUAL).split_once("static"), first.split_once("static"));
}
