//! A car, and the player at its wheel.

use city_rules::driving::{Motion, TRAFFIC_SPEED, body};
use city_rules::space::{Heading, stride};
use city_rules::weapons::{Gun, POLICE};
use scanbeam::prelude::*;

use super::{Cue, Event, Events, Space};

/// A car's colour, which also decides its model and its radio station.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Paint {
    Red,
    Yellow,
    Blue,
    Green,
    White,
    Pink,
    Orange,
    Police,
}

impl Paint {
    /// The colours of cars that are not the police's.
    pub const PRIVATE: [Self; 7] =
        [Self::Red, Self::Yellow, Self::Blue, Self::Green, Self::White, Self::Pink, Self::Orange];

    /// What cars of this paint are tuned to.
    pub fn station(self) -> Station {
        match self {
            Self::Red | Self::Police => Station::NightShift,
            Self::Yellow | Self::Orange => Station::LowTide,
            Self::Blue | Self::Pink => Station::BrassTacks,
            Self::Green | Self::White => Station::Gravel,
        }
    }
}

/// A radio station.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Station {
    NightShift,
    LowTide,
    BrassTacks,
    Gravel,
}

/// Who is at the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// The car is not on the island just now.
    Absent,
    /// It stands in this bay.
    Parked(u8),
    /// It was left somewhere else.
    Abandoned,
    /// The player.
    Player,
    /// Someone with nowhere special to go.
    Traffic,
    /// Officers who are after the player.
    Patrol,
}

/// A car.
#[derive(Clone, Copy, Debug)]
pub struct Car {
    /// Its middle.
    pub at: Vec2,
    /// Its heading and speed.
    pub motion: Motion,
    /// Its colour.
    pub paint: Paint,
    /// Who is at the wheel.
    pub driver: Driver,
    /// The heading before the last turn, and the ticks for which it still looks half turned.
    pub swing: (Heading, u8),
    /// Ticks for which its driver has been held up.
    pub waited: u16,
    /// Where its driver turns next, and which way.
    pub(super) turn: (Point, Heading),
    pub(super) sees_player: bool,
    pub(super) gun: Gun,
}

impl Car {
    pub(super) const ABSENT: Self =
        Self::new(Point::ZERO, Heading::East, Paint::Police, Driver::Absent);

    pub(super) const fn new(at: Point, heading: Heading, paint: Paint, driver: Driver) -> Self {
        Self {
            at: Vec2::pixels(at.x, at.y),
            motion: Motion { heading, speed: 0 },
            paint,
            driver,
            swing: (heading, 0),
            waited: 0,
            turn: (at, heading),
            sees_player: false,
            gun: Gun::new(&POLICE),
        }
    }

    /// The ground that it covers.
    pub const fn body(&self) -> Rect {
        body(self.at.round(), self.motion.heading)
    }

    /// Whether someone other than the player is driving it.
    pub const fn is_in_traffic(&self) -> bool {
        matches!(self.driver, Driver::Traffic | Driver::Patrol)
    }

    /// A quick test that rules out most cars before their bodies are compared.
    #[inline(always)]
    pub(super) const fn is_near(&self, at: Point, pixels: i32) -> bool {
        // Unsigned, one comparison tests both sides.
        let (left, top, side) = (at.x - pixels + 1, at.y - pixels + 1, 2 * pixels as u32 - 1);
        ((self.at.x.floor() - left) as u32) < side && ((self.at.y.floor() - top) as u32) < side
    }

    pub(super) fn turn_to(&mut self, heading: Heading) {
        if heading != self.motion.heading {
            self.swing = (self.motion.heading, 6);
            self.motion.heading = heading;
        }
    }
}

/// Whether moving from `before` to `after` runs into a car. One that already overlaps does not
/// count, so that nothing is ever trapped.
#[inline(never)]
pub(super) fn runs_into_car(cars: &[Car], before: Rect, after: Rect) -> bool {
    let at = Point::new(after.x + after.width / 2, after.y + after.height / 2);
    cars.iter().any(|car| {
        car.is_near(at, 24)
            && car.driver != Driver::Absent
            && car.body().overlaps(after)
            && !car.body().overlaps(before)
    })
}

impl Car {
    /// The player's car after a tick of steering this way, among `cars`.
    #[must_use]
    pub(super) fn driven(
        mut self,
        way: Option<Heading>,
        cars: &[Car],
        events: &mut Events,
    ) -> Self {
        let (before, old, wish) = (self.body(), self.motion, self.motion.steered(way));
        let fits = |at: Vec2, heading| {
            let after = body(at.round(), heading);
            Space::Island.is_clear_for_car(after) && !runs_into_car(cars, before, after)
        };
        let shifted = |at: Vec2, way: Heading, pixels: i32| at + stride(way.step(), 256 * pixels);
        let nudges = |most: i32| (1..=most).flat_map(|pixels| [pixels, -pixels]);

        if wish.heading == old.heading {
            self.motion = wish;
        } else {
            // A turn beside a wall swings the car clear of it.
            let mut spots =
                [0].into_iter().chain(nudges(5)).map(|n| shifted(self.at, wish.heading, n));
            if let Some(at) = spots.find(|&at| fits(at, wish.heading)) {
                self.turn_to(wish.heading);
                (self.at, self.motion) = (at, wish);
            }
        }

        let Motion { heading, speed } = self.motion;
        let ahead = self.at + stride(heading.step(), speed);
        if fits(ahead, heading) {
            self.at = ahead;
        } else if let Some(side) = nudges(7).find(|&n| {
            let slide = |at| fits(shifted(at, heading.right(), n), heading);
            slide(ahead) && slide(self.at)
        }) {
            // Clipping a corner slides the car past it.
            self.at = shifted(self.at, heading.right(), side.clamp(-2, 2));
        } else if speed.abs() >= TRAFFIC_SPEED {
            self.motion.speed = -speed / 3;
            events.push(Event::Crashed(shifted(self.at, heading, 11 * speed.signum()).round()));
        } else {
            self.motion.speed = 0;
        }

        let hard = heading != old.heading || way == Some(old.heading.back());
        if hard && old.speed > 400 {
            events.push(Cue::Screech.into());
        } else if old.speed == 0 && self.motion.speed > 0 {
            events.push(Cue::Rev.into());
        }
        self
    }
}
