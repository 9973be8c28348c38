//! The game, played by its buttons.

use racer::Racer;
use racer::rules::{Hint, INTRO_TICKS};
use scanbeam::prelude::*;
use scanbeam_sim::{Playtest, Script};

const RECORDING: &str = include_str!("../../recordings/three-tracks.txt");

/// Plays the recording for as long as `goes_on`.
fn play(flags: &str, goes_on: impl Fn(&Racer) -> bool) -> Playtest<Racer, Sound> {
    let mut test = Playtest::with_flags(Racer::default(), flags);
    for held in RECORDING.parse::<Script>().unwrap().play() {
        if !goes_on(test.tick(held).game()) {
            break;
        }
    }
    test
}

#[test]
fn the_recording_takes_a_cup_on_each_track_and_the_records_outlive_the_power() {
    let test = play("", |_| true);
    let records = test.game().records;
    for best in records.tracks.map(Option::unwrap) {
        assert!(best.rank <= 3 && best.lap <= best.race / 3, "{best:?}");
    }
    assert_eq!(records.tracks[2].map(|best| best.race), test.game().race.player().time);
    assert_eq!(test.restart(Racer::default()).play("1").game().records, records);
}

#[test]
fn the_coach_teaches_each_control_and_then_stops() {
    let mut hints = Vec::new();
    Playtest::watch(Racer::default(), RECORDING, "", |test| {
        let Racer { coach, race, .. } = test.game();
        hints.extend(coach.hint(race).map(|hint| (hint, race.player().lap)));
    });
    for lesson in
        [Hint::Steer, Hint::FlyingStart, Hint::DriftRight, Hint::Hold, Hint::LetGo, Hint::Coins]
    {
        assert!(hints.iter().any(|&(hint, _)| hint == lesson), "{lesson:?}");
    }
    assert!(hints.iter().all(|&(hint, lap)| lap < 3 && hint != Hint::WrongWay));

    let mut test = play("", |game| game.race.clock < 0);
    let Racer { coach, race, .. } = test.game_mut();
    race.entrants[0].kart.heading += Angle::degrees(180);
    assert_eq!(coach.hint(race), Some(Hint::WrongWay));
}

#[test]
fn the_results_lead_to_any_track_and_the_pause_menu_restarts_it() {
    let mut test = play("", |game| !game.shows_results());
    test.play("1 right\n1\n1 a\n60");
    assert_eq!(test.game().race.track.title, "Aurora Ridge");
    test.play("1 start\n1 up\n1 a");
    assert_eq!(
        (test.game().race.track.title, test.game().race.clock),
        ("Aurora Ridge", -INTRO_TICKS)
    );
}

#[test]
fn it_looks_right_at_every_size() {
    play("", |game| game.race.clock < 250).assert_picture("tests/pictures/240x240.png");
    play("--panel ili9341-240x320 --rotation 90", |game| game.race.clock < -60)
        .assert_picture("tests/pictures/320x240.png");
    play("--panel st7735-128x160 --rotation 90", |game| game.race.since_finish() < Some(200))
        .assert_picture("tests/pictures/160x128.png");
}
