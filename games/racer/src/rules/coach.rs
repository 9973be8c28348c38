//! Teaches each control at the moment when it is wanted, until the player has it.

use scanbeam::prelude::*;

use super::{COUNT_TICKS, Charge, DEGREE, Event, Events, Race, turn};

/// After so many boosts from drifts, a player knows how.
const LESSONS: u8 = 2;

/// Something to tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// How to steer and brake.
    Steer,
    /// When to press for a flying start.
    FlyingStart,
    /// How to drift round the bend ahead, which is to the left.
    DriftLeft,
    /// Likewise, to the right.
    DriftRight,
    /// To stay in the drift.
    Hold,
    /// To end it.
    LetGo,
    /// What coins do.
    Coins,
    /// To turn round.
    WrongWay,
}

/// What the player has learnt.
#[derive(Default)]
pub struct Coach {
    drift_boosts: u8,
    knows_coins: bool,
    coin_hint: Timer,
}

impl Coach {
    /// Watches one tick.
    pub fn update(&mut self, events: &Events) {
        self.coin_hint.update();
        for event in events.iter() {
            match event {
                Event::DriftBoosted => self.drift_boosts = self.drift_boosts.saturating_add(1),
                Event::TookCoin if !self.knows_coins => {
                    // Until drifting has been learnt, its hints may cover this one.
                    self.knows_coins = self.drift_boosts >= LESSONS;
                    self.coin_hint = Timer::after(ticks_in(1800));
                }
                _ => {}
            }
        }
    }

    /// What to say now.
    pub fn hint(&self, race: &Race) -> Option<Hint> {
        let (player, is_learning) = (race.player(), self.drift_boosts < LESSONS);
        let [here, ahead] = [0, 8].map(|legs| race.track.line.heading(player.place.leg + legs));
        let bend = turn(here, ahead) / DEGREE;
        Some(match player.kart.drift.map(|drift| drift.charge()) {
            _ if player.time.is_some() => return None,
            _ if (-2 * COUNT_TICKS - 20..0).contains(&race.clock) => Hint::FlyingStart,
            _ if turn(here, player.kart.heading).abs() > 110 * DEGREE => Hint::WrongWay,
            _ if is_learning && race.clock < 130 => Hint::Steer,
            Some(Charge::Smoke) if is_learning => Hint::Hold,
            Some(_) if is_learning => Hint::LetGo,
            _ if is_learning && bend < -20 => Hint::DriftLeft,
            _ if is_learning && bend > 20 => Hint::DriftRight,
            _ if self.coin_hint.is_running() => Hint::Coins,
            _ => return None,
        })
    }
}
