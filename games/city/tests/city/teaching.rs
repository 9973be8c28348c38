//! What a newcomer is told, as it shows on the largest and the smallest screen.

use city::world::{Notice, Site};
use city::{Lesson, Overlay};
use city_rules::story::Chapter;
use city_rules::wanted::Crime;
use city_rules::weapons::PISTOL;
use scanbeam::prelude::*;
use scanbeam_sim::Buttons;

use crate::stage::*;

const INK: Color = Color::hex(0x111122);

fn games() -> [Test; 2] {
    ["", "--panel st7735-128x160 --rotation 90"].map(new_game_with)
}

#[track_caller]
fn assert_says(test: &mut Test, words: &'static str, color: Color) {
    assert!(find(test, words, color).is_some(), "the screen does not say {words:?}");
}

#[test]
fn the_player_is_marked_until_the_first_step() {
    for mut test in games() {
        assert_says(test.play("30"), "YOU", INK);
        assert_eq!(find(test.play("1 left"), "YOU", INK), None);
    }
}

#[test]
fn running_is_taught_until_the_player_has_run() {
    for mut test in games() {
        assert_says(test.play("150 down\n150 up"), "Hold A to run", INK);
        assert_eq!(find(test.play("70 down a"), "Hold A to run", INK), None);
    }
}

#[test]
fn steering_is_taught_in_the_first_car() {
    for mut test in games() {
        go_to(&mut test, Site::Bay(1));
        assert_says(test.play("300\n1 a\n30"), "Press the way", INK);
        assert_eq!(test.play("100 down\n101 up").game().guide.lesson, None);
    }
}

#[test]
fn hiding_is_taught_at_the_first_star() {
    for mut test in games() {
        world(&mut test).player.kit.take(&PISTOL);
        assert_eq!(test.play("250\n5 up").game().guide.lesson, Some(Lesson::Run));
        assert_says(test.play("1 b\n2"), "Hide from the", INK);
    }
}

#[test]
fn a_clock_starts_only_after_its_instruction() {
    let waits_for = |test: &mut Test, is_it: fn(Notice) -> bool| {
        let full = world(test).jobs.clock().unwrap();
        assert!(banner(test).is_some_and(is_it));
        while banner(test).is_some_and(is_it) {
            assert!(world(test).jobs.clock().unwrap() + 1 >= full);
            test.tick(Buttons::NONE);
        }
        assert!(test.play("9").game().world.jobs.clock().unwrap() < full - 8);
    };
    for mut test in games() {
        go_to(&mut test, Site::Drop(0));
        waits_for(&mut test, |notice| notice == Notice::Parcel);

        go_to(&mut test, Site::Phone(Chapter::Delivery));
        let time = test.tick(Button::A).game().world.time;
        assert_says(test.play("200"), "red car", Theme::DEFAULT.text);
        assert_eq!((world(&mut test).time, world(&mut test).jobs.story.job), (time, None));
        test.play("1 a\n99\n1 a");
        waits_for(&mut test, |notice| matches!(notice, Notice::Goal(_)));
    }
}

#[test]
fn the_last_job_says_twelve_of_what_and_the_pause_menu_repeats_it() {
    for mut test in games() {
        world(&mut test).jobs.story.finished = 2;
        answer(&mut test, Chapter::Rampage);
        assert_says(test.play("30"), "twelve people", Color::WHITE);
        let time = test.play("300").game().world.time;
        assert_says(test.play("1 start\n20"), "Take down twelve", Theme::DEFAULT.text);
        assert_eq!(world(&mut test).time, time);
    }
}

#[test]
fn the_shop_shows_the_running_clock() {
    for mut test in games() {
        answer(&mut test, Chapter::Delivery);
        browse(&mut test);
        world(&mut test).jobs.story.job.as_mut().unwrap().clock = Some(ticks_in(41_900));
        assert_says(&mut test, "0:42", Color::hex(0xFF66CC));
    }
}

#[test]
fn an_arrest_names_what_was_taken() {
    for mut test in games() {
        world(&mut test).player.kit.cash = 120;
        world(&mut test).player.kit.take(&PISTOL);
        world(&mut test).police.wanted.report(Crime::Shot);
        run_down(&mut test);
        assert_says(test.play("30"), "They took $120 and your", Color::WHITE);
    }
}

#[test]
fn the_ending_waits_for_the_player() {
    for flags in ["", "--panel st7735-128x160 --rotation 90"] {
        let mut has_looked = false;
        crate::recordings::replay(crate::recordings::STORY, flags, |test| {
            if let Some(Overlay::Ending(hold)) = &test.game().overlay
                && !hold.is_running()
                && !std::mem::replace(&mut has_looked, true)
            {
                assert_says(test, "Cinder Key is yours", Color::WHITE);
            }
        });
        assert!(has_looked);
    }
}
