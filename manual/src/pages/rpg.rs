//! The second tutorial. `build.rs` follows the page, and each picture is of the game at that step.

use scanbeam::prelude::*;
use scanbeam_sim::Playtest;

use crate::album::Album;

#[deny(warnings)]
#[allow(clippy::needless_update, reason = "a later step adds a field")]
mod steps {
    include!(concat!(env!("OUT_DIR"), "/rpg/steps.rs"));
}

/// The game after a step, with the hero put at a point, and at a part of the story.
macro_rules! game {
    ($step:ident, $at:expr $(, $quest:ident)?) => {{
        let mut test = Playtest::new(steps::$step::Glade::default());
        test.play("1").game_mut().at = Vec2::from($at);
        $(test.game_mut().quest = steps::$step::Quest::$quest;)?
        test
    }};
}

const BY_THE_ELDER: (i32, i32) = (212, 302);
const IN_THE_DOOR: (i32, i32) = (304, 40);

pub fn pictures(album: &mut Album) {
    album.screenshot("step-1", game!(step_1, (152, 320)).play("1"));
    album.screenshot("step-2", game!(step_2, (62, 266)).play("1"));
    let round_the_tree = "26 right\n24 down\n26 left\n24 up";
    album.film("step-3", game!(step_3, (40, 264)).play("1"), round_the_tree);
    album.screenshot("step-4", game!(step_4, BY_THE_ELDER).play("1 right\n1 a\n90"));
    album.film("step-5", game!(step_5, (178, 186)).play("1 up"), "100");
    let blows = "14\n1 b\n50\n1 b\n30";
    album.film("step-6", game!(step_6, (120, 188), Seeking).play("1 left\n42"), blows);
    album.screenshot("step-7", game!(step_7, (120, 188), Seeking).play("1 left\n100\n14 right"));
    album.screenshot("step-8", game!(step_8, IN_THE_DOOR, Seeking).play("34\n24 up"));
    let mut ending = game!(step_9, BY_THE_ELDER, Returning);
    album.screenshot("step-9", ending.play("1 a\n90\n1 a\n76"));

    let mut first_run = game!(step_10, BY_THE_ELDER);
    first_run.play("1 a\n90\n1 a\n1");
    let mut second_run = first_run.restart(steps::step_10::Glade::default());
    album.screenshot("step-10", second_run.play("20 right\n1 b\n4"));

    let mut fight = game!(step_10, IN_THE_DOOR, Seeking);
    fight.play("40").game_mut().at = Vec2::pixels(168, 150);
    album.screenshot("king", fight.play("1 up\n39\n1 b\n30\n1 b\n8"));
}

#[test]
fn the_last_step_is_the_example() {
    let last = include_str!(concat!(env!("OUT_DIR"), "/rpg/step_10.rs"));
    let example = include_str!("../../../examples/src/rpg.rs");
    assert!(last == example, "examples/src/rpg.rs differs from {}/rpg/step_10.rs", env!("OUT_DIR"));
}
