//! Everything that happens in the city, a tick at a time. Nothing here draws or makes a sound, and
//! nothing depends on the size of the screen, so a recording plays the same on every panel.
//!
//! Each system keeps its own state, is lent what it needs to see, and reports what it did as an
//! [`Event`]. [`World`] runs them in order, and passes each event to those that it concerns.

mod actions;
mod car;
mod crowd;
mod events;
mod gunfire;
mod jobs;
mod person;
mod player;
mod police;
mod space;
mod traffic;
mod viewpoint;

pub use actions::Action;
pub use car::{Car, Driver, Paint, Station};
pub use crowd::Crowd;
pub use events::{Cue, Event, Events, Notice, Victim};
pub use gunfire::{Gunfire, Shot, Spark};
pub use jobs::Jobs;
pub use person::{Mood, Person, Role};
pub use player::{Fall, Player};
pub use police::Police;
pub use space::{District, Site, Space};
pub use traffic::{MARKED_CAR, Traffic};
pub use viewpoint::Viewpoint;

use city_rules::daylight::TimeOfDay;
use city_rules::health::FULL_HEALTH;
use city_rules::shop::Kit;
use city_rules::space::{RUN, WALK, tile_at};
use city_rules::story::Goal;
use city_rules::wanted::{Crime, Wanted};
use city_rules::weapons::POLICE;
use crowd::Neighbourhood;
use scanbeam::prelude::*;
use traffic::Street;

/// How long the player lies on the ground.
const FALL_TICKS: u32 = 125;
const DOOR: Curtain = Curtain::FADE.ticks(8);

/// The whole state of a game. The default one has nobody in it until it [begins](Self::begin).
#[derive(Clone, Debug, Default)]
pub struct World {
    /// The player.
    pub player: Player,
    /// Every car.
    pub traffic: Traffic,
    /// Everyone else.
    pub crowd: Crowd,
    /// The stars, and the hunt.
    pub police: Police,
    /// Bullets and flashes.
    pub gunfire: Gunfire,
    /// The chapters and the courier run.
    pub jobs: Jobs,
    /// The camera.
    pub viewpoint: Viewpoint,
    /// Hides the player's moves from place to place.
    pub curtain: Transition<Passage>,
    /// The time of day.
    pub day: TimeOfDay,
    /// Ticks played, for things that blink and bob.
    pub time: u32,
}

/// Where the player is taken behind the curtain.
#[derive(Clone, Copy, Debug)]
pub enum Passage {
    /// Into a room.
    Enter(Space),
    /// Back to the street.
    Leave,
    /// To the station steps, after an arrest.
    Release,
    /// To the square at nightfall, after the last job.
    Ending,
}

impl World {
    /// Starts afresh with the player in the square. `rng` decides all that is left to chance.
    // Each system is reset where it is, since a second world would not fit a board's stack.
    #[inline(never)]
    pub fn begin(&mut self, chapters_finished: u8, kit: Kit, rng: &mut Rng) {
        let mut fork = || Rng::new(rng.bits().into());
        (self.day, self.time) = (TimeOfDay::at(13, 0), 0);
        self.curtain = Transition::default();
        self.player = Player::new(kit);
        self.jobs = Jobs::new(chapters_finished, fork());
        self.police = Police::new(fork());
        self.arrive(Space::Island, Site::Start.tile());
        let Self { viewpoint, player, crowd, police, traffic, .. } = self;
        let street = Street { viewpoint, player, crowd, police, is_job_on: false };
        traffic.begin(&street, fork());
        self.refill_crowd(fork());
    }

    /// Plays one tick, and adds what happened to `events`.
    pub fn update(&mut self, input: Input, events: &mut Events) {
        self.time = self.time.wrapping_add(1);
        self.day.update();
        self.player.flash.update();
        if let Some(passage) = self.curtain.update() {
            self.pass(passage, events);
        }
        if !self.player.is_up() {
            self.lie();
        } else if !self.curtain.is_active() {
            self.control(input, events);
        }

        let Self { player, traffic, crowd, police, gunfire, jobs, viewpoint, .. } = self;
        viewpoint.follow(player, player.driven(traffic), events);
        if player.space == Space::Island {
            let is_job_on = jobs.story.job.is_some();
            let street = Street { viewpoint, player, crowd, police, is_job_on };
            traffic.update(&street, self.time, events);
        }
        let around = Neighbourhood { viewpoint, traffic, wanted: police.wanted };
        crowd.update(player.space, around, events);
        police.update(player, crowd, traffic, self.time, events);
        gunfire.update(player, player.driven(traffic), crowd, events);
        jobs.update(player, traffic, police.wanted, events);
        events.dispatch(|event, events| self.react(event, events));
    }

    /// Takes the job that the phone offered.
    pub fn take_job(&mut self, events: &mut Events) {
        self.jobs.start(&mut self.player, &self.traffic, events);
    }

    /// What a tap of A would do now.
    pub fn action(&self) -> Option<Action> {
        Action::within_reach(&self.player, &self.traffic, self.jobs.ringing_phone())
    }

    /// The people in the player's space.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.crowd.people(self.player.space)
    }

    /// The cars in the player's space, with their numbers.
    pub fn cars(&self) -> impl Iterator<Item = (usize, &Car)> {
        self.traffic.cars_in(self.player.space)
    }

    /// The car that the player is driving.
    pub fn driven(&self) -> Option<&Car> {
        self.player.driven(&self.traffic)
    }

    /// Whether officers are waiting outside the room that the player is in.
    pub fn is_staked_out(&self) -> bool {
        self.player.space != Space::Island && self.crowd.is_street_alert()
    }

    fn control(&mut self, input: Input, events: &mut Events) {
        self.player.kit.update();
        if let Some(action) = input.pressed(Button::A).then(|| self.action()).flatten() {
            return self.act(action, events);
        }
        if self.player.car.is_some() {
            self.player.drive(input.dpad(), &mut self.traffic, events);
            if let Some(car) = self.driven().filter(|car| car.motion.is_lethal()) {
                self.crowd.run_over(car.body(), events);
            }
            if input.pressed(Button::B) {
                events.push(Cue::Horn.into());
            }
        } else {
            let speed = if input.held(Button::A) { RUN } else { WALK };
            self.player.walk(input.dpad(), speed, &self.traffic, events);
            if input.held(Button::B) {
                let is_free = matches!(self.jobs.story.goal(), Some(Goal::Kills(_)));
                self.player.pull_trigger(is_free, &self.crowd, events);
            }
        }
    }

    fn act(&mut self, action: Action, events: &mut Events) {
        self.player.paced = 0;
        match action {
            Action::Enter(room) => self.open_door(Passage::Enter(room), events),
            Action::Leave => self.open_door(Passage::Leave, events),
            Action::Browse => events.push(Event::Browsed),
            Action::GetIn(index) => {
                let car = &self.traffic.cars[index];
                if car.is_in_traffic() {
                    self.crowd.throw_out(car, self.player.at.round(), events);
                }
                self.player.get_in(index, &mut self.traffic);
                events.push(Cue::CarIn.into());
            }
            Action::GetOut => self.player.get_out(&mut self.traffic, events),
            Action::Answer => {
                if let Some(chapter) = self.jobs.story.chapter() {
                    events.push(Event::Called(chapter));
                }
            }
        }
    }

    fn open_door(&mut self, passage: Passage, events: &mut Events) {
        self.curtain.start(DOOR, passage);
        events.push(Cue::Doorway.into());
    }

    /// Passes an event to the systems that it concerns.
    fn react(&mut self, event: Event, events: &mut Events) {
        let is_exposed = self.player.is_up() && !self.curtain.is_active();
        match event {
            Event::Fired(weapon, from, aim) => {
                self.gunfire.fire(weapon, from, aim, events);
                self.crowd.scare(self.player.space, from.round());
                if *weapon != POLICE {
                    self.police.report(Crime::Shot, &self.player, events);
                }
            }
            Event::Hurt(victim) => {
                let had_job = self.jobs.story.job.is_some();
                self.gunfire.spark(victim.at);
                self.police.report(victim.into(), &self.player, events);
                self.jobs.count(victim, &mut self.player, events);
                if had_job && self.jobs.story.chapter().is_none() {
                    self.curtain.start(Curtain::FADE.ticks(70), Passage::Ending);
                }
            }
            Event::Shot(damage) if is_exposed => {
                self.player.kit.health.shot(damage, self.player.car.is_some());
                self.suffer(events);
            }
            Event::Struck(heading) if is_exposed => {
                if let Some(index) = self.player.car {
                    self.traffic.cars[index].motion.speed /= 2;
                    events.push(Event::Crashed(self.player.at.round() - heading.step() * 9));
                } else if self.player.kit.health.struck() {
                    self.player.stagger(heading, &self.traffic);
                    self.suffer(events);
                }
            }
            Event::Crashed(at) => {
                self.gunfire.spark(at);
                self.viewpoint.camera.shake(2, 10);
                events.push(Cue::Crash.into());
            }
            Event::RanOver => {
                self.viewpoint.camera.shake(1, 5);
                events.push(Cue::RunOver.into());
            }
            _ => {}
        }
    }

    /// Shows that the player was hurt, and falls if that was the last straw.
    fn suffer(&mut self, events: &mut Events) {
        let player = &mut self.player;
        player.flash = Timer::after(6);
        self.viewpoint.camera.shake(2, 6);
        events.push(Cue::PlayerHit.into());
        if player.kit.health.points > 0 {
            return;
        }
        player.get_out(&mut self.traffic, events);
        player.abandon_car(&mut self.traffic);
        let is_arrest = self.police.wanted.stars() > 0;
        player.fall = Some(Fall { is_arrest, timer: Timer::after(FALL_TICKS) });
        if is_arrest {
            // The price is paid at once, so switching off does not dodge it.
            self.jobs.abandon();
            events.push(Cue::Arrest.into());
            events.push(Notice::LockedUp(player.kit.surrender()).into());
        } else {
            events.push(Notice::KnockedOut.into());
        }
    }

    fn lie(&mut self) {
        let Some(fall) = &mut self.player.fall else { return };
        match fall.timer.update() {
            true if fall.is_arrest => self.curtain.start(Curtain::FADE, Passage::Release),
            true => self.get_up(),
            false => {}
        }
    }

    fn get_up(&mut self) {
        (self.player.fall, self.player.kit.health.points) = (None, FULL_HEALTH);
    }

    fn pass(&mut self, passage: Passage, events: &mut Events) {
        match passage {
            Passage::Enter(room) => {
                self.crowd.open_room(room, self.player.at.round(), self.police.sees_player());
                self.arrive(room, Site::Exit(room).tile() - Point::new(0, 1));
            }
            Passage::Leave => self.arrive(Space::Island, tile_at(self.player.street_position())),
            Passage::Release => self.start_clean(Site::StationSteps),
            Passage::Ending => {
                self.day = TimeOfDay::at(20, 30);
                self.start_clean(Site::Start);
                events.push(Event::Ended);
            }
        }
    }

    /// Puts the player somewhere unhurt, with no stars and among strangers.
    fn start_clean(&mut self, site: Site) {
        self.police.wanted = Wanted::default();
        self.player.abandon_car(&mut self.traffic);
        self.get_up();
        self.arrive(Space::Island, site.tile());
        self.refill_crowd(Rng::new(self.time.into()));
    }

    fn arrive(&mut self, space: Space, tile: Point) {
        self.player.move_to(space, tile);
        self.gunfire = Gunfire::default();
        self.viewpoint.cut_to(&self.player);
    }

    fn refill_crowd(&mut self, rng: Rng) {
        let Self { viewpoint, traffic, crowd, police, .. } = self;
        crowd.refill(Neighbourhood { viewpoint, traffic, wanted: police.wanted }, rng);
    }
}
