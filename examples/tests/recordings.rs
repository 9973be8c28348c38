//! The examples that have recordings, played by them.

use scanbeam::prelude::*;
use scanbeam_examples::asteroids::Asteroids;
use scanbeam_examples::caves::Caves;
use scanbeam_examples::maze::Maze;
use scanbeam_examples::rpg::{Glade, Quest};
use scanbeam_examples::sand::{AIR, STONE, Sand, WATER};
use scanbeam_sim::Playtest;

const ASTEROIDS: &str = include_str!("../recordings/asteroids.txt");
const SAND: &str = include_str!("../recordings/sand.txt");
const CAVES: &str = include_str!("../recordings/caves.txt");
const RPG: &str = include_str!("../recordings/rpg.txt");
const MAZE: &str = include_str!("../recordings/maze.txt");

/// What the panel shows after the first ticks must not depend on what it showed before.
fn assert_repaints_all_that_changes<G: Game + Default>(script: &str) {
    let mut frugal = Playtest::new(G::default());
    let mut full = Playtest::with_flags(G::default(), "--full-redraw");
    for line in script.lines() {
        assert!(frugal.play(line).picture() == full.play(line).picture(), "after {line}");
    }
}

#[test]
fn each_equals_a_full_redraw() {
    const SCRIPT: &str = "3\n6 up a\n3\n8 right\n4 a\n3";
    assert_repaints_all_that_changes::<Asteroids>(SCRIPT);
    assert_repaints_all_that_changes::<Sand>(SCRIPT);
    assert_repaints_all_that_changes::<Caves>(SCRIPT);
    assert_repaints_all_that_changes::<Maze>(SCRIPT);
}

#[test]
fn shots_score_in_asteroids() {
    let mut best = 0;
    Playtest::watch(Asteroids::default(), ASTEROIDS, "", |test| best = best.max(test.game().score));
    assert!(best >= 20, "{best}");
    let unarmed = ASTEROIDS.replace(" a\n", "\n");
    Playtest::watch(Asteroids::default(), &unarmed, "", |test| assert_eq!(test.game().score, 0));
}

#[test]
fn sand_comes_to_rest_and_none_is_lost() {
    let mut test = Playtest::watch(Sand::default(), SAND, "", |_| {});
    // The eraser, at the top, stops the pouring.
    test.play("1 a\n1\n1 a\n1\n1 a\n60 up\n");
    let all = || Rect::new(0, 0, 120, 120).points();
    let is_sand = |color| ![AIR, STONE, WATER].contains(&color);
    let count = |game: &Sand| all().filter(|&at| game.grains.get(at).is_some_and(is_sand)).count();
    for _ in 0..10 {
        test.tick(Button::Up);
    }
    let before = count(test.game());
    for _ in 0..900 {
        test.tick(Button::Up);
    }
    let grains = &test.game().grains;
    assert!(before > 1500 && count(test.game()) == before, "{before}");
    for at in all().filter(|&at| grains.get(at).is_some_and(is_sand)) {
        let below = grains.get(at + Point::new(0, 1));
        assert!(below != Some(AIR) && below != Some(WATER), "{at:?} hangs");
    }
}

#[test]
fn the_miner_digs_up_gems_and_never_stands_in_rock() {
    let test = Playtest::watch(Caves::default(), CAVES, "", |test| {
        assert!(!test.game().is_rock((test.game().miner / 16).floor()));
    });
    assert!(test.game().gems > 0);
}

#[test]
fn each_seed_has_its_own_caves_inside_a_rim_that_holds() {
    let [mut first, mut second] =
        ["--seed 1", "--seed 2"].map(|flags| Playtest::with_flags(Caves::default(), flags));
    assert!(first.play("1").game().cells != second.play("1").game().cells);
    let dig_left: scanbeam::input::Buttons = [Button::Left, Button::A].into_iter().collect();
    for _ in 0..1000 {
        first.tick(dig_left);
    }
    assert_eq!((first.game().miner / 16).floor().x, 1);
}

#[test]
fn the_maze_has_a_way_out_behind_its_doors() {
    assert_eq!(Playtest::watch(Maze::default(), MAZE, "", |_| {}).game().escapes, 1);
    let mut test = Playtest::new(Maze::default());
    assert_eq!(test.play("80 up").game().at.x.floor(), 4);
    assert_eq!(test.play("1 a\n32 up").game().at.x.floor(), 6);
}

#[test]
fn the_rpg_is_played_to_its_ending_which_is_saved() {
    let mut story = Vec::new();
    let test = Playtest::watch(Glade::default(), RPG, "", |test| story.push(test.game().quest));
    story.dedup();
    assert_eq!(story, [Quest::Waiting, Quest::Seeking, Quest::Returning, Quest::Done]);

    let mut again = test.restart(Glade::default());
    assert_eq!(again.play("1").game().quest, Quest::Done);
    assert_eq!(again.play("1 b").game().quest, Quest::Waiting);
}

#[test]
fn a_hero_who_never_swings_is_carried_home() {
    let (unarmed, mut wounds) = (RPG.replace(" b", ""), Vec::new());
    let test =
        Playtest::watch(Glade::default(), &unarmed, "", |test| wounds.push(test.game().wounds));
    wounds.dedup();
    assert!(wounds.windows(2).any(|pair| pair == [4, 0]), "{wounds:?}");
    assert_eq!(test.game().quest, Quest::Seeking);
}
