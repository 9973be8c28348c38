use bricks::rules::score::Score;
use bricks::{Bricks, Court, Stage};
use scanbeam::input::Buttons;
use scanbeam::prelude::*;
use scanbeam_sim::Playtest;

use crate::bot;

const RECORDING: &str = include_str!("../../recordings/two-levels.txt");
const SIZES: [(i32, i32); 9] = [
    (160, 128),
    (240, 240),
    (320, 240),
    (128, 64),
    (128, 128),
    (135, 240),
    (320, 128),
    (160, 240),
    (211, 173),
];

fn at_size((width, height): (i32, i32), seed: usize) -> Playtest<Bricks, Sound> {
    let screen = match (width, height) {
        (128, 64) => "--panel ssd1306-128x64".into(),
        (128, 128) => "--panel st7735-128x128".into(),
        (135, 240) => "--panel st7789-135x240".into(),
        _ => format!("--panel ili9341-240x320 --rotation 90 --logical {width}x{height}"),
    };
    let flags = format!("{screen} --seed {seed}");
    let mut test = Playtest::with_flags(Bricks::default(), &flags);
    test.tick(Buttons::NONE);
    test
}

#[test]
fn the_recording_clears_two_levels_loses_and_restarts() {
    let mut endings = Vec::new();
    let test = Playtest::watch(Bricks::default(), RECORDING, "", |test| {
        let court = &test.game().court;
        if matches!(court.stage, Stage::Cleared | Stage::GameOver) {
            endings.push((court.level, court.stage));
        }
    });
    endings.dedup();
    let advice = "if the rules have changed, run `cargo run -p bricks --example record-bricks`";
    assert_eq!(
        endings,
        [(1, Stage::Cleared), (2, Stage::Cleared), (3, Stage::GameOver)],
        "{advice}"
    );
    let (best, court) = (test.game().best(), &test.game().court);
    assert_eq!((court.level, court.score.lives, court.stage), (1, 3, Stage::Rally));
    assert!(best > 4000 && court.score.points < 1000);
}

#[test]
fn the_ball_rides_the_paddle_until_it_is_launched() {
    let mut test = at_size((240, 240), 0);
    let court = &test.play("60 left").game().court;
    assert_eq!((court.paddle(), court.balls().count()), (Rect::new(3, 220, 40, 8), 0));
    let (at, velocity) = test.play("1\n1 a").game().court.balls().next().unwrap();
    assert_eq!((at.round().x, (velocity * fx!(62.5)).round()), (23, Point::new(120, -120)));
}

#[test]
fn start_pauses() {
    let mut test = at_size((240, 240), 0);
    let state = |game: &Bricks| (game.court.balls().next(), game.court.paddle());
    let before = state(test.play("1 a\n9").game());
    assert_eq!(state(test.play("1 start\n30 left").game()), before);
    assert_ne!(state(test.play("1 start\n2").game()), before);
}

#[test]
fn three_misses_end_the_game_and_start_retries() {
    let mut test = at_size((240, 240), 0);
    let over = (0..9000).any(|tick| {
        let buttons = bot::lose(&test.game().court, tick);
        test.tick(buttons).game().court.stage == Stage::GameOver
    });
    assert!(over && test.game().court.score.lives == 0);
    let game = test.play("30\n1 start\n30").game();
    assert!(game.best() > 0 && game.court.score == Score::default());
}

#[test]
fn on_any_screen_levels_get_cleared_and_no_ball_is_trapped_or_escapes() {
    for (seed, size) in SIZES.into_iter().enumerate() {
        let mut test = at_size(size, seed);
        test.game_mut().court = Court::new(9, Score::default(), size.into(), seed as u32);
        let mut cleared = 0;
        for tick in 0..30_000 {
            let (was, buttons) = (test.game().court.stage, bot::play(&test.game().court, tick));
            let court = &test.tick(buttons).game().court;
            cleared += i32::from(court.stage == Stage::Cleared && was != Stage::Cleared);
            for (at, velocity) in court.balls() {
                let (field, speed) = (court.field(), velocity.length());
                assert!(velocity.x.abs() > speed / 10 && velocity.y.abs() > speed / 3);
                assert!(Rect { height: 999, ..field }.grown(-1).contains(at), "{size:?} {at:?}");
                assert!(court.bricks().all(|brick| !brick.contains(at)), "{size:?} {at:?}");
            }
        }
        assert!(cleared >= 3, "{size:?}: {cleared}");
    }
}

#[test]
fn each_size_has_its_own_layout() {
    for size in &SIZES[..6] {
        let mut test = at_size(*size, 0);
        test.game_mut().court =
            Court::new(7, Score { points: 48_210, lives: 2, streak: 5 }, (*size).into(), 0);
        test.assert_picture(format!("tests/pictures/{}x{}.png", size.0, size.1));
    }
}

#[test]
fn on_an_oled_nothing_is_left_to_dithering() {
    let start = |format| {
        let flags = format!("--panel ssd1306-128x64 --format {format}");
        Playtest::with_flags(Bricks::default(), &flags)
    };
    let (mut dithered, mut plain) = (start("dither"), start("threshold"));
    let mut stages = Vec::new();
    for tick in 0..12_000 {
        let court = &plain.game().court;
        let player = if court.level == 1 { bot::play } else { bot::lose };
        let buttons = player(court, tick);
        stages.push(plain.tick(buttons).game().court.stage);
        dithered.tick(buttons);
        if tick % 20 == 0 {
            assert!(dithered.picture().pixels() == plain.picture().pixels(), "tick {tick}");
        }
    }
    assert!(stages.contains(&Stage::Cleared) && stages.contains(&Stage::GameOver));
}

/// Plays until the first points, in mid-rally, and turns the power off and on.
fn after_a_first_hit() -> Playtest<Bricks, Sound> {
    let mut test = Playtest::with_flags(Bricks::default(), "--seed 1");
    test.play("1\n1 a");
    assert!((0..200).any(|_| test.tick(Buttons::NONE).game().court.score.points > 0));
    assert_eq!(test.game().court.stage, Stage::Rally);
    test.restart(Bricks::default())
}

#[test]
fn a_record_outlives_the_power_from_the_tick_that_it_is_set() {
    assert_eq!(after_a_first_hit().play("1").game().best(), 50);
}

#[test]
fn the_best_score_is_always_shown() {
    let (mut veteran, mut newcomer) =
        (after_a_first_hit(), Playtest::with_flags(Bricks::default(), "--seed 1"));
    for script in ["1", "60", "60", "60", "1 a", "20"] {
        let [with, without] = [&mut veteran, &mut newcomer]
            .map(|test| test.play(script).picture().pixels()[..240 * 17].to_vec());
        assert!(with != without, "after `{script}`");
    }
}

#[test]
fn a_finger_steers_and_a_tap_launches() {
    let mut test = at_size((240, 240), 0);
    let court = &test.play("40 touch 60 200\n1").game().court;
    assert_eq!((court.paddle().center().x, court.stage), (60, Stage::Serve));
    assert_eq!(test.play("2 touch 60 200\n1").game().court.stage, Stage::Rally);
}
