//! What a game is, and the loop that runs it.

use crate::audio::Silent;
use crate::input::Input;
use crate::math::{Rng, Size};

/// The length of a tick in milliseconds. There are 62.5 ticks a second.
pub const TICK_MILLIS: u32 = 16;

/// The number of ticks that last at least `millis` milliseconds.
pub const fn ticks_in(millis: u32) -> u32 {
    millis.div_ceil(TICK_MILLIS)
}

/// A game: plain state, and two functions.
pub trait Game<S = Silent> {
    /// Moves the game on by one tick.
    fn update(&mut self, ctx: &mut Context<S>);
}

/// What a game can see and do on a tick.
#[non_exhaustive]
pub struct Context<S = Silent> {
    /// The buttons.
    pub input: Input,
    /// Random numbers, from a seed that the host chose.
    pub rng: Rng,
    /// The speaker, in a game that has sound.
    pub sound: S,
    /// The logical size of the screen.
    pub screen: Size,
    /// How many ticks came before this one.
    pub time: u32,
}
