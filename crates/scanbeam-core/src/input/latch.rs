//! What a host puts between its switches and the ticks.

use super::Buttons;

/// Remembers what the buttons did between ticks, so that a tap shorter than a tick still counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Latch {
    down: u8,
    reported: u8,
    /// Presses and releases that no tick has seen yet.
    unseen_presses: u8,
    unseen_releases: u8,
}

impl Latch {
    /// A latch with nothing held.
    pub const fn new() -> Self {
        Self { down: 0, reported: 0, unseen_presses: 0, unseen_releases: 0 }
    }

    /// Notes which buttons are down now. Call it on every change, or as often as possible.
    pub fn sample(&mut self, down: Buttons) {
        let down = down.to_bits();
        self.unseen_presses |= down & !self.down;
        self.unseen_releases |= self.down & !down;
        self.down = down;
    }

    /// The buttons held for the next tick. A button let go and pressed again since the last tick is
    /// up for this one and down for the next.
    pub fn take(&mut self) -> Buttons {
        let released = self.reported & self.unseen_releases;
        self.reported = (self.down | self.unseen_presses) & !released;
        self.unseen_presses &= released;
        self.unseen_releases = 0;
        Buttons::from_bits(self.reported)
    }
}

/// Removes contact bounce. A press counts at once; a release counts when the contact has stayed
/// open for 5 ms.
#[derive(Clone, Copy, Debug, Default)]
pub struct Debouncer {
    down: u8,
    last_closed: [u32; 8],
}

impl Debouncer {
    const SETTLE_MICROS: u32 = 5_000;

    /// A debouncer with nothing held.
    pub const fn new() -> Self {
        Self { down: 0, last_closed: [0; 8] }
    }

    /// The buttons that are down, given the contacts that are `closed` when the host's wrapping
    /// clock shows `micros`.
    pub fn filter(&mut self, closed: Buttons, micros: u32) -> Buttons {
        self.down |= closed.to_bits();
        for (bit, last_closed) in self.last_closed.iter_mut().enumerate() {
            if closed.to_bits() & 1 << bit != 0 {
                *last_closed = micros;
            } else if micros.wrapping_sub(*last_closed) >= Self::SETTLE_MICROS {
                self.down &= !(1 << bit);
            }
        }
        Buttons::from_bits(self.down)
    }
}
