//! Cinder Key: an island of stolen cars, courier runs and police chases.
//!
//! [`world`] plays the game by the rules in `city-rules`. The view and the sound only
//! follow it.
#![no_std]

mod assets;
mod sound;
mod view;
pub mod world;

use scanbeam::prelude::*;

use sound::Director;
use world::World;

/// The game.
#[derive(Default)]
pub struct City {
    /// What is going on.
    pub world: World,
    director: Director,
    pause: PauseScreen,
    saved: Progress,
}

/// What outlasts switching off.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(crate = "scanbeam::serde")]
struct Progress {
    chapters_finished: u8,
    cash: u16,
}

impl Save for Progress {
    const NAME: &str = "city";
}

impl City {
    fn begin(&mut self, progress: Progress, seed: u32) {
        self.world.begin(seed);
        self.world.story.finished = progress.chapters_finished;
        self.world.kit.earn(progress.cash);
    }
}

impl Game<Sound> for City {
    const TITLE: &'static str = "Cinder Key";
    const MIN_SIZE: Size = Size::new(160, 128);

    fn start(&mut self, ctx: &mut Context<Sound>) {
        self.saved = ctx.saves.load().unwrap_or_default();
        self.begin(self.saved, ctx.rng.bits());
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        match self.pause.update(ctx) {
            Flow::Play => self.world.step(ctx.input),
            Flow::Paused => return,
            // A slip of the thumb must lose nothing, so only a finished story starts again.
            Flow::Restart => {
                let unfinished = self.world.story.chapter().is_some();
                let chapters_finished = if unfinished { self.saved.chapters_finished } else { 0 };
                self.world.reset();
                self.director = Director::default();
                self.begin(Progress { chapters_finished, ..self.saved }, ctx.rng.bits());
            }
        }
        self.director.play(&self.world, &mut ctx.sound);

        let progress =
            Progress { chapters_finished: self.world.story.finished, cash: self.world.kit.cash };
        if progress != self.saved {
            self.saved = progress;
            // The engine logs a failure, and the game goes on without saving.
            ctx.saves.store(&progress).ok();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.world);
        self.pause.draw(canvas);
    }
}
