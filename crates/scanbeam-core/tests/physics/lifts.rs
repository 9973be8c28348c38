use crate::support::*;

fn crate_or_character(rng: &mut Rng, shape: Rect) -> Body {
    let body = if rng.chance(1, 2) { Body::rigid(shape) } else { Body::character(shape) };
    body.with_mass(rng.range(1..=255) as u8).with_friction(Fixed::ratio(rng.range(0..2), 2))
}

fn shuffled(rng: &mut Rng, count: i32) -> Vec<i32> {
    let mut numbers = Vec::from_iter(0..count);
    numbers.sort_by_cached_key(|_| rng.bits());
    numbers
}

#[test]
fn a_lift_carries_stacks_of_any_height_in_every_direction() {
    for seed in 0..cases(60) {
        let rng = &mut Rng::new(seed);
        let mut world = World::<48, 64>::new().with_gravity(GRAVITY);
        let lift = Body::kinematic(Rect::new(-40, 0, 80, 6));
        let lift = world.add(if seed % 2 == 0 { lift.one_way() } else { lift }).unwrap();
        // The columns touch each other.
        let (columns, rows) = (rng.range(1..=3), rng.range(1..=15));
        let riders = Vec::from_iter(shuffled(rng, columns * rows).into_iter().map(|n| {
            let place = Rect::new(n % columns * 12 - 18, -10 - n / columns * 10, 12, 10);
            (world.add(crate_or_character(rng, place)).unwrap(), place)
        }));
        world.step();
        for _ in 0..12 {
            let speed = rng.between(fx!(0), fx!(9));
            world.get_mut(lift).unwrap().velocity = heading(rng, speed);
            for _ in 0..4 {
                assert_eq!(hits(world.step()), [], "{seed}");
            }
            let moved = world.get(lift).unwrap().position - Vec2::pixels(0, 3);
            for &(id, place) in &riders {
                let rider = world.get(id).unwrap();
                let expected = Vec2::from(place.center()) + moved;
                assert!(
                    rider.position.is_within(fx!(0.1), expected),
                    "{seed} {rider:?} {expected:?}"
                );
                assert!(rider.kind == Kind::Rigid || rider.touching().floor(), "{seed}");
            }
        }
    }
}

#[test]
fn what_falls_on_a_moving_lift_rides_it() {
    for seed in 0..cases(100) {
        let rng = &mut Rng::new(seed);
        let mut world = World::<5>::new().with_gravity(GRAVITY);
        let velocity = Vec2::new(rng.between(fx!(-0.1), fx!(0.1)), rng.between(fx!(-3), fx!(2)));
        let lift = Body::kinematic(Rect::new(-100, 0, 200, 6)).with_velocity(velocity);
        let lift = world.add(lift).unwrap();
        let riders = [1, 2, 3].map(|level| {
            (level, world.add(crate_or_character(rng, Rect::new(0, -25 * level, 30, 10))).unwrap())
        });
        let mut places_after = |ticks| {
            (0..ticks).for_each(|_| _ = world.step());
            riders
                .map(|(_, id)| world.get(id).unwrap().position - world.get(lift).unwrap().position)
        };
        for (((level, _), landed), later) in
            riders.iter().zip(places_after(100)).zip(places_after(200))
        {
            assert!((landed.y + Fixed::new(10 * level - 2)).abs() < fx!(0.1), "{seed} {landed:?}");
            assert!(later.is_within(fx!(0.1), landed), "{seed} {landed:?} {later:?}");
        }
    }
}

#[test]
fn a_lift_pushes_a_row_of_any_length_and_never_through_a_wall() {
    for seed in 0..cases(60) {
        let rng = &mut Rng::new(seed);
        let mut world = World::<24, 64>::new().with_gravity(GRAVITY * rng.range(0..2));
        world.add(Body::fixed(Rect::new(-100, 0, 1000, 8))).unwrap();
        world.add(Body::fixed(Shape::segment((500, 0), (500, -200)))).unwrap();
        let speed = Vec2::new(rng.between(fx!(1), fx!(8)), fx!(0));
        let ram = Body::kinematic(Rect::new(-10, -40, 10, 40)).with_velocity(speed);
        let (ram, count) = (world.add(ram).unwrap(), rng.range(1..=20));
        let row = Vec::from_iter(shuffled(rng, count).into_iter().map(|n| {
            (n, world.add(crate_or_character(rng, Rect::new(n * 13 + 2, -10, 10, 10))).unwrap())
        }));
        loop {
            world.step();
            let front = world.get(ram).unwrap().position.x + fx!(5);
            if front > 500 - 10 * count + 4 {
                break;
            }
            for &(n, id) in &row {
                let left = world.get(id).unwrap().position.x - fx!(5);
                let last = Fixed::new(500 - 10 * (count - n));
                assert!(left > (front + Fixed::new(10 * n)).min(last) - fx!(0.1), "{seed} {n}");
                assert!(left < last + fx!(0.1), "{seed} {n}");
            }
        }
    }
}

#[test]
fn a_hero_stays_on_a_crate_that_a_wall_holds_back() {
    let mut world = World::<4>::new().with_gravity(GRAVITY);
    world.add(Body::kinematic(Rect::new(-200, 0, 300, 6)).with_velocity((1, 0))).unwrap();
    world.add(Body::fixed(Rect::new(30, -8, 8, 8))).unwrap();
    world.add(Body::rigid(Rect::new(0, -16, 16, 16))).unwrap();
    let hero = world.add(Body::character(Rect::new(3, -30, 10, 14))).unwrap();
    (0..100).for_each(|_| _ = world.step());
    let hero = world.get(hero).unwrap().bounds();
    assert!(hero.bottom() == -16 && (16..=17).contains(&hero.x), "{hero:?}");
}

#[test]
fn a_lift_pushes_a_character_up_a_ramp() {
    let mut world = World::<2>::new().with_gravity(GRAVITY);
    let level = Level(&["......", ".../##", "######"]);
    let ram = Body::kinematic(Rect::new(0, -20, 8, 52)).with_velocity((2, 0));
    let ram = world.add(ram).unwrap();
    let hero = world.add(Body::character(Rect::new(20, 18, 10, 14))).unwrap();
    for _ in 0..36 {
        world.step_in(&level);
        assert!(world.get(hero).unwrap().bounds().x >= world.get(ram).unwrap().bounds().right());
    }
    assert_eq!(world.get(hero).unwrap().bounds(), Rect::new(80, 2, 10, 14));
}

#[test]
fn a_row_of_bouncy_balls_gains_no_more_speed_than_one() {
    let mut world = World::<13, 64>::new();
    world.add(Body::kinematic(Rect::new(-8, -8, 8, 16)).with_velocity((1, 0))).unwrap();
    for n in 0..12 {
        let ball = Body::rigid(Shape::circle((4 + 8 * n, 0), 4));
        world.add(ball.with_restitution(fx!(1))).unwrap();
    }
    world.step();
    assert!(world.iter().all(|(_, body)| body.velocity.x <= fx!(2.01)));
}
