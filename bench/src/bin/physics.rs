//! Circles and boxes bouncing in a closed box, and what single calls cost.
//!
//! The input is the name of the run.

#![no_std]
#![no_main]

use core::hint::black_box;

use scanbeam_core::physics::{Body, Event, Kind, Shape, Tile, Tiles, World};
use scanbeam_core::prelude::*;
use scanbeam_guest::{count, input, report, stack_used};

scanbeam_guest::main!(main);

const STEPS: u64 = 300;

fn main() {
    match input() {
        b"bodies_32" => bounce::<36, 16>(240, 240, 10),
        b"bodies_60" => bounce::<64, 32>(240, 240, 10),
        // Both have ten times the area. In the square, the heap ends up three times as deep.
        b"bodies_600" => bounce::<604, 320>(2400, 240, 100),
        b"bodies_600_square" => bounce::<604, 600>(759, 759, 33),
        _ => single_calls(),
    }
}

fn per_tick(per_second: i32) -> Fixed {
    Fixed::ratio(per_second * 16, 1000)
}

fn bounce<const SLOTS: usize, const EVENTS: usize>(width: i32, height: i32, columns: i32) {
    let gravity = Vec2::new(fx!(0), per_tick(200) * 16 / 1000);
    let mut world = World::<SLOTS, EVENTS>::new().with_gravity(gravity);
    let long = width + 32;
    for wall in [
        (-16, -16, long, 16),
        (-16, height, long, 16),
        (-16, 0, 16, height),
        (width, 0, 16, height),
    ] {
        world.add(Body::fixed(Rect::from(wall))).expect("there is a slot for each wall");
    }
    let mut ids = [BodyId::default(); SLOTS];
    let ids = &mut ids[4..];
    for i in 0..SLOTS as i32 - 4 {
        let row = i / columns;
        let center = (16 + 22 * (i % columns) + 7 * (row % 2), 20 + 20 * row);
        let shape = if i % 2 == 0 { Shape::circle(center, 4) } else { Shape::rect(center, (8, 8)) };
        let velocity = Vec2::new(per_tick(37 * i % 81 - 40), per_tick(53 * i % 61 - 30));
        let body = Body::rigid(shape).with_velocity(velocity).with_restitution(fx!(0.5));
        ids[i as usize] =
            world.add(body.with_tag(i as u16)).expect("there is a slot for each body");
    }

    // A game sets velocities on every tick. Adding nothing keeps the scene that of the reference.
    let wind = black_box(Fixed::ZERO);
    let mut step = || {
        for &id in &*ids {
            if let Some(body) = world.get_mut(id) {
                body.velocity.x += wind;
            }
        }
        assert!(black_box(&mut world).step().all(|event| event != Event::Overflow));
    };
    report("instructions", count(|| (0..STEPS).for_each(|_| step())) / STEPS);
    for (_, body) in world.iter().filter(|(_, body)| body.kind == Kind::Rigid) {
        report("round", u64::from(body.tag % 2 == 0));
        report("x", u64::from(body.position.x.to_bits() as u32));
        report("y", u64::from(body.position.y.to_bits() as u32));
    }
    report("width", width as u64);
    report("height", height as u64);
    report("ram", size_of_val(&world) as u64);
    report("stack", stack_used(|| _ = black_box(&mut world).step()));
}

/// Flat ground with a wall every 16 tiles.
struct Ground;

impl Tiles for Ground {
    fn tile_size(&self) -> Size {
        Size::new(16, 16)
    }

    fn cells(&self) -> Rect {
        Rect::new(0, 0, 1000, 15)
    }

    fn tile(&self, cell: Point) -> Tile {
        if cell.y >= 12 || cell.x % 16 == 15 { Tile::Solid } else { Tile::Empty }
    }
}

fn single_calls() {
    let mut world = World::<1>::new().with_gravity(Vec2::new(fx!(0), fx!(0.25)));
    let hero = Body::character(Rect::new(0, 178, 10, 14)).with_velocity((2, 0));
    world.add(hero).expect("there is a slot");
    let walk = count(|| (0..100).for_each(|_| _ = black_box(&mut world).step_in(&Ground)));
    report("walk", walk / 100);

    let mut world = World::<60>::new();
    for i in 0..60 {
        let shape = Shape::circle((16 + 22 * (i % 10), 20 + 20 * (i / 10)), 4);
        world.add(Body::fixed(shape)).expect("there is a slot");
    }
    let world = black_box(&world);
    let (from, to) = black_box(((0, 130), (260, 170)));
    report("ray", count(|| _ = black_box(world.ray_cast_in(&Ground, from, to, 1))));
    let blast = black_box(Shape::circle((100, 70), 24));
    report("overlap", count(|| _ = black_box(world.overlapping(blast, 1).count())));
}
