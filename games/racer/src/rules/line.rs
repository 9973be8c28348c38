//! The middle of the road, which laps, places, barriers and rivals all go by.

use scanbeam::prelude::*;

/// Legs are near enough to this for a driver's aim, which spares a square root.
const LEG_LENGTH: i32 = 32;

/// A loop of points about 32 pixels apart, which starts on the start line. A leg joins two of them.
#[derive(Clone, Copy)]
pub struct Line(&'static [Point]);

/// Where something is, measured along a [`Line`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    /// How many legs it is past the start, through all laps. It is negative on the grid.
    pub leg: i32,
    /// How far along that leg it is, from 0 to 1.
    pub part: Fixed,
    /// How many pixels it is to the right of the line.
    pub right: Fixed,
}

impl Line {
    /// The loop through these points.
    pub const fn new(points: &'static [Point]) -> Self {
        Self(points)
    }

    /// How many legs make a lap.
    pub fn legs(self) -> i32 {
        self.0.len() as i32
    }

    fn point(self, leg: i32) -> Point {
        self.0[leg.rem_euclid(self.legs()) as usize]
    }

    fn step(self, leg: i32) -> Vec2 {
        (self.point(leg + 1) - self.point(leg)).into()
    }

    /// The way that a leg leads.
    pub fn heading(self, leg: i32) -> Angle {
        self.step(leg).angle()
    }

    /// The point at a place.
    pub fn at(self, place: Place) -> Vec2 {
        let step = self.step(place.leg);
        let aside = Vec2::new(-step.y, step.x) * (place.right / LEG_LENGTH);
        Vec2::from(self.point(place.leg)) + step * place.part + aside
    }

    /// The place of a point that was lately beside `leg`. Legs are only ever counted one by one, so
    /// there is no short cut.
    pub fn place(self, at: Vec2, mut leg: i32) -> Place {
        let is_past = |leg| {
            let across_corner = Vec2::from(self.point(leg + 1) - self.point(leg - 1));
            (at - Vec2::from(self.point(leg))).dot(across_corner) >= 0
        };
        while is_past(leg + 1) {
            leg += 1;
        }
        while !is_past(leg) {
            leg -= 1;
        }
        let (offset, step) = (at - Vec2::from(self.point(leg)), self.step(leg));
        let (length, right) = (step.length(), Vec2::new(-step.y, step.x));
        let part = (offset.dot(step) / length / length).clamp(Fixed::ZERO, Fixed::ONE);
        Place { leg, part, right: offset.dot(right) / length }
    }
}
