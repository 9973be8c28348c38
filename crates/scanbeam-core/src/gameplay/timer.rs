use crate::math::Fixed;

/// Counts ticks down. The default one is stopped.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut spawn = Timer::every(3);
/// assert_eq!([(); 6].map(|()| spawn.update()), [false, false, true, false, false, true]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    left: u32,
    length: u32,
    repeats: bool,
}

impl Timer {
    /// Goes off once, after `ticks` ticks and at least one.
    pub const fn after(ticks: u32) -> Self {
        let length = if ticks == 0 { 1 } else { ticks };
        Self { left: length, length, repeats: false }
    }

    /// Goes off every `ticks` ticks.
    pub const fn every(ticks: u32) -> Self {
        Self { repeats: true, ..Self::after(ticks) }
    }

    /// Lets a tick pass, and says whether the timer went off on it.
    pub fn update(&mut self) -> bool {
        let is_due = self.left == 1;
        self.left = if is_due && self.repeats { self.length } else { self.left.saturating_sub(1) };
        is_due
    }

    /// Stops it, without its going off.
    pub fn stop(&mut self) {
        self.left = 0;
    }

    /// Whether it has yet to go off.
    pub const fn is_running(&self) -> bool {
        self.left > 0
    }

    /// The ticks until it next goes off, or 0.
    pub const fn left(&self) -> u32 {
        self.left
    }

    /// From 0 when it starts to 1 when it has stopped.
    pub fn progress(&self) -> Fixed {
        if self.left == 0 {
            return Fixed::ONE;
        }
        // Both are halved, if need be, to fit an `i32`.
        let shift = self.length >> 31;
        Fixed::ratio(((self.length - self.left) >> shift) as i32, (self.length >> shift) as i32)
    }
}
