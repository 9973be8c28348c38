//! What a tap of A does, and the shop's list.

use city_rules::shop::{Item, Refusal};
use city_rules::space::{feet, within};
use scanbeam::prelude::*;

use super::{Cue, Driver, Site, Space, World};

/// How near the player must be to a door, a phone or the till.
const REACH: i32 = 14;

/// What a tap of A would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Go into a room.
    Enter(Space),
    /// Go back to the street.
    Leave,
    /// Open the shop's list.
    Browse,
    /// Take the car with this number.
    GetIn(usize),
    /// Leave the car.
    GetOut,
    /// Take the job on offer.
    Answer,
}

/// The shop's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Picker {
    /// The highlighted line of [`Item::ALL`].
    pub line: usize,
    /// What came of the last try to buy it.
    pub sale: Option<Result<(), Refusal>>,
}

impl World {
    /// What a tap of A would do now: doors come before cars, and cars before phones.
    pub fn action(&self) -> Option<Action> {
        let at = self.player.at.round();
        let beside = |site: Site| within(REACH, at, site.pixel());
        if self.player.car.is_some() {
            return Some(Action::GetOut);
        }
        match self.space {
            Space::Island if beside(Site::StationDoor) => Some(Action::Enter(Space::Station)),
            Space::Island if beside(Site::ShopDoor) => Some(Action::Enter(Space::Shop)),
            Space::Island => {
                let reach = feet(at).grown(7);
                let cars = self
                    .cars()
                    .filter(|(_, car)| car.is_near(at, 32) && car.body().overlaps(reach));
                let nearest = cars.min_by_key(|(_, car)| car.at.round().manhattan(at));
                let phone = || self.ringing_phone().filter(|&phone| beside(phone));
                nearest
                    .map(|(index, _)| Action::GetIn(index))
                    .or_else(|| phone().map(|_| Action::Answer))
            }
            Space::Shop if beside(Site::Till) => Some(Action::Browse),
            room => beside(Site::Exit(room)).then_some(Action::Leave),
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Enter(room) => {
                self.open_room(room);
                self.arrive(room, Site::Exit(room).tile() - Point::new(0, 1));
                self.cues.add(Cue::Doorway);
            }
            Action::Leave => {
                let door = self.space.street_door().unwrap_or(Site::Start);
                self.arrive(Space::Island, door.tile());
                self.cues.add(Cue::Doorway);
            }
            Action::Browse => self.picker = Some(Picker::default()),
            Action::GetIn(index) => self.get_in(index),
            Action::GetOut => _ = self.get_out(),
            Action::Answer => self.answer_phone(),
        }
        self.player.paced = 0;
    }

    fn get_in(&mut self, index: usize) {
        if self.cars[index].is_in_traffic() {
            self.throw_out(index);
        }
        let car = &mut self.cars[index];
        (car.driver, car.motion.speed) = (Driver::Player, 0);
        (self.player.car, self.player.at, self.player.seated) = (Some(index), car.at, 0);
        self.cues.add(Cue::CarIn);
    }

    /// Steps out on the first side that has room, if any has.
    pub(super) fn get_out(&mut self) -> bool {
        let Some(car) = self.driven() else { return false };
        let heading = car.motion.heading;
        let sides =
            [(heading.left(), 13), (heading.right(), 13), (heading.back(), 17), (heading, 17)];
        let mut spots =
            sides.into_iter().map(|(side, pixels)| (side, car.at.round() + side.step() * pixels));
        let Some((side, at)) = spots.find(|&(_, at)| self.can_stand(at)) else { return false };
        (self.player.at, self.player.facing) = (Vec2::from(at), side.step());
        self.abandon_car();
        self.cues.add(Cue::CarOut);
        true
    }

    pub(super) fn abandon_car(&mut self) {
        if let Some(index) = self.player.car.take() {
            (self.cars[index].driver, self.cars[index].motion.speed) = (Driver::Abandoned, 0);
        }
    }

    /// The list owns the pad while it is open.
    pub(super) fn browse(&mut self, input: Input) {
        let Some(picker) = &mut self.picker else { return };
        let lines = Item::ALL.len();
        for (button, step) in [(Button::Down, 1), (Button::Up, lines - 1)] {
            if input.pressed(button) {
                *picker = Picker { line: (picker.line + step) % lines, sale: None };
                self.cues.add(Cue::DryFire);
            }
        }
        if input.pressed(Button::B) {
            let sale = self.kit.buy(Item::ALL[picker.line]);
            picker.sale = Some(sale);
            self.cues.add(if sale.is_ok() { Cue::Pickup } else { Cue::Failed });
        }
        // Closing with B still down would fire the new gun.
        if input.pressed(Button::A) && !input.held(Button::B) {
            self.picker = None;
        }
    }
}
