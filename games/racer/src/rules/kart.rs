//! How a kart moves, and the numbers that set its feel. Speeds are pixels a tick.

use scanbeam::prelude::*;

use super::{Event, turn, turned};

/// On a straight road, with no coins and no boost.
pub const TOP_SPEED: Fixed = fx!(3.4);
const BOOST_SPEED: Fixed = fx!(4.4);
const ROUGH_SPEED: Fixed = fx!(1.7);
/// What steering takes off the top speed. Drifting takes nothing.
const SCRUB: Fixed = fx!(0.25);
const SLOWEST_DRIFT: Fixed = fx!(1.9);
const GRAVITY: Fixed = fx!(0.11);

/// Turns in a tick, in 65,536ths of a circle. Steering adds to a drift's, or takes from it.
const STEERING: i32 = 240;
const DRIFT_TURN: i32 = 235;
const DRIFT_STEERING: i32 = 175;

const PAD_TICKS: u8 = 40;

/// What a driver does. A kart speeds up by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// -1 is left, and 1 is right.
    pub steer: i32,
    /// Hops, and drifts for as long as it is held.
    pub drift: bool,
    /// Slows to a stop.
    pub brake: bool,
}

/// What is under the wheels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    /// The road or its kerb.
    #[default]
    Road,
    /// Sand or snow, which slows a kart that has no boost.
    Rough,
    /// A boost pad.
    Boost,
    /// A ramp.
    Ramp,
}

/// The boost that a drift has earned, as its sparks show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charge {
    /// None yet.
    Smoke,
    /// A short one.
    Blue,
    /// A long one.
    Gold,
}

/// A slide round a bend.
#[derive(Clone, Copy, Debug)]
pub struct Drift {
    /// -1 is to the left, and 1 to the right.
    pub side: i32,
    ticks: u8,
}

impl Drift {
    /// What letting go would give.
    pub fn charge(self) -> Charge {
        match self.ticks {
            ..28 => Charge::Smoke,
            28..66 => Charge::Blue,
            66.. => Charge::Gold,
        }
    }
}

/// A kart.
#[derive(Clone, Copy, Debug, Default)]
pub struct Kart {
    /// The point of the ground under it.
    pub at: Vec2,
    /// The way that it points.
    pub heading: Angle,
    /// The way that it goes, which lags behind.
    pub course: Angle,
    /// How fast it goes.
    pub speed: Fixed,
    /// The steering wheel, from -1 to 1.
    pub wheel: Fixed,
    /// How far it is off the ground.
    pub height: Fixed,
    /// Its drift, if it is in one.
    pub drift: Option<Drift>,
    /// The ticks of boost that are left.
    pub boost: u8,
    /// What it is on, or last was.
    pub ground: Ground,
    rise: Fixed,
    was_holding: bool,
}

impl Kart {
    /// One that stands still.
    pub fn new(at: Vec2, heading: Angle) -> Self {
        Self { at, heading, course: heading, ..Self::default() }
    }

    /// Whether it is in the air.
    pub fn is_flying(&self) -> bool {
        self.height > 0
    }

    /// Goes on for one tick. `pace` multiplies its top speed.
    pub fn drive(
        &mut self,
        controls: Controls,
        ground: Ground,
        pace: Fixed,
        report: &mut dyn FnMut(Event),
    ) {
        self.boost = self.boost.saturating_sub(1);
        self.meet(ground, report);
        self.work_drift(controls, report);
        self.steer(controls.steer);
        self.accelerate(controls.brake, pace);
        self.at += self.course.direction() * self.speed;
        self.fall(report);
    }

    /// Boosts for at least so many ticks.
    pub fn boost_for(&mut self, ticks: u8) {
        self.boost = self.boost.max(ticks);
    }

    fn meet(&mut self, ground: Ground, report: &mut dyn FnMut(Event)) {
        // A hop neither misses a pad nor clears the sand.
        if self.is_flying() && self.ground == Ground::Ramp {
            return;
        }
        match ground {
            Ground::Boost => {
                self.boost_for(PAD_TICKS);
                if self.ground != ground {
                    report(Event::Boosted);
                }
            }
            Ground::Ramp => {
                self.rise = fx!(0.7) + self.speed / 3;
                report(Event::Jumped);
            }
            Ground::Road | Ground::Rough => {}
        }
        self.ground = ground;
    }

    fn work_drift(&mut self, controls: Controls, report: &mut dyn FnMut(Event)) {
        let was_holding = core::mem::replace(&mut self.was_holding, controls.drift);
        if controls.drift && !was_holding && !self.is_flying() && self.rise == 0 {
            self.rise = fx!(0.85);
            report(Event::Hopped);
        }
        match &mut self.drift {
            _ if self.speed < SLOWEST_DRIFT => self.drift = None,
            None if controls.drift && controls.steer != 0 => {
                self.drift = Some(Drift { side: controls.steer, ticks: 0 });
            }
            None => {}
            Some(drift) if controls.drift => {
                let before = drift.charge();
                drift.ticks = drift.ticks.saturating_add(1);
                if drift.charge() != before {
                    report(Event::Charged(drift.charge()));
                }
            }
            Some(drift) => {
                let ticks = match drift.charge() {
                    Charge::Smoke => 0,
                    Charge::Blue => 20,
                    Charge::Gold => 42,
                };
                self.drift = None;
                if ticks > 0 {
                    self.boost_for(ticks);
                    report(Event::DriftBoosted);
                }
            }
        }
    }

    /// Turns the steering wheel alone, as on the grid.
    pub fn turn_wheel(&mut self, steer: i32) {
        self.wheel = self.wheel.approach(steer.into(), fx!(0.2));
    }

    fn steer(&mut self, steer: i32) {
        self.turn_wheel(steer);
        let (turning, slip_ticks) = match self.drift {
            Some(drift) => (drift.side * DRIFT_TURN + (self.wheel * DRIFT_STEERING).round(), 9),
            None => ((self.wheel * STEERING).round(), 3),
        };
        self.heading = turned(self.heading, turning);
        self.course = turned(self.course, turn(self.course, self.heading) / slip_ticks);
    }

    fn accelerate(&mut self, is_braking: bool, pace: Fixed) {
        let scrub = if self.drift.is_some() { Fixed::ZERO } else { SCRUB * self.wheel.abs() };
        let (goal, rate) = match self.ground {
            _ if is_braking => (Fixed::ZERO, fx!(0.09)),
            _ if self.boost > 0 => (BOOST_SPEED * pace, fx!(0.16)),
            Ground::Rough if self.speed > ROUGH_SPEED => (ROUGH_SPEED, fx!(0.07)),
            Ground::Rough => (ROUGH_SPEED, fx!(0.04)),
            _ => (TOP_SPEED * pace - scrub, fx!(0.04)),
        };
        self.speed = self.speed.approach(goal, rate);
    }

    fn fall(&mut self, report: &mut dyn FnMut(Event)) {
        let was_flying = self.is_flying();
        self.height += self.rise;
        self.rise -= GRAVITY;
        if !self.is_flying() {
            (self.height, self.rise) = Default::default();
            if was_flying && self.ground == Ground::Ramp {
                self.boost_for(20);
                report(Event::Landed);
            }
        }
    }
}
