//! What outlasts switching off, and Restart.

use city::City;
use city::world::{Notice, Site};
use city_rules::shop::Kit;
use city_rules::story::Chapter;
use city_rules::wanted::Crime;
use city_rules::weapons::{PISTOL, SHOTGUN};
use scanbeam_sim::Buttons;

use crate::stage::*;

fn reload(test: Test) -> Test {
    let mut test = test.restart(City::default());
    test.tick(Buttons::NONE);
    test
}

fn restart(mut test: Test) -> Test {
    test.play("1 start\n1\n1 up\n1\n1 a\n1");
    assert_eq!(world(&mut test).player.at.round(), Site::Start.pixel());
    test
}

#[test]
fn the_chapter_the_cash_and_what_was_bought_are_kept() {
    for again in [reload, restart] {
        let mut test = new_game();
        (world(&mut test).jobs.story.finished, world(&mut test).player.kit.cash) = (1, 345);
        browse(&mut test);
        test.play("1 a\n1 down\n1 a\n1 down\n1 a\n1 b\n1\n1 b\n1");
        wait(&mut test, |world| world.police.wanted.stars() == 0);

        let mut test = again(test);
        let world = world(&mut test);
        let Kit { cash, gun, spare, health } = world.player.kit;
        let guns = [gun, spare].map(|gun| gun.map(|gun| (gun.weapon, gun.rounds)));
        assert_eq!(guns, [Some((&SHOTGUN, Some(11))), Some((&PISTOL, Some(10)))]);
        assert_eq!((world.jobs.story.chapter(), cash, health.vest), (Some(Chapter::Hit), 15, 50));
    }
}

#[test]
fn an_arrest_cannot_be_dodged() {
    for again in [reload, restart] {
        for cash in [0, 300] {
            let mut test = new_game();
            world(&mut test).player.kit.cash = cash;
            world(&mut test).player.kit.take(&PISTOL);
            test.tick(Buttons::NONE);
            world(&mut test).police.wanted.report(Crime::Shot);
            run_down(&mut test);
            assert_eq!(world(&mut again(test)).player.kit, Kit::default());
        }
    }
}

#[test]
fn a_finished_story_asks_for_no_phone_until_it_is_restarted() {
    let mut test = new_game();
    world(&mut test).jobs.story.finished = 3;
    test.tick(Buttons::NONE);
    let test = reload(test);
    assert_eq!(banner(&test), Some(Notice::WelcomeBack));
    let mut test = restart(test);
    assert_eq!((banner(&test), world(&mut test).jobs.story.finished), (Some(Notice::Welcome), 0));
}

#[test]
fn a_save_of_the_first_release_opens() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/city-0.1.0.saves");
    std::fs::write(path, include_bytes!("0.1.0.saves")).unwrap();
    let mut test = new_game_with(&format!("--saves {path}"));
    let world = world(&mut test);
    assert_eq!((world.jobs.story.chapter(), world.player.kit.cash), (Some(Chapter::Hit), 100));
}
