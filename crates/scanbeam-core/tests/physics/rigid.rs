use crate::support::*;

fn on_a_floor() -> World<24> {
    let mut world = World::new().with_gravity(GRAVITY);
    world.add(Body::fixed(Rect::new(-2000, 0, 4000, 16))).unwrap();
    world
}

#[test]
fn a_collision_follows_the_textbook() {
    for seed in 0..200 {
        let rng = &mut Rng::new(seed);
        let masses = [rng.range(1..=255), rng.range(1..=255)];
        let restitution = Fixed::ratio(rng.range(0..=8), 8);
        let mut world = World::<2>::new();
        let [a, b] = [(0, 0, 3), (1, 11, -1)].map(|(which, x, speed)| {
            let body = Body::rigid(blob(rng.chance(1, 2), (x, 0), 8)).with_velocity((speed, 0));
            world.add(body.with_mass(masses[which] as u8).with_restitution(restitution)).unwrap()
        });
        let reported: usize = (0..3).map(|_| hits(world.step()).len()).sum();
        assert_eq!(reported, 1);

        let ([first, second], bounce) = (masses.map(f64::from), real(restitution));
        let together = (3.0 * first - second) / (first + second);
        let speed = |id| real(world.get(id).unwrap().velocity.x);
        assert!((speed(a) - together + 4.0 * bounce * second / (first + second)).abs() < 0.002);
        assert!((speed(b) - together - 4.0 * bounce * first / (first + second)).abs() < 0.002);
    }
}

#[test]
fn stacks_come_to_rest_whatever_the_masses_and_order() {
    for seed in 0..50 {
        let rng = &mut Rng::new(seed);
        let mut world = on_a_floor();
        let mut levels: Vec<i32> = (0..12).collect();
        levels.sort_by_cached_key(|_| rng.bits());
        let ids = levels.iter().map(|level| {
            let body = Body::rigid(Shape::rect((rng.range(-2..=2), -10 - level * 14), (10, 10)));
            let body = body.with_mass(rng.range(1..100) as u8).with_restitution(fx!(0.3));
            (*level, world.add(body).unwrap())
        });
        let ids: Vec<_> = ids.collect();
        for _ in 0..300 {
            world.step();
        }
        assert_eq!(world.step().count(), 0, "{seed}");
        for (level, id) in ids {
            let body = world.get(id).unwrap();
            assert!((body.position.y + Fixed::new(5 + level * 10)).abs() < fx!(0.01), "{seed}");
            assert_eq!(body.velocity, Vec2::ZERO, "{seed}");
        }
    }
}

#[test]
fn a_heap_settles_with_nothing_sunk() {
    for seed in 0..10 {
        let rng = &mut Rng::new(seed);
        let mut world = World::<64, 64>::new().with_gravity(GRAVITY);
        for side in fence(100) {
            world.add(side).unwrap();
        }
        let ids = (0..60).map(|count| {
            let round = rng.chance(1, 2);
            let body = Body::rigid(blob(round, (8 + count % 8 * 12, 6 + count / 8 * 11), 8));
            let body = body.with_velocity(heading(rng, fx!(3))).with_restitution(fx!(0.5));
            (round, world.add(body.with_friction(fx!(0.3))).unwrap())
        });
        let ids: Vec<_> = ids.collect();
        let mut run = |ticks| {
            for _ in 0..ticks {
                world.step();
            }
            ids.iter()
                .map(|&(round, id)| (round, world.get(id).unwrap().position))
                .collect::<Vec<_>>()
        };
        let (settled, later) = (run(900), run(60));
        for (index, &body) in later.iter().enumerate() {
            assert!(body.1.is_within(fx!(0.25), settled[index].1), "{seed} {index} still moves");
            assert!(later[..index].iter().all(|&other| depth(body, other, 8.0) < 0.25), "{seed}");
        }
    }
}

#[test]
fn a_perfect_ball_keeps_its_height_and_any_other_stops() {
    for (restitution, top) in [(fx!(1), -100.0), (fx!(0.9), -4.0), (fx!(0.5), -4.0)] {
        let mut world = on_a_floor();
        let ball = Body::rigid(Shape::circle((0, -100), 4)).with_restitution(restitution);
        let ball = world.add(ball).unwrap();
        let heights = (0..5000).map(|_| {
            world.step();
            real(world.get(ball).unwrap().position.y)
        });
        let highest = heights.skip(4800).fold(0.0, f64::min);
        assert!((highest / top - 1.0).abs() < 0.05, "{restitution}: {highest}");
    }
}

#[test]
fn friction_stops_a_crate_where_the_textbook_says() {
    let mut world = on_a_floor();
    let sliding = Body::rigid(Rect::new(-4, -8, 8, 8)).with_friction(fx!(0.5));
    let id = world.add(sliding.with_velocity((5, 0))).unwrap();
    for _ in 0..60 {
        world.step();
    }
    let body = world.get(id).unwrap();
    assert_eq!(body.velocity, Vec2::ZERO);
    assert!((real(body.position.x) - 25.0 / (2.0 * 0.5 * 0.25)).abs() < 3.0);
}

#[test]
fn damping_and_the_speed_limit_slow_a_body() {
    let mut world = World::<2>::new();
    world.speed_limit = fx!(10);
    let body = |y| Body::rigid(Shape::circle((0, y), 2));
    let damped = world.add(body(-50).with_velocity((8, 0)).with_damping(fx!(0.25))).unwrap();
    let fast = world.add(body(0).with_velocity((300, 400))).unwrap();
    world.step();
    assert_eq!(world.get(damped).unwrap().velocity, Vec2::pixels(6, 0));
    assert!(world.get(fast).unwrap().position.is_within(fx!(0.01), Vec2::pixels(6, 8)));
}

#[test]
fn layers_decide_what_collides() {
    for (layer, mask, lands) in [(1, 1, true), (4, 1, true), (1, 2, false), (0, 1, false)] {
        let mut world = on_a_floor();
        let id = world.add(Body::rigid(Rect::new(0, -10, 8, 8)).with_layers(layer, mask)).unwrap();
        for _ in 0..30 {
            world.step();
        }
        assert_eq!(world.get(id).unwrap().bounds().bottom() == 0, lands);
    }
}

#[test]
fn a_lift_raises_a_stack() {
    let mut world = World::<5>::new().with_gravity(GRAVITY);
    let crates = [3, 1, 4, 2].map(|level| (level, Body::rigid(Rect::new(0, -8 * level, 8, 8))));
    let crates = crates.map(|(level, body)| (level, world.add(body).unwrap()));
    world.add(Body::kinematic(Rect::new(-20, 0, 40, 4)).with_velocity((0, -2))).unwrap();
    for tick in 1..100 {
        world.step();
        for (level, id) in crates {
            assert_eq!(world.get(id).unwrap().bounds().y, -2 * tick - 8 * level);
        }
    }
}

#[test]
fn bodies_placed_inside_each_other_come_apart() {
    let mut world = on_a_floor();
    let ids = [0, 1].map(|_| world.add(Body::rigid(Rect::new(0, -5, 8, 8))).unwrap());
    for _ in 0..30 {
        world.step();
    }
    let [a, b] = ids.map(|id| world.get(id).unwrap().bounds());
    assert!(!a.overlaps(b) && a.bottom().max(b.bottom()) == 0, "{a:?} {b:?}");
}

#[test]
fn hits_that_do_not_fit_wait_their_turn() {
    let mut world = World::<11, 3>::new();
    world.add(Body::fixed(Rect::new(0, 0, 200, 8))).unwrap();
    for x in 0..10 {
        let ball = Body::rigid(Shape::circle((10 + x * 20, -5), 3)).with_restitution(fx!(1));
        world.add(ball.with_velocity((0, 4))).unwrap();
    }
    let events: Vec<_> = (0..5).flat_map(|_| world.step()).collect();
    assert!(events.contains(&Event::Overflow));
    assert_eq!(hits(events.into_iter()).len(), 10);
}

#[test]
fn a_full_world_refuses_and_old_handles_find_nothing() {
    let mut world = World::<1>::new();
    let body = Body::fixed(Rect::new(0, 0, 1, 1));
    assert!(world.get(BodyId::default()).is_none());
    let old = world.add(body).unwrap();
    assert_eq!(world.add(body), Err(AddError::Full));
    world.retain(|_| false);
    let new = world.add(body).unwrap();
    assert!(world.get(old).is_none() && world.remove(old).is_none());
    assert_eq!(world.iter().map(|(id, _)| id).collect::<Vec<_>>(), [new]);
}

#[test]
fn a_shape_that_is_too_large_is_refused() {
    let mut world = World::<2>::new();
    let wide = |width| Rect::new(0, 0, width, 8);
    for shape in
        [wide(16_001).into(), Shape::circle((0, 0), 9000), Shape::segment((0, 0), (1, 70_000))]
    {
        assert_eq!(world.add(Body::fixed(shape)), Err(AddError::TooLarge));
    }
    let id = world.add(Body::fixed(wide(16_000))).unwrap();
    assert_eq!(world.get(id).unwrap().bounds(), wide(16_000));
    assert!(std::panic::catch_unwind(|| Body::fixed(wide(1)).set_shape(wide(20_000))).is_err());
    assert!(std::panic::catch_unwind(|| Shape::from(wide(1)).overlaps(wide(20_000))).is_err());
}

#[test]
fn a_small_gravity_scale_is_kept() {
    let mut world = on_a_floor();
    let feather = Body::rigid(Rect::new(0, -500, 4, 4)).with_gravity_scale(fx!(0.01));
    let id = world.add(feather).unwrap();
    for _ in 0..100 {
        world.step();
    }
    assert!((real(world.get(id).unwrap().velocity.y) - 0.25).abs() < 0.002);
}

#[test]
fn a_body_that_the_game_moves_or_resizes_is_found_where_it_now_is() {
    for seed in 0..200 {
        let rng = &mut Rng::new(seed);
        let mut world = World::<24>::new();
        let ids = Vec::from_iter(
            (0..20).map(|n| world.add(Body::fixed(Rect::new(n * 30, 0, 8, 8))).unwrap()),
        );
        let ball = world.add(Body::rigid(Shape::circle((0, -50), 2))).unwrap();
        world.step();
        let (target, x) = (*rng.pick(&ids).unwrap(), rng.range(-200..800));
        for &id in &ids {
            let body = world.get_mut(id).unwrap();
            match seed % 3 {
                _ if id != target => {}
                0 => body.position = Vec2::pixels(x, 100),
                1 => body.set_shape(Rect::new(x - 300, 96, 310, 8)),
                _ => *body = Body::kinematic(Rect::new(x - 4, 96, 8, 8)),
            }
        }
        let shot = world.get_mut(ball).unwrap();
        (shot.position, shot.velocity) = (Vec2::pixels(x, 80), Vec2::pixels(0, 30));
        assert_eq!(hits(world.step())[0].other, Collider::Body(target), "{seed}");
    }
}

#[test]
fn a_heap_of_any_masses_comes_to_rest_in_silence() {
    let mut noisy = Vec::new();
    for seed in 0..cases(24) {
        let (mut rng, mut world) = (Rng::new(seed), World::<34, 64>::new().with_gravity(GRAVITY));
        for wall in [(0, 0, 16, 256), (176, 0, 16, 256), (0, 240, 192, 16)] {
            world.add(Body::fixed(Rect::from(wall))).unwrap();
        }
        for i in 0..30 {
            let at = (30 + i % 6 * 24 + rng.range(0..6), 30 + i / 6 * 24);
            let ball = Body::rigid(blob(seed % 24 < 18 || i % 2 == 0, at, 16));
            let masses = if seed % 24 < 12 { [1, 5, 20] } else { [1, 40, 255] };
            let ball = ball.with_mass(*rng.pick(&masses).unwrap()).with_friction(fx!(0.2));
            world.add(ball.with_restitution(Fixed::ratio(seed as i32 / 12 % 3, 4))).unwrap();
        }
        for _ in 0..1500 {
            world.step();
        }
        let late = hits((0..125).flat_map(|_| world.step()));
        noisy.extend(late.first().map(|&hit| (seed, late.len(), hit)));
    }
    assert_eq!(noisy, []);
}
