use std::collections::HashSet;

use crate::support::*;

/// Adds, removes, throws and teleports bodies among sensors, and checks every report.
fn churn<const EVENTS: usize>(seed: u64) -> usize {
    let rng = &mut Rng::new(seed);
    let mut world = World::<20, EVENTS, 100>::new();
    let (mut ids, mut inside, mut enters) = (Vec::new(), HashSet::new(), 0);
    let anywhere = |rng: &mut Rng| Vec2::pixels(rng.range(0..60), rng.range(0..60));
    for tick in 0..400 {
        let round = rng.chance(1, 2);
        let new = rng.pick(&[Body::sensor, Body::rigid, Body::character, Body::kinematic]).copied();
        let body = new.unwrap()(blob(round, anywhere(rng), 12)).with_velocity(heading(rng, fx!(3)));
        ids.extend(world.add(body.with_tag(round.into())));
        let id = *rng.pick(&ids).unwrap();
        if tick >= 200 {
            world.retain(|_| false);
        } else if rng.chance(1, 2) {
            world.remove(id);
            ids.retain(|&other| other != id);
        } else if let Some(body) = world.get_mut(id) {
            body.position = anywhere(rng);
        }

        let mut is_behind = false;
        for event in world.step() {
            match event {
                Event::Enter { sensor, body } => {
                    assert!(inside.insert((sensor, body)), "{seed}: entered twice");
                    enters += 1;
                }
                Event::Exit { sensor, body } => assert!(inside.remove(&(sensor, body)), "{seed}"),
                Event::Overflow => is_behind = true,
                Event::Hit(_) => {}
            }
        }
        let sensors = world.iter().filter(|(_, body)| body.kind == Kind::Sensor && !is_behind);
        for (sensor, zone) in sensors {
            for (id, body) in world.iter().filter(|(_, body)| body.kind != Kind::Sensor) {
                let depth =
                    depth((zone.tag == 1, zone.position), (body.tag == 1, body.position), 12.0);
                assert!(
                    depth.abs() < 0.1 || (depth > 0.0) == inside.contains(&(sensor, id)),
                    "{seed}"
                );
            }
        }
    }
    assert!(inside.is_empty(), "{seed}: an exit is missing");
    enters
}

#[test]
fn every_enter_has_one_exit_and_both_are_true() {
    assert!((0..40).map(churn::<200>).sum::<usize>() > 2000);
}

#[test]
fn they_still_pair_up_when_the_event_list_is_too_short() {
    assert!((0..40).map(churn::<2>).sum::<usize>() > 2000);
}

#[test]
fn crossing_a_sensor_within_a_tick_reports_both() {
    let mut world = World::<2>::new();
    let sensor = world.add(Body::sensor(Shape::segment((50, -9), (50, 9)))).unwrap();
    let body = world.add(Body::rigid(Shape::circle((0, 0), 1)).with_velocity((100, 0))).unwrap();
    let events: Vec<_> = world.step().collect();
    assert_eq!(events, [Event::Enter { sensor, body }, Event::Exit { sensor, body }]);
    assert_eq!(world.get(body).unwrap().position, Vec2::pixels(100, 0));
}

#[test]
fn only_a_moving_sensor_notices_fixed_bodies() {
    for (speed, events) in [(0, 0), (1, 1)] {
        let mut world = World::<2>::new();
        world.add(Body::fixed(Rect::new(0, 0, 50, 50))).unwrap();
        world.add(Body::sensor(Rect::new(10, 10, 4, 4)).with_velocity((speed, 0))).unwrap();
        assert_eq!(world.step().count(), events);
    }
}

#[test]
fn too_many_overlaps_are_announced() {
    let mut world = World::<3, 8, 1>::new();
    world.add(Body::sensor(Rect::new(0, 0, 50, 50))).unwrap();
    for x in [10, 30] {
        world.add(Body::rigid(Rect::new(x, 10, 4, 4))).unwrap();
    }
    assert_eq!(world.step().last(), Some(Event::Overflow));
}
