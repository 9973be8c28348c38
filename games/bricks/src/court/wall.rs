use scanbeam::physics::{Tile, Tiles};
use scanbeam::prelude::*;

use crate::layout::Layout;
use crate::rules::ladder::{self, COLUMNS, MAX_ROWS};

pub const CELLS: Rect = Rect::new(0, 0, COLUMNS, MAX_ROWS);
pub const FLASH_TICKS: u8 = 6;

#[derive(Clone, Copy, Default)]
pub struct Brick {
    pub hit_points: u8,
    /// The ticks for which it still glows from a hit.
    pub flash: u8,
}

/// The bricks. To the physics they are a tile map, so they need no bodies and have no seams.
#[derive(Default)]
pub struct Wall {
    rows: [[Brick; COLUMNS as usize]; MAX_ROWS as usize],
    layout: Layout,
}

impl Wall {
    pub fn build(level: u16, layout: Layout) -> Self {
        let mut wall = Self { layout, ..Self::default() };
        for cell in CELLS.points() {
            wall.brick_mut(cell).hit_points = ladder::hit_points(level, cell.x, cell.y);
        }
        wall
    }

    pub fn brick(&self, cell: Point) -> Brick {
        self.rows[cell.y as usize][cell.x as usize]
    }

    /// The cells that still have a brick.
    pub fn standing(&self) -> impl Iterator<Item = Point> {
        CELLS.points().filter(|&cell| self.brick(cell).hit_points > 0)
    }

    /// A brick that `rect` overlaps.
    pub fn touched_by(&self, rect: Rect) -> Option<Point> {
        self.standing().find(|&cell| self.layout.brick(cell).overlaps(rect))
    }

    /// Takes hit points from a brick, and returns it as it was.
    pub fn strike(&mut self, cell: Point, damage: u8) -> Brick {
        let brick = self.brick_mut(cell);
        let hit_points = brick.hit_points.saturating_sub(damage);
        core::mem::replace(brick, Brick { hit_points, flash: FLASH_TICKS })
    }

    pub fn cool(&mut self) {
        for brick in self.rows.as_flattened_mut() {
            brick.flash = brick.flash.saturating_sub(1);
        }
    }

    fn brick_mut(&mut self, cell: Point) -> &mut Brick {
        &mut self.rows[cell.y as usize][cell.x as usize]
    }
}

impl Tiles for Wall {
    fn tile_size(&self) -> Size {
        self.layout.first_brick.size()
    }

    fn cells(&self) -> Rect {
        CELLS
    }

    fn tile(&self, cell: Point) -> Tile {
        if self.brick(cell).hit_points > 0 { Tile::Solid } else { Tile::Empty }
    }

    fn origin(&self) -> Point {
        self.layout.first_brick.top_left()
    }
}
