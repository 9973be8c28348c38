//! The courier run and the chapters, as they play out on the island.

use city_rules::courier::Courier;
use city_rules::space::{center_of, tile_at};
use city_rules::story::{Chapter, Goal, RAMPAGE_MENDING, Story};
use city_rules::wanted::Wanted;
use city_rules::weapons::{PISTOL, SHOTGUN};
use scanbeam::prelude::*;

use super::space::DROPS;
use super::{
    Cue, District, Events, MARKED_CAR, Notice, Player, Role, Site, Space, Traffic, Victim,
};

/// What there is to do, and the clocks that it is done against.
#[derive(Clone, Debug)]
pub struct Jobs {
    /// The chapters.
    pub story: Story,
    /// The courier run.
    pub courier: Courier,
    /// Whether the free pistol lies in the square.
    pub pistol_lies: bool,
    /// Runs while an instruction is on the screen. The clock waits for it.
    briefing: Timer,
    rng: Rng,
}

impl Jobs {
    pub(super) fn new(chapters_finished: u8, rng: Rng) -> Self {
        Self {
            story: Story { finished: chapters_finished, job: None },
            courier: Courier::waiting_at(Site::Drop(0).tile()),
            pistol_lies: true,
            briefing: Timer::default(),
            rng,
        }
    }

    /// The phone that has a job on offer.
    pub fn ringing_phone(&self) -> Option<Site> {
        self.story.chapter().filter(|_| self.story.job.is_none()).map(Site::Phone)
    }

    /// The pixel to take a parcel to or from, unless a job has suspended the run.
    pub fn parcel(&self) -> Option<Point> {
        self.story.job.is_none().then(|| center_of(self.courier.drop))
    }

    /// The pixel of the island that the job under way leads to.
    pub fn site(&self, player: &Player, traffic: &Traffic) -> Option<Point> {
        let site = match self.story.goal()? {
            Goal::DeliverCar if player.car == Some(MARKED_CAR) => Site::Garage,
            Goal::FetchCar | Goal::DeliverCar => return Some(traffic.cars[MARKED_CAR].at.round()),
            Goal::FindGun => Site::FreePistol,
            Goal::Captain => Site::StationDoor,
            Goal::LoseStars => Site::ShopDoor,
            Goal::Kills(_) if District::is_park(player.street_position()) => return None,
            Goal::Kills(_) => Site::ParkMiddle,
        };
        Some(site.pixel())
    }

    /// The ticks left on whichever clock is running.
    pub fn clock(&self) -> Option<u32> {
        self.story.job.map_or(self.courier.clock, |job| job.clock)
    }

    /// Starts the chapter that is on offer, with a clock for the way from where the player is.
    pub(super) fn start(&mut self, player: &mut Player, traffic: &Traffic, events: &mut Events) {
        let Some(chapter) = self.story.chapter() else { return };
        let here = tile_at(player.street_position());
        self.story.answer(match chapter {
            Chapter::Delivery => {
                let car = tile_at(traffic.cars[MARKED_CAR].at.round());
                here.manhattan(car) + car.manhattan(Site::Garage.tile())
            }
            Chapter::Hit => here.manhattan(Site::StationDoor.tile()),
            Chapter::Rampage => {
                player.kit.take(&SHOTGUN);
                here.manhattan(Site::ParkMiddle.tile())
            }
        });
        if chapter == Chapter::Hit && !player.kit.is_armed() {
            self.story.wait_for_gun();
            self.pistol_lies = true;
        }
        self.announce_goal(events);
    }

    /// Loses the job and the parcel.
    pub(super) fn abandon(&mut self) {
        (self.story.job, self.courier) = (None, Courier::waiting_at(self.courier.drop));
    }

    pub(super) fn update(
        &mut self,
        player: &mut Player,
        traffic: &Traffic,
        wanted: Wanted,
        events: &mut Events,
    ) {
        self.briefing.update();
        // The pistol waits for someone who has nothing to fire.
        if self.pistol_lies
            && player.car.is_none()
            && player.is_at(Site::FreePistol.pixel())
            && !player.kit.is_armed()
        {
            self.pistol_lies = false;
            player.kit.take(&PISTOL);
            events.push(Cue::Pickup.into());
            events.push(Notice::Pistol.into());
        }
        let Some(goal) = self.story.goal() else { return self.update_courier(player, events) };
        let in_marked_car = player.car == Some(MARKED_CAR);
        match goal {
            Goal::FetchCar if in_marked_car => self.advance(player, events),
            Goal::DeliverCar if in_marked_car && player.is_at(Site::Garage.pixel()) => {
                self.advance(player, events)
            }
            Goal::FindGun if player.kit.is_armed() => self.start(player, traffic, events),
            Goal::Captain if !player.kit.is_armed() => self.start(player, traffic, events),
            Goal::LoseStars if wanted.stars() == 0 => self.advance(player, events),
            _ if !self.briefing.is_running() && self.story.update() => {
                events.push(Cue::Failed.into());
                events.push(Notice::JobFailed.into());
            }
            _ => {}
        }
    }

    /// Counts someone whom the player has harmed, if the job asks for that.
    pub(super) fn count(&mut self, victim: Victim, player: &mut Player, events: &mut Events) {
        let counts = match self.story.goal() {
            // The last round may still be in the air when the gun is found empty.
            Some(Goal::Captain | Goal::FindGun) => victim.role == Role::Captain,
            Some(Goal::Kills(_)) => player.space == Space::Island && District::is_park(victim.at),
            _ => false,
        };
        if victim.is_killed && counts {
            self.advance(player, events);
        }
    }

    fn advance(&mut self, player: &mut Player, events: &mut Events) {
        if let Some(pay) = self.story.advance() {
            player.kit.earn(pay);
            events.push(Cue::Delivered.into());
            events.push(Notice::JobDone(pay).into());
        } else if matches!(self.story.goal(), Some(Goal::Kills(_))) {
            player.kit.health.mend_vest(RAMPAGE_MENDING);
        } else {
            self.announce_goal(events);
        }
    }

    fn announce_goal(&mut self, events: &mut Events) {
        if let Some(goal) = self.story.goal() {
            self.instruct(Notice::Goal(goal), events);
        }
    }

    fn instruct(&mut self, notice: Notice, events: &mut Events) {
        self.briefing = Timer::after(notice.ticks());
        events.push(Cue::Pickup.into());
        events.push(notice.into());
    }

    fn update_courier(&mut self, player: &mut Player, events: &mut Events) {
        if player.is_at(center_of(self.courier.drop)) {
            let next = self.next_drop();
            let Some(pay) = self.courier.arrive(next) else {
                return self.instruct(Notice::Parcel, events);
            };
            player.kit.earn(pay);
            events.push(Cue::Delivered.into());
            events.push(Notice::Delivered(pay).into());
        } else if !self.briefing.is_running() && self.courier.update() {
            events.push(Cue::Failed.into());
            events.push(Notice::Late.into());
        }
    }

    /// A drop a few blocks away.
    fn next_drop(&mut self) -> Point {
        let from = self.courier.drop;
        let others = (0..DROPS).map(|drop| Site::Drop(drop).tile()).filter(|&tile| tile != from);
        let misfit =
            |tile: &Point| tile.manhattan(from).abs_diff(36) + self.rng.range(0..40) as u32;
        others.min_by_key(misfit).unwrap_or(from)
    }
}

impl Default for Jobs {
    fn default() -> Self {
        Self::new(0, Rng::new(0))
    }
}
