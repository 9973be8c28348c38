//! Situations that the recordings do not pin down.

use city::world::{Action, Driver, MARKED_CAR, Mood, Notice, Site, Space, World};
use city_rules::shop::Loss;
use city_rules::space::Heading;
use city_rules::story::{Chapter, Goal};
use city_rules::wanted::Crime;
use city_rules::weapons::{PISTOL, SHOTGUN};
use scanbeam::prelude::*;
use scanbeam_sim::Buttons;

use crate::stage::*;

#[test]
fn a_means_doors_and_phones_before_cars() {
    let mut test = new_game();
    let world = world(&mut test);
    for (site, action) in [
        (Site::Phone(Chapter::Delivery), Action::Answer),
        (Site::ShopDoor, Action::Enter(Space::Shop)),
        (Site::Phone(Chapter::Hit), Action::GetIn(3)),
    ] {
        world.player.at = site.pixel().into();
        world.traffic.cars[3].at = world.player.at + Vec2::pixels(16, 0);
        assert_eq!(world.action(), Some(action));
    }
}

#[test]
fn a_job_suspends_the_courier_run_and_failing_leaves_the_phone() {
    let mut test = new_game();
    world(&mut test).player.at = Vec2::from(Site::Drop(0).pixel());
    test.tick(Buttons::NONE);
    let (run, phone) = (world(&mut test).jobs.courier, Site::Phone(Chapter::Delivery));
    assert!(run.clock.is_some());
    answer(&mut test, Chapter::Delivery);
    assert_eq!(
        (world(&mut test).jobs.parcel(), world(&mut test).jobs.ringing_phone()),
        (None, None)
    );
    wait(&mut test, |world| world.jobs.story.job.is_none());
    assert_eq!(
        (world(&mut test).jobs.courier, world(&mut test).jobs.ringing_phone()),
        (run, Some(phone))
    );
}

#[test]
fn officers_who_saw_you_go_in_wait_eight_seconds_outside_the_shop() {
    let mut test = new_game();
    world(&mut test).player.at = Vec2::from(Site::ShopDoor.pixel());
    (0..3).for_each(|_| world(&mut test).police.wanted.report(Crime::OfficerKilled));
    wait(&mut test, |world| world.people().any(|person| matches!(person.mood, Mood::Alert(_))));
    test.tick(Button::A);
    wait(&mut test, |world| world.player.space == Space::Shop);
    assert!(world(&mut test).is_staked_out());
    assert_eq!(wait(&mut test, |world| !world.is_staked_out()) + 1, 500);
}

#[test]
fn a_car_stolen_from_traffic_is_replaced() {
    let mut test = new_game();
    let traffic =
        |world: &World| world.cars().filter(|(_, car)| car.driver == Driver::Traffic).count();
    let car = world(&mut test).traffic.cars[29];
    world(&mut test).player.at =
        Vec2::from(car.at.round() + car.motion.heading.right().step() * 12);
    test.tick(Button::A);
    assert_eq!(world(&mut test).player.car, Some(29));
    assert!(wait(&mut test, |world| traffic(world) == 6) < 100);
    assert_eq!(world(&mut test).cars().count(), 30);
}

#[test]
fn a_side_key_turns_the_car_while_forward_is_held() {
    let mut test = new_game();
    let car = &mut world(&mut test).traffic.cars[3];
    (car.at, car.motion.heading) = (Vec2::pixels(740, 760), Heading::East);
    world(&mut test).player.at = Vec2::pixels(740, 773);
    test.play("1 a\n10 right\n15 right up");
    let car = world(&mut test).driven().unwrap();
    assert!(car.motion.heading == Heading::North && car.motion.speed > 300, "{car:?}");
}

#[test]
fn the_red_car_stays_where_it_is_seen() {
    let mut test = new_game();
    let beside = Vec2::from(Site::Phone(Chapter::Delivery).pixel() + Point::new(0, -50));
    let car = &mut world(&mut test).traffic.cars[MARKED_CAR];
    (car.at, car.driver) = (beside, Driver::Abandoned);
    answer(&mut test, Chapter::Delivery);
    assert_eq!(test.play("100").game().world.traffic.cars[MARKED_CAR].at, beside);
}

#[test]
fn the_hit_has_no_clock_until_the_player_is_armed() {
    let mut test = new_game();
    (world(&mut test).jobs.story.finished, world(&mut test).jobs.pistol_lies) = (1, false);
    answer(&mut test, Chapter::Hit);
    for _ in 0..2 {
        assert_eq!(banner(&test), Some(Notice::Goal(Goal::FindGun)));
        let World { jobs, player, traffic, .. } = world(&mut test);
        assert_eq!(
            (jobs.clock(), jobs.site(player, traffic)),
            (None, Some(Site::FreePistol.pixel()))
        );

        go_to(&mut test, Site::FreePistol);
        assert_eq!(banner(&test), Some(Notice::Goal(Goal::Captain)));
        assert!(world(&mut test).jobs.clock().is_some());

        go_to(&mut test, Site::Start);
        world(&mut test).player.kit.gun.as_mut().unwrap().rounds = Some(0);
        test.tick(Buttons::NONE);
    }
}

#[test]
fn the_shop_sells_a_pistol_and_leaves_the_shotgun() {
    let mut test = new_game();
    world(&mut test).player.kit.cash = 60;
    world(&mut test).player.kit.take(&SHOTGUN);
    browse(&mut test);
    test.play("1 a\n1\n30 b");
    let kit = world(&mut test).player.kit;
    let guns = [kit.gun, kit.spare].map(|gun| gun.map(|gun| (gun.weapon, gun.rounds)));
    assert_eq!(guns, [Some((&PISTOL, Some(10))), Some((&SHOTGUN, Some(12)))]);
    assert!(kit.cash == 0 && test.game().overlay.is_none());
}

#[test]
fn traffic_takes_nothing_from_a_player_with_no_stars() {
    let mut test = new_game();
    world(&mut test).player.kit.cash = 80;
    world(&mut test).player.kit.take(&PISTOL);
    answer(&mut test, Chapter::Delivery);
    run_down(&mut test);
    assert_eq!(banner(&test), Some(Notice::KnockedOut));
    let fell_at = world(&mut test).player.at;
    wait(&mut test, |world| world.player.is_up());
    let World { player, jobs, .. } = world(&mut test);
    assert_eq!((player.at, player.kit.cash, player.kit.health.points), (fell_at, 80, 100));
    assert!(player.kit.is_armed() && jobs.story.job.is_some());
}

#[test]
fn an_arrest_says_what_was_taken_and_ends_on_the_steps() {
    let mut test = new_game();
    world(&mut test).player.kit.cash = 80;
    world(&mut test).player.kit.take(&PISTOL);
    world(&mut test).police.wanted.report(Crime::Shot);
    run_down(&mut test);
    wait(&mut test, |world| world.player.is_up());
    assert_eq!(banner(&test), Some(Notice::LockedUp(Loss { cash: 80, guns: 1, vest: false })));
    assert_eq!(world(&mut test).player.at.round(), Site::StationSteps.pixel());
}

#[test]
fn health_comes_back() {
    let mut test = new_game();
    world(&mut test).player.kit.health.shot(60, false);
    assert!(wait(&mut test, |world| world.player.kit.health.points == 100) < 1100);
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
