use super::Image;
use crate::math::{TICK_MILLIS, ticks_in};

/// One picture of an [`Animation`].
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// What it shows.
    pub image: &'static Image,
    /// For how long.
    pub millis: u32,
}

/// Images that follow each other in time. It has no state: ask it for the picture at a time.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// let wave: &Animation = &WAVE; // Two frames, of ten ticks each.
/// assert_eq!(wave.ticks(), 20);
/// assert_draws(|canvas| {
///     canvas.sprite(wave.frame_at(0), (0, 0)); // A game passes `canvas.time()`.
///     canvas.sprite(wave.frame_at(10), (4, 0));
///     canvas.sprite(wave.frame_at(20), (8, 0)); // It has started again.
/// }, "
///     WRR.WR..WRR
///     WRR.WRR.WRR
///     W...W.R.W..
/// ");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Animation {
    frames: &'static [Frame],
    millis: u32,
}

impl Animation {
    /// An animation of these frames.
    ///
    /// # Panics
    /// If it takes no time, or over a day. In a constant, that fails the build.
    pub const fn new(frames: &'static [Frame]) -> Self {
        let (mut millis, mut index) = (0u32, 0);
        while index < frames.len() {
            millis = millis.saturating_add(frames[index].millis);
            index += 1;
        }
        assert!(millis > 0 && millis <= 86_400_000, "an animation lasts from 1 ms to a day");
        Self { frames, millis }
    }

    /// The picture `ticks` after the start, going round and round.
    pub fn frame_at(&self, ticks: u32) -> &'static Image {
        self.frame_after(ticks % self.millis * TICK_MILLIS % self.millis)
    }

    /// The picture `ticks` after the start, stopping on the last one.
    pub fn once_at(&self, ticks: u32) -> &'static Image {
        self.frame_after(ticks.saturating_mul(TICK_MILLIS))
    }

    /// How many ticks it takes to play once.
    pub const fn ticks(&self) -> u32 {
        ticks_in(self.millis)
    }

    /// The frames in order.
    pub const fn frames(&self) -> &'static [Frame] {
        self.frames
    }

    fn frame_after(&self, mut millis: u32) -> &'static Image {
        for frame in self.frames {
            if millis < frame.millis {
                return frame.image;
            }
            millis -= frame.millis;
        }
        self.frames[self.frames.len() - 1].image
    }
}
