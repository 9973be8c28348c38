//! Beacon: a fox gathers three orbs from the islands in the sky, to light the beacon again.
//!
//! The [`Level`] holds the rules, and says what happened as [`Event`]s. The HUD, the effects and
//! the sound each read those, and the rules know nothing of them.
#![no_std]

mod assets;
mod effects;
mod event;
mod hero;
mod hud;
mod level;
mod sound;
mod things;
mod view;

use scanbeam::prelude::*;

pub use crate::event::{Event, Events};
pub use crate::hero::{Hero, Move};
pub use crate::level::{Level, Phase};

use crate::effects::Effects;
use crate::hud::Hud;

/// The game.
pub struct Platformer {
    /// The rules and all that they act on.
    pub level: Level,
    /// What happened on the last tick.
    pub events: Events,
    effects: Effects,
    hud: Hud,
    pause: PauseScreen,
}

impl Default for Platformer {
    fn default() -> Self {
        Self {
            level: Level::default(),
            events: Events::new(),
            effects: Effects::default(),
            hud: Hud::default(),
            pause: PauseScreen::new(&hud::THEME),
        }
    }
}

impl Platformer {
    fn play(&mut self, ctx: &mut Context<Sound>) {
        if let Err(lost) = self.events.clear() {
            warn!("{lost}");
        }
        self.level.update(&ctx.input, &mut self.events);

        self.hud.update(&self.events);
        self.effects.update(&self.events, &mut ctx.rng);
        sound::play(&self.events, &mut ctx.sound);
    }

    fn restart(&mut self, ctx: &mut Context<Sound>) {
        self.level = Level::default();
        self.hud = Hud::default();
        self.effects = Effects::default();
        self.start(ctx);
    }
}

impl Game<Sound> for Platformer {
    const TITLE: &'static str = "Beacon";
    const MIN_SIZE: Size = Size::new(160, 128);

    fn start(&mut self, ctx: &mut Context<Sound>) {
        ctx.sound.play_music(&sound::DUSK);
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        match self.pause.update(ctx) {
            Flow::Paused => {}
            Flow::Restart => self.restart(ctx),
            Flow::Play if self.level.is_over() && ctx.input.pressed(Button::A) => self.restart(ctx),
            Flow::Play => self.play(ctx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.effects.frame(canvas, |canvas| {
            view::draw(&self.level, canvas);
            self.effects.draw_particles(canvas);
            canvas.hud();
            self.hud.draw(&self.level, canvas);
        });
        self.pause.draw(canvas);
    }
}
