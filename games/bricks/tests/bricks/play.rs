use bricks::rules::score::Score;
use bricks::{Bricks, Court, Stage};
use scanbeam::input::Buttons;
use scanbeam::prelude::*;
use scanbeam_sim::Playtest;

use crate::bot;

const RECORDING: &str = include_str!("../../recordings/two-levels.txt");
const SIZES: [(i32, i32); 6] =
    [(160, 128), (240, 240), (320, 240), (320, 128), (160, 240), (211, 173)];

fn at_size((width, height): (i32, i32), seed: usize) -> Playtest<Bricks, Sound> {
    let flags =
        format!("--panel ili9341-240x320 --rotation 90 --logical {width}x{height} --seed {seed}");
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
                assert!(Rect { height: 999, ..field }.grown(-2).contains(at), "{size:?} {at:?}");
                assert!(court.bricks().all(|brick| !brick.contains(at)), "{size:?} {at:?}");
            }
        }
        assert!(cleared >= 3, "{size:?}: {cleared}");
    }
}

#[test]
fn each_size_has_its_own_layout() {
    for size in &SIZES[..3] {
        let mut test = at_size(*size, 0);
        test.game_mut().court =
            Court::new(7, Score { points: 48_210, lives: 2, streak: 5 }, (*size).into(), 0);
        test.assert_picture(format!("tests/pictures/{}x{}.png", size.0, size.1));
    }
}

#[test]
fn the_high_score_outlives_the_power() {
    let mut test = Playtest::with_flags(Bricks::default(), "--seed 1");
    let missed = (0..9000).any(|tick| {
        let buttons = bot::lose(&test.game().court, tick);
        let court = &test.tick(buttons).game().court;
        court.stage == Stage::Serve && court.score.points > 0
    });
    let points = test.game().court.score.points;
    assert!(missed);
    assert_eq!(test.restart(Bricks::default()).play("1").game().best(), points);
}

#[test]
fn a_finger_steers_and_a_tap_launches() {
    let mut test = at_size((240, 240), 0);
    let court = &test.play("40 touch 60 200\n1").game().court;
    assert_eq!((court.paddle().center().x, court.stage), (60, Stage::Serve));
    assert_eq!(test.play("2 touch 60 200\n1").game().court.stage, Stage::Rally);
}
