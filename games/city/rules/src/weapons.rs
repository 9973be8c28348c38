//! Guns and their bullets.

use scanbeam_core::math::{Angle, Point, Rect, Vec2};

use crate::sight;
use crate::space::per_tick;

/// People this near to a shot run from it.
pub const PANIC_RADIUS: i32 = 72;
/// How long they run.
pub const PANIC_TICKS: u16 = 90;

/// What a kind of gun does.
#[derive(Debug, PartialEq, Eq)]
pub struct Weapon {
    /// The harm of each bullet.
    pub damage: u8,
    /// Degrees off the aim, for each bullet of a shot.
    pub spread: &'static [i32],
    /// Ticks from one shot to the next.
    pub cooldown: u8,
    /// Pixels that a bullet flies.
    pub range: i32,
    /// Shots in a new gun, if there is a limit.
    pub rounds: Option<u8>,
    /// How fast a bullet flies.
    pub speed: i32,
}

/// Two hits bring someone down.
pub const PISTOL: Weapon =
    Weapon { damage: 50, spread: &[0], cooldown: 14, range: 96, rounds: Some(10), speed: 1536 };
/// One shot does, if all of it hits.
pub const SHOTGUN: Weapon = Weapon {
    damage: 34,
    spread: &[-7, 0, 7],
    cooldown: 45,
    range: 56,
    rounds: Some(12),
    speed: 1024,
};
/// What officers carry.
pub const POLICE: Weapon =
    Weapon { damage: 20, spread: &[0], cooldown: 30, range: 96, rounds: None, speed: 1536 };

/// What pulling the trigger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// It fired.
    Fired,
    /// It has no rounds left.
    Empty,
    /// It is too soon after the last pull.
    Cooling,
}

/// A gun in someone's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gun {
    /// Its kind.
    pub weapon: &'static Weapon,
    /// The shots left, if there is a limit.
    pub rounds: Option<u8>,
    cooling: u8,
}

impl Gun {
    /// A loaded gun.
    pub const fn new(weapon: &'static Weapon) -> Self {
        Self { weapon, rounds: weapon.rounds, cooling: 0 }
    }

    /// Moves on by a tick.
    pub fn update(&mut self) {
        self.cooling = self.cooling.saturating_sub(1);
    }

    /// Whether it has no rounds left.
    pub fn is_empty(&self) -> bool {
        self.rounds == Some(0)
    }

    /// Whether the last pull was long enough ago.
    pub const fn is_ready(&self) -> bool {
        self.cooling == 0
    }

    /// Pulls the trigger.
    pub fn pull(&mut self) -> Trigger {
        if !self.is_ready() {
            return Trigger::Cooling;
        }
        self.cooling = self.weapon.cooldown;
        if self.is_empty() {
            return Trigger::Empty;
        }
        self.rounds = self.rounds.map(|rounds| rounds - 1);
        Trigger::Fired
    }
}

/// What a bullet can hit of someone standing at `at`. Bullets fly at the level of the feet.
pub const fn target(at: Point) -> Rect {
    Rect::new(at.x - 6, at.y - 7, 12, 14)
}

/// What a tick did to a bullet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flight<T> {
    /// It is still in the air.
    Flying,
    /// It reached the end of its range.
    Spent,
    /// It stopped at a wall.
    Wall,
    /// It struck this.
    Hit(T),
}

/// A bullet in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bullet {
    /// Where it is.
    pub at: Vec2,
    /// Its travel in a tick.
    pub velocity: Vec2,
    /// The harm that it does.
    pub damage: u8,
    ticks_left: u8,
}

impl Bullet {
    /// The bullets of one shot.
    pub fn volley(weapon: &'static Weapon, at: Vec2, aim: Angle) -> impl Iterator<Item = Self> {
        weapon.spread.iter().map(move |&degrees| Self {
            at,
            velocity: (aim + Angle::degrees(degrees)).direction() * per_tick(weapon.speed),
            damage: weapon.damage,
            ticks_left: (weapon.range * 256 / weapon.speed) as u8,
        })
    }

    /// Flies for a tick, in two hops that are each much shorter than a [`target`] is wide.
    pub fn fly<T>(
        &mut self,
        is_wall: impl Fn(Point) -> bool,
        target_at: impl Fn(Point) -> Option<T>,
    ) -> Flight<T> {
        for _ in 0..2 {
            let next = self.at + self.velocity / 2;
            if !sight::is_clear(self.at.round(), next.round(), &is_wall) {
                return Flight::Wall;
            }
            self.at = next;
            if let Some(target) = target_at(next.round()) {
                return Flight::Hit(target);
            }
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left == 0 { Flight::Spent } else { Flight::Flying }
    }
}
