//! How a car answers the D-pad.

use scanbeam_core::math::{Point, Rect};

use crate::space::Heading;

/// The fastest that a car goes forwards.
pub const TOP_SPEED: i32 = 640;
/// The fastest that a car goes backwards.
pub const REVERSE_SPEED: i32 = 256;
/// The speed gained in a tick.
pub const ACCELERATION: i32 = 16;
/// The speed lost in a tick of braking.
pub const BRAKING: i32 = 44;
/// The speed of ordinary traffic.
pub const TRAFFIC_SPEED: i32 = 256;

/// The cars that stand in bays at the start.
pub const PARKED_CARS: usize = 24;
/// The cars that drive round the player.
pub const DRIVING_CARS: usize = 6;

const COASTING: i32 = 8;
const LETHAL_SPEED: i32 = 128;

/// The ground that a car covers.
pub const fn body(at: Point, heading: Heading) -> Rect {
    match heading {
        Heading::East | Heading::West => Rect::new(at.x - 11, at.y - 7, 22, 14),
        Heading::South | Heading::North => Rect::new(at.x - 7, at.y - 11, 14, 22),
    }
}

/// Where a car points and how fast it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Motion {
    /// Where its nose points.
    pub heading: Heading,
    /// Negative in reverse.
    pub speed: i32,
}

impl Motion {
    /// The motion after a tick of steering this way: along the car to accelerate, against it to
    /// brake and reverse, and across it to turn.
    #[must_use]
    pub fn steered(self, way: Option<Heading>) -> Self {
        let Self { heading, speed } = self;
        let speed = match way.map(|way| (way, heading.along(way.step()))) {
            None => speed - speed.clamp(-COASTING, COASTING),
            Some((heading, 0)) => return Self { heading, speed: speed.abs() * 3 / 4 },
            Some((_, ahead)) if ahead * speed < 0 => speed - speed.clamp(-BRAKING, BRAKING),
            Some((_, ahead)) => (speed + ahead * ACCELERATION).clamp(-REVERSE_SPEED, TOP_SPEED),
        };
        Self { heading, speed }
    }

    /// Whether it runs people over.
    pub const fn is_lethal(self) -> bool {
        self.speed.abs() >= LETHAL_SPEED
    }
}

/// Reads one way to steer from the D-pad. Of two directions that are held, the later one counts, so
/// a side key turns the car whether or not the forward key is let go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steering {
    dpad: Point,
    way: Option<Heading>,
}

impl Steering {
    /// The way to steer on this tick, for a car that points to `heading`.
    pub fn read(&mut self, dpad: Point, heading: Heading) -> Option<Heading> {
        if dpad != self.dpad {
            let held = Heading::ALL.into_iter().filter(|way| way.along(dpad) > 0);
            // Two that are pressed together mean a turn.
            self.way =
                held.max_by_key(|way| (way.along(self.dpad) <= 0, heading.along(way.step()) == 0));
            self.dpad = dpad;
        }
        self.way
    }
}
