//! What `scanbeam profile` prints about a run.

use std::fmt;

use scanbeam_boards::Board;
use scanbeam_core::game::TICK_MILLIS;
use scanbeam_core::panel::Format;

use crate::profile::{Profile, Split};
use crate::summary::Summary;
use crate::time::{Cycles, MILLISECOND};

/// A game counts as smooth from here up.
const SMOOTH_FPS: f64 = 60.0;

/// A run's figures, which display as a page that ends with what limits the game.
pub struct Report<'a> {
    /// What it ran on.
    pub board: &'a Board,
    /// Its frame rates.
    pub summary: &'a Summary,
    /// Its costs.
    pub profile: &'a Profile,
    /// How many functions and assets to list.
    pub rows: usize,
}

/// `cycles` in milliseconds, to two decimals.
pub fn millis(cycles: Cycles) -> f64 {
    (cycles as f64 * 100.0 / MILLISECOND as f64).round() / 100.0
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Summary { fps, slowest, frames, split, bus_bytes, longest_frame } = *self.summary;
        let [first, last] = slowest.ticks;
        let seconds = first * u64::from(TICK_MILLIS) / 1000;
        writeln!(
            f,
            "{fps:.1} fps, and {:.1} in the slowest second, which starts at {}:{:02} (ticks {first} \
             to {last}).\nThe longest frame takes {:.1} ms. A mean frame sends {bus_bytes} bytes.\n",
            slowest.fps,
            seconds / 60,
            seconds % 60,
            millis(longest_frame),
        )?;
        writeln!(f, "{:<28}{:>8}{:>17}", "Milliseconds a frame", "Mean", "Slowest second")?;
        let parts = |split: Split| {
            [split.update, split.draw, split.drivers, split.stalled, split.asleep, split.bus]
        };
        let names = [
            "update",
            "draw",
            "sound and drivers",
            "cache stalls",
            "asleep",
            "bus, beside all those",
        ];
        for (name, (mean, worst)) in
            names.iter().zip(parts(split).into_iter().zip(parts(slowest.split)))
        {
            writeln!(f, "  {name:<26}{:>8.2}{:>17.2}", millis(mean), millis(worst))?;
        }

        writeln!(f, "\nCostliest functions\n{:>10}{:>10}", "ms", "stalled")?;
        for cost in self.profile.functions.iter().take(self.rows) {
            let [time, stalled] = [cost.cycles, cost.stalled].map(|time| millis(time / frames));
            writeln!(f, "{time:>10.2}{stalled:>10.2}  {:.100}", cost.name)?;
        }
        writeln!(f, "\nCostliest art and tables\n{:>10}{:>10}", "reads", "stalled")?;
        for cost in self.profile.data.iter().take(self.rows) {
            let (reads, stalled) = (cost.reads / frames, millis(cost.stalled / frames));
            writeln!(f, "{reads:>10}{stalled:>10.2}  {:.100}", cost.name)?;
        }
        writeln!(f, "\n{}", self.verdict())
    }
}

impl Report<'_> {
    fn verdict(&self) -> String {
        let Summary { slowest, split: mean, .. } = self.summary;
        if slowest.fps >= SMOOTH_FPS {
            let asleep = 100 * mean.asleep / mean.total().max(1);
            return format!(
                "Nothing limits this game: it runs at full speed with the CPU asleep {asleep}% of \
                 the time, so there is room to add more."
            );
        }
        let Some((count, split)) = slowest.burst else {
            return self.limit(slowest.split);
        };
        let frames = if count == 1 { "frame needs" } else { "frames need" };
        format!(
            "In the slowest second, {count} {frames} more than a tick, and the rest are quick.\n{}",
            self.limit(split)
        )
    }

    /// What takes the most time in frames like `split`, and what to do about it.
    fn limit(&self, split: Split) -> String {
        if split.bus >= split.total() - split.asleep {
            let remedy = match self.board.screen.format {
                _ if self.board.parts.panel_i2c().is_some() => {
                    "raise `khz` under [i2c] in board.toml"
                }
                Format::Rgb565 if self.board.screen.panel.controller.has_rgb444() => {
                    "set `format = \"rgb444\"` under [panel] in board.toml"
                }
                _ => "raise `mhz` under [spi] in board.toml, if the panel takes it",
            };
            return format!(
                "The bus limits this game, at {:.1} ms a frame, so change less of the screen at \
                 once, or {remedy}.",
                millis(split.bus)
            );
        }
        let causes = [
            (split.update, "`update`", "do less on each tick, or spread the work over several"),
            (split.draw, "Drawing", "cover fewer pixels with layers, blending and turned sprites"),
            (split.drivers, "Sound", "play fewer voices at once"),
            (
                split.stalled,
                "Flash",
                "shrink the game's state or its art, so that more fits in RAM",
            ),
        ];
        let (time, cause, remedy) =
            causes.into_iter().max_by_key(|cause| cause.0).unwrap_or(causes[0]);
        format!("{cause} limits this game, at {:.1} ms a frame, so {remedy}.", millis(time))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::player::Frame;

    /// The verdict on a second of quick frames, with `slow` ones in their middle.
    fn verdict(slow: &[Split]) -> String {
        let quick = [Split { draw: 3 * MILLISECOND, asleep: 13 * MILLISECOND, ..Split::default() }];
        let mut end = 0;
        let run = [&quick.repeat(20), slow, &quick.repeat(20)].concat().into_iter().map(|split| {
            end += split.total();
            Frame { end, split, ..Frame::default() }
        });
        let summary = &Summary::of(&[run.collect()]).unwrap();
        let board = &Board::find("c3-st7789").unwrap();
        Report { board, summary, profile: &Profile::default(), rows: 0 }.verdict()
    }

    #[test]
    fn a_few_slow_frames_are_judged_without_the_quick_ones() {
        let fade = Split { asleep: 20 * MILLISECOND, bus: 20 * MILLISECOND, ..Split::default() };
        let said = verdict(&[fade; 16]);
        assert!(said.contains("16 frames need more than a tick"), "{said}");
        assert!(said.contains("The bus limits this game, at 20.0 ms"), "{said}");

        // Over the whole second, drawing takes longer.
        let said = verdict(&[Split { update: 90 * MILLISECOND, ..Split::default() }]);
        assert!(said.contains("1 frame needs more than a tick"), "{said}");
        assert!(said.contains("`update` limits this game, at 90.0 ms"), "{said}");
    }
}
