use scanbeam_device::Levels;

fn play(levels: &mut Levels<4096>, samples: &[i16]) -> Vec<u8> {
    levels.extend(samples);
    samples.iter().map(|_| levels.pop()).collect()
}

fn settled() -> Levels<4096> {
    let mut levels = Levels::new();
    play(&mut levels, &[0; 4096]);
    levels
}

#[test]
fn the_level_creeps_up_to_the_middle_at_power_on() {
    let played = play(&mut Levels::new(), &[0; 4096]);
    assert_eq!((played[0], played[4095]), (0, 128));
    assert!(played.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 2));
}

#[test]
fn the_loudest_samples_do_not_wrap() {
    assert_eq!(play(&mut settled(), &[i16::MAX, i16::MAX, i16::MIN, i16::MIN]), [255, 255, 0, 0]);
}

#[test]
fn a_sound_below_one_level_survives_on_average() {
    let sum: u32 = play(&mut settled(), &[64; 400]).into_iter().map(u32::from).sum();
    assert_eq!(sum, 400 * 128 + 100);
}

#[test]
fn an_underrun_holds_still_and_then_plays_on() {
    let mut levels = settled();
    play(&mut levels, &[2560, 5120]);
    assert_eq!([levels.pop(), levels.pop(), levels.pop()], [148; 3]);
    assert_eq!(levels.room(), 4096);
    assert_eq!(play(&mut levels, &[-2560]), [118]);
}

#[test]
fn a_bare_speaker_gets_the_whole_wave_and_no_current_in_silence() {
    let mut levels = Levels::new();
    levels.rest_at_zero();
    assert_eq!(play(&mut levels, &[0; 4096]), [0; 4096]);
    let played = play(&mut levels, &[-25_600, 0, 25_600, 0].repeat(1000));
    assert_eq!(played, [0, 100, 200, 100].repeat(1000));
    let fading = [(); 3].map(|()| play(&mut levels, &[0; 4096])).concat();
    assert!(fading.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1));
    assert_eq!(fading[9000..], [0; 3288]);
}
