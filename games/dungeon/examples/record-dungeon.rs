//! Plays the game to its end without a wound, and writes `recordings/playthrough.txt`.

use dungeon::Dungeon;
use dungeon::catalogue::{ALTAR, SHRINE};
use dungeon::rules::{Event, Quest, STEPS, Stage};
use scanbeam::input::Buttons;
use scanbeam::prelude::*;
use scanbeam_sim::Playtest;
use std::collections::{BTreeMap, HashSet};

/// The letters of the moves: those of [`STEPS`], and then a wait.
const MOVES: &str = "udlr.";
const WAIT_TICKS: u32 = 10;
/// Tries the gate, goes to the hall, solves it and comes back.
const OPENING: &str = "....llluull..urr.uu.....rruddluldd.uuuurrrdddrruldlluurddd......uullll....";

fn main() {
    let mut game = Playtest::new(Dungeon::default());
    play(&mut game, OPENING);
    // Into the shrine, to the ember, back out, and to the altar.
    for (room, stage) in [
        (SHRINE, Stage::GateOpen),
        (SHRINE, Stage::Carrying),
        (ALTAR, Stage::Carrying),
        (ALTAR, Stage::Won),
    ] {
        let moves = search(&game.game().quest, room, stage);
        play(&mut game, &(moves + "..."));
    }
    play(&mut game, &".".repeat(15));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/recordings/playthrough.txt");
    game.save_recording(path, "Visits every room and lights the altar.");
}

fn play(game: &mut Playtest<Dungeon, Sound>, moves: &str) {
    for letter in moves.chars() {
        match MOVES.find(letter).and_then(|index| STEPS.get(index)) {
            Some(&(button, _)) => while game.tick(button).game().quest.hero.motion.is_moving() {},
            None => (0..WAIT_TICKS).for_each(|_| _ = game.tick(Buttons::NONE)),
        }
    }
}

/// The quickest moves from `start` to being in `room` at `stage`.
fn search(start: &Quest, room: usize, stage: Stage) -> String {
    let mut queue = BTreeMap::from([((0, String::new()), start.clone())]);
    let mut seen = HashSet::new();
    loop {
        let ((_, moves), quest) = queue.pop_first().expect("there is a way with no wound");
        if (quest.entry.room, quest.stage) == (room, stage) {
            return moves;
        }
        for (index, letter) in MOVES.chars().enumerate() {
            let next = after(quest.clone(), STEPS.get(index).map(|step| step.1));
            let is_bump =
                letter != '.' && next.ticks == quest.ticks + 1 && next.stage == quest.stage;
            if !is_bump && next.hero.hearts == start.hero.hearts && seen.insert(next.clone()) {
                queue.insert((next.ticks, format!("{moves}{letter}")), next);
            }
        }
    }
}

fn after(mut quest: Quest, step: Option<Point>) -> Quest {
    let (end, mut door) = (quest.ticks + if step.is_some() { 1 } else { WAIT_TICKS }, None);
    while quest.ticks < end || quest.hero.motion.is_moving() {
        quest.update(step, |event| {
            if let Event::Left(entry) = event {
                door = Some(entry);
            }
        });
    }
    door.into_iter().for_each(|entry| quest.enter(entry));
    quest
}
