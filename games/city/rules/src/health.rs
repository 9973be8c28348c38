//! Harm, the vest that takes it first, and healing.

/// Everyone's health when unhurt.
pub const FULL_HEALTH: u8 = 100;
/// What a new vest absorbs.
pub const FULL_VEST: u8 = 50;

/// Health comes back once the player has not been hurt for this long.
const REST_TICKS: u16 = 300;
const TICKS_PER_POINT: u16 = 12;

const CAR_DAMAGE: u8 = 25;
const CAR_GRACE_TICKS: u8 = 45;

/// The state that the player is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Health {
    /// The player goes down at zero.
    pub points: u8,
    /// What is left of the vest.
    pub vest: u8,
    car_grace: u8,
    next_point_in: u16,
}

impl Default for Health {
    fn default() -> Self {
        Self { points: FULL_HEALTH, vest: 0, car_grace: 0, next_point_in: 0 }
    }
}

impl Health {
    /// Moves on by a tick.
    pub fn update(&mut self) {
        self.car_grace = self.car_grace.saturating_sub(1);
        self.next_point_in = self.next_point_in.saturating_sub(1);
        if self.next_point_in == 0 && self.points < FULL_HEALTH {
            (self.points, self.next_point_in) = (self.points + 1, TICKS_PER_POINT);
        }
    }

    /// Takes a police bullet, half of which a car stops.
    pub fn shot(&mut self, damage: u8, in_car: bool) {
        self.harm(if in_car { damage / 2 } else { damage });
    }

    /// Is struck by a car. Returns whether that hurt: it does not soon after the last time.
    pub fn struck(&mut self) -> bool {
        let hurts = self.car_grace == 0;
        if hurts {
            self.car_grace = CAR_GRACE_TICKS;
            self.harm(CAR_DAMAGE);
        }
        hurts
    }

    /// Adds to the vest, up to a new one's worth.
    pub fn mend_vest(&mut self, points: u8) {
        self.vest = self.vest.saturating_add(points).min(FULL_VEST);
    }

    fn harm(&mut self, damage: u8) {
        let absorbed = damage.min(self.vest);
        self.next_point_in = REST_TICKS;
        self.vest -= absorbed;
        self.points = self.points.saturating_sub(damage - absorbed);
    }
}
