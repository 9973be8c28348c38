use super::{Context, Game};
use crate::audio::{Silent, Speaker};
use crate::input::{Buttons, Input, Touch};
use crate::math::{Rng, Size};
use crate::panel::Scene;
use crate::render::Canvas;
use crate::save::Saves;

/// A game with its context. It has no clock: a host ticks it, and then presents it as a [`Scene`].
pub struct Console<G, S = Silent> {
    /// The game.
    pub game: G,
    /// What the game sees.
    pub ctx: Context<S>,
    has_started: bool,
    /// How long the present pause has lasted. The picture stays that far behind the time.
    paused_ticks: u32,
}

impl<G: Game<S>, S: Speaker> Console<G, S> {
    /// `game` before its first tick, on a screen of this logical size.
    #[inline(always)]
    pub fn new(game: G, screen: Size, seed: u64) -> Self {
        let (input, rng, sound) = (Input::default(), Rng::new(seed), S::default());
        let (touch, saves) = (Touch::new(screen), Saves::default());
        let ctx = Context { input, touch, saves, rng, sound, screen, time: 0, is_paused: false };
        Self { game, ctx, has_started: false, paused_ticks: 0 }
    }

    /// Runs one tick on which `held` are down.
    #[inline(never)]
    pub fn tick(&mut self, held: Buttons) {
        self.ctx.input.advance(held);
        self.ctx.sound.begin_tick();
        if core::mem::replace(&mut self.has_started, true) {
            self.ctx.time = self.ctx.time.wrapping_add(1);
        } else {
            self.game.start(&mut self.ctx);
        }
        self.game.update(&mut self.ctx);
        let is_paused = core::mem::take(&mut self.ctx.is_paused);
        self.paused_ticks = if is_paused { self.paused_ticks.saturating_add(1) } else { 0 };
    }
}

impl<G: Game<S>, S> Scene for Console<G, S> {
    fn time(&self) -> u32 {
        self.ctx.time.saturating_sub(self.paused_ticks)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
    }
}
