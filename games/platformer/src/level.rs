//! The rules: picking things up, dying, respawning and winning.

use scanbeam::physics;
use scanbeam::prelude::*;

use crate::assets::map;
use crate::event::{Event, Events};
use crate::hero::{self, Hero};
use crate::things::{self, Movers, ORBS, Things, tag};

/// From dying to respawning. The picture shakes for as long.
pub const DEATH_TICKS: u32 = ticks_in(200);

/// How long the beacon burns before the result is shown.
const ENDING_TICKS: u32 = ticks_in(2500);

/// A landing faster than this raises dust.
const HARD_LANDING: Fixed = fx!(2.5);

/// The camera looks this far above the fox's feet.
const EYE_LEVEL: Vec2 = Vec2::pixels(0, -20);

/// Where the game has got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// The player is in control.
    #[default]
    Playing,
    /// The fox is about to respawn.
    Dead,
    /// The beacon is lit.
    Won,
}

/// The world, the fox and its progress.
pub struct Level {
    /// Where the game has got to, and since when.
    pub phase: StateMachine<Phase>,
    /// The fox's moves and abilities.
    pub hero: Hero,
    /// It follows the fox.
    pub camera: Camera,
    /// How many orbs have been found.
    pub orbs: usize,
    /// How often the fox has died.
    pub deaths: u32,
    /// The ticks played until the beacon was lit.
    pub time: u32,
    pub(crate) world: Things,
    pub(crate) checkpoint: Vec2,
    movers: Movers,
}

impl Default for Level {
    fn default() -> Self {
        let mut world = Things::new().with_gravity(hero::GRAVITY);
        let mut level = Self {
            phase: StateMachine::default(),
            hero: Hero::default(),
            camera: Camera::new().with_dead_zone((24, 48)).with_bounds(map::MAP.bounds),
            orbs: 0,
            deaths: 0,
            time: 0,
            movers: things::spawn(&mut world),
            world,
            checkpoint: map::named::SPAWN.at.into(),
        };
        level.put_fox(level.checkpoint);
        level
    }
}

impl Level {
    /// The fox's body.
    pub fn fox(&self) -> &Body {
        self.world.get(self.movers.fox).expect("the fox is never removed")
    }

    /// Puts the fox at rest with its feet at a place, and the camera on it.
    pub fn put_fox(&mut self, feet: Vec2) {
        if let Some(body) = self.world.get_mut(self.movers.fox) {
            body.position += feet - hero::feet(body);
            body.velocity = Vec2::ZERO;
        }
        self.camera.jump_to(feet + EYE_LEVEL);
    }

    /// Whether the ending has played out.
    pub fn is_over(&self) -> bool {
        self.phase.state() == Phase::Won && self.phase.ticks() >= ENDING_TICKS
    }

    pub(crate) fn update(&mut self, input: &Input, events: &mut Events) {
        let next = match self.phase.state() {
            Phase::Playing => self.play(input, events),
            Phase::Dead if self.phase.ticks() + 1 >= DEATH_TICKS => Phase::Playing,
            Phase::Dead => Phase::Dead,
            Phase::Won => self.watch_beacon(events),
        };
        match self.phase.update(next).map(|change| change.entered) {
            Some(Phase::Dead) => {
                self.deaths = self.deaths.saturating_add(1);
                events.push(Event::Died(self.fox().position));
            }
            Some(Phase::Playing) => {
                self.put_fox(self.checkpoint);
                events.push(Event::Respawned);
            }
            Some(Phase::Won) => events.push(Event::Won(beacon_top().into())),
            None => {}
        }
    }

    fn play(&mut self, input: &Input, events: &mut Events) -> Phase {
        self.time = self.time.wrapping_add(1);
        self.movers.steer_platforms(&mut self.world, self.time);
        let mut next = Phase::Playing;
        for event in self.move_fox(input, events) {
            match event {
                physics::Event::Enter { sensor, body } if body == self.movers.fox => {
                    next = self.touch(sensor, events).unwrap_or(next);
                }
                physics::Event::Hit(hit) if hit.normal.y < fx!(0) && hit.speed > HARD_LANDING => {
                    events.push(Event::Landed(hero::feet(self.fox())));
                }
                _ => {}
            }
        }
        self.camera.follow(hero::feet(self.fox()) + EYE_LEVEL);

        // Spikes count where their shape is, and only inside the fox, so a near miss is a miss.
        let core = self.fox().bounds().grown(-2);
        let is_spiked = terrain().flags_in(core) & map::flags::HAZARD != 0;
        if is_spiked || core.y > map::MAP.bounds.bottom() { Phase::Dead } else { next }
    }

    fn move_fox(
        &mut self,
        input: &Input,
        events: &mut Events,
    ) -> impl Iterator<Item = physics::Event> + use<> {
        if let Some(body) = self.world.get_mut(self.movers.fox) {
            self.hero.control(body, input, events);
        }
        self.world.step_in(&terrain())
    }

    /// Acts on a sensor that the fox has just entered, which may begin another phase.
    fn touch(&mut self, sensor: BodyId, events: &mut Events) -> Option<Phase> {
        let Body { tag, position, .. } = *self.world.get(sensor)?;
        match tag {
            tag::ORB => {
                self.world.remove(sensor);
                self.orbs += 1;
                events.push(Event::FoundOrb(position));
            }
            tag::FEATHER => {
                self.world.remove(sensor);
                self.hero.has_feather = true;
                events.push(Event::FoundFeather(position));
            }
            tag::LANTERN if self.checkpoint != position => {
                self.checkpoint = position;
                events.push(Event::LitLantern(position));
            }
            tag::BEACON if self.orbs == ORBS => return Some(Phase::Won),
            tag::BEACON => events.push(Event::CameTooSoon),
            _ => {}
        }
        None
    }

    /// The fox comes to a stop, and the camera drifts over to the flame.
    fn watch_beacon(&mut self, events: &mut Events) -> Phase {
        self.move_fox(&Input::default(), events).for_each(drop);
        let drift = Ease::InOut.after(self.phase.ticks(), 60);
        let eye = hero::feet(self.fox()) + EYE_LEVEL;
        self.camera.follow(eye.lerp((beacon_top() + Point::new(12, 4)).into(), drift));
        Phase::Won
    }
}

/// Where the beacon's flame stands.
pub fn beacon_top() -> Point {
    let tower = map::named::BEACON.area;
    Point::new(tower.center().x, tower.y)
}

fn terrain() -> Terrain<'static> {
    Terrain::new(&map::PLATFORMS, map::flags::SOLID).one_way(map::flags::ONE_WAY)
}
