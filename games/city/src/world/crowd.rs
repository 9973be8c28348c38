//! Keeping people near the player, and the police among them.

use city_rules::space::{Heading, compass, feet, tile_at, within};
use city_rules::wanted::STAKEOUT_TICKS;
use city_rules::weapons::{Gun, PANIC_TICKS, POLICE, Trigger};
use scanbeam::prelude::*;

use super::person::Surroundings;
use super::{CROWD, Cue, Driver, Mood, Person, Role, STAFF, Space, World};

/// People appear and vanish only this far outside the view.
const HIDDEN: i32 = 12;
/// People this far outside it are forgotten.
const LOST: i32 = 40;
/// Lines of sight are traced this seldom, and not all on the same tick.
const LOOK_TICKS: usize = 4;

impl World {
    /// Replaces the crowd, in plain view. The screen must be dark or new.
    pub(super) fn refill_crowd(&mut self) {
        self.crowd = [None; CROWD];
        for index in 0..CROWD {
            _ = (0..20).any(|_| self.add_walker(index, -999));
        }
    }

    pub(super) fn stream_crowd(&mut self) {
        for index in 0..CROWD {
            let Some(person) = &self.crowd[index] else { continue };
            let margin = if matches!(person.mood, Mood::Alert(_)) { 130 } else { LOST };
            if !self.in_view(person.at.floor(), margin) {
                self.crowd[index] = None;
            }
        }
        if let Some(index) = self.crowd.iter().position(Option::is_none) {
            _ = (0..6).any(|_| self.add_walker(index, HIDDEN));
        }
    }

    /// Tries one random walkway, `margin` outside the view, for someone who is heading into it.
    fn add_walker(&mut self, index: usize, margin: i32) -> bool {
        let offset = Point::new(self.rng.range(-190..=190), self.rng.range(-142..=142));
        let tile = tile_at(self.focus + offset);
        let inwards =
            Heading::ALL.into_iter().min_by_key(|way| way.along(offset)).unwrap_or_default();
        let mut person =
            Person::new(tile, inwards.step(), Role::Officer, self.rng.range(-3..=3) as i8);
        let at = person.at.round();
        let suits = !self.in_view(at, margin)
            && Space::Island.is_walkway(tile)
            && Space::Island.is_open(tile)
            && !self.cars().any(|(_, car)| car.is_near(at, 24));
        if suits {
            if !self.rng.chance(1, self.wanted.response().one_in) {
                person.role = Role::Civilian(self.rng.bits() as u8);
            }
            self.crowd[index] = Some(person);
        }
        suits
    }

    /// The driver of a stolen car gets out on the side away from the player.
    pub(super) fn throw_out(&mut self, car: usize) {
        let (at, player) = (self.cars[car].at.round(), self.player.at.round());
        let tile = tile_at(at) + compass(at - player);
        let tile = if Space::Island.is_open(tile) { tile } else { tile_at(at) };
        let mut driver = Person::new(tile, Point::new(0, 1), Role::Officer, 0);
        if self.cars[car].paint != super::Paint::Police {
            driver.role = Role::Civilian(self.rng.bits() as u8);
            driver.feel(Mood::Panic(at), PANIC_TICKS);
            self.cues.add(Cue::Panic);
        }
        let distance =
            |slot: &&mut Option<Person>| slot.map_or(u32::MAX, |p| p.at.floor().manhattan(at));
        if let Some(slot) = self.crowd.iter_mut().max_by_key(distance) {
            *slot = Some(driver);
        }
    }

    /// Staffs the room that the player is about to enter. Officers who saw that wait outside.
    pub(super) fn open_room(&mut self, room: Space) {
        let (seen, door) = (self.is_seen(), self.player.at.round());
        for person in self.crowd.iter_mut().flatten() {
            if matches!(person.mood, Mood::Alert(_)) && seen {
                person.feel(Mood::Alert(door), STAKEOUT_TICKS);
            }
            person.sees_player = false;
        }
        self.cars.iter_mut().for_each(|car| car.sees_player = false);
        self.staff = [None; STAFF];
        for (slot, (tile, role)) in self.staff.iter_mut().zip(room.staff()) {
            *slot = Some(Person::new(tile, Point::new(0, 1), role, self.rng.range(-3..=3) as i8));
        }
    }

    /// Whether officers are waiting outside the room that the player is in.
    pub fn is_staked_out(&self) -> bool {
        let alert = |person: &Person| matches!(person.mood, Mood::Alert(_));
        self.space != Space::Island && self.crowd.iter().flatten().any(alert)
    }

    pub(super) fn is_seen(&self) -> bool {
        self.people().any(|person| person.sees_player && person.is_up())
            || self.cars[super::PRIVATE_CARS..]
                .iter()
                .any(|car| car.sees_player && car.driver == Driver::Patrol)
    }

    pub(super) fn update_people(&mut self) {
        self.next_volley = self.next_volley.saturating_sub(1);
        for index in 0..self.people_mut().len() {
            self.police(index);
        }
        let (chase_speed, wanted) = (self.wanted.response().speed, self.wanted.stars() > 0);
        let mut claimed = [None; CROWD];
        for (tile, person) in claimed.iter_mut().zip(self.people()) {
            *tile = person.destination();
        }
        // The street carries on while the player is indoors.
        let street =
            Surroundings { space: Space::Island, cars: &self.cars, chase_speed, claimed: &claimed };
        let room = Surroundings { space: self.space, cars: &[], ..street };
        let staff = if self.space == Space::Island { &mut [][..] } else { &mut self.staff };
        for (people, around) in [(&mut self.crowd[..], street), (staff, room)] {
            for slot in people {
                let Some(person) = slot else { continue };
                person.timer = person.timer.saturating_sub(1);
                person.flash = person.flash.saturating_sub(1);
                person.gun.tick();
                match person.mood {
                    Mood::Down if person.timer == 0 => *slot = None,
                    Mood::Alert(_) if !wanted => person.mood = Mood::Calm,
                    Mood::Alert(_) | Mood::Panic(_) if person.timer == 0 => {
                        person.mood = Mood::Calm
                    }
                    _ => person.walk(&around, &mut self.rng),
                }
            }
        }
    }

    /// Lets an officer look for the player, and shoot.
    fn police(&mut self, index: usize) {
        let Some(mut officer) = self.people_mut()[index].filter(|p| p.is_police() && p.is_up())
        else {
            return;
        };
        if self.time as usize % LOOK_TICKS == index % LOOK_TICKS {
            officer.sees_player = self.spots_player(officer.at.round());
        }
        if officer.sees_player {
            officer.alert(self.player.at.round());
            self.shoot_at_player(officer.at, &mut officer.gun);
        }
        self.people_mut()[index] = Some(officer);
    }

    /// Lets the officers in a patrol car do the same.
    pub(super) fn patrol(&mut self, index: usize) {
        let mut car = self.cars[index];
        car.gun.tick();
        if self.time as usize % LOOK_TICKS == index % LOOK_TICKS {
            car.sees_player = self.spots_player(car.at.round());
        }
        if car.sees_player {
            self.shoot_at_player(car.at, &mut car.gun);
        }
        self.cars[index] = car;
    }

    fn spots_player(&mut self, from: Point) -> bool {
        let player = self.player.at.round();
        let spotted = self.wanted.stars() > 0
            && self.player.down == 0
            && within(self.wanted.response().range, from, player)
            && self.space.is_in_sight(from, player);
        if spotted {
            self.last_seen = self.street_position();
        }
        spotted
    }

    fn shoot_at_player(&mut self, from: Vec2, gun: &mut Gun) {
        /// Officers miss by up to this many degrees, so that running helps.
        const WOBBLE: i32 = 24;
        /// They take turns, or a group would bring the player down in a blink.
        const TURN_TICKS: u8 = 24;
        let close = within(POLICE.range - 16, from.round(), self.player.at.round());
        if close && self.next_volley == 0 && gun.pull() == Trigger::Fired {
            self.next_volley = TURN_TICKS;
            let miss = Angle::degrees(self.rng.range(-WOBBLE..=WOBBLE));
            self.fire(&POLICE, from, (self.player.at - from).angle() + miss);
        }
    }

    /// Brings down everyone under the player's car.
    pub(super) fn run_over(&mut self, car: Rect) {
        for index in 0..CROWD {
            let under = |person: &Person| person.is_up() && feet(person.at.round()).overlaps(car);
            if self.crowd[index].as_ref().is_some_and(under) {
                self.cues.add(Cue::RunOver);
                self.camera.shake(1, 5);
                self.hurt(index, u8::MAX);
            }
        }
    }
}
