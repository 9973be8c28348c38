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
    /// The motion after a tick with the D-pad held this way: along the car to accelerate, against
    /// it to brake and reverse, and straight across it to turn.
    #[must_use]
    pub fn steered(self, dpad: Point) -> Self {
        let Self { heading, speed } = self;
        let (ahead, aside) = (heading.along(dpad), heading.right().along(dpad));
        let speed = match (ahead, aside) {
            (0, 0) => speed - speed.clamp(-COASTING, COASTING),
            (0, _) => {
                let heading = if aside > 0 { heading.right() } else { heading.left() };
                return Self { heading, speed: speed.abs() * 3 / 4 };
            }
            _ if ahead * speed < 0 => speed - speed.clamp(-BRAKING, BRAKING),
            _ => (speed + ahead * ACCELERATION).clamp(-REVERSE_SPEED, TOP_SPEED),
        };
        Self { heading, speed }
    }

    /// The speed at which a diagonal on the D-pad moves the car to its right, to change lanes.
    pub const fn drift(self, dpad: Point) -> i32 {
        self.heading.right().along(dpad) * self.speed.abs() / 2
    }

    /// Whether it runs people over.
    pub const fn is_lethal(self) -> bool {
        self.speed.abs() >= LETHAL_SPEED
    }
}
