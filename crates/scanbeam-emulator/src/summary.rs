//! Frame rates, from the frames of some runs.

use anyhow::{Result, ensure};
use scanbeam_core::game::TICK_MILLIS;

use crate::player::Frame;
use crate::profile::Split;
use crate::time::{Cycles, MILLISECOND, SECOND};

/// A frame needs a tick, so none can come faster.
const TICK_RATE: f64 = 1000.0 / TICK_MILLIS as f64;

/// How a game ran. It leaves out each run's first frame, which comes after the start-up.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    /// The frames a second over all the time played, to one decimal.
    pub fps: f64,
    /// The worst stretch.
    pub slowest: SlowestSecond,
    /// How many frames that is.
    pub frames: u64,
    /// The mean of a frame.
    pub split: Split,
    /// The mean of a frame.
    pub bus_bytes: u64,
    /// The longest time from one frame to the next.
    pub longest_frame: Cycles,
}

/// The slowest stretch from any frame to the first that ends a second or more after it.
#[derive(Clone, Copy, Debug)]
pub struct SlowestSecond {
    /// Its frames a second, to one decimal.
    pub fps: f64,
    /// Which run it is in.
    pub run: usize,
    /// The ticks at which it starts and ends.
    pub ticks: [u64; 2],
    /// The mean of its frames.
    pub split: Split,
    /// If that mean fits in a tick, how many of its frames do not, and their mean.
    pub burst: Option<(usize, Split)>,
}

impl Summary {
    /// Sums up the frames of each run. A run under a second is its own slowest.
    pub fn of(runs: &[Vec<Frame>]) -> Result<Self> {
        ensure!(!runs.is_empty(), "there is nothing to play");
        ensure!(runs.iter().all(|run| run.len() >= 2), "a run ended within its first frame");
        let frames = runs.iter().map(|run| run.len() as u64 - 1).sum();
        let later = || runs.iter().flat_map(|run| &run[1..]);
        let seconds = runs.iter().enumerate().flat_map(|(index, run)| {
            (0..run.len()).filter_map(move |first| {
                let last = run.partition_point(|frame| frame.end < run[first].end + SECOND);
                let stretch = run.get(first..=last).or((first == 0).then_some(run))?;
                Some((rate(stretch.len() as u64 - 1, span(stretch)), index, stretch))
            })
        });
        let (fps, run, stretch) =
            seconds.min_by(|a, b| a.0.total_cmp(&b.0)).expect("every run has a first stretch");
        let ticks = [stretch[0].ticks, stretch[stretch.len() - 1].ticks];
        let split = mean(&stretch[1..]);
        let late = || stretch[1..].iter().filter(|frame| outlasts_tick(frame.split));
        let is_burst = !outlasts_tick(split) && late().count() > 0;
        let burst = is_burst.then(|| (late().count(), mean(late())));
        Ok(Self {
            fps: rounded(rate(frames, runs.iter().map(|run| span(run)).sum())),
            slowest: SlowestSecond { fps: rounded(fps), run, ticks, split, burst },
            frames,
            split: mean(later()),
            bus_bytes: later().map(|frame| u64::from(frame.bytes)).sum::<u64>() / frames,
            longest_frame: runs.iter().flat_map(|run| run.windows(2)).map(span).max().unwrap_or(0),
        })
    }
}

/// Whether the CPU or the bus has more work than a tick has time for.
fn outlasts_tick(split: Split) -> bool {
    split.bus.max(split.total() - split.asleep) > TICK_MILLIS as Cycles * MILLISECOND
}

fn span(frames: &[Frame]) -> Cycles {
    frames[frames.len() - 1].end - frames[0].end
}

fn rate(frames: u64, time: Cycles) -> f64 {
    frames as f64 * SECOND as f64 / time as f64
}

fn rounded(fps: f64) -> f64 {
    ((fps * 10.0).round() / 10.0).min(TICK_RATE)
}

fn mean<'a>(frames: impl IntoIterator<Item = &'a Frame>) -> Split {
    let (mut sum, mut count) = (Split::default(), 0);
    for frame in frames {
        sum += frame.split;
        count += 1;
    }
    sum.divided(count)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(frame_millis: &[u64]) -> Vec<Frame> {
        let mut frames = vec![Frame::default()];
        for (ticks, millis) in (1..).zip(frame_millis) {
            let split = Split { draw: millis * MILLISECOND, ..Split::default() };
            let end = frames[frames.len() - 1].end + split.total();
            frames.push(Frame { ticks, end, bytes: 6, split });
        }
        frames
    }

    #[test]
    fn a_slow_second_is_found_wherever_it_starts() {
        let slow_patch = [[20; 25], [40; 25], [20; 25], [20; 25]].concat();
        let summary = Summary::of(&[run(&[20; 100]), run(&slow_patch)]).unwrap();
        let SlowestSecond { fps, run, ticks, split, burst } = summary.slowest;
        assert_eq!(burst, None);
        assert_eq!((summary.fps, summary.bus_bytes, summary.frames), (44.4, 6, 200));
        assert_eq!((fps, run, ticks, split.draw), (25.0, 1, [25, 50], 40 * MILLISECOND));
    }

    #[test]
    fn a_run_under_a_second_is_its_own_slowest() {
        assert_eq!(Summary::of(&[run(&[50; 4])]).unwrap().slowest.fps, 20.0);
    }
}
