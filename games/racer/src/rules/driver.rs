//! The rivals' driving. They have the player's controls, and no others.

use scanbeam::prelude::*;

use super::{Controls, DEGREE, Entrant, Ground, Place, turn};
use crate::tracks::Track;

/// How far from the middle of the road a driver will go.
const WIDEST: Fixed = fx!(34);
/// The room that it leaves to overtake.
const BERTH: Fixed = fx!(25);

/// Follows the road, drifts round bends, makes for boost pads and steers round other karts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Driver {
    /// How far right of the middle it likes to be.
    habit: Fixed,
    /// How far right it now aims to be.
    lane: Fixed,
    /// It drifts round bends that turn more degrees than this in five legs.
    nerve: i32,
}

impl Driver {
    /// One that keeps `lane` pixels right of the middle. With a `nerve` of 20 it drifts round every
    /// bend, and with 90 round none.
    pub fn new(lane: i32, nerve: i32) -> Self {
        Self { habit: lane.into(), lane: lane.into(), nerve }
    }

    /// What it does now with the kart of `me`, who is one of `field`.
    pub fn drive(&mut self, me: &Entrant, field: &[Entrant], track: &Track) -> Controls {
        let (kart, Place { leg, part, .. }) = (&me.kart, me.place);
        let bend = turn(track.line.heading(leg), track.line.heading(leg + 5));
        // Aiming ahead cuts a corner, which leaves less room on its inside.
        let cut = Fixed::ratio(bend, 2 * DEGREE);
        let wanted = Self::way_round(me, field).or_else(|| Self::pad_ahead(me, track));
        let wanted = wanted
            .unwrap_or(self.habit)
            .clamp(-WIDEST - cut.min(0.into()), WIDEST - cut.max(0.into()));
        self.lane = self.lane.approach(wanted, fx!(1.5));

        let goal = track.line.at(Place { leg: leg + 3, part, right: self.lane });
        // The wheel takes a few ticks to come back.
        let off = turn(kart.heading, (goal - kart.at).angle()) - (kart.wheel * 2 * DEGREE).round();
        let steer = if off.abs() > 2 * DEGREE { off.signum() } else { 0 };
        let drift = match kart.drift {
            Some(drift) => off * drift.side > -9 * DEGREE,
            None => {
                bend * steer > self.nerve * DEGREE
                    && off.abs() > 3 * DEGREE
                    && Self::is_in_bend(me, track)
            }
        };
        Controls { steer, drift, brake: off.abs() > 60 * DEGREE && kart.speed > 2 }
    }

    fn is_in_bend(me: &Entrant, track: &Track) -> bool {
        let [here, next] = [0, 2].map(|legs| track.line.heading(me.place.leg + legs));
        turn(here, next).abs() > 5 * DEGREE
    }

    /// A lane beside a kart that is in the way.
    fn way_round(me: &Entrant, field: &[Entrant]) -> Option<Fixed> {
        let is_in_the_way = |other: &&Entrant| {
            other.progress() > me.progress()
                && other.kart.at.is_within(fx!(64), me.kart.at)
                && (other.place.right - me.place.right).abs() < BERTH
        };
        let theirs = field.iter().find(is_in_the_way)?.place.right;
        let nearer = if me.place.right > theirs { theirs + BERTH } else { theirs - BERTH };
        Some(if nearer.abs() > WIDEST { theirs * 2 - nearer } else { nearer })
    }

    /// The lane of a boost pad that is coming up.
    fn pad_ahead(me: &Entrant, track: &Track) -> Option<Fixed> {
        let has_pad = |&right: &Fixed| {
            let place = |legs| Place { leg: me.place.leg + legs, part: Fixed::ZERO, right };
            [2, 3, 4, 5]
                .into_iter()
                .any(|legs| track.ground_at(track.line.at(place(legs))) == Ground::Boost)
        };
        [fx!(-16), fx!(16)].into_iter().find(has_pad)
    }
}
