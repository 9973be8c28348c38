//! Keeping people near the player.

use city_rules::space::{Heading, compass, feet, tile_at, within};
use city_rules::wanted::{STAKEOUT_TICKS, Wanted};
use city_rules::weapons::{PANIC_RADIUS, PANIC_TICKS};
use scanbeam::prelude::*;

use super::person::Surroundings;
use super::{Car, Cue, Event, Events, Mood, Paint, Person, Role, Space, Traffic, Viewpoint};

const CROWD: usize = 12;
/// People appear and vanish only this far outside the view.
const HIDDEN: i32 = 12;
/// People this far outside it are forgotten.
const LOST: i32 = 40;

/// Everyone but the player.
#[derive(Clone, Debug)]
pub struct Crowd {
    street: Pool<Person, CROWD>,
    /// Those in the room that the player last entered.
    staff: Pool<Person, CROWD>,
    /// A scream at once would be hushed by the shot that caused it.
    scream: Timer,
    rng: Rng,
}

/// What decides where people appear, and how many are police.
#[derive(Clone, Copy)]
pub(super) struct Neighbourhood<'a> {
    pub viewpoint: &'a Viewpoint,
    pub traffic: &'a Traffic,
    pub wanted: Wanted,
}

impl Default for Crowd {
    fn default() -> Self {
        Self { street: Pool::new(), staff: Pool::new(), scream: Timer::default(), rng: Rng::new(0) }
    }
}

impl Crowd {
    /// The people in the street, or in the room that the player is in.
    pub fn people(&self, space: Space) -> impl Iterator<Item = &Person> {
        if space == Space::Island { &self.street } else { &self.staff }.values()
    }

    pub(super) fn people_mut(&mut self, space: Space) -> impl Iterator<Item = &mut Person> {
        if space == Space::Island { &mut self.street } else { &mut self.staff }.values_mut()
    }

    /// Whether officers in the street are after the player.
    pub fn is_street_alert(&self) -> bool {
        self.street.values().any(|person| matches!(person.mood, Mood::Alert(_)))
    }

    /// Replaces those in the street, in plain view. The screen must be dark or new.
    pub(super) fn refill(&mut self, around: Neighbourhood, rng: Rng) {
        (self.rng, self.scream) = (rng, Timer::default());
        self.street.clear();
        for _ in 0..CROWD {
            _ = (0..20).any(|_| self.add_walker(around, -999));
        }
    }

    /// Moves everyone on by a tick, for a player who is in `space`.
    pub(super) fn update(&mut self, space: Space, around: Neighbourhood, events: &mut Events) {
        if self.scream.update() {
            events.push(Cue::Panic.into());
        }
        let outdoors = space == Space::Island;
        if outdoors && !self.street.is_full() {
            _ = (0..6).any(|_| self.add_walker(around, HIDDEN));
        }
        let mut claimed = [None; CROWD];
        for (tile, person) in claimed.iter_mut().zip(self.people(space)) {
            *tile = person.destination();
        }
        let chase_speed = (around.wanted.stars() > 0).then(|| around.wanted.response().speed);
        let cars = &around.traffic.cars;
        let street = Surroundings { space: Space::Island, cars, chase_speed, claimed: &claimed };
        // The street carries on while the player is indoors.
        self.street.retain(|person| {
            let margin = if matches!(person.mood, Mood::Alert(_)) { 130 } else { LOST };
            let is_lost = outdoors && !around.viewpoint.shows(person.at.floor(), margin);
            !is_lost && person.update(&street, &mut self.rng)
        });
        if !outdoors {
            let room = Surroundings { space, cars: &[], ..street };
            self.staff.retain(|person| person.update(&room, &mut self.rng));
        }
    }

    /// Tries one random walkway, `margin` outside the view, for someone who is heading into it.
    fn add_walker(&mut self, around: Neighbourhood, margin: i32) -> bool {
        let offset = Point::new(self.rng.range(-190..=190), self.rng.range(-142..=142));
        let tile = tile_at(around.viewpoint.focus() + offset);
        let inwards =
            Heading::ALL.into_iter().min_by_key(|way| way.along(offset)).unwrap_or_default();
        let mut person =
            Person::new(tile, inwards.step(), Role::Officer, self.rng.range(-3..=3) as i8);
        let at = person.at.round();
        let suits = !around.viewpoint.shows(at, margin)
            && Space::Island.is_walkway(tile)
            && Space::Island.is_open(tile)
            && !around.traffic.is_near(at, 24);
        if suits && !self.rng.chance(1, around.wanted.response().one_in) {
            person.role = Role::Civilian(self.rng.bits() as u8);
        }
        suits && self.street.insert(person).is_ok()
    }

    /// The driver of a stolen car gets out on the side away from the player.
    pub(super) fn throw_out(&mut self, car: &Car, player: Point, events: &mut Events) {
        let at = car.at.round();
        let tile = tile_at(at) + compass(at - player);
        let tile = if Space::Island.is_open(tile) { tile } else { tile_at(at) };
        let mut driver = Person::new(tile, Point::new(0, 1), Role::Officer, 0);
        if car.paint != Paint::Police {
            driver.role = Role::Civilian(self.rng.bits() as u8);
            driver.feel(Mood::Panic(at), PANIC_TICKS);
            events.push(Cue::Panic.into());
        }
        if let Err(driver) = self.street.insert(driver)
            && let Some(farthest) =
                self.street.values_mut().max_by_key(|person| person.at.floor().manhattan(at))
        {
            *farthest = driver;
        }
    }

    /// Staffs the room that the player enters. If officers saw that, they wait at the `door`.
    pub(super) fn open_room(&mut self, room: Space, door: Point, was_seen: bool) {
        for person in self.street.values_mut() {
            if matches!(person.mood, Mood::Alert(_)) && was_seen {
                person.feel(Mood::Alert(door), STAKEOUT_TICKS);
            }
            person.sees_player = false;
        }
        self.staff.clear();
        for (tile, role) in room.staff() {
            let person = Person::new(tile, Point::new(0, 1), role, self.rng.range(-3..=3) as i8);
            let added = self.staff.insert(person);
            debug_assert!(added.is_ok(), "a room has fewer people than the street");
        }
    }

    /// Sends passers-by running from a shot.
    pub(super) fn scare(&mut self, space: Space, at: Point) {
        let mut screams = false;
        for person in self.people_mut(space) {
            if person.is_up() && !person.is_police() && within(PANIC_RADIUS, at, person.at.round())
            {
                screams |= person.mood == Mood::Calm;
                person.feel(Mood::Panic(at), PANIC_TICKS);
            }
        }
        if screams {
            self.scream = Timer::after(20);
        }
    }

    /// Brings down everyone under the player's car.
    pub(super) fn run_over(&mut self, car: Rect, events: &mut Events) {
        for person in self.street.values_mut() {
            if person.is_up() && feet(person.at.round()).overlaps(car) {
                events.push(Event::RanOver);
                events.push(Event::Hurt(person.hurt(u8::MAX, car.center())));
            }
        }
    }
}
