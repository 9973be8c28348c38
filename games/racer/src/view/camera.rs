//! The camera, which chases the player's kart and swings round it before and after a race.

use scanbeam::prelude::*;

use super::karts::KART_SCALE;
use crate::rules::{COUNT_TICKS, DEGREE, INTRO_TICKS, Kart, Race, turn, turned};

/// How far the ground reaches.
const FAR: Fixed = fx!(640);
const HEIGHT: Fixed = fx!(28);
const FOCAL_LENGTH: Fixed = fx!(160);
/// A wider view makes a boost look faster.
const BOOST_FOCAL_LENGTH: Fixed = fx!(130);
/// The height of screen that these numbers are for. A lower one shows everything smaller.
const FULL_HEIGHT: i32 = 240;
/// The rows below the horizon. A row of ground takes three times as long to draw as one of sky.
const GROUND_ROWS: i32 = 104;

#[derive(Default)]
pub struct Chase {
    kart: Vec2,
    /// Lags behind the kart's.
    heading: Angle,
    /// How far round the kart it is from behind.
    swing: i32,
    focal_length: Fixed,
    lift: Fixed,
}

impl Chase {
    pub fn behind(kart: &Kart) -> Self {
        Self { heading: kart.heading, focal_length: FOCAL_LENGTH, ..Self::default() }
    }

    pub fn follow(&mut self, race: &Race) {
        let kart = &race.player().kart;
        (self.kart, self.lift) = (kart.at, self.lift.lerp(kart.height / 2, fx!(0.2)));
        self.heading = turned(self.heading, turn(self.heading, kart.heading) / 7);
        self.focal_length = match kart.boost {
            0 => self.focal_length.approach(FOCAL_LENGTH, fx!(1)),
            _ => self.focal_length.approach(BOOST_FOCAL_LENGTH, fx!(3)),
        };
        let (ticks, out_of) = match race.since_finish() {
            Some(ticks) => (ticks, 100),
            None => (-race.clock - 2 * COUNT_TICKS, INTRO_TICKS - 2 * COUNT_TICKS),
        };
        let part = Angle::degrees(ticks.clamp(0, out_of) * 180 / out_of);
        self.swing = ((Fixed::ONE - part.cos()) * 75 * DEGREE).round();
    }

    pub fn perspective(&self, screen: Size) -> Perspective {
        let (heading, rows) = (turned(self.heading, self.swing), screen.height.min(FULL_HEIGHT));
        let focal_length = self.focal_length.round();
        Perspective {
            // From this far, the kart's picture has its own size.
            eye: self.kart - heading.direction() * (KART_SCALE * focal_length),
            heading,
            height: HEIGHT + self.lift,
            horizon: Point::new(screen.width / 2, screen.height - GROUND_ROWS * rows / FULL_HEIGHT),
            focal_length: focal_length * rows / FULL_HEIGHT,
            far: FAR,
        }
    }
}
