//! The cars that others drive, and keeping enough of them near the player.

use city_rules::driving::{ACCELERATION, DRIVING_CARS, PARKED_CARS, TRAFFIC_SPEED, body};
use city_rules::space::{Heading, TILE, feet, stride, within};
use city_rules::streets::*;
use scanbeam::prelude::*;

use super::{
    Car, Crowd, Cue, Driver, Event, Events, Paint, Player, Police, Site, Space, Viewpoint,
};

/// The number of the car that chapter one is about.
pub const MARKED_CAR: usize = 0;
/// Private cars come first. The rest are for the police: three on patrol, and one to steal.
const PRIVATE_CARS: usize = PARKED_CARS + DRIVING_CARS;
const CARS: usize = PRIVATE_CARS + 4;

/// How far ahead of its bumper a driver looks.
const LOOKOUT: i32 = 28;
/// The gap that a driver leaves.
const GAP: i32 = 5;
/// Cars appear and vanish only this far outside the view.
const HIDDEN: i32 = 20;
/// Traffic this far outside the view is brought back to its edge.
const LOST: i32 = 110;

fn is_road(tile: Point) -> bool {
    Space::Island.is_road(tile)
}

/// A junction with its crossings. Traffic waits outside it for its turn.
fn junction_zone(at: Point) -> Rect {
    junction_box(nearest_junction(at)).grown(TILE)
}

/// Every car. They are never made or destroyed, only moved to where they are needed.
#[derive(Clone, Debug)]
pub struct Traffic {
    /// The cars, by number.
    pub cars: [Car; CARS],
    rng: Rng,
}

/// What drivers react to.
pub(super) struct Street<'a> {
    pub viewpoint: &'a Viewpoint,
    pub player: &'a Player,
    pub crowd: &'a Crowd,
    pub police: &'a Police,
    /// Whether the marked car must stay where it was left.
    pub is_job_on: bool,
}

impl Default for Traffic {
    fn default() -> Self {
        Self { cars: [Car::ABSENT; CARS], rng: Rng::new(0) }
    }
}

impl Traffic {
    /// The cars that are in a space, with their numbers.
    pub fn cars_in(&self, space: Space) -> impl Iterator<Item = (usize, &Car)> {
        self.obstacles(space).iter().enumerate().filter(|(_, car)| car.driver != Driver::Absent)
    }

    /// The cars to test for collisions in a space, absent ones among them.
    pub(super) fn obstacles(&self, space: Space) -> &[Car] {
        if space == Space::Island { &self.cars } else { &[] }
    }

    /// Whether a car is within `pixels` of a pixel of the island, on both axes.
    pub(super) fn is_near(&self, at: Point, pixels: i32) -> bool {
        self.cars.iter().any(|car| car.is_near(at, pixels) && car.driver != Driver::Absent)
    }

    /// The police's cars that are after the player.
    pub fn patrols(&self) -> impl Iterator<Item = &Car> {
        self.cars[PRIVATE_CARS..].iter().filter(|car| car.driver == Driver::Patrol)
    }

    pub(super) fn patrols_mut(&mut self) -> impl Iterator<Item = &mut Car> {
        self.cars[PRIVATE_CARS..].iter_mut().filter(|car| car.driver == Driver::Patrol)
    }

    /// Fills the bays and the streets, in plain view. The screen must be new.
    pub(super) fn begin(&mut self, street: &Street, rng: Rng) {
        self.rng = rng;
        self.cars.fill(Car::ABSENT);
        for index in 0..PRIVATE_CARS {
            self.cars[index].paint = Paint::PRIVATE[index % Paint::PRIVATE.len()];
            if index < PARKED_CARS {
                self.park(index, index as u8);
            } else {
                while !self.join_traffic(index, Driver::Traffic, -999, street) {}
            }
        }
    }

    pub(super) fn update(&mut self, street: &Street, time: u32, events: &mut Events) {
        // Looking after one car a tick is often enough, and spreads the work.
        self.look_after(time as usize % CARS, street);
        for index in 0..CARS {
            let car = &mut self.cars[index];
            car.swing.1 = car.swing.1.saturating_sub(1);
            if car.is_in_traffic() {
                self.follow_lane(index, street, events);
            }
        }
    }

    fn park(&mut self, index: usize, bay: u8) {
        let at = Site::Bay(bay).pixel() + Point::new(0, TILE / 2);
        self.cars[index] =
            Car::new(at, Heading::South, self.cars[index].paint, Driver::Parked(bay));
    }

    /// Moves a car that nobody can see to where it is needed.
    fn look_after(&mut self, index: usize, street: &Street) {
        let count = |cars: &[Car], driver| cars.iter().filter(|car| car.driver == driver).count();
        let Car { driver, at, .. } = self.cars[index];
        let lost = driver == Driver::Absent || !street.viewpoint.shows(at.round(), LOST);
        if index >= PRIVATE_CARS {
            let patrols = count(&self.cars, Driver::Patrol);
            let needed = street.police.wanted.response().patrol_cars;
            match driver {
                Driver::Patrol if patrols > needed => self.cars[index].driver = Driver::Traffic,
                Driver::Traffic if patrols < needed => self.cars[index].driver = Driver::Patrol,
                _ if !lost => {}
                _ if driver == Driver::Patrol || patrols < needed => {
                    self.bring_near(index, Driver::Patrol, street)
                }
                _ => self.cars[index] = Car::ABSENT,
            }
        } else if lost && !(index == MARKED_CAR && street.is_job_on) {
            let short = count(&self.cars[..PRIVATE_CARS], Driver::Traffic) < DRIVING_CARS;
            if driver == Driver::Traffic || (short && index != MARKED_CAR) {
                self.bring_near(index, Driver::Traffic, street);
            } else if driver == Driver::Abandoned {
                self.tow(index, street);
            }
        }
    }

    fn bring_near(&mut self, index: usize, driver: Driver, street: &Street) {
        _ = (0..12).any(|_| self.join_traffic(index, driver, HIDDEN, street));
    }

    /// Tries one random spot in a lane that leads towards the player, `margin` outside the view.
    fn join_traffic(&mut self, index: usize, driver: Driver, margin: i32, street: &Street) -> bool {
        let near = Point::new(self.rng.range(-1..=1), self.rng.range(-1..=1));
        let junction = nearest_junction(street.viewpoint.focus()) + near;
        let heading = Heading::ALL[self.rng.range(0..4) as usize];
        let at = lane_point(junction, heading, self.rng.range(56..200));
        let suits = !street.viewpoint.shows(at, margin)
            && street.viewpoint.shows(at, LOST - 20)
            && heading.along(street.viewpoint.focus() - at) > 0
            && has_exit(junction, heading, is_road)
            && !self.is_near(at, 40);
        if suits {
            self.cars[index] = Car::new(at, heading, self.cars[index].paint, driver);
            self.cars[index].motion.speed = TRAFFIC_SPEED;
            self.plan_turn(index, street);
        }
        suits
    }

    /// Takes an abandoned car to an empty bay. The first bay is kept for the marked car.
    fn tow(&mut self, index: usize, street: &Street) {
        let mut bays = if index == MARKED_CAR { 0..1 } else { 1..PARKED_CARS as u8 };
        let taken = |bay| self.cars.iter().any(|car| car.driver == Driver::Parked(bay));
        if let Some(bay) =
            bays.find(|&bay| !taken(bay) && !street.viewpoint.shows(Site::Bay(bay).pixel(), LOST))
        {
            self.park(index, bay);
        }
    }

    fn plan_turn(&mut self, index: usize, street: &Street) {
        let car = &mut self.cars[index];
        let heading = car.motion.heading;
        let junction = junction_ahead(car.at.round(), heading);
        let open = |exit| has_exit(junction, exit, is_road);
        let exit = match car.driver {
            Driver::Patrol => pursuing_exit(
                heading,
                street.police.last_seen() - junction_box(junction).center(),
                open,
            ),
            _ => casual_exit(heading, self.rng.range(0..12), open),
        };
        car.turn = (turning_point(junction, heading, exit), exit);
    }

    fn follow_lane(&mut self, index: usize, street: &Street, events: &mut Events) {
        let mut car = self.cars[index];
        let (at, heading) = (car.at.round(), car.motion.heading);
        let patrol = car.driver == Driver::Patrol;
        let cruise = if patrol { street.police.wanted.response().speed } else { TRAFFIC_SPEED };
        let (mut limit, room) = (cruise, self.room_ahead(index, street.crowd) - GAP);
        limit = limit.min(room * 24).max(0);

        let player = street.player.driven(self).map_or(feet(street.player.at.round()), Car::body);
        let braking_distance = body(at + heading.step() * 18, heading);
        if !patrol && braking_distance.overlaps(player) {
            // Drivers brake for the player too, but cannot stop for one who steps out late.
            limit = limit.min((car.motion.speed - 12).max(0));
        }
        car.motion.speed = limit.min(car.motion.speed + ACCELERATION);

        let next = car.at + stride(heading.step(), car.motion.speed);
        if body(next.round(), heading).overlaps(player) && !car.body().overlaps(player) {
            if car.motion.is_lethal() {
                events.push(Event::Struck(heading));
            }
            car.motion.speed = 0;
        } else {
            car.at = next;
        }
        let moved = car.at.round() != at;
        car.waited = if moved && car.motion.speed > 32 { 0 } else { car.waited.saturating_add(1) };

        let (turning_point, exit) = car.turn;
        let turns = heading.along(turning_point - car.at.round()) <= 0;
        if turns {
            car.at = Vec2::from(turning_point);
            car.turn_to(exit);
        }
        self.cars[index] = car;

        // A patrol thinks again just before each junction, where it knows the most.
        let zone = junction_zone(at);
        let nearing = patrol && moved && !zone.overlaps(car.body());
        if turns || (nearing && zone.overlaps(braking_distance) && zone.grown(20).contains(at)) {
            self.plan_turn(index, street);
        }
        let passed =
            patrol && car.sees_player && heading.along(street.police.last_seen() - at) < -72;
        if (car.waited > 110 || passed) && !zone.overlaps(car.body()) {
            self.turn_round(index);
        }
        make_noise(&car, at, street.player.at.round(), events);
    }

    /// The free pixels before a car's bumper, up to the next car, walker or busy junction.
    fn room_ahead(&self, index: usize, crowd: &Crowd) -> i32 {
        let car = &self.cars[index];
        let (at, heading, own) = (car.at.round(), car.motion.heading, car.body());
        let lookout = body(at + heading.step() * (LOOKOUT - 6), heading);
        let distance = |other: Rect| match heading {
            _ if !other.overlaps(lookout) || other.overlaps(own) => LOOKOUT,
            Heading::East => other.x - own.right(),
            Heading::South => other.y - own.bottom(),
            Heading::West => own.x - other.right(),
            Heading::North => own.y - other.bottom(),
        };
        let zone = junction_zone(at);
        let to_zone = distance(zone);
        let mut room = LOOKOUT;
        for (other_index, other) in self.cars.iter().enumerate() {
            if !other.is_near(at, 128) || other_index == index || other.driver == Driver::Absent {
                continue;
            }
            // A patrol does not brake for the car that it is after.
            if other.is_near(at, 48)
                && !(car.driver == Driver::Patrol && other.driver == Driver::Player)
            {
                room = room.min(distance(other.body()));
            }
            if to_zone < room
                && other.is_in_traffic()
                && crosses(car, other)
                && zone.overlaps(other.body())
            {
                room = to_zone;
            }
        }
        let near = crowd
            .people(Space::Island)
            .filter(|person| car.is_near(person.at.floor(), 40) && person.is_up());
        near.fold(room, |room, person| room.min(distance(feet(person.at.round()))))
    }

    /// Starts a U-turn, if the other lane has room.
    fn turn_round(&mut self, index: usize) {
        let car = self.cars[index];
        let (at, heading) = (car.at.round(), car.motion.heading);
        let other_lane = at + heading.left().step() * (2 * LANE);
        let in_lane =
            car.turn.1 != heading.left() || junction_zone(car.turn.0).contains(car.turn.0);
        let needed = body(other_lane, heading).grown(4);
        if in_lane && !self.cars_in(Space::Island).any(|(_, other)| other.body().overlaps(needed)) {
            let car = &mut self.cars[index];
            car.turn_to(heading.left());
            (car.turn, car.waited) = ((other_lane, heading.back()), 0);
        }
    }
}

fn make_noise(car: &Car, before: Point, player: Point, events: &mut Events) {
    if car.waited == 60 && within(48, before, player) {
        events.push(Cue::TrafficHorn.into());
    } else if within(40, car.at.round(), player) && !within(40, before, player) {
        events.push(Cue::PassingTraffic.into());
    }
}

/// Whether two cars' ways through a junction could meet.
fn crosses(car: &Car, other: &Car) -> bool {
    let straight = |car: &Car| car.turn.1 == car.motion.heading;
    let (own, theirs) = (car.motion.heading, other.motion.heading);
    own != theirs && !(own == theirs.back() && straight(car) && straight(other))
}
