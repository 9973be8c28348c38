//! The courier run: parcels from drop to drop, against the clock, for rising pay.

use scanbeam_core::math::Point;

/// The ticks allowed between two tiles.
pub const fn allowance(from: Point, to: Point) -> u32 {
    120 + 24 * from.manhattan(to)
}

/// The state of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Courier {
    /// The tile to go to, with a parcel or for one.
    pub drop: Point,
    /// The ticks left, while a parcel is being carried.
    pub clock: Option<u32>,
    /// Deliveries since the last late one.
    pub streak: u8,
}

impl Courier {
    /// A parcel that waits at `drop`, with no clock running.
    pub const fn waiting_at(drop: Point) -> Self {
        Self { drop, clock: None, streak: 0 }
    }

    /// Reaches the drop and takes a parcel for `next`. Returns the pay, if one was handed over.
    pub fn arrive(&mut self, next: Point) -> Option<u16> {
        let pay = self.clock.map(|_| {
            self.streak = self.streak.saturating_add(1);
            20 + 10 * u16::from(self.streak.min(8))
        });
        self.clock = Some(allowance(self.drop, next));
        self.drop = next;
        pay
    }

    /// Moves on by a tick. Returns whether the clock ran out, which ends the streak.
    pub fn update(&mut self) -> bool {
        self.clock = self.clock.map(|ticks| ticks.saturating_sub(1));
        let late = self.clock == Some(0);
        if late {
            *self = Self::waiting_at(self.drop);
        }
        late
    }
}
