use crate::support::*;

#[test]
fn a_ray_meets_a_circle_where_algebra_says() {
    for seed in 0..1000 {
        let rng = &mut Rng::new(seed);
        let radius = rng.range(3..200);
        let mut world = World::<1>::new();
        world.add(Body::fixed(Shape::circle((0, 0), radius))).unwrap();
        let distance = rng.between(fx!(250), fx!(5000));
        let (from, aim) = (heading(rng, distance), heading(rng, Fixed::new(radius * 2)));
        let to = aim * 2 - from;
        let hit = world.ray_cast(from, to, 1);

        let ((x, y), (across, down)) = (pair(from), pair(to - from));
        let off_line =
            |px: f64, py: f64| ((px - x) * down - (py - y) * across).abs() / across.hypot(down);
        let clearance = off_line(0.0, 0.0) - f64::from(radius);
        if radius < 100 && clearance.abs() > 0.2 {
            assert_eq!(hit.is_some(), clearance < 0.0, "{seed}");
        }
        if let Some(hit) = hit {
            let (px, py) = pair(hit.point);
            assert!(
                (px.hypot(py) - f64::from(radius)).abs() < 0.125 && off_line(px, py) < 0.125,
                "{seed}"
            );
            assert!(hit.normal.is_within(fx!(0.05), hit.point.normalized()), "{seed}");
            assert!(hit.normal.dot(to - from) < fx!(0));
        }
    }
}

#[test]
fn a_ray_finds_the_nearest_solid_thing_on_its_layers() {
    let level = Level(&["....#", "....#"]);
    let mut world = World::<4>::new();
    world.add(Body::character(Shape::rect((4, 16), (8, 8)))).unwrap();
    world.add(Body::sensor(Rect::new(12, 0, 4, 32))).unwrap();
    let glass =
        world.add(Body::fixed(Shape::segment((20, 0), (52, 32))).with_layers(2, !0)).unwrap();
    // It runs exactly along the seam between the two tiles.
    let cast = |mask| world.ray_cast_in(&level, (4, 16), (200, 16), mask);
    assert_eq!(
        cast(3).map(|hit| (hit.collider, hit.point.round())),
        Some((Collider::Body(glass), Point::new(36, 16)))
    );
    assert!(
        cast(1)
            .is_some_and(|hit| matches!(hit.collider, Collider::Tile(_)) && hit.point.x == fx!(64))
    );
    assert_eq!(cast(4), None);
}

#[test]
fn a_ray_passes_up_through_a_one_way_tile() {
    let (world, level) = (World::<1>::new(), Level(&[".", "=", "."]));
    assert_eq!(world.ray_cast_in(&level, (8, 40), (8, 0), 1), None);
    assert_eq!(world.ray_cast_in(&level, (8, 0), (8, 40), 1).unwrap().point, Vec2::pixels(8, 16));
}

#[test]
fn overlap_queries_agree_with_floating_point() {
    let rng = &mut Rng::new(1);
    let mut place = || {
        (rng.chance(1, 2), Vec2::new(rng.between(fx!(0), fx!(60)), rng.between(fx!(0), fx!(60))))
    };
    let mut world = World::<30>::new();
    let bodies = [(); 30]
        .map(|_| place())
        .map(|at| (at, world.add(Body::fixed(blob(at.0, at.1, 10))).unwrap()));
    for _ in 0..300 {
        let query = place();
        let found: Vec<_> = world.overlapping(blob(query.0, query.1, 10), 1).collect();
        for (at, id) in bodies {
            let depth = depth(query, at, 10.0);
            assert!(depth.abs() < 0.01 || (depth > 0.0) == found.contains(&id));
        }
    }
}

#[test]
fn shapes_overlap_solid_tiles_and_slopes_only() {
    let level = Level(&["#=/"]);
    let overlaps = |x, y| Shape::from(Rect::new(x, y, 4, 4)).overlaps_tiles(&level);
    assert!(overlaps(14, 2) && overlaps(38, 6) && overlaps(43, 11));
    assert!(!overlaps(16, -2) && !overlaps(33, 1));
}
