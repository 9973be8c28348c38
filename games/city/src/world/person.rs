//! Someone in the crowd. People go from tile to tile, so they can never end up inside a wall.

use city_rules::health::FULL_HEALTH;
use city_rules::space::*;
use city_rules::wanted::ALERT_TICKS;
use city_rules::weapons::{Gun, PANIC_TICKS, POLICE};
use scanbeam::prelude::*;

use super::car::runs_into_car;
use super::{Car, Space, Victim};

/// How long someone lies on the ground before they are gone.
const BODY_TICKS: u16 = 150;

/// What someone does for a living.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Nothing that the player need fear. The number picks their clothes.
    Civilian(u8),
    /// Gives chase when there are stars.
    Officer,
    /// The officer whom chapter two is about.
    Captain,
}

/// What someone is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// Strolling, or standing at a post indoors.
    Calm,
    /// Running away from this pixel.
    Panic(Point),
    /// Making for this pixel, where the player was last seen.
    Alert(Point),
    /// Lying on the ground.
    Down,
}

/// Someone other than the player.
#[derive(Clone, Copy, Debug)]
pub struct Person {
    /// The middle of their feet.
    pub at: Vec2,
    /// One of eight directions.
    pub facing: Point,
    /// What they do for a living.
    pub role: Role,
    /// What they are doing.
    pub mood: Mood,
    /// Whether they moved on the last tick.
    pub moving: bool,
    /// Runs while they flash from a hit.
    pub flash: Timer,
    /// Ends any mood but calm.
    mood_timer: Timer,
    /// They go down at zero.
    pub health: u8,
    pub(super) sees_player: bool,
    pub(super) gun: Gun,
    /// The tiles that they are going from and to.
    way: (Point, Point),
    /// How far they keep from the middle of a tile, so that a crowd does not walk in file.
    habit: i8,
}

/// What a person reacts to.
pub(super) struct Surroundings<'a> {
    pub space: Space,
    pub cars: &'a [Car],
    /// How fast the police give chase, if they are after anyone.
    pub chase_speed: Option<i32>,
    /// The tiles that people are on their way to.
    pub claimed: &'a [Option<Point>],
}

impl Person {
    pub(super) fn new(tile: Point, facing: Point, role: Role, habit: i8) -> Self {
        let mut person = Self {
            at: Vec2::ZERO,
            facing,
            role,
            mood: Mood::Calm,
            moving: false,
            flash: Timer::default(),
            mood_timer: Timer::default(),
            health: FULL_HEALTH,
            sees_player: false,
            gun: Gun::new(&POLICE),
            way: (tile, tile),
            habit,
        };
        person.at = person.spot_in(tile);
        person
    }

    /// Whether they are on their feet.
    pub fn is_up(&self) -> bool {
        self.mood != Mood::Down
    }

    /// Whether they are in the police.
    pub fn is_police(&self) -> bool {
        !matches!(self.role, Role::Civilian(_))
    }

    pub(super) fn feel(&mut self, mood: Mood, ticks: u16) {
        (self.mood, self.mood_timer) = (mood, Timer::after(ticks.into()));
    }

    /// Sets an officer on the player. One who was not alert takes a moment to draw.
    pub(super) fn alert(&mut self, player: Point) {
        if self.mood == Mood::Calm {
            self.gun.pull();
        }
        self.feel(Mood::Alert(player), ALERT_TICKS);
    }

    /// Takes harm from the player, who is at `player`.
    pub(super) fn hurt(&mut self, damage: u8, player: Point) -> Victim {
        (self.health, self.flash) = (self.health.saturating_sub(damage), Timer::after(5));
        match self.health {
            0 => self.feel(Mood::Down, BODY_TICKS),
            _ if self.is_police() => self.alert(player),
            _ => self.feel(Mood::Panic(player), PANIC_TICKS),
        }
        Victim { role: self.role, at: self.at.round(), is_killed: self.health == 0 }
    }

    fn spot_in(&self, tile: Point) -> Vec2 {
        let (at, habit) = (center_of(tile), i32::from(self.habit));
        Vec2::pixels(at.x + habit, at.y + habit)
    }

    /// The tile that they are on their way to, unless they are down.
    pub(super) fn destination(&self) -> Option<Point> {
        self.is_up().then_some(self.way.1)
    }

    /// Lives for a tick, and returns whether they are still there.
    pub(super) fn update(&mut self, around: &Surroundings, rng: &mut Rng) -> bool {
        self.flash.update();
        self.gun.update();
        let is_over = self.mood_timer.update();
        match self.mood {
            Mood::Down => return !is_over,
            Mood::Alert(_) if around.chase_speed.is_none() => self.mood = Mood::Calm,
            Mood::Alert(_) | Mood::Panic(_) if is_over => self.mood = Mood::Calm,
            _ => self.walk(around, rng),
        }
        true
    }

    fn walk(&mut self, around: &Surroundings, rng: &mut Rng) {
        // Each officer stops at a distance of their own, so that they do not stand in a heap.
        let standoff = if self.sees_player { 46 } else { 24 } + 4 * i32::from(self.habit);
        self.moving = false;
        let at = self.at.round();
        let speed = match self.mood {
            Mood::Calm if around.space == Space::Island => STROLL,
            Mood::Calm | Mood::Down => return,
            Mood::Panic(_) => PANIC,
            // The captain never leaves his desk.
            Mood::Alert(goal) if self.role == Role::Captain || within(standoff, at, goal) => {
                self.facing = compass(goal - at);
                return;
            }
            Mood::Alert(_) => around.chase_speed.unwrap_or(STROLL),
        };
        if self.at == self.spot_in(self.way.1) {
            self.facing = self.choose_step(around, rng);
            self.way = (self.way.1, self.way.1 + self.facing);
        }
        let (goal, pace) = (self.spot_in(self.way.1), stride(self.way.1 - self.way.0, speed));
        let next =
            Vec2::new(self.at.x.approach(goal.x, pace.x), self.at.y.approach(goal.y, pace.y));
        if next.round() != at && runs_into_car(around.cars, feet(at), feet(next.round())) {
            self.way = (self.way.1, self.way.0);
        } else {
            self.moving = next != self.at;
            self.facing = if self.moving { self.way.1 - self.way.0 } else { Point::new(0, 1) };
            self.at = next;
        }
    }

    /// The neighbouring tile to go to next, as a direction, or zero if they are boxed in.
    fn choose_step(&self, around: &Surroundings, rng: &mut Rng) -> Point {
        let (tile, at, space) = (self.way.1, self.at.round(), around.space);
        let squared = |offset: Point| offset.x * offset.x + offset.y * offset.y;
        let wanders = rng.chance(1, 5);
        let mut best = (i32::MIN, Point::ZERO);
        for step in Rect::new(-1, -1, 3, 3).points() {
            let diagonal = step.x != 0 && step.y != 0;
            if step == Point::ZERO || (diagonal && self.mood == Mood::Calm) {
                continue;
            }
            let to = center_of(tile + step);
            let appeal = match self.mood {
                Mood::Panic(danger) => squared(to - danger),
                Mood::Alert(goal) => -squared(to - goal),
                _ if !space.is_walkway(tile + step) => i32::from(step == self.facing) - (1 << 25),
                _ if step == self.facing && !wanders => 16,
                _ => rng.range(0..16),
            };
            let appeal = appeal - (i32::from(step == -self.facing) << 24);
            let crowded = around.claimed.contains(&Some(tile + step));
            let appeal = appeal - (i32::from(crowded) << 23);
            let open = |x, y| space.is_open(tile + Point::new(x, y));
            if appeal > best.0
                && open(step.x, step.y)
                && (!diagonal || (open(step.x, 0) && open(0, step.y)))
                && !runs_into_car(around.cars, feet(at), feet(self.spot_in(tile + step).round()))
            {
                best = (appeal, step);
            }
        }
        best.1
    }
}
