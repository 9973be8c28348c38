use scanbeam::prelude::*;

use crate::level::{GRAVITY, layer, orientation, terrain};
use crate::shapes::{flags, tiles};

/// Where a box of 4 by 4 ends that flies at the middle of a lone tile along `direction`.
fn thrown_at(cell: Cell, direction: Point) -> Rect {
    let (mut world, terrain) = (World::<1>::new(), terrain(layer(1, vec![cell])));
    let body = Body::rigid(Shape::rect(Point::new(8, 8) - direction * 40, (4, 4)));
    let id = world.add(body.with_velocity(direction * 4).with_friction(fx!(1.5))).unwrap();
    (0..20).for_each(|_| _ = world.step_in(&terrain));
    world.get(id).unwrap().bounds()
}

#[test]
fn a_hero_stands_on_a_half_tile_and_walks_up_a_polygon() {
    let mut cells = vec![Cell::EMPTY, Cell::EMPTY, Cell::EMPTY, tiles::RAMP, tiles::BLOCK];
    cells.extend([tiles::HALF, tiles::HALF, tiles::RAMP, tiles::BLOCK, tiles::BLOCK]);
    let terrain = Terrain::new(layer(5, cells), flags::SOLID);
    let mut world = World::<1>::new().with_gravity(GRAVITY);
    let hero = world.add(Body::character(Rect::new(2, 0, 10, 14))).unwrap();
    (0..20).for_each(|_| _ = world.step_in(&terrain));
    assert_eq!(world.get(hero).unwrap().bounds(), Rect::new(2, 10, 10, 14));
    world.get_mut(hero).unwrap().velocity.x = fx!(1.5);
    for _ in 0..42 {
        world.step_in(&terrain);
        assert!(world.get(hero).unwrap().touching().floor());
    }
    assert_eq!(world.get(hero).unwrap().bounds(), Rect::new(65, -14, 10, 14));
}

#[test]
fn a_one_way_tile_stops_only_what_comes_at_the_side_that_was_its_top() {
    let [right, left, down, up] = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(Point::from);
    for (bits, stopped) in (0..).zip([down, down, up, up, right, left, right, left]) {
        for (tile, depth) in [(tiles::PLANK, 0), (tiles::SHELF, 6)] {
            for direction in [right, left, down, up] {
                let past_middle = if direction == stopped { depth - 10 } else { 40 };
                let expected = Rect::centered(Point::new(8, 8) + direction * past_middle, (4, 4));
                let cell = tile.with_orientation(orientation(bits));
                assert_eq!(thrown_at(cell, direction), expected, "{bits} {direction:?}");
            }
        }
    }
}

#[test]
fn a_tile_hurts_only_where_its_shape_is() {
    let terrain = terrain(layer(1, vec![tiles::SPIKES]));
    assert_eq!(terrain.flags_in(Rect::new(0, 0, 16, 11)), 0);
    assert_eq!(terrain.flags_in(Rect::new(0, 0, 16, 12)), flags::SPIKES);
    assert!(!terrain.overlaps(Rect::new(0, 0, 16, 16)));
}
