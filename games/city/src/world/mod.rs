//! Everything that happens in the city, a tick at a time. Nothing here draws or makes a sound, and
//! nothing depends on the size of the screen, so a recording plays the same on every panel.

mod actions;
mod car;
mod combat;
mod crowd;
mod events;
mod jobs;
mod person;
mod player;
mod space;
mod traffic;

pub use actions::{Action, Picker};
pub use car::{Car, Driver, Paint, Station};
pub use combat::{Shot, Spark};
pub use events::{Cue, Cues, Notice};
pub use person::{Mood, Person, Role};
pub use player::Player;
pub use space::{District, Site, Space};

use city_rules::courier::Courier;
use city_rules::daylight::TimeOfDay;
use city_rules::driving::{DRIVING_CARS, PARKED_CARS, TOP_SPEED};
use city_rules::shop::Kit;
use city_rules::space::{center_of, tile_at};
use city_rules::story::Story;
use city_rules::wanted::Wanted;
use scanbeam::prelude::*;

/// Private cars come first. The rest are for the police: three on patrol, and one to steal.
const PRIVATE_CARS: usize = PARKED_CARS + DRIVING_CARS;
const CARS: usize = PRIVATE_CARS + 4;
const CROWD: usize = 12;
const STAFF: usize = 4;
/// The police have at most two bullets in the air, and the player three.
const SHOTS: usize = 6;

/// How long the player lies on the ground before waking on the station steps.
pub const DOWN_TICKS: u8 = 140;
/// How long the screen takes to fade in after a door or an arrest.
pub const FADE_TICKS: u8 = 16;

/// The whole state of a game.
#[derive(Clone, Debug)]
pub struct World {
    /// The island or a room.
    pub space: Space,
    /// The player's body.
    pub player: Player,
    /// Cash, gun and health.
    pub kit: Kit,
    /// The stars.
    pub wanted: Wanted,
    /// The courier run.
    pub courier: Courier,
    /// The chapters.
    pub story: Story,
    /// The time of day.
    pub day: TimeOfDay,
    /// Every car. The first is the one that chapter one is about.
    pub cars: [Car; CARS],
    /// The bullets in the air.
    pub shots: [Option<Shot>; SHOTS],
    /// Flashes where guns fire and things are hit.
    pub sparks: [Spark; 6],
    /// The shop's list, while it is open.
    pub picker: Option<Picker>,
    /// Whether the free pistol still lies in the square.
    pub pistol_lies: bool,
    /// The district that the player is in.
    pub district: District,
    /// The banner, and the ticks that it has left.
    pub notice: Option<(Notice, u8)>,
    /// The sounds of the last tick.
    pub cues: Cues,
    /// Follows the player, and looks ahead of a car.
    pub camera: Camera,
    /// The ticks left of fading in.
    pub fade: u8,
    /// Ticks played, for things that blink and bob.
    pub time: u32,
    crowd: [Option<Person>; CROWD],
    staff: [Option<Person>; STAFF],
    /// The spot that the street is populated round.
    focus: Point,
    lead: Vec2,
    /// Where the police last knew the player to be.
    last_seen: Point,
    /// Ticks until the crowd screams. A scream at once would be hushed by the shot.
    scream_in: u8,
    /// Ticks until any officer may fire.
    next_volley: u8,
    rng: Rng,
}

impl Default for World {
    /// A world with nobody in it. [`World::begin`] starts a game.
    fn default() -> Self {
        Self {
            space: Space::Island,
            player: Player::default(),
            kit: Kit::default(),
            wanted: Wanted::default(),
            courier: Courier::waiting_at(Site::Drop(0).tile()),
            story: Story::default(),
            day: TimeOfDay::at(13, 0),
            cars: [Car::ABSENT; CARS],
            shots: [None; SHOTS],
            sparks: Default::default(),
            picker: None,
            pistol_lies: true,
            district: District::Downtown,
            notice: None,
            cues: Cues::default(),
            camera: Camera::new(),
            fade: 0,
            time: 0,
            crowd: [None; CROWD],
            staff: [None; STAFF],
            focus: Point::ZERO,
            lead: Vec2::ZERO,
            last_seen: Point::ZERO,
            scream_in: 0,
            next_volley: 0,
            rng: Rng::new(0),
        }
    }
}

impl World {
    /// Puts the player in the square and fills the streets. `seed` decides all that is left to
    /// chance from here on.
    pub fn begin(&mut self, seed: u32) {
        self.rng = Rng::new(seed.into());
        self.arrive(Space::Island, Site::Start.tile());
        self.park_cars();
        self.refill_crowd();
        self.fade = 0;
        self.announce(Notice::Welcome);
    }

    /// Empties the world. Kept out of line, so that its temporaries are not on the stack of every tick.
    #[inline(never)]
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    /// Plays one tick.
    pub fn step(&mut self, input: Input) {
        self.cues = Cues::default();
        self.time = self.time.wrapping_add(1);
        self.day.tick();
        self.fade = self.fade.saturating_sub(1);
        self.notice = self.notice.and_then(|(notice, left)| Some((notice, left.checked_sub(1)?)));

        if self.player.down > 0 {
            self.lie_down();
        } else if self.picker.is_some() {
            self.browse(input);
        } else {
            self.control(input);
        }
        self.follow_player();
        if self.space == Space::Island {
            self.update_traffic();
            self.stream_crowd();
        }
        self.update_people();
        self.update_shots();
        self.wanted.tick(self.is_seen());
        if self.player.down == 0 {
            self.update_jobs();
        }
    }

    /// The people in the player's space.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        let people = if self.space == Space::Island { &self.crowd[..] } else { &self.staff };
        people.iter().flatten()
    }

    fn people_mut(&mut self) -> &mut [Option<Person>] {
        if self.space == Space::Island { &mut self.crowd } else { &mut self.staff }
    }

    /// The cars in the player's space, with their numbers.
    pub fn cars(&self) -> impl Iterator<Item = (usize, &Car)> {
        let cars = if self.space == Space::Island { &self.cars[..] } else { &[] };
        cars.iter().enumerate().filter(|(_, car)| car.driver != Driver::Absent)
    }

    /// The car that the player is driving.
    pub fn driven(&self) -> Option<&Car> {
        self.player.car.map(|index| &self.cars[index])
    }

    /// Where the player is on the island: at the door, while indoors.
    pub fn street_position(&self) -> Point {
        self.space.street_door().map_or(self.player.at.round(), Site::pixel)
    }

    /// Moves the player to a tile of another space, with a fade.
    fn arrive(&mut self, space: Space, tile: Point) {
        let at = center_of(tile);
        self.space = space;
        self.player.at = Vec2::from(at);
        self.player.facing = Point::new(0, if space == Space::Island { 1 } else { -1 });
        (self.shots, self.sparks) = ([None; SHOTS], Default::default());
        (self.lead, self.fade) = (Vec2::ZERO, FADE_TICKS);
        self.camera = Camera::new().with_bounds(space.bounds());
        self.follow_player();
    }

    fn follow_player(&mut self) {
        const LEAD_PIXELS: i32 = 32;
        let ahead = self.driven().map_or(Point::ZERO, |car| {
            car.motion.heading.step() * (car.motion.speed * LEAD_PIXELS / TOP_SPEED)
        });
        self.lead += (Vec2::from(ahead) - self.lead) / 24;
        self.camera.follow(self.player.at.round() + self.lead.round());
        self.focus = self.street_position() + self.lead.round();

        let district = District::at(tile_at(self.street_position()), self.district);
        if district != self.district {
            self.district = district;
            self.cues.add(Cue::District);
            if matches!(self.notice, None | Some((Notice::District(_), _))) {
                self.announce(Notice::District(district));
            }
        }
    }

    fn announce(&mut self, notice: Notice) {
        self.notice = Some((notice, notice.ticks()));
    }

    /// Whether `at` is within `margin` pixels of what the largest screen could show.
    fn in_view(&self, at: Point, margin: i32) -> bool {
        (at.x - self.focus.x).abs() < 160 + margin && (at.y - self.focus.y).abs() < 112 + margin
    }
}
