//! A race: the grid, the countdown, bumps, coins, laps and places.

use scanbeam::prelude::*;

use super::{Controls, DEGREE, Driver, Event, Events, Kart, Place, turn, turned};
use crate::tracks::{MOST_COINS, Track};

/// The player and five rivals.
pub const ENTRANTS: usize = 6;
/// The player's number among them.
pub const PLAYER: usize = 0;
/// The length of a race.
pub const LAPS: u8 = 3;
/// The ticks on the grid, of which the last three counts are the countdown.
pub const INTRO_TICKS: i32 = 210;
/// The ticks of one count.
pub const COUNT_TICKS: i32 = 40;
/// How far a kart's middle can be from the road's.
pub const BARRIER: Fixed = fx!(80);

const FLYING_START: u8 = 22;
const KART_WIDTH: Fixed = fx!(17);
const COIN_REACH: Fixed = fx!(16);
const FULL_PURSE: u8 = 10;
/// What each coin adds to the player's pace.
const COIN_PACE: Fixed = fx!(0.004);

/// Each entrant's row on the grid, pace, lane and [nerve](Driver::new). The player's driver takes
/// over after the finish.
const FIELD: [(i32, Fixed, i32, i32); ENTRANTS] = [
    (5, fx!(1), 0, 20),
    (4, fx!(0.95), -20, 42),
    (3, fx!(0.95), 22, 20),
    (2, fx!(0.985), -8, 38),
    (1, fx!(0.975), 12, 20),
    (0, fx!(1), -14, 20),
];

/// A kart in a race.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entrant {
    /// The kart.
    pub kart: Kart,
    /// Where it is on the track.
    pub place: Place,
    /// The lap that it is on, from 1.
    pub lap: u8,
    /// The ticks of its quickest lap.
    pub best_lap: Option<u32>,
    /// The ticks that it took to finish.
    pub time: Option<u32>,
    lap_began: u32,
}

impl Entrant {
    /// Is greater for whoever is further on.
    pub fn progress(&self) -> (i32, Fixed) {
        (self.place.leg, self.place.part)
    }

    /// Stops the kart at the barrier and turns it along the road. Returns whether that was a blow.
    fn keep_within_barriers(&mut self, track: &Track) -> bool {
        let (kart, side) = (&mut self.kart, self.place.right.signum());
        let beyond = self.place.right.abs() - BARRIER;
        if beyond <= 0 {
            return false;
        }
        let ahead = track.line.heading(self.place.leg);
        let outwards = turned(ahead, side * 90 * DEGREE).direction();
        kart.at -= outwards * beyond;
        self.place.right = BARRIER * side;
        let impact = kart.course.direction().dot(outwards).max(Fixed::ZERO) * kart.speed;
        kart.speed -= impact / 8;
        let away = turn(kart.heading, turned(ahead, -side * 12 * DEGREE));
        kart.heading = turned(kart.heading, away.clamp(-3 * DEGREE, 3 * DEGREE));
        impact > 1
    }
}

/// Six karts on a track.
pub struct Race {
    /// Where it is run.
    pub track: &'static Track,
    /// Everyone in it.
    pub entrants: [Entrant; ENTRANTS],
    /// The ticks since the start, which are negative before it.
    pub clock: i32,
    /// The player's coins.
    pub purse: u8,
    /// Which of the track's coins have been taken on this lap.
    pub taken: [bool; MOST_COINS],
    drivers: [Driver; ENTRANTS],
    /// For how long the player has held the drift button on the grid.
    revving: i32,
    /// So that a long scrape is one bump.
    last_bump: i32,
}

impl Race {
    /// With everyone on the grid.
    pub fn new(track: &'static Track) -> Self {
        let entrants = FIELD.map(|(row, ..)| {
            let right = if row % 2 == 0 { fx!(-20) } else { fx!(20) };
            let place = Place { leg: -1 - row, part: Fixed::ZERO, right };
            let kart = Kart::new(track.line.at(place), track.line.heading(place.leg));
            Entrant { kart, place, lap: 1, ..Entrant::default() }
        });
        Self {
            track,
            entrants,
            clock: -INTRO_TICKS,
            purse: 0,
            taken: [false; MOST_COINS],
            drivers: FIELD.map(|(.., lane, nerve)| Driver::new(lane, nerve)),
            revving: 0,
            last_bump: 0,
        }
    }

    /// The player's entrant.
    pub fn player(&self) -> &Entrant {
        &self.entrants[PLAYER]
    }

    /// The ticks since the player finished.
    pub fn since_finish(&self) -> Option<i32> {
        self.player().time.map(|time| self.clock - time as i32)
    }

    /// The ticks since the player's lap began.
    pub fn lap_time(&self) -> u32 {
        self.clock.max(0) as u32 - self.player().lap_began
    }

    /// An entrant's place, from 1. No two share one.
    pub fn rank(&self, number: usize) -> u8 {
        let key = |number: usize| {
            let entrant = &self.entrants[number];
            let (leg, part) =
                if entrant.time.is_some() { Default::default() } else { entrant.progress() };
            (entrant.time.unwrap_or(u32::MAX), -leg, -part, number)
        };
        (0..ENTRANTS).filter(|&other| key(other) <= key(number)).count() as u8
    }

    /// Goes on for one tick.
    pub fn update(&mut self, controls: Controls, events: &mut Events) {
        self.clock = self.clock.saturating_add(1);
        if self.clock <= 0 {
            return self.count_down(controls, events);
        }
        let mut bumped = self.part_karts();
        for number in 0..ENTRANTS {
            let controls = match &self.entrants[number] {
                Entrant { time: None, .. } if number == PLAYER => controls,
                entrant => self.drivers[number].drive(entrant, &self.entrants, self.track),
            };
            let (pace, entrant) = (self.pace(number), &mut self.entrants[number]);
            let is_player = number == PLAYER && entrant.time.is_none();
            let ground = self.track.ground_at(entrant.kart.at);
            entrant.kart.drive(controls, ground, pace, &mut |event| {
                if is_player {
                    events.push(event);
                }
            });
            entrant.place = self.track.line.place(entrant.kart.at, entrant.place.leg);
            bumped |= entrant.keep_within_barriers(self.track) && is_player;
            self.count_lap(number, events);
        }
        if self.player().time.is_none() {
            self.take_coins(events);
            if bumped && self.clock - core::mem::replace(&mut self.last_bump, self.clock) > 15 {
                events.push(Event::Bumped);
            }
        }
    }

    fn count_down(&mut self, controls: Controls, events: &mut Events) {
        let kart = &mut self.entrants[PLAYER].kart;
        kart.turn_wheel(controls.steer);
        self.revving = if controls.drift { self.revving + 1 } else { 0 };
        if self.clock == 0 {
            events.push(Event::Started);
            if (1..=COUNT_TICKS + 8).contains(&self.revving) {
                kart.boost_for(FLYING_START);
                events.push(Event::Boosted);
            }
            // The further forward a rival is, the better it starts.
            for (rival, (row, ..)) in self.entrants.iter_mut().zip(FIELD).skip(PLAYER + 1) {
                rival.kart.boost_for(FLYING_START - 4 * row as u8);
            }
        } else if self.clock >= -3 * COUNT_TICKS && self.clock % COUNT_TICKS == 0 {
            events.push(Event::Counted);
        }
    }

    fn pace(&self, number: usize) -> Fixed {
        if number == PLAYER {
            return Fixed::ONE + COIN_PACE * i32::from(self.purse);
        }
        // Rivals ease off when far ahead and press on when behind, which keeps the race close.
        let lead = self.entrants[number].place.leg - self.player().place.leg;
        FIELD[number].1 * self.track.pace - fx!(0.01) * lead.clamp(-9, 10)
    }

    /// Pushes overlapping karts apart, and returns whether the player's was one.
    fn part_karts(&mut self) -> bool {
        let mut has_player = false;
        for second in 1..ENTRANTS {
            let (earlier, [Entrant { kart: b, .. }, ..]) = self.entrants.split_at_mut(second)
            else {
                break;
            };
            for (first, Entrant { kart: a, .. }) in earlier.iter_mut().enumerate() {
                if a.at.is_within(KART_WIDTH, b.at) && (a.height - b.height).abs() < 8 {
                    let push =
                        (b.at - a.at).with_length((KART_WIDTH - a.at.distance(b.at)).abs() / 2);
                    (a.at, b.at) = (a.at - push, b.at + push);
                    has_player |= first == PLAYER;
                }
            }
        }
        has_player
    }

    fn count_lap(&mut self, number: usize, events: &mut Events) {
        let (entrant, now) = (&mut self.entrants[number], self.clock as u32);
        if entrant.time.is_some()
            || entrant.place.leg < i32::from(entrant.lap) * self.track.line.legs()
        {
            return;
        }
        let lap = now - core::mem::replace(&mut entrant.lap_began, now);
        entrant.best_lap = Some(entrant.best_lap.map_or(lap, |best| best.min(lap)));
        if entrant.lap == LAPS {
            entrant.time = Some(now);
        } else {
            entrant.lap += 1;
        }
        if number == PLAYER {
            self.taken = [false; MOST_COINS];
            events.push(match self.player().time {
                Some(_) => Event::Finished(self.rank(PLAYER)),
                None => Event::BeganLap(self.player().lap),
            });
        }
    }

    fn take_coins(&mut self, events: &mut Events) {
        let at = self.player().kart.at;
        for (coin, taken) in self.track.coins.iter().zip(&mut self.taken) {
            if !*taken && at.is_within(COIN_REACH, coin.at.into()) {
                (*taken, self.purse) = (true, (self.purse + 1).min(FULL_PURSE));
                events.push(Event::TookCoin);
            }
        }
    }
}
