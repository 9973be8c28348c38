/// Which of the game's own states something is in, and for how long.
///
/// One call a tick both counts the tick and makes the transition, so there is no order to get
/// wrong, and every tick belongs to exactly one state.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Door { Shut, Open }
///
/// let mut door = StateMachine::new(Door::Shut);
/// assert_eq!(door.update(Door::Shut), None);
/// let change = door.update(Door::Open).unwrap();
/// assert_eq!((change.exited, change.entered, change.lasted), (Door::Shut, Door::Open, 2));
/// assert_eq!((door.state(), door.ticks()), (Door::Open, 0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StateMachine<S> {
    state: S,
    ticks: u32,
}

/// A transition of a [`StateMachine`]. Match on it to act on leaving or entering a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateChange<S> {
    /// The state that has ended.
    pub exited: S,
    /// The state that has begun.
    pub entered: S,
    /// How many ticks the one that ended lasted.
    pub lasted: u32,
}

impl<S: Copy + PartialEq> StateMachine<S> {
    /// A machine that has just entered `state`.
    pub const fn new(state: S) -> Self {
        Self { state, ticks: 0 }
    }

    /// The state that it is in.
    pub const fn state(&self) -> S {
        self.state
    }

    /// The time in that state, from 0 on the tick that entered it: the time for its animation.
    /// It stops counting after two years.
    pub const fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Lets a tick pass, after which the state is `next`. Returns the change, if that is one.
    pub fn update(&mut self, next: S) -> Option<StateChange<S>> {
        self.ticks = self.ticks.saturating_add(1);
        if next == self.state {
            return None;
        }
        let Self { state: exited, ticks: lasted } = core::mem::replace(self, Self::new(next));
        Some(StateChange { exited, entered: next, lasted })
    }
}

#[cfg(test)]
#[test]
fn the_time_in_a_state_stops_and_never_starts_again() {
    let mut machine = StateMachine { state: 'a', ticks: u32::MAX };
    machine.update('a');
    assert_eq!(machine.update('b').map(|change| change.lasted), Some(u32::MAX));
}
