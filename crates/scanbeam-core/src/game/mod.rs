//! What a game is, and the loop that runs it.

mod console;
#[cfg(any(unix, windows))]
mod overlay;
mod pacer;
mod profiler;
mod runner;

pub use console::Console;
pub use pacer::Pacer;
pub use profiler::{FrameTimes, Meter, Profiler};
pub use runner::{Host, Runner};

use crate::audio::Silent;
use crate::input::{Input, Touch};
use crate::math::{Rng, Size};
pub use crate::math::{TICK_MILLIS, ticks_in};
use crate::render::Canvas;
use crate::save::Saves;

/// A game: a struct that holds its state, with one function to change that and one to draw it. The
/// simulator, the web page and the board each make it with `Default`.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// #[derive(Default)]
/// pub struct Dot {
///     at: Vec2,
/// }
///
/// impl Game for Dot {
///     fn update(&mut self, ctx: &mut Context) {
///         self.at += ctx.input.direction() * 2;
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.pixel(self.at, Color::RED);
///     }
/// }
///
/// let (mut dot, mut ctx) = (Dot::default(), context());
/// press(&mut ctx, Button::Right);
/// dot.update(&mut ctx);
/// assert_draws(|canvas| dot.draw(canvas), "..R.");
/// ```
pub trait Game<S = Silent> {
    /// The name on the window or the page.
    const TITLE: &'static str = "Scanbeam";

    /// The smallest screen that the game fits. On a smaller panel, this size is scaled down.
    const MIN_SIZE: Size = Size::new(8, 8);

    /// Called once, just before the first `update`: the place to lay things out for the screen, roll
    /// a level or start the music.
    fn start(&mut self, _ctx: &mut Context<S>) {}

    /// Moves the game on by one tick of 16 ms.
    fn update(&mut self, ctx: &mut Context<S>);

    /// Describes the whole screen. The engine may call it several times for a frame, or skip it
    /// after a tick, so it must change nothing.
    fn draw(&self, canvas: &mut Canvas);
}

/// Lets a host keep a large game where it is.
impl<S, G: Game<S>> Game<S> for &mut G {
    const TITLE: &'static str = G::TITLE;
    const MIN_SIZE: Size = G::MIN_SIZE;

    fn start(&mut self, ctx: &mut Context<S>) {
        G::start(self, ctx);
    }

    fn update(&mut self, ctx: &mut Context<S>) {
        G::update(self, ctx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        G::draw(self, canvas);
    }
}

/// What a game can read and use on a tick: its buttons, random numbers, sound and saves.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// fn roll_on_a(ctx: &mut Context) -> Option<i32> {
///     ctx.input.pressed(Button::A).then(|| ctx.rng.range(1..=6))
/// }
///
/// let mut ctx = context(); // The engine gives a game its own.
/// assert_eq!(roll_on_a(&mut ctx), None);
/// press(&mut ctx, Button::A);
/// assert!(matches!(roll_on_a(&mut ctx), Some(1..=6)));
/// ```
#[non_exhaustive]
pub struct Context<S = Silent> {
    /// The buttons.
    pub input: Input,
    /// The touch screen, or the mouse.
    pub touch: Touch,
    /// What the game keeps from one run to the next.
    pub saves: Saves,
    /// Random numbers, from a seed that the host chose.
    pub rng: Rng,
    /// The speaker, in a game that has sound.
    pub sound: S,
    /// The logical size of the screen.
    pub screen: Size,
    /// How many ticks came before this one, less those that a pause screen held. It wraps after two
    /// years.
    pub time: u32,
    /// Whether a pause screen holds the game on this tick.
    pub(crate) is_paused: bool,
}
