//! The best times, which are saved.

use core::fmt;

use scanbeam::math::TICK_MILLIS;
use scanbeam::prelude::*;

/// The best on each track, if it has been finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(crate = "scanbeam::serde", default)]
pub struct Records {
    /// In the order of [`TRACKS`](crate::TRACKS).
    pub tracks: [Option<Best>; 3],
}

/// A race's result, or the best of several. Less is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(crate = "scanbeam::serde", default)]
pub struct Best {
    /// The ticks of a lap.
    pub lap: u32,
    /// The ticks of a whole race.
    pub race: u32,
    /// The place, from 1.
    pub rank: u8,
}

impl Save for Records {
    const NAME: &str = "racer.records";
}

impl Records {
    /// Keeps whatever is best in a result, and returns whether a time was.
    pub fn enter(&mut self, track: usize, new: Best) -> bool {
        let before = self.tracks[track];
        let old = before.unwrap_or(new);
        let (lap, race) = (old.lap.min(new.lap), old.race.min(new.race));
        self.tracks[track] = Some(Best { lap, race, rank: old.rank.min(new.rank) });
        before.is_none() || lap < old.lap || race < old.race
    }
}

/// Ticks, which display as minutes, seconds and hundredths.
#[derive(Clone, Copy, Debug)]
pub struct Time(pub u32);

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hundredths = self.0.saturating_mul(TICK_MILLIS) / 10;
        write!(f, "{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
    }
}
