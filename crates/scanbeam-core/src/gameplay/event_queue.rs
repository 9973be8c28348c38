use core::fmt;

use heapless::Vec;

/// Up to `N` of the game's own events from one tick. Reading takes none away, so any number of
/// systems can read them all, in any order.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// enum Happened { Coin(u32), Jump }
///
/// let mut events = EventQueue::<Happened>::new();
/// events.push(Happened::Coin(5));
/// events.push(Happened::Jump);
///
/// let score: u32 = events.iter().map(|event| if let Happened::Coin(n) = event { *n } else { 0 }).sum();
/// let sounds = events.iter().count();
/// assert_eq!((score, sounds), (5, 2));
/// assert!(events.clear().is_ok());
/// ```
#[derive(Clone, Debug)]
pub struct EventQueue<E, const N: usize = 16> {
    events: Vec<E, N>,
    lost: u32,
}

/// More events were pushed than an [`EventQueue`] holds. The newest were lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventsLost {
    /// How many.
    pub count: u32,
}

impl fmt::Display for EventsLost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} events did not fit their queue: raise the number in its type", self.count)
    }
}

impl core::error::Error for EventsLost {}

impl<E, const N: usize> EventQueue<E, N> {
    /// An empty queue.
    pub const fn new() -> Self {
        Self { events: Vec::new(), lost: 0 }
    }

    /// Adds an event. If there is no room, the log says so and the next [`clear`](Self::clear) fails.
    pub fn push(&mut self, event: E) {
        if self.events.push(event).is_err() {
            if self.lost == 0 {
                log::warn!("an event queue is full");
            }
            self.lost = self.lost.saturating_add(1);
        }
    }

    /// The events, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &E> {
        self.events.iter()
    }

    /// Hands each event to `react`, which may push more. Those are handed over too, in their turn.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// #[derive(Clone, Copy, PartialEq)]
    /// enum Happened { Hit, Died, Scored }
    ///
    /// let mut events = EventQueue::<Happened>::new();
    /// events.push(Happened::Hit);
    /// events.dispatch(|event, events| match event {
    ///     Happened::Hit => events.push(Happened::Died),
    ///     Happened::Died => events.push(Happened::Scored),
    ///     Happened::Scored => {}
    /// });
    /// assert!(events.iter().eq(&[Happened::Hit, Happened::Died, Happened::Scored]));
    /// ```
    pub fn dispatch(&mut self, mut react: impl FnMut(E, &mut Self))
    where
        E: Copy,
    {
        let mut next = 0;
        while let Some(&event) = self.events.get(next) {
            react(event, self);
            next += 1;
        }
    }

    /// Empties the queue for the next tick, and says whether every event since the last time fitted.
    pub fn clear(&mut self) -> Result<(), EventsLost> {
        self.events.clear();
        match core::mem::take(&mut self.lost) {
            0 => Ok(()),
            count => Err(EventsLost { count }),
        }
    }
}

impl<E, const N: usize> Default for EventQueue<E, N> {
    fn default() -> Self {
        Self::new()
    }
}
