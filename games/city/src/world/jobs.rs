//! The courier run and the chapters, as they play out on the island.

use city_rules::space::{center_of, within};
use city_rules::story::{Chapter, Goal, RAMPAGE_MENDING};
use city_rules::weapons::{Gun, PISTOL, SHOTGUN};
use scanbeam::prelude::*;

use super::space::DROPS;
use super::{Cue, District, Notice, Role, Site, Space, World};

impl World {
    /// The phone that has a job on offer.
    pub fn ringing_phone(&self) -> Option<Site> {
        self.story.chapter().filter(|_| self.story.job.is_none()).map(Site::Phone)
    }

    /// The pixel to take a parcel to or from, unless a job has suspended the run.
    pub fn drop(&self) -> Option<Point> {
        self.story.job.is_none().then(|| center_of(self.courier.drop))
    }

    /// The pixel of the island that the job under way leads to.
    pub fn job_site(&self) -> Option<Point> {
        match self.story.goal()? {
            Goal::DeliverCar if self.player.car == Some(0) => Some(Site::Garage.pixel()),
            Goal::FetchCar | Goal::DeliverCar => Some(self.cars[0].at.round()),
            Goal::Captain => Some(Site::StationDoor.pixel()),
            Goal::LoseStars => None,
            Goal::Kills(_) => (self.district != District::Park).then(|| Site::ParkMiddle.pixel()),
        }
    }

    /// The pixel of the player's own space that matters most: that of the job, of the parcel being
    /// carried, of the ringing phone, or of the next parcel.
    pub fn objective(&self) -> Option<Point> {
        match self.space {
            Space::Island if self.story.job.is_some() => self.job_site(),
            Space::Island if self.courier.clock.is_some() => self.drop(),
            Space::Island => self.ringing_phone().map(Site::pixel).or(self.drop()),
            _ if self.story.goal() == Some(Goal::Captain) => {
                self.people().find(|person| person.role == Role::Captain).map(|p| p.at.round())
            }
            _ => None,
        }
    }

    /// The ticks left on whichever clock is running.
    pub fn clock(&self) -> Option<u32> {
        self.story.job.map_or(self.courier.clock, |job| job.clock)
    }

    pub(super) fn answer_phone(&mut self) {
        let Some(chapter) = self.story.chapter() else { return };
        let leg = |from: Site, to: Site| from.tile().manhattan(to.tile());
        let phone = Site::Phone(chapter);
        let tiles = match chapter {
            Chapter::Delivery => {
                self.park(0, 0);
                leg(phone, Site::Bay(0)) + leg(Site::Bay(0), Site::Garage)
            }
            Chapter::Hit => leg(phone, Site::StationDoor),
            Chapter::Rampage => {
                self.kit.gun = Some(Gun::new(&SHOTGUN));
                leg(phone, Site::ParkMiddle)
            }
        };
        self.story.answer(tiles);
        self.announce_goal();
    }

    fn announce_goal(&mut self) {
        if let Some(goal) = self.story.goal() {
            self.cues.add(Cue::Pickup);
            self.announce(Notice::Goal(goal));
        }
    }

    pub(super) fn advance_story(&mut self) {
        if let Some(pay) = self.story.advance() {
            self.kit.earn(pay);
            self.cues.add(Cue::Delivered);
            let last = self.story.chapter().is_none();
            self.announce(if last { Notice::StoryDone(pay) } else { Notice::JobDone(pay) });
        } else if matches!(self.story.goal(), Some(Goal::Kills(_))) {
            self.kit.health.mend_vest(RAMPAGE_MENDING);
        } else {
            self.announce_goal();
        }
    }

    fn is_at(&self, place: Point) -> bool {
        let reach = if self.player.car.is_some() { 26 } else { 12 };
        self.space == Space::Island && within(reach, self.player.at.round(), place)
    }

    pub(super) fn update_jobs(&mut self) {
        // One gun at a time, so the pistol waits for someone who has nothing to fire.
        let unarmed = self.kit.gun.is_none_or(|gun| gun.rounds == Some(0));
        if self.pistol_lies
            && unarmed
            && self.player.car.is_none()
            && self.is_at(Site::FreePistol.pixel())
        {
            (self.pistol_lies, self.kit.gun) = (false, Some(Gun::new(&PISTOL)));
            self.cues.add(Cue::Pickup);
            self.announce(Notice::Pistol);
        }
        let Some(goal) = self.story.goal() else { return self.update_courier() };
        let in_marked_car = self.player.car == Some(0);
        let met = match goal {
            Goal::FetchCar => in_marked_car,
            Goal::DeliverCar => in_marked_car && self.is_at(Site::Garage.pixel()),
            Goal::LoseStars => self.wanted.stars() == 0,
            Goal::Captain | Goal::Kills(_) => false,
        };
        if met {
            self.advance_story();
        } else if self.story.tick() {
            self.cues.add(Cue::Failed);
            self.announce(Notice::JobFailed);
        }
    }

    fn update_courier(&mut self) {
        if self.is_at(center_of(self.courier.drop)) {
            let next = self.next_drop();
            let pay = self.courier.arrive(next);
            self.kit.earn(pay.unwrap_or(0));
            self.cues.add(if pay.is_some() { Cue::Delivered } else { Cue::Pickup });
            self.announce(pay.map_or(Notice::Parcel, Notice::Delivered));
        } else if self.courier.tick() {
            self.cues.add(Cue::Failed);
            self.announce(Notice::Late);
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
