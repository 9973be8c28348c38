//! The stars, and the officers who look for the player and shoot.

use city_rules::space::within;
use city_rules::wanted::{Crime, Wanted};
use city_rules::weapons::{Gun, POLICE, Trigger};
use scanbeam::prelude::*;

use super::{Crowd, Cue, Event, Events, Player, Role, Space, Traffic, Victim};

/// Lines of sight are traced this seldom, and not all on the same tick.
const LOOK_TICKS: u32 = 4;
/// Officers miss by up to this many degrees, so that running helps.
const WOBBLE: i32 = 24;
/// They take turns to fire, or a group would bring the player down in a blink.
const TURN_TICKS: u32 = 24;

/// What the police know, and how they act on it.
#[derive(Clone, Debug)]
pub struct Police {
    /// The stars.
    pub wanted: Wanted,
    last_seen: Point,
    sees_player: bool,
    /// Runs until any officer may fire.
    turn: Timer,
    rng: Rng,
}

impl Police {
    pub(super) fn new(rng: Rng) -> Self {
        let (wanted, last_seen, turn) = Default::default();
        Self { wanted, last_seen, sees_player: false, turn, rng }
    }

    /// Where they last knew the player to be.
    pub(super) const fn last_seen(&self) -> Point {
        self.last_seen
    }

    /// Whether any officer has the player in sight.
    pub(super) const fn sees_player(&self) -> bool {
        self.sees_player
    }

    /// Lets each officer look for the player, and shoot.
    pub(super) fn update(
        &mut self,
        player: &Player,
        crowd: &mut Crowd,
        traffic: &mut Traffic,
        time: u32,
        events: &mut Events,
    ) {
        self.turn.update();
        self.sees_player = false;
        let mut turn = time;
        let mut looks = || {
            turn = turn.wrapping_add(1);
            turn.is_multiple_of(LOOK_TICKS)
        };
        for officer in crowd.people_mut(player.space).filter(|it| it.is_police() && it.is_up()) {
            if looks() {
                officer.sees_player = self.spots(player, officer.at.round());
            }
            if officer.sees_player {
                officer.alert(player.at.round());
                self.engage(player, officer.at, &mut officer.gun, events);
            }
        }
        for car in traffic.patrols_mut() {
            car.gun.update();
            if player.space != Space::Island {
                car.sees_player = false;
            } else if looks() {
                car.sees_player = self.spots(player, car.at.round());
            }
            if car.sees_player {
                self.engage(player, car.at, &mut car.gun, events);
            }
        }
        self.wanted.update(self.sees_player);
    }

    /// Counts a crime of the player's.
    pub(super) fn report(&mut self, crime: Crime, player: &Player, events: &mut Events) {
        let before = self.wanted.stars();
        self.wanted.report(crime);
        self.last_seen = player.street_position();
        if self.wanted.stars() > before {
            events.push(Cue::WantedUp.into());
        }
    }

    fn spots(&mut self, player: &Player, from: Point) -> bool {
        let at = player.at.round();
        let spotted = self.wanted.stars() > 0
            && player.is_up()
            && within(self.wanted.response().range, from, at)
            && player.space.is_in_sight(from, at);
        if spotted {
            self.last_seen = player.street_position();
        }
        spotted
    }

    /// An officer at `from` has the player in sight.
    fn engage(&mut self, player: &Player, from: Vec2, gun: &mut Gun, events: &mut Events) {
        self.sees_player = true;
        let is_close = within(POLICE.range - 16, from.round(), player.at.round());
        if is_close && !self.turn.is_running() && gun.pull() == Trigger::Fired {
            self.turn = Timer::after(TURN_TICKS);
            let miss = Angle::degrees(self.rng.range(-WOBBLE..=WOBBLE));
            events.push(Event::Fired(&POLICE, from, (player.at - from).angle() + miss));
        }
    }
}

impl Default for Police {
    fn default() -> Self {
        Self::new(Rng::new(0))
    }
}

impl From<Victim> for Crime {
    fn from(victim: Victim) -> Self {
        match (victim.role, victim.is_killed) {
            (Role::Civilian(_), false) => Self::CivilianHurt,
            (Role::Civilian(_), true) => Self::CivilianKilled,
            (_, false) => Self::OfficerHurt,
            (_, true) => Self::OfficerKilled,
        }
    }
}
