use super::{Context, Game};
use crate::audio::{Silent, Speaker};
use crate::graphics::Camera;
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
}

impl<G: Game<S>, S: Speaker> Console<G, S> {
    /// `game` before its first tick, on a screen of this logical size.
    #[inline(always)]
    pub fn new(game: G, screen: Size, seed: u64) -> Self {
        let (input, rng, sound) = (Input::default(), Rng::new(seed), S::default());
        let (touch, saves) = (Touch::new(screen), Saves::default());
        let ctx = Context { input, touch, saves, rng, sound, screen, time: 0, is_paused: false };
        Self { game, ctx, has_started: false }
    }

    /// Runs one tick on which `held` are down.
    #[inline(never)]
    pub fn update(&mut self, held: Buttons) {
        #[cfg(any(unix, windows))]
        crate::outlines::begin_tick(!self.has_started);
        self.ctx.input.update(held);
        self.ctx.sound.begin_tick();
        let was_paused = core::mem::take(&mut self.ctx.is_paused);
        self.ctx.time = self.ctx.time.wrapping_add((self.has_started && !was_paused).into());
        Camera::set_time(self.ctx.time);
        if !core::mem::replace(&mut self.has_started, true) {
            self.game.start(&mut self.ctx);
        }
        self.game.update(&mut self.ctx);
    }
}

impl<G: Game<S>, S> Scene for Console<G, S> {
    fn time(&self) -> u32 {
        // A pause shows the last tick that was played.
        self.ctx.time.saturating_sub(self.ctx.is_paused.into())
    }

    fn draw(&self, canvas: &mut Canvas) {
        Camera::set_time(self.time());
        #[cfg(any(unix, windows))]
        super::overlay::draw_with_outlines(canvas, |canvas| self.game.draw(canvas));
        #[cfg(not(any(unix, windows)))]
        self.game.draw(canvas);
    }
}
