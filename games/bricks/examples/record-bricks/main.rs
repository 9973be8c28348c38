//! Writes `recordings/two-levels.txt` again: `cargo run -p bricks --example record-bricks`.

mod bot;

use bricks::{Bricks, Stage};
use scanbeam_sim::Playtest;

fn main() {
    let mut test = Playtest::with_flags(Bricks::default(), "--seed 1");
    let mut ticks = 0..50_000;
    let mut run = |player: fn(&_, u32) -> _, is_done: fn(&bricks::Court) -> bool| {
        while !is_done(&test.game().court) {
            let tick = ticks.next().expect("the bot is stuck");
            test.tick(player(&test.game().court, tick));
        }
    };
    run(bot::play, |court| court.level == 3 && court.bricks().count() < 20);
    run(bot::lose, |court| court.stage == Stage::GameOver);
    run(bot::play, |court| court.level == 1 && court.bricks().count() < 19);

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/recordings/two-levels.txt");
    test.save_recording(path, "Clears two levels, loses on the third and has another go.");
}
