//! Pathfinding on a tile layer of 64x64 cells.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::hint::black_box;

use scanbeam_core::graphics::{
    Keys, LayerStyle, PaintOrder, Tile, TileKind, TileLayerData, Tileset,
};
use scanbeam_core::math::Projection;
use scanbeam_core::pathfinding::{Pathfinder, has_line_of_sight};
use scanbeam_core::prelude::*;
use scanbeam_guest::{count, report};

scanbeam_guest::main!(main);

const SIDE: i32 = 64;
const SOLID: u32 = 1;

static TILESET: Tileset =
    Tileset::new(&[Tile { kind: &TileKind { flags: SOLID, ..TileKind::PLAIN }, ..Tile::EMPTY }]);

fn layer(walls: Vec<u8>) -> &'static TileLayer {
    Box::leak(Box::new(TileLayer::new(TileLayerData {
        size: Size::new(SIDE, SIDE),
        projection: Projection::orthogonal(16, 16),
        tileset: &TILESET,
        legend: const { &[Cell::EMPTY, Cell::new(0)] },
        keys: Keys::Narrow(walls.leak()),
        order: PaintOrder::RIGHT_DOWN,
        style: LayerStyle::PLAIN,
    })))
}

/// Corridors one cell wide, with one way between any two places.
fn maze(rng: &mut Rng) -> Vec<u8> {
    let (mut walls, mut trail) = (vec![1; (SIDE * SIDE) as usize], vec![Point::ZERO]);
    let index = |cell: Point| (cell.y * SIDE + cell.x) as usize;
    walls[0] = 0;
    while let Some(&at) = trail.last() {
        let is_new = |&step: &Point| {
            Rect::new(0, 0, SIDE, SIDE).contains(at + step * 2) && walls[index(at + step * 2)] == 1
        };
        let steps = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(Point::from);
        match rng.pick(&Vec::from_iter(steps.into_iter().filter(is_new))) {
            Some(&step) => {
                (walls[index(at + step)], walls[index(at + step * 2)]) = (0, 0);
                trail.push(at + step * 2);
            }
            None => _ = trail.pop(),
        }
    }
    walls
}

fn main() {
    let finder = Box::leak(Box::new(Pathfinder::<4096>::new()));
    let mut across = |ground: &TileLayer| {
        let is_open = |cell: Point| ground.flags(cell) & SOLID == 0;
        count(|| {
            let path = finder.find(ground.size(), (0, 0), (62, 62), is_open);
            assert!(path.is_some_and(|path| path.count() >= 124));
        })
    };
    let mazes = (0..20).map(|seed| across(black_box(layer(maze(&mut Rng::new(seed))))));
    report("maze", mazes.max().unwrap_or(0));
    let open = black_box(layer(vec![0; (SIDE * SIDE) as usize]));
    report("open", across(open));
    let (from, to) = black_box(((0, 0), (20, 9)));
    report("sight", count(|| assert!(has_line_of_sight(from, to, |cell| open.flags(cell) == 0))));
}
