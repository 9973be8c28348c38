use crate::support::*;

fn bullet(rng: &mut Rng, at: impl Into<Vec2>) -> Body {
    let shape = blob(rng.chance(1, 2), at, rng.range(1..=6));
    let speed = rng.between(fx!(1), MAX_SPEED);
    let body = if rng.chance(1, 5) { Body::character(shape) } else { Body::rigid(shape) };
    body.with_velocity(heading(rng, speed)).with_restitution(rng.between(fx!(0.5), fx!(1.5)))
}

#[test]
fn nothing_leaves_a_thin_fence_at_any_speed() {
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let size = rng.range(32..200);
        let mut world = World::<8>::new().with_gravity(GRAVITY * rng.range(0..2));
        for side in fence(size) {
            world.add(side).unwrap();
        }
        let ids = [6, 16, 26].map(|x| world.add(bullet(rng, (x, 10))).unwrap());
        for tick in 0..100 {
            world.step();
            for id in ids {
                let at = world.get(id).unwrap().position;
                assert!(Rect::new(0, 0, size, size).contains(at.floor()), "{seed} {tick} {at:?}");
            }
        }
    }
}

#[test]
fn nothing_leaves_a_diamond_of_diagonal_segments() {
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let (width, height) = (rng.range(20..400), rng.range(20..400));
        let corners = [(width, 0), (0, height), (-width, 0), (0, -height)];
        let mut world = World::<5>::new().with_gravity(GRAVITY * rng.range(0..2));
        for side in 0..4 {
            world.add(Body::fixed(Shape::segment(corners[side], corners[(side + 1) % 4]))).unwrap();
        }
        let id = world.add(bullet(rng, (0, 0))).unwrap();
        for tick in 0..200 {
            world.step();
            let (x, y) = pair(world.get(id).unwrap().position);
            assert!(
                x.abs() / f64::from(width) + y.abs() / f64::from(height) < 1.0,
                "{seed} {tick}"
            );
        }
    }
}

#[test]
fn nothing_enters_a_tile() {
    let level = Level(&["#######", "#.....#", "#..#..#", "#\\.ab/#", "#######"]);
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let mut world = World::<1>::new().with_gravity(GRAVITY * rng.range(0..2));
        let id = world.add(bullet(rng, (24, 24))).unwrap();
        for tick in 0..150 {
            world.step_in(&level);
            let (x, y) = pair(world.get(id).unwrap().position);
            let (across, up) = (x % 16.0, 16.0 - y % 16.0);
            let ground = match level.tile(Point::new(x as i32 / 16, y as i32 / 16)) {
                Tile::Solid => 17.0,
                Tile::Slope { left, right } => {
                    f64::from(left) + (f64::from(right) - f64::from(left)) * across / 16.0
                }
                _ => 0.0,
            };
            assert!(up > ground, "{seed} {tick} {x} {y}");
        }
    }
}

#[test]
fn a_tick_holds_several_bounces() {
    let mut world = World::<5>::new();
    for side in fence(44) {
        world.add(side).unwrap();
    }
    let ball = Body::rigid(Shape::circle((22, 22), 2)).with_restitution(fx!(1));
    let ball = world.add(ball.with_velocity((110, 0))).unwrap();
    assert_eq!(hits(world.step()).len(), 3);
    // 20 to the right, 40 back, 40 to the right and 10 back.
    assert!((real(world.get(ball).unwrap().position.x) - 32.0).abs() < 0.05);
}

#[test]
fn two_fast_bodies_that_would_meet_mid_tick_collide() {
    for seed in 0..500 {
        let rng = &mut Rng::new(seed);
        let mut world = World::<2>::new();
        let first = Vec2::new(rng.between(fx!(20), fx!(120)), fx!(0)).rotated(rng.angle());
        let second = first.rotated(Angle::from_bits(rng.range(0x4000..0xC000) as u16));
        let when = rng.between(fx!(0.35), fx!(0.9));
        for velocity in [first, second] {
            let shape = blob(rng.chance(1, 2), -velocity * when, 6);
            world.add(Body::rigid(shape).with_velocity(velocity)).unwrap();
        }
        assert!(!hits(world.step()).is_empty(), "{seed}");
    }
}

#[test]
fn a_fast_paddle_cannot_pass_a_ball() {
    for speed in [1, 7, 50, 120] {
        for paddle in [Body::kinematic, Body::character].map(|new| new(Rect::new(0, 0, 2, 40))) {
            let mut world = World::<2>::new();
            let paddle = world.add(paddle.with_velocity((speed, 0))).unwrap();
            let ball = world.add(Body::rigid(Shape::circle((30, 20), 2))).unwrap();
            let reported: usize = (0..40).map(|_| hits(world.step()).len()).sum();
            let x = |id| world.get(id).unwrap().position.x;
            assert!(x(ball) - x(paddle) >= fx!(2.9) && x(paddle) > fx!(40), "{speed}");
            assert_eq!(reported, 1);
        }
    }
}
