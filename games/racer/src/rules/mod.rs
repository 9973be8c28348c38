//! How karts drive and races are won. Nothing here draws or makes a sound.

mod coach;
mod driver;
mod kart;
mod line;
mod race;
mod records;

use scanbeam::prelude::*;

pub use coach::{Coach, Hint};
pub use driver::Driver;
pub use kart::{Charge, Controls, Drift, Ground, Kart, TOP_SPEED};
pub use line::{Line, Place};
pub use race::{BARRIER, COUNT_TICKS, ENTRANTS, Entrant, INTRO_TICKS, LAPS, PLAYER, Race};
pub use records::{Best, Records, Time};

/// Something that happened to the player on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The countdown reached three, two or one.
    Counted,
    /// The race began.
    Started,
    /// The kart hopped.
    Hopped,
    /// It left a ramp.
    Jumped,
    /// It came down after a ramp.
    Landed,
    /// Its drift's sparks changed colour.
    Charged(Charge),
    /// A drift ended in a boost.
    DriftBoosted,
    /// A pad or a flying start gave it a boost.
    Boosted,
    /// It hit the barrier or another kart.
    Bumped,
    /// It took a coin.
    TookCoin,
    /// It began this lap, from 2.
    BeganLap(u8),
    /// It finished in this place, from 1.
    Finished(u8),
}

/// Those of one tick.
pub type Events = EventQueue<Event>;

/// The shorter turn from one direction to another, in 65,536ths of a circle. Right is positive.
pub fn turn(from: Angle, to: Angle) -> i32 {
    (to - from).to_bits().cast_signed().into()
}

/// `from`, after such a turn.
pub fn turned(from: Angle, turn: i32) -> Angle {
    from + Angle::from_bits(turn as u16)
}

/// One degree of such a turn.
pub const DEGREE: i32 = 182;
