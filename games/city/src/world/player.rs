//! The player, on foot and at the wheel.

use city_rules::driving::Steering;
use city_rules::shop::Kit;
use city_rules::space::{Heading, center_of, feet, per_tick, stride, within};
use city_rules::weapons::{PISTOL, Trigger};
use scanbeam::prelude::*;

use super::car::runs_into_car;
use super::{Car, Crowd, Cue, Driver, Event, Events, Site, Space, Traffic};

/// The player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Player {
    /// The island or a room.
    pub space: Space,
    /// The middle of the feet, or of the car.
    pub at: Vec2,
    /// One of eight directions.
    pub facing: Point,
    /// Cash, guns and health.
    pub kit: Kit,
    /// The number of the car being driven.
    pub car: Option<usize>,
    /// Runs for a while after getting into it.
    pub settling_in: Timer,
    /// The distance gone since standing still, in 256ths of a pixel. It wraps.
    pub paced: u16,
    /// Runs while the player flashes from a hit.
    pub flash: Timer,
    /// There is one while the player lies on the ground.
    pub fall: Option<Fall>,
    steering: Steering,
}

/// A spell on the ground.
#[derive(Clone, Copy, Debug)]
pub struct Fall {
    /// Whether it ends on the station steps.
    pub(super) is_arrest: bool,
    pub(super) timer: Timer,
}

impl Player {
    pub(super) fn new(kit: Kit) -> Self {
        Self { kit, ..Self::default() }
    }

    /// Whether the player is not lying on the ground.
    pub const fn is_up(&self) -> bool {
        self.fall.is_none()
    }

    /// Where the player is on the island: at the door, while indoors.
    pub fn street_position(&self) -> Point {
        self.space.street_door().map_or(self.at.round(), Site::pixel)
    }

    /// The car that the player is driving.
    pub fn driven<'a>(&self, traffic: &'a Traffic) -> Option<&'a Car> {
        self.car.map(|index| &traffic.cars[index])
    }

    /// Whether the player has reached a pixel of the island.
    pub(super) fn is_at(&self, place: Point) -> bool {
        let reach = if self.car.is_some() { 26 } else { 12 };
        self.space == Space::Island && self.is_up() && within(reach, self.at.round(), place)
    }

    /// Stands on a tile of any space, with the door behind.
    pub(super) fn move_to(&mut self, space: Space, tile: Point) {
        (self.space, self.at, self.paced) = (space, center_of(tile).into(), 0);
        self.facing = Point::new(0, if space == Space::Island { 1 } else { -1 });
    }

    pub(super) fn walk(&mut self, dpad: Point, speed: i32, traffic: &Traffic, events: &mut Events) {
        const FOOTFALL: u16 = 16 * 256;
        if dpad == Point::ZERO {
            self.paced = 0;
            return;
        }
        if dpad != self.facing {
            // From a whole pixel, a diagonal steps on both axes at once, so the view does not jitter.
            (self.at, self.facing) = (self.at.round().into(), dpad);
        }
        let step = stride(dpad, speed);
        let across = dpad.x != 0 && self.slide(Vec2::new(step.x, Fixed::ZERO), traffic);
        let down = dpad.y != 0 && self.slide(Vec2::new(Fixed::ZERO, step.y), traffic);
        if !across && !down && (dpad.x == 0 || dpad.y == 0) {
            self.round_corner(dpad, speed, traffic);
        }
        let before = self.paced;
        self.paced = before.wrapping_add(speed as u16);
        if before / FOOTFALL != self.paced / FOOTFALL {
            events.push(Cue::Footstep.into());
        }
    }

    /// Steps sideways if that would get round what is in the way.
    fn round_corner(&mut self, dpad: Point, speed: i32, traffic: &Traffic) {
        let (at, side) = (self.at.round(), Point::new(dpad.y, dpad.x));
        let is_way_round = |&pixels: &i32| self.can_stand(at + dpad * 2 + side * pixels, traffic);
        if let Some(pixels) = [3, -3, 6, -6, 9, -9].into_iter().find(is_way_round) {
            self.slide(Vec2::from(side) * per_tick(speed * pixels.signum()), traffic);
        }
    }

    /// Is thrown a few pixels this way.
    pub(super) fn stagger(&mut self, way: Heading, traffic: &Traffic) {
        (0..6).for_each(|_| _ = self.slide(way.step().into(), traffic));
    }

    /// Moves, unless something is in the way.
    fn slide(&mut self, by: Vec2, traffic: &Traffic) -> bool {
        let is_free = self.can_stand((self.at + by).round(), traffic);
        if is_free {
            self.at += by;
        }
        is_free
    }

    fn can_stand(&self, at: Point, traffic: &Traffic) -> bool {
        self.space.is_clear_for_feet(feet(at))
            && !runs_into_car(traffic.obstacles(self.space), feet(self.at.round()), feet(at))
    }

    pub(super) fn pull_trigger(&mut self, is_free: bool, crowd: &Crowd, events: &mut Events) {
        let Some(gun) = &mut self.kit.gun else { return };
        let weapon = gun.weapon;
        match gun.pull() {
            Trigger::Cooling => {}
            Trigger::Empty => events.push(Cue::DryFire.into()),
            Trigger::Fired => {
                if is_free {
                    gun.rounds = weapon.rounds;
                }
                events.push(Event::Fired(weapon, self.at, self.aim(crowd)));
            }
        }
    }

    /// The way the player faces, bent towards the nearest person about there, since a D-pad has
    /// only eight directions.
    fn aim(&self, crowd: &Crowd) -> Angle {
        let (from, facing) = (self.at, self.facing);
        let people = crowd.people(self.space).filter(|person| person.is_up());
        let ahead = people.map(|person| person.at - from).filter(|offset| {
            let Point { x, y } = offset.round();
            let aside = (x * facing.y - y * facing.x).abs();
            within(PISTOL.range, Point::ZERO, offset.round())
                && 2 * aside < x * facing.x + y * facing.y
        });
        let nearest = ahead.min_by_key(|offset| offset.round().manhattan(Point::ZERO));
        nearest.unwrap_or(stride(facing, 256)).angle()
    }

    pub(super) fn get_in(&mut self, index: usize, traffic: &mut Traffic) {
        let car = &mut traffic.cars[index];
        (car.driver, car.motion.speed) = (Driver::Player, 0);
        (self.car, self.at) = (Some(index), car.at);
        (self.settling_in, self.steering) = (Timer::after(200), Steering::default());
    }

    pub(super) fn drive(&mut self, dpad: Point, traffic: &mut Traffic, events: &mut Events) {
        let Some(index) = self.car else { return };
        self.settling_in.update();
        let car = traffic.cars[index];
        let way = self.steering.read(dpad, car.motion.heading);
        traffic.cars[index] = car.driven(way, &traffic.cars, events);
        self.at = traffic.cars[index].at;
    }

    /// Steps out on the first side that has room, if any has.
    pub(super) fn get_out(&mut self, traffic: &mut Traffic, events: &mut Events) {
        let Some(car) = self.driven(traffic) else { return };
        let heading = car.motion.heading;
        let sides =
            [(heading.left(), 13), (heading.right(), 13), (heading.back(), 17), (heading, 17)];
        let mut spots =
            sides.into_iter().map(|(side, pixels)| (side, car.at.round() + side.step() * pixels));
        if let Some((side, at)) = spots.find(|&(_, at)| self.can_stand(at, traffic)) {
            (self.at, self.facing) = (at.into(), side.step());
            self.abandon_car(traffic);
            events.push(Cue::CarOut.into());
        }
    }

    pub(super) fn abandon_car(&mut self, traffic: &mut Traffic) {
        if let Some(index) = self.car.take() {
            let car = &mut traffic.cars[index];
            (car.driver, car.motion.speed) = (Driver::Abandoned, 0);
        }
    }
}
