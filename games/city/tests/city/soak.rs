//! Long spells of random buttons.

use city::City;
use city::world::{Car, Driver, Events, Site, Space, World};
use city_rules::shop::Kit;
use city_rules::space::{feet, tile_at, within};
use city_rules::weapons::{Gun, SHOTGUN};
use scanbeam::prelude::*;
use scanbeam_sim::{Buttons, Playtest};

const HOUR: u32 = 225_000;

fn assert_nobody_is_in_a_wall(world: &World) {
    let (space, time) = (world.player.space, world.time);
    let on_foot = world.player.car.is_none() && world.player.is_up();
    assert!(
        !on_foot || space.is_clear_for_feet(feet(world.player.at.round())),
        "{time}: {:?}",
        world.player
    );
    for person in world.people() {
        assert!(space.is_open(tile_at(person.at.round())), "{time}: {person:?}");
    }
    for (_, car) in world.cars() {
        assert!(space.is_clear_for_car(car.body()), "{time}: {car:?}");
    }
}

/// Traffic may stand for long only in a queue behind the player, or behind a car that the player
/// left in the road.
fn assert_no_gridlock(world: &World, stuck: &mut [u32]) {
    for (index, car) in world.cars() {
        let near = |at: Vec2| within(96, at.round(), car.at.round());
        let left = |(_, other): (_, &Car)| other.driver == Driver::Abandoned && near(other.at);
        let waits = car.is_in_traffic() && car.waited > 0;
        let has_no_excuse = waits && !near(world.player.at) && !world.cars().any(left);
        stuck[index] = if has_no_excuse { stuck[index] + 1 } else { 0 };
        assert!(stuck[index] < 700, "{}: {car:?}", world.time);
    }
}

#[test]
fn hours_of_random_buttons_leave_the_city_in_order() {
    (1..=3).for_each(play_for_an_hour);
}

fn play_for_an_hour(seed: u64) {
    let (mut test, mut rng) = (Playtest::new(City::default()), Rng::new(seed));
    let (mut held, mut driving, mut most_stars, mut indoors) = (Buttons::NONE, 0, 0, 0);
    let mut stuck = vec![0; test.game().world.traffic.cars.len()];
    for tick in 0..HOUR {
        if rng.chance(1, 25) {
            held = Buttons::from_bits(rng.bits() as u8 & 0x3F);
        }
        // Chance alone seldom finds a gun or a door, so lend a hand now and then.
        let world = &mut test.game_mut().world;
        if tick % 4000 == 3999 && world.player.space == Space::Island && world.player.car.is_none()
        {
            let door = rng
                .pick(&[Site::ShopDoor, Site::StationDoor, Site::ParkMiddle, Site::Garage])
                .unwrap()
                .pixel();
            (world.player.at, world.player.kit.gun) =
                (Vec2::pixels(door.x, door.y), Some(Gun::new(&SHOTGUN)));
        }
        test.tick(held);
        if tick % 500 == 0 {
            test.draw();
        }
        let world = &test.game().world;
        assert_nobody_is_in_a_wall(world);
        assert_no_gridlock(world, &mut stuck);
        driving += u32::from(world.player.car.is_some());
        indoors += u32::from(world.player.space != Space::Island);
        most_stars = most_stars.max(world.police.wanted.stars());
    }
    assert!(driving > 1000 && indoors > 100 && most_stars == 5, "{driving} {indoors} {most_stars}");
}

#[test]
fn left_alone_traffic_keeps_right_and_moving_and_people_keep_off_the_road() {
    for seed in 0..4 {
        let mut world = World::default();
        world.begin(0, Kit::default(), &mut Rng::new(seed));
        let mut moving = 0;
        for _ in 0..8000 {
            world.update(Input::default(), &mut Events::new());
            let traffic: Vec<_> = world.cars().filter(|(_, car)| car.is_in_traffic()).collect();
            assert_eq!((traffic.len(), world.cars().count()), (6, 30));
            for &(index, car) in &traffic {
                assert!(car.waited < 700, "seed {seed}, tick {}: {car:?}", world.time);
                assert!(
                    traffic.iter().all(|(other, them)| *other == index
                        || !them.body().grown(-3).overlaps(car.body()))
                );
                // The centre lines lie at 248 + 256n, and a car is 12 to their right.
                let right = car.motion.heading.right();
                let in_lane = (right.along(car.at.round() - Point::new(248, 248)) - 12) % 256 == 0;
                moving += i32::from(car.motion.speed == 256 && in_lane);
            }
            assert!(
                world.people().all(|person| Space::Island.is_walkway(tile_at(person.at.round())))
            );
        }
        assert!(moving > 6 * 8000 * 2 / 3, "{moving}");
    }
}
