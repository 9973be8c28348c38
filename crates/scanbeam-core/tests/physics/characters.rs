use crate::support::*;

struct Stage {
    world: World<6>,
    level: Level,
    hero: BodyId,
}

impl Stage {
    /// A hero of 10 by 14 whose feet are at `feet`.
    fn new(rows: &'static [&'static str], feet: (i32, i32)) -> Self {
        let mut world = World::new().with_gravity(GRAVITY);
        let hero = world.add(Body::character(Rect::new(feet.0 - 5, feet.1 - 14, 10, 14))).unwrap();
        let mut stage = Self { world, level: Level(rows), hero };
        stage.walk(fx!(0), 1);
        stage
    }

    fn hero(&mut self) -> &mut Body {
        self.world.get_mut(self.hero).unwrap()
    }

    fn walk(&mut self, speed: Fixed, ticks: u32) -> Vec<Hit> {
        let mut all = Vec::new();
        for _ in 0..ticks {
            self.hero().velocity.x = speed;
            all.extend(hits(self.world.step_in(&self.level)));
        }
        all
    }
}

#[test]
fn floor_walls_and_ceiling_stop_it_exactly() {
    let mut stage = Stage::new(&["####", "#..#", "#..#", "####"], (32, 48));
    assert_eq!(stage.walk(fx!(1.3), 30).len(), 1);
    assert_eq!((stage.hero().position, stage.hero().touching().wall()), (Vec2::pixels(43, 41), 1));
    stage.walk(fx!(-1.7), 30);
    assert_eq!((stage.hero().bounds().x, stage.hero().touching().wall()), (16, -1));
    assert!(stage.hero().touching().floor());

    stage.hero().velocity.y = fx!(-30);
    assert_eq!(stage.walk(fx!(0), 1)[0].other, Collider::Tile(Point::new(1, 0)));
    let touching = stage.hero().touching();
    assert!(touching.ceiling() && !touching.floor() && stage.hero().bounds().y == 16);
}

#[test]
fn a_one_way_platform_is_jumped_through_stood_on_and_dropped_from() {
    let mut stage = Stage::new(&["...", "===", "...", "###"], (24, 48));
    stage.hero().velocity.y = fx!(-5);
    stage.walk(fx!(0), 60);
    assert_eq!(stage.hero().bounds().bottom(), 16);
    stage.hero().drops_through = true;
    stage.walk(fx!(0), 1);
    stage.hero().drops_through = false;
    stage.walk(fx!(0), 60);
    assert_eq!(stage.hero().bounds().bottom(), 48);
}

#[test]
fn hills_are_walked_at_an_even_pace_with_both_feet_down() {
    const HILL: &[&str] =
        &["...............", "...../#\\.......", "..ab####\\./\\...", "###############"];
    for seed in 0..200 {
        let rng = &mut Rng::new(seed);
        let speed =
            if seed < 4 { Fixed::new(seed as i32 + 1) } else { rng.between(fx!(0.1), fx!(6)) };
        let mut stage = Stage::new(HILL, (10, 48));
        for speed in [speed, -speed] {
            for _ in 0..(fx!(210) / speed.abs()).floor() {
                let before = stage.hero().position.x;
                stage.walk(speed, 1);
                let hero = stage.hero();
                assert!(hero.touching().floor(), "{seed} {hero:?}");
                assert!((hero.position.x - before - speed).abs() < fx!(0.1), "{seed} {hero:?}");
            }
        }
    }
}

#[test]
fn it_stands_still_on_a_slope_and_cannot_climb_a_steep_one() {
    let mut stage = Stage::new(&["...", "./#", "###"], (20, 10));
    stage.walk(fx!(0), 30);
    let landed = stage.hero().position;
    stage.walk(fx!(0), 1000);
    assert_eq!((stage.hero().position, landed.x), (landed, fx!(20)));

    let mut stage = Stage::new(&["....", "####"], (10, 16));
    stage.world.add(Body::fixed(Shape::segment((30, 16), (50, -24)))).unwrap();
    stage.walk(fx!(3), 100);
    assert_eq!((stage.hero().bounds().bottom(), stage.hero().touching().wall()), (16, 1));
}

#[test]
fn it_leaves_the_floor_at_a_ledge() {
    let mut stage = Stage::new(&["..", "#."], (18, 16));
    stage.walk(fx!(2), 1);
    assert!(stage.hero().touching().floor());
    stage.walk(fx!(2), 1);
    assert!(!stage.hero().touching().floor());
}

#[test]
fn a_platform_carries_its_rider_in_every_direction() {
    for seed in 0..100 {
        let rng = &mut Rng::new(seed);
        let mut stage = Stage::new(&["."], (0, 0));
        stage.hero().position.y = fx!(-7);
        let platform = Body::kinematic(Rect::new(-16, 0, 32, 6));
        let platform =
            stage.world.add(if seed % 2 == 0 { platform.one_way() } else { platform }).unwrap();
        stage.walk(fx!(0), 1);
        for _ in 0..50 {
            let speed = rng.between(fx!(0), fx!(12));
            stage.world.get_mut(platform).unwrap().velocity = heading(rng, speed);
            stage.walk(fx!(0), 3);
            let offset = stage.hero().position - stage.world.get(platform).unwrap().position;
            assert_eq!(
                (offset, stage.hero().touching().floor()),
                (Vec2::pixels(0, -10), true),
                "{seed}"
            );
        }
    }
}

#[test]
fn a_platform_never_pushes_it_into_a_wall() {
    let mut stage = Stage::new(&["..#", "###"], (20, 16));
    stage.world.add(Body::kinematic(Rect::new(0, 0, 8, 16)).with_velocity((1, 0))).unwrap();
    for _ in 0..40 {
        stage.walk(fx!(0), 1);
        let hero = stage.hero().bounds();
        assert!(hero.right() <= 32 && hero.bottom() <= 16);
    }
}

#[test]
fn it_pushes_crates_up_to_a_wall() {
    let mut stage = Stage::new(&[".....#", "######"], (8, 16));
    for x in [20, 40] {
        stage.world.add(Body::rigid(Rect::new(x, 6, 10, 10)).with_friction(fx!(1))).unwrap();
    }
    stage.walk(fx!(1), 100);
    assert_eq!((stage.hero().bounds().right(), stage.hero().touching().wall()), (60, 1));
}

#[test]
fn seen_from_above_it_slides_along_a_diagonal_wall() {
    let mut world = World::<2>::new();
    world.add(Body::fixed(Shape::segment((-100, 100), (100, -100)))).unwrap();
    let hero = world.add(Body::character(Shape::circle((-5, -5), 4))).unwrap();
    for _ in 0..40 {
        world.get_mut(hero).unwrap().velocity = Vec2::pixels(0, 1);
        world.step();
    }
    let (x, y) = pair(world.get(hero).unwrap().position);
    assert!(x < -20.0 && (x + y + 4.0 * 2f64.sqrt()).abs() < 0.05);
}

#[test]
fn landings_and_pushes_that_do_not_fit_wait_their_turn() {
    let mut world = World::<21, 2>::new();
    world.add(Body::fixed(Rect::new(0, 0, 400, 8))).unwrap();
    let mut expected = Vec::new();
    for x in (0..5).map(|n| n * 60) {
        expected.extend(world.add(Body::character(Rect::new(x, -10, 8, 8)).with_velocity((0, 4))));
        for (y, pusher) in [(-50, Body::kinematic as fn(Rect) -> Body), (-90, Body::character)] {
            if x < 180 {
                world.add(pusher(Rect::new(x, y, 8, 8)).with_velocity((2, 0))).unwrap();
                expected.extend(world.add(Body::rigid(Rect::new(x + 9, y, 8, 8))));
            }
        }
    }
    let reported = hits((0..12).flat_map(|_| world.step()));
    assert_eq!((reported.len(), expected.len()), (11, 11));
    assert!(expected.iter().all(|&id| reported.iter().any(|hit| hit.body == id)));
}

#[test]
fn wedged_between_two_steep_things_it_can_jump() {
    for seed in 0..200 {
        let rng = &mut Rng::new(seed);
        let mut world = World::<3>::new().with_gravity(GRAVITY);
        let size = rng.range(5..12) * 2;
        let half_gap = size / 2 - rng.range(1..=2);
        for side in [-1, 1] {
            let (radius, edge) = (rng.range(8..40), side * half_gap);
            let shape = match rng.range(0..3) {
                0 => Shape::circle((edge + side * radius, 100), radius),
                1 => Shape::segment((edge, 100), (edge + side * radius / 2, 60)),
                _ => Shape::rect((edge + side * 8, 108), (16, 16)),
            };
            world.add(Body::fixed(shape)).unwrap();
        }
        let hero = world.add(Body::character(blob(seed % 2 == 0, (0, 30), size))).unwrap();
        for _ in 0..200 {
            world.step();
        }
        let rest = world.get(hero).unwrap().position;
        if rest.y > 200 {
            continue;
        }
        for _ in 0..50 {
            assert_eq!(hits(world.step()), [], "{seed}");
            assert!(world.get(hero).unwrap().touching().floor(), "{seed}");
        }
        world.get_mut(hero).unwrap().velocity.y = fx!(-4);
        world.step();
        assert!(world.get(hero).unwrap().position.y < rest.y - fx!(3), "{seed}");
    }
}
