//! The Last Ember: fetch fire from the shrine of an isometric dungeon, and relight its altar.
#![no_std]

pub mod catalogue;
mod guide;
pub mod rules;
mod sounds;
mod view;

use catalogue::{GRAPH, HALL};
use guide::Guide;
use rules::{Event, Quest, Stage};
use scanbeam::gameplay::Entry;
use scanbeam::prelude::*;

/// How long the ending shows before A starts another game.
const ENDING_TICKS: u32 = 90;
const CURTAIN: Curtain = Curtain::FADE.color(view::DARKNESS).ticks(7);

/// What happens behind the curtain.
#[derive(Clone, Copy)]
enum Change {
    Enter(Entry),
    Revive,
    Restart,
}

/// The game.
pub struct Dungeon {
    /// The state of play.
    pub quest: Quest,
    camera: Camera,
    curtain: Transition<Change>,
    particles: Particles<16>,
    pause: PauseScreen,
    ending: Timer,
    guide: Guide,
    best: BestTime,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(crate = "scanbeam::serde", default)]
struct BestTime {
    ticks: Option<u32>,
}

impl Save for BestTime {
    const NAME: &str = "dungeon";
}

impl Default for Dungeon {
    fn default() -> Self {
        Self {
            quest: Quest::default(),
            camera: Camera::new().with_dead_zone((48, 16)),
            curtain: Transition::default(),
            particles: Particles::new(),
            pause: PauseScreen::new(&view::THEME),
            ending: Timer::default(),
            guide: Guide::default(),
            best: BestTime::default(),
        }
    }
}

impl Game<Sound> for Dungeon {
    const TITLE: &'static str = "The Last Ember";
    const MIN_SIZE: Size = Size::new(160, 128);

    fn start(&mut self, ctx: &mut Context<Sound>) {
        self.best = ctx.saves.load().unwrap_or_default();
        self.change(Change::Restart, &mut ctx.sound);
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        match self.pause.update(ctx) {
            Flow::Play => self.play(ctx),
            Flow::Paused => {}
            Flow::Restart => self.curtain.start(CURTAIN, Change::Restart),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.curtain.draw(canvas, |canvas| {
            canvas.camera(&self.camera);
            view::room(canvas, &self.quest, self.ending.progress());
            self.particles.draw(canvas);
            view::signs(canvas, &self.quest, self.guide.is_teaching_steps());
            canvas.hud();
            let best = self.best().filter(|_| !self.ending.is_running());
            view::hud(canvas, &self.quest, self.hint(), best);
        });
        self.pause.draw(canvas);
    }
}

impl Dungeon {
    /// The fewest ticks that the game has ever been won in.
    pub fn best(&self) -> Option<u32> {
        self.best.ticks
    }

    /// The words under the room.
    pub fn hint(&self) -> &'static str {
        self.guide.hint(&self.quest)
    }

    fn play(&mut self, ctx: &mut Context<Sound>) {
        self.particles.update();
        self.ending.update();
        if let Some(change) = self.curtain.update() {
            self.change(change, &mut ctx.sound);
        }
        if self.curtain.is_active() {
            return;
        }
        let pressed = |button| ctx.input.pressed(button);
        match (self.quest.stage, self.quest.entry.room) {
            (Stage::Won, _) if pressed(Button::A) && !self.ending.is_running() => {
                return self.curtain.start(CURTAIN, Change::Restart);
            }
            (Stage::GateShut, HALL) if pressed(Button::B) => {
                return self.curtain.start(CURTAIN, Change::Enter(self.quest.entry));
            }
            _ => {}
        }
        let (stage, feet) = (self.quest.stage, self.feet());
        let projection = self.quest.room().floor.projection();
        self.quest.update(rules::direction(&ctx.input), |event| {
            sounds::play(event, &mut ctx.sound);
            self.guide.follow(event, stage);
            if let Some((style, at)) = view::burst(event, feet, projection) {
                self.particles.emit(style, at, &mut ctx.rng);
            }
            match event {
                Event::Left(entry) => self.curtain.start(CURTAIN, Change::Enter(entry)),
                Event::Fell => self.curtain.start(CURTAIN.ticks(30), Change::Revive),
                _ => {}
            }
        });
        if self.quest.stage == Stage::Won && stage != Stage::Won {
            self.ending = Timer::after(ENDING_TICKS);
            if self.best().is_none_or(|best| self.quest.ticks < best) {
                self.best.ticks = Some(self.quest.ticks);
                // The engine logs a failure.
                ctx.saves.store(&self.best).ok();
            }
        }
        self.camera.follow(self.feet());
    }

    fn change(&mut self, change: Change, sound: &mut Sound) {
        match change {
            Change::Enter(entry) => self.quest.enter(entry),
            Change::Revive => self.quest.revive(),
            Change::Restart => {
                self.quest = Quest::default();
                self.guide.forget_fall();
            }
        }
        if !matches!(change, Change::Enter(_)) {
            sound.play_music(&sounds::WANDER);
        }
        self.particles.clear();
        self.camera = self.camera.with_bounds(GRAPH.rooms()[self.quest.entry.room].bounds);
        self.camera.jump_to(self.feet());
    }

    fn feet(&self) -> Point {
        self.quest.hero.motion.position(self.quest.room().floor.projection())
    }
}
