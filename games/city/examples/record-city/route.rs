//! How far it is to a place from anywhere.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use city::world::{Driver, World};
use city_rules::space::{Heading, TILE, center_of, tile_at, tiles_under};
use scanbeam::prelude::*;

/// The cost in pixels from each tile to a goal.
pub struct Route {
    goal: Point,
    tiles: Rect,
    costs: Vec<i32>,
}

const FAR: i32 = 1 << 20;

impl Route {
    /// The way to `goal` round walls and standing cars. A driver prefers roads.
    pub fn new(world: &World, goal: Point) -> Self {
        let (space, tiles) = (world.player.space, tiles_under(world.player.space.bounds()));
        let standing = world
            .cars()
            .filter(|(_, car)| matches!(car.driver, Driver::Parked(_) | Driver::Abandoned));
        let standing: Vec<_> = standing.map(|(_, car)| tiles_under(car.body())).collect();
        let mut route =
            Self { goal, tiles, costs: vec![FAR; (tiles.width * tiles.height) as usize] };
        let start = tile_at(goal);
        let mut queue = BinaryHeap::from([(Reverse(0), start.x, start.y)]);
        while let Some((Reverse(cost), x, y)) = queue.pop() {
            let tile = Point::new(x, y);
            if cost >= route.cost(tile) || !tiles.contains(tile) {
                continue;
            }
            route.costs[(y * tiles.width + x) as usize] = cost;
            for next in Heading::ALL.map(|way| tile + way.step()) {
                if space.is_clear_for_car(Rect::at(next * TILE, (TILE, TILE))) {
                    let off_road = world.player.car.is_some() && !space.is_road(next);
                    let parked = standing.iter().any(|car| car.contains(next));
                    let step = TILE + 16 * i32::from(off_road) + 64 * i32::from(parked);
                    queue.push((Reverse(cost + step), next.x, next.y));
                }
            }
        }
        route
    }

    fn cost(&self, tile: Point) -> i32 {
        if self.tiles.contains(tile) {
            self.costs[(tile.y * self.tiles.width + tile.x) as usize]
        } else {
            FAR
        }
    }

    /// The cost from a pixel.
    pub fn from(&self, at: Point) -> i32 {
        let tile = tile_at(at);
        if tile.manhattan(tile_at(self.goal)) <= 1 {
            return at.manhattan(self.goal) as i32 - TILE;
        }
        let via = |next: Point| self.cost(next) + at.manhattan(center_of(next)) as i32;
        Heading::ALL.map(|way| via(tile + way.step())).into_iter().min().unwrap_or(FAR)
    }
}
