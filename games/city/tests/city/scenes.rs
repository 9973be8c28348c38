//! Situations that the recordings do not pin down.

use city::City;
use city::world::{Action, Driver, Mood, Site, Space, World};
use city_rules::story::Chapter;
use city_rules::wanted::Crime;
use scanbeam::prelude::*;
use scanbeam_sim::{Buttons, Playtest};

type Test = Playtest<City, Sound>;

fn new_game() -> Test {
    let mut test = Playtest::new(City::default());
    test.tick(Buttons::NONE);
    test
}

fn world(test: &mut Test) -> &mut World {
    &mut test.game_mut().world
}

fn place(at: Point) -> Vec2 {
    Vec2::pixels(at.x, at.y)
}

/// Waits until `is_done`, and returns how long that took.
fn wait(test: &mut Test, is_done: impl Fn(&World) -> bool) -> u32 {
    (1..10_000)
        .find(|_| is_done(&test.tick(Buttons::NONE).game().world))
        .expect("it never happened")
}

#[test]
fn a_means_doors_before_cars_before_phones() {
    let mut test = new_game();
    let world = world(&mut test);
    let phone = Site::Phone(Chapter::Delivery).pixel();
    world.player.at = place(phone);
    assert_eq!(world.action(), Some(Action::Answer));
    world.cars[3].at = place(phone + Point::new(16, 0));
    assert_eq!(world.action(), Some(Action::GetIn(3)));
    world.player.at = place(Site::ShopDoor.pixel());
    world.cars[3].at = place(Site::ShopDoor.pixel() + Point::new(16, 0));
    assert_eq!(world.action(), Some(Action::Enter(Space::Shop)));
}

#[test]
fn a_job_suspends_the_courier_run_and_failing_leaves_the_phone() {
    let mut test = new_game();
    world(&mut test).player.at = place(Site::Drop(0).pixel());
    test.tick(Buttons::NONE);
    let (run, phone) = (world(&mut test).courier, Site::Phone(Chapter::Delivery));
    assert!(run.clock.is_some());
    world(&mut test).player.at = place(phone.pixel());
    test.tick(Button::A);
    assert_eq!((world(&mut test).drop(), world(&mut test).ringing_phone()), (None, None));
    wait(&mut test, |world| world.story.job.is_none());
    assert_eq!((world(&mut test).courier, world(&mut test).ringing_phone()), (run, Some(phone)));
}

#[test]
fn officers_who_saw_you_go_in_wait_eight_seconds_outside_the_shop() {
    let mut test = new_game();
    world(&mut test).player.at = place(Site::ShopDoor.pixel());
    (0..3).for_each(|_| world(&mut test).wanted.report(Crime::OfficerKilled));
    wait(&mut test, |world| world.people().any(|person| matches!(person.mood, Mood::Alert(_))));
    test.tick(Button::A);
    assert!(world(&mut test).is_staked_out());
    assert_eq!(wait(&mut test, |world| !world.is_staked_out()) + 1, 500);
}

#[test]
fn a_car_stolen_from_traffic_is_replaced() {
    let mut test = new_game();
    let traffic =
        |world: &World| world.cars().filter(|(_, car)| car.driver == Driver::Traffic).count();
    let car = world(&mut test).cars[29];
    world(&mut test).player.at = place(car.at.round() + car.motion.heading.right().step() * 12);
    test.tick(Button::A);
    assert_eq!(world(&mut test).player.car, Some(29));
    assert!(wait(&mut test, |world| traffic(world) == 6) < 100);
    assert_eq!(world(&mut test).cars().count(), 30);
}

#[test]
fn start_pauses_and_a_restart_keeps_the_chapter_and_cash() {
    let mut test = new_game();
    (world(&mut test).story.finished, world(&mut test).kit.cash) = (2, 345);
    test.play("10 down\n1 start");
    let (time, at) = (world(&mut test).time, world(&mut test).player.at);
    test.play("1\n1 up\n5");
    assert_eq!((world(&mut test).time, world(&mut test).player.at), (time, at));
    test.play("1 a\n1");
    let world = world(&mut test);
    assert_eq!(world.player.at.round(), Site::Start.pixel());
    assert_eq!((world.story.chapter(), world.kit.cash), (Some(Chapter::Rampage), 345));
}

#[test]
fn the_chapter_and_cash_outlast_switching_off() {
    let mut test = new_game();
    (world(&mut test).story.finished, world(&mut test).kit.cash) = (1, 170);
    test.tick(Buttons::NONE);
    let mut test = test.restart(City::default());
    test.tick(Buttons::NONE);
    let world = world(&mut test);
    assert_eq!((world.ringing_phone(), world.kit.cash), (Some(Site::Phone(Chapter::Hit)), 170));
}

#[test]
fn the_streets_are_alive_at_a_year_and_where_the_ticks_wrap() {
    for start in [1_971_000_000, u32::MAX - 200] {
        let mut test = new_game();
        world(&mut test).time = start;
        test.play("200");
        let before = Vec::from_iter(world(&mut test).cars().map(|(_, car)| car.at));
        test.play("100");
        assert!(world(&mut test).cars().any(|(_, car)| !before.contains(&car.at)));
    }
}
