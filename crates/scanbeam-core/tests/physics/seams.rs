use crate::support::*;

/// Solid tiles of any size below `y = 0`.
struct Ground(Size);

impl Tiles for Ground {
    fn tile_size(&self) -> Size {
        self.0
    }

    fn cells(&self) -> Rect {
        Rect::new(-10_000, 0, 20_000, 3)
    }

    fn tile(&self, _: Point) -> Tile {
        Tile::Solid
    }
}

#[test]
fn sliding_over_tiles_never_catches() {
    for seed in 0..400 {
        let rng = &mut Rng::new(seed);
        let ground = Ground(Size::new(rng.range(3..=32), rng.range(3..=32)));
        let size = rng.range(1..12) * 2;
        let shape = blob(rng.chance(1, 2), (rng.range(-20_000..20_000), -size / 2), size);
        let speed = rng.between(fx!(-6), fx!(6));
        let speed = if rng.chance(1, 2) { Fixed::new(speed.round()) } else { speed };
        let body = if rng.chance(1, 2) { Body::rigid(shape) } else { Body::character(shape) };
        let mut world = World::<1>::new().with_gravity(GRAVITY * rng.range(0..8));
        let id = world.add(body.with_velocity(Vec2::new(speed, fx!(0)))).unwrap();
        for _ in 0..100 {
            world.step_in(&ground);
        }
        let end = world.get(id).unwrap();
        assert_eq!(end.velocity, Vec2::new(speed, fx!(0)), "{seed}");
        assert!((end.position - body.position).is_within(fx!(0.1), end.velocity * 100), "{seed}");
    }
}

#[test]
fn a_row_of_bricks_reflects_like_one_wall() {
    for seed in 0..3000 {
        let rng = &mut Rng::new(seed);
        // Quarter turns make the row a floor, a ceiling or a wall.
        let turns = rng.range(0..4);
        let turned = |at: Vec2| (0..turns).fold(at, |at, _| Vec2::new(-at.y, at.x));
        let mut world = World::<41>::new();
        for brick in -20..20 {
            let center = turned(Vec2::pixels(brick * 12 + 6, 6));
            world.add(Body::fixed(Shape::rect(center, (12, 12)))).unwrap();
        }
        // Whole numbers land exactly on the seams.
        let whole = rng.chance(1, 2);
        let mut number = |low, high| match rng.between(Fixed::new(low), Fixed::new(high)) {
            value if whole => Fixed::new(value.round()),
            value => value,
        };
        let velocity = Vec2::new(number(-9, 9), number(1, 9));
        let ball = blob(seed % 2 == 0, turned(Vec2::new(number(-12, 12), fx!(-12))), 6);
        let ball = Body::rigid(ball).with_restitution(fx!(1)).with_velocity(turned(velocity));
        let ball = world.add(ball).unwrap();
        let reported: usize = (0..12).map(|_| hits(world.step()).len()).sum();
        let mirrored = turned(Vec2::new(velocity.x, -velocity.y));
        assert_eq!(world.get(ball).unwrap().velocity, mirrored, "{seed}");
        assert!((1..=2).contains(&reported), "{seed}");
    }
}

#[test]
fn two_bricks_hit_at_once_are_both_reported_and_reflect_once() {
    for (round, space) in [(true, 0), (false, 0), (true, 1), (false, 1)] {
        let mut world = World::<3>::new();
        let bricks = [-30 - space, space].map(|x| world.add(Body::fixed(Rect::new(x, 0, 30, 12))));
        let ball = Body::rigid(blob(round, (0, 20), 6)).with_restitution(fx!(1));
        let ball = world.add(ball.with_velocity((0, -7))).unwrap();
        let hits = hits(world.step());
        assert_eq!(hits.len(), 2);
        for brick in bricks {
            assert!(hits.iter().any(|hit| hit.other == Collider::Body(brick.unwrap())));
        }
        assert_eq!(world.get(ball).unwrap().velocity, Vec2::pixels(0, 7));
    }
}

#[test]
fn an_inside_corner_sends_a_ball_straight_back() {
    let mut world = World::<5>::new();
    for side in fence(100) {
        world.add(side).unwrap();
    }
    let ball = Body::rigid(Shape::circle((8, 8), 3)).with_restitution(fx!(1));
    let ball = world.add(ball.with_velocity((-7, -7))).unwrap();
    assert_eq!(hits(world.step()).len(), 2);
    assert_eq!(world.get(ball).unwrap().velocity, Vec2::pixels(7, 7));
}

#[test]
fn a_walker_crosses_the_joints_of_long_segments() {
    for seed in 0..100 {
        let rng = &mut Rng::new(seed);
        let mut world = World::<7>::new().with_gravity(GRAVITY);
        let mut at = Point::ZERO;
        for _ in 0..6 {
            let run = rng.range(20..900);
            let next = at + Point::new(run, rng.range(-run..run));
            world.add(Body::fixed(Shape::segment(at, next))).unwrap();
            at = next;
        }
        let id = world.add(Body::character(blob(seed % 2 == 0, (6, -20), 8))).unwrap();
        for _ in 0..30 {
            world.step();
        }
        let speed = rng.between(fx!(1), fx!(5));
        while world.get(id).unwrap().position.x < Fixed::new(at.x - 10) {
            let before = world.get(id).unwrap().position.x;
            world.get_mut(id).unwrap().velocity.x = speed;
            world.step();
            let walker = world.get(id).unwrap();
            assert!(walker.touching().floor(), "{seed} {walker:?}");
            assert!(walker.position.x - before > speed - fx!(0.1), "{seed} {walker:?}");
        }
    }
}
