//! Lets a rival's driver hold the buttons, and writes `recordings/`. Run it after changing a track
//! or the rules: `cargo run -p racer --example record-racer`.

use racer::rules::{COUNT_TICKS, Driver, PLAYER, Time};
use racer::{Racer, TRACKS};
use scanbeam::input::Buttons;
use scanbeam::prelude::*;
use scanbeam_sim::Playtest;

fn main() {
    let mut test = Playtest::new(Racer::default());
    for (number, track) in TRACKS.iter().enumerate() {
        if number > 0 {
            test.play("1 a\n40");
        }
        let mut driver = Driver::new(10, 20);
        while !test.game().shows_results() {
            let race = &test.game().race;
            let controls = driver.drive(race.player(), &race.entrants, track);
            let wishes = [
                (Button::Left, controls.steer < 0),
                (Button::Right, controls.steer > 0),
                (Button::Down, controls.brake),
                (Button::A, controls.drift),
            ];
            let held: Buttons = match race.clock {
                _ if race.player().time.is_some() => Buttons::NONE,
                clock if clock < -COUNT_TICKS / 2 => Buttons::NONE,
                ..0 => Button::A.into(),
                _ => wishes
                    .into_iter()
                    .filter_map(|(button, is_held)| is_held.then_some(button))
                    .collect(),
            };
            test.tick(held);
        }
        let race = &test.play("200").game().race;
        let time = Time(race.player().time.expect("the results are up"));
        println!("{}: place {} in {time}", track.title, race.rank(PLAYER));
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/recordings/three-tracks.txt");
    test.save_recording(path, "Races on each track in turn.");
}
