use anyhow::{Context, Result, ensure};

use crate::Figures;

/// A frame needs a tick, so none can come faster.
const TICK_RATE: f64 = 62.5;
/// Allowed on top of the stack's high-water mark, since a guest has no interrupts.
const INTERRUPT_STACK: u64 = 512;

/// How a game would run on an ESP32-C3. Means leave out each recording's first frame.
///
/// Frame rates are modelled: a 160 MHz CPU at 1.5 cycles an instruction, and a 40 MHz bus. Misses
/// of the flash cache are not in them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Performance {
    /// The mean of a frame, with its ticks and mixing.
    pub instructions: u64,
    /// The mean of a frame.
    pub bus_bytes: u64,
    /// Over all the time played.
    pub fps: f64,
    /// In the slowest second.
    pub fps_low: f64,
    /// The most bytes of stack used, with the game on it, and 512 for interrupts.
    pub stack: u64,
}

impl Performance {
    /// Sums up runs of a [`Player`](crate::Player)'s guest.
    pub fn of(runs: &[Figures]) -> Result<Self> {
        let (mut frames, mut micros, mut instructions, mut bytes, mut stack) = (0, 0, 0, 0, 0);
        let mut fps_low = TICK_RATE;
        for run in runs {
            let ends = run.all("frame_end");
            ensure!(ends.len() >= 2, "a recording ended within its first frame");
            frames += ends.len() as u64 - 1;
            micros += ends[ends.len() - 1] - ends[0];
            instructions += run.one("instructions")?;
            bytes += run.one("bus_bytes")?;
            stack = run.one("stack")?.max(stack);
            fps_low = slowest_second(ends).min(fps_low);
        }
        let instructions = instructions
            .checked_div(frames)
            .context("there is no recording. Make one with `--record recordings/NAME.txt`")?;
        let (bus_bytes, fps) = (bytes / frames, rate(frames, micros));
        let (fps_low, stack) = (fps_low.min(fps), stack + INTERRUPT_STACK);
        Ok(Self { instructions, bus_bytes, fps, fps_low, stack })
    }
}

/// Frames a second, to one decimal.
fn rate(frames: u64, micros: u64) -> f64 {
    ((frames as f64 * 1e7 / micros as f64).round() / 10.0).min(TICK_RATE)
}

/// The lowest rate from any frame to the first that ends a second or more after it.
fn slowest_second(ends: &[u64]) -> f64 {
    let rates = ends.iter().enumerate().filter_map(|(first, start)| {
        let last = ends.partition_point(|end| *end < start + 1_000_000);
        Some(rate((last - first) as u64, ends.get(last)? - start))
    });
    rates.fold(TICK_RATE, f64::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(frame_millis: &[u64], stack: u64) -> Figures {
        let mut text = format!("instructions 6000\nbus_bytes 600\nstack {stack}\nframe_end 0\n");
        for count in 1..=frame_millis.len() {
            text += &format!("frame_end {}000\n", frame_millis[..count].iter().sum::<u64>());
        }
        Figures::parse(&text).unwrap()
    }

    #[test]
    fn a_slow_second_is_found_wherever_it_starts() {
        let slow_patch = [[20; 25], [40; 25], [20; 25], [20; 25]].concat();
        let performance = Performance::of(&[run(&slow_patch, 900), run(&[20; 100], 700)]).unwrap();
        let expected =
            Performance { instructions: 60, bus_bytes: 6, fps: 44.4, fps_low: 25.0, stack: 1412 };
        assert_eq!(performance, expected);
    }

    #[test]
    fn a_run_under_a_second_is_its_own_slowest() {
        assert_eq!(Performance::of(&[run(&[50; 4], 0)]).unwrap().fps_low, 20.0);
    }
}
