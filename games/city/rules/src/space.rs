//! Tiles, headings and paces.

use scanbeam_core::math::{Fixed, Point, Rect, Vec2};

/// The side of a tile, in pixels.
pub const TILE: i32 = 16;
/// How many tiles a pixel of the radar covers, each way.
pub const RADAR_TILES: i32 = 2;

/// The player's walk.
pub const WALK: i32 = 256;
/// The player's run.
pub const RUN: i32 = 448;
/// The crowd's walk.
pub const STROLL: i32 = 192;
/// The crowd's run from gunfire.
pub const PANIC: i32 = 320;

/// A speed in pixels a tick.
pub const fn per_tick(speed: i32) -> Fixed {
    Fixed::from_bits(speed << 8)
}

/// One tick's travel in one of eight directions, equally long in all of them.
#[inline(never)]
pub fn stride(direction: Point, speed: i32) -> Vec2 {
    let diagonal = direction.x != 0 && direction.y != 0;
    // 181/256 is one over the root of two.
    let part = Fixed::from_bits(speed * if diagonal { 181 } else { 256 });
    Vec2::new(part * direction.x.signum(), part * direction.y.signum())
}

/// The nearest of eight directions to `offset`.
pub const fn compass(offset: Point) -> Point {
    let (across, down) = (offset.x.abs(), offset.y.abs());
    Point::new(
        if 5 * across < 2 * down { 0 } else { offset.x.signum() },
        if 5 * down < 2 * across { 0 } else { offset.y.signum() },
    )
}

/// Whether two pixels are at most `radius` apart.
pub const fn within(radius: i32, a: Point, b: Point) -> bool {
    let (x, y) = (a.x - b.x, a.y - b.y);
    x * x + y * y <= radius * radius
}

/// The tile that holds a pixel.
pub const fn tile_at(pixel: Point) -> Point {
    Point::new(pixel.x.div_euclid(TILE), pixel.y.div_euclid(TILE))
}

/// The middle pixel of a tile.
pub const fn center_of(tile: Point) -> Point {
    Point::new(tile.x * TILE + TILE / 2, tile.y * TILE + TILE / 2)
}

/// The tiles that `area` touches.
pub const fn tiles_under(area: Rect) -> Rect {
    let first = tile_at(area.top_left());
    let last = tile_at(Point::new(area.x + area.width - 1, area.y + area.height - 1));
    Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
}

/// The feet of someone standing at `at`: all that collides, so a head may overlap a wall.
pub const fn feet(at: Point) -> Rect {
    Rect::new(at.x - 5, at.y - 3, 10, 6)
}

/// One of the four ways that a car can point, in clockwise order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Heading {
    /// To the right.
    #[default]
    East,
    /// Down.
    South,
    /// To the left.
    West,
    /// Up.
    North,
}

impl Heading {
    /// All four, clockwise from east.
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// One pixel or tile this way.
    pub const fn step(self) -> Point {
        [Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0), Point::new(0, -1)][self as usize]
    }

    /// The heading after a right turn.
    pub const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The heading after a left turn.
    pub const fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The opposite heading.
    pub const fn back(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// How far `offset` goes this way.
    pub const fn along(self, offset: Point) -> i32 {
        self.step().x * offset.x + self.step().y * offset.y
    }
}
