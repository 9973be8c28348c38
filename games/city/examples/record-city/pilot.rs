//! A bot that plays by trying button presses on copies of the world, and keeping the best.

use anyhow::{Result, ensure};
use city::City;
use city::world::{Action, Cue, District, Events, Site, World};
use city_rules::space::{compass, within};
use city_rules::weapons::Trigger;
use scanbeam::prelude::*;
use scanbeam_sim::{Buttons, Playtest};

use crate::route::Route;

/// A plan is this many moves, each held for this many ticks.
const MOVES: usize = 10;
const HOLD: usize = 5;
const TRIES: usize = 30;

#[derive(Clone, Copy, Default, PartialEq)]
struct Move {
    dpad: Point,
    fire: bool,
}

type Plan = [Move; MOVES];

/// What the bot is after.
pub struct Aim<'a> {
    /// How good a moment is, in pixels nearer to a goal.
    pub score: &'a dyn Fn(&World) -> i32,
    pub is_done: &'a dyn Fn(&World) -> bool,
    /// Whether it may shoot and earn stars.
    pub violent: bool,
}

pub struct Pilot {
    test: Playtest<City, Sound>,
    input: Input,
    rng: Rng,
    /// A newcomer never runs, and lets go of the buttons now and then to look around.
    pub is_newcomer: bool,
}

impl Pilot {
    pub fn new(seed: u64) -> Self {
        let test = Playtest::with_flags(City::default(), &format!("--seed {seed}"));
        let mut pilot =
            Self { test, input: Input::default(), rng: Rng::new(seed), is_newcomer: false };
        pilot.wait(30);
        pilot
    }

    pub fn city(&self) -> &City {
        self.test.game()
    }

    pub fn world(&self) -> &World {
        &self.test.game().world
    }

    pub fn save(&self, path: &str, about: &str) {
        self.test.save_recording(path, about);
        println!("wrote {path}: {} ticks", self.test.recording().ticks());
    }

    fn tick(&mut self, held: Buttons) {
        self.input.update(held);
        self.test.tick(held);
    }

    pub fn wait(&mut self, ticks: usize) {
        (0..ticks).for_each(|_| self.tick(Buttons::NONE));
    }

    pub fn tap(&mut self, button: Button) {
        self.wait(1);
        self.tick(button.into());
        self.wait(1);
        while self.world().curtain.is_active() {
            self.wait(1);
        }
    }

    /// Reads each page of what is on the screen, and turns it.
    pub fn read(&mut self) {
        while self.city().overlay.is_some() {
            self.wait(if self.is_newcomer { 240 } else { 100 });
            self.tap(Button::A);
        }
    }

    /// Plays until the aim is met. Fails on going down, or after `patience` ticks.
    pub fn pursue(&mut self, patience: u32, aim: Aim) -> Result<()> {
        let (mut plan, start) = (Plan::default(), self.world().time);
        loop {
            let mut best = self.judge(&plan, &aim);
            for _ in 0..TRIES {
                let other = self.vary(plan, aim.violent && self.world().player.car.is_none());
                let score = self.judge(&other, &aim);
                if score > best {
                    (plan, best) = (other, score);
                }
            }
            for _ in 0..HOLD {
                if (aim.is_done)(self.world()) {
                    return Ok(());
                }
                ensure!(self.world().player.is_up(), "went down on tick {}", self.world().time);
                self.tick(self.buttons(plan[0], self.world(), self.input));
            }
            if self.is_newcomer && !aim.violent && self.rng.chance(1, 40) {
                self.wait(45);
            }
            let at = self.world().player.at.round();
            ensure!(
                self.world().time - start < patience,
                "gave up at {at:?} on tick {}",
                self.world().time
            );
            plan.copy_within(1.., 0);
        }
    }

    /// Heads for a pixel until `is_done`.
    pub fn go(&mut self, goal: Point, is_done: impl Fn(&World) -> bool) -> Result<()> {
        let route = Route::new(self.world(), goal);
        let patience = 500 + 2 * route.from(self.world().player.at.round()).clamp(0, 5000) as u32;
        let score = |world: &World| -route.from(world.player.at.round());
        self.pursue(patience, Aim { score: &score, is_done: &is_done, violent: false })
    }

    /// Goes to where A does `action`, and taps it.
    pub fn go_and(&mut self, goal: Point, action: Action) -> Result<()> {
        if self.world().player.car.is_some() {
            self.go(goal, |world| world.player.at.round().manhattan(goal) < 80)?;
            self.tap(Button::A);
        }
        self.go(goal, |world| world.action() == Some(action))?;
        self.tap(Button::A);
        Ok(())
    }

    /// Takes the nearest standing car, or one that comes by on the way.
    pub fn steal(&mut self) -> Result<()> {
        let at = self.world().player.at.round();
        let standing = self.world().cars().filter(|(_, car)| !car.is_in_traffic());
        let nearest = standing.map(|(_, car)| car.at.round()).min_by_key(|car| car.manhattan(at));
        self.go(nearest.unwrap_or(at), |world| matches!(world.action(), Some(Action::GetIn(_))))?;
        self.tap(Button::A);
        ensure!(self.world().player.car.is_some(), "the car got away");
        Ok(())
    }

    /// Plays the last chapter by reflex, a fifth of a second at a time. Looking ahead would dodge
    /// every bullet, and say nothing about whether a person could do it.
    pub fn rampage(&mut self) -> Result<()> {
        while self.world().jobs.story.job.is_some() {
            let (world, at) = (self.world(), self.world().player.at.round());
            let people = world.people().filter(|person| person.is_up());
            let prey = people.map(|person| person.at.round()).filter(|&at| District::is_park(at));
            let prey = prey.min_by_key(|prey| prey.manhattan(at));
            let ahead = compass(prey.unwrap_or(Site::ParkMiddle.pixel()) - at);
            let aside = Point::new(ahead.y, -ahead.x);
            let near = prey.is_some_and(|prey| within(56, at, prey));
            let loaded = world.player.kit.gun.is_some_and(|mut gun| gun.pull() == Trigger::Fired);
            let step =
                Move { dpad: if near && !loaded { aside } else { ahead }, fire: near && loaded };
            (0..12).for_each(|_| self.tick(self.buttons(step, self.world(), self.input)));
            if self.world().player.at.round().manhattan(at) < 4 {
                let aside = Move { dpad: aside, fire: false };
                (0..12).for_each(|_| self.tick(self.buttons(aside, self.world(), self.input)));
            }
        }
        ensure!(self.world().player.is_up(), "went down in the park");
        Ok(())
    }

    fn vary(&mut self, mut plan: Plan, may_fire: bool) -> Plan {
        let from = if self.rng.chance(1, 3) { 0 } else { self.rng.range(0..MOVES as i32) as usize };
        let to = if self.rng.chance(1, 2) { MOVES } else { from + self.rng.range(1..5) as usize };
        let dpad = Point::new(self.rng.range(-1..=1), self.rng.range(-1..=1));
        plan[from..to.min(MOVES)].fill(Move { dpad, fire: false });
        plan[from].fire = may_fire && self.rng.chance(1, 2);
        plan
    }

    fn judge(&self, plan: &Plan, aim: &Aim) -> i32 {
        let (mut world, mut input) = (self.world().clone(), self.input);
        let vigor = |world: &World| {
            i32::from(world.player.kit.health.points + world.player.kit.health.vest)
        };
        let (vigor_before, stars_before) = (vigor(&world), world.police.wanted.stars());
        // Changing buttons costs a little, so that the bot does not fidget.
        let mut total = -14 * plan.windows(2).filter(|pair| pair[0] != pair[1]).count() as i32;
        total -= 14 * i32::from(plan[0].dpad != input.dpad());
        for (done, &step) in plan.iter().enumerate() {
            for _ in 0..HOLD {
                input.update(self.buttons(step, &world, input));
                let mut events = Events::new();
                world.update(input, &mut events);
                total -=
                    300 * events.iter().filter(|&&event| event == Cue::Crash.into()).count() as i32;
            }
            total += (aim.score)(&world);
            if (aim.is_done)(&world) {
                total += ((aim.score)(&world) + 40) * (MOVES - 1 - done) as i32;
                break;
            }
        }
        let new_stars = i32::from(world.police.wanted.stars().saturating_sub(stars_before));
        total - 60 * (vigor_before - vigor(&world)) - if aim.violent { 0 } else { 5000 * new_stars }
    }

    /// On foot the bot runs, unless pressing A would do something else.
    fn buttons(&self, step: Move, world: &World, before: Input) -> Buttons {
        let Point { x, y } = step.dpad;
        let may_run = !self.is_newcomer && world.player.car.is_none();
        let runs = may_run && (before.held(Button::A) || world.action().is_none());
        let held = [y < 0, y > 0, x < 0, x > 0, runs, step.fire];
        Button::ALL
            .into_iter()
            .zip(held)
            .filter_map(|(button, held)| held.then_some(button))
            .collect()
    }
}
