use crate::support::*;

/// Where a body is after a step with nothing else to move it.
fn freed(body: Body, level: &Level) -> Vec2 {
    let mut world = World::<1>::new();
    let id = world.add(body).unwrap();
    assert_eq!(hits(world.step_in(level)), []);
    world.get(id).unwrap().position
}

#[test]
fn a_body_leaves_tiles_as_it_leaves_one_box() {
    const BLOCK: Level = Level(&["########", "########", "########", "########", "########"]);
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let (at, size) = ((rng.range(0..128), rng.range(0..80)), rng.range(1..20) * 2);
        let shape = blob(seed % 2 == 0, at, size);
        let body = if seed % 4 < 2 { Body::rigid(shape) } else { Body::character(shape) };
        let mut world = World::<2>::new();
        world.add(Body::fixed(Rect::new(0, 0, 128, 80))).unwrap();
        let id = world.add(body).unwrap();
        world.step();
        let shortest = at.0.min(128 - at.0).min(at.1).min(80 - at.1) + size / 2;
        for end in [freed(body, &BLOCK), world.get(id).unwrap().position] {
            let distance = real(end.distance(at.into()));
            assert!((distance - f64::from(shortest)).abs() < 0.1, "{seed} {at:?} {end:?}");
        }
    }
}

#[test]
fn a_hero_spawned_on_the_ground_line_stands_on_it() {
    let level = Level(&["........", "........", "........", "########", "########"]);
    for x in 48..64 {
        let hero = Body::character(Shape::rect((x, 48), (12, 24)));
        assert_eq!(freed(hero, &level), Vec2::pixels(x, 36));
    }
}

#[test]
fn a_body_in_a_corner_leaves_the_floor_and_the_wall_at_once() {
    let level = Level(&["#####", "#...#", "#...#", "#...#", "#####"]);
    let hero = Body::character(Rect::new(13, 52, 10, 14));
    assert_eq!(freed(hero, &level), Vec2::pixels(21, 57));
}

#[test]
fn a_hero_who_grows_in_a_tunnel_comes_out_of_its_nearer_end() {
    let level = Level(&["..####", "..####", "..####", "......", "######", "######", "######"]);
    let hero = Body::character(Rect::new(40, 40, 10, 24));
    assert_eq!(freed(hero, &level), Vec2::pixels(27, 52));
}

#[test]
fn two_bodies_in_a_tunnel_part_along_it() {
    let level = Level(&["######", "......", "######"]);
    let mut world = World::<2>::new().with_gravity(GRAVITY);
    let ids = [30, 32].map(|x| world.add(Body::character(Rect::new(x, 18, 24, 14))).unwrap());
    (0..10).for_each(|_| _ = world.step_in(&level));
    let [a, b] = ids.map(|id| world.get(id).unwrap().bounds());
    assert!(!a.overlaps(b) && a.y == 18 && b.y == 18, "{a:?} {b:?}");
}
