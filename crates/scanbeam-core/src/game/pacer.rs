use super::TICK_MILLIS;

const TICK_MICROS: u32 = TICK_MILLIS * 1000;

/// Says when ticks are due, by a clock in microseconds that may wrap.
///
/// ```
/// # use scanbeam_core::game::Pacer;
/// let mut pacer = Pacer::new(0);
/// assert_eq!(pacer.take_all(33_000), 3); // Those due at 0, 16 and 32 ms.
/// assert_eq!(pacer.micros_to_wait(33_000), 15_000);
/// assert_eq!(pacer.take_all(5_000_000), Pacer::MAX_CATCH_UP);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Pacer {
    next_tick: u32,
}

impl Pacer {
    /// After a stall, at most this many ticks are made up. The rest of the time is lost, and the game
    /// does not race.
    pub const MAX_CATCH_UP: u32 = 8;

    /// A pacer whose first tick is due `now`.
    pub const fn new(now: u32) -> Self {
        Self { next_tick: now }
    }

    /// Takes one tick, if one is due.
    pub fn take(&mut self, now: u32) -> bool {
        if self.micros_to_wait(now) > 0 {
            return false;
        }
        let late = now.wrapping_sub(self.next_tick).min((Self::MAX_CATCH_UP - 1) * TICK_MICROS);
        self.next_tick = now.wrapping_sub(late).wrapping_add(TICK_MICROS);
        true
    }

    /// Takes all the ticks that are due.
    pub fn take_all(&mut self, now: u32) -> u32 {
        core::iter::from_fn(|| self.take(now).then_some(1)).sum()
    }

    /// How long until a tick is due.
    pub const fn micros_to_wait(&self, now: u32) -> u32 {
        // The next tick is never more than one away, so anything else is the past.
        let ahead = self.next_tick.wrapping_sub(now);
        if ahead <= TICK_MICROS { ahead } else { 0 }
    }
}
