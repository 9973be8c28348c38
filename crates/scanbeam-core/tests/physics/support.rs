//! Levels drawn as text, and geometry that shares nothing with the engine's.

pub use scanbeam_core::physics::*;
pub use scanbeam_core::prelude::*;

pub const GRAVITY: Vec2 = Vec2::new(fx!(0), fx!(0.25));

/// Tiles of 16 pixels: `#` solid, `=` one-way, `/` and `\` slopes, `a` and `b` a gentle rise.
pub struct Level(pub &'static [&'static str]);

impl Tiles for Level {
    fn tile_size(&self) -> Size {
        Size::new(16, 16)
    }

    fn cells(&self) -> Rect {
        Rect::new(0, 0, self.0[0].len() as i32, self.0.len() as i32)
    }

    fn tile(&self, cell: Point) -> Tile {
        match self.0[cell.y as usize].as_bytes()[cell.x as usize] {
            b'#' => Tile::Solid,
            b'=' => Tile::OneWay,
            b'/' => Tile::Slope { left: 0, right: 16 },
            b'\\' => Tile::Slope { left: 16, right: 0 },
            b'a' => Tile::Slope { left: 0, right: 8 },
            b'b' => Tile::Slope { left: 8, right: 16 },
            _ => Tile::Empty,
        }
    }
}

pub fn real(value: Fixed) -> f64 {
    f64::from(value.to_bits()) / 65536.0
}

pub fn pair(vector: Vec2) -> (f64, f64) {
    (real(vector.x), real(vector.y))
}

pub fn heading(rng: &mut Rng, speed: Fixed) -> Vec2 {
    Vec2::new(speed, fx!(0)).rotated(rng.angle())
}

pub fn hits(events: impl Iterator<Item = Event>) -> Vec<Hit> {
    events.filter_map(|event| if let Event::Hit(hit) = event { Some(hit) } else { None }).collect()
}

/// A circle or a square, `size` pixels across.
pub fn blob(round: bool, center: impl Into<Vec2>, size: i32) -> Shape {
    if round { Shape::circle(center, size / 2) } else { Shape::rect(center, (size, size)) }
}

/// How deep two blobs of one size overlap.
pub fn depth(a: (bool, Vec2), b: (bool, Vec2), size: f64) -> f64 {
    let radius = f64::from(u8::from(a.0) + u8::from(b.0)) * size / 2.0;
    let (x, y) = pair(a.1 - b.1);
    let (x, y) = (x.abs() - (size - radius), y.abs() - (size - radius));
    radius - x.max(0.0).hypot(y.max(0.0)) - x.max(y).min(0.0)
}

/// The four sides of the square from the origin to `size`, with no thickness.
pub fn fence(size: i32) -> [Body; 4] {
    let corners = [(0, 0), (size, 0), (size, size), (0, size)];
    [0, 1, 2, 3].map(|side| Body::fixed(Shape::segment(corners[side], corners[(side + 1) % 4])))
}

/// How many seeds a search tries. `SCANBEAM_CASES` sets another number.
pub fn cases(usual: u64) -> u64 {
    std::env::var("SCANBEAM_CASES").map_or(usual, |cases| cases.parse().unwrap())
}
