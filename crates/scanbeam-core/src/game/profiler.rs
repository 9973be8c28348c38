use core::fmt;

use crate::graphics::{Color, TextStyle};
use crate::math::{Fixed, Rect};
use crate::render::Canvas;

/// Where the time of one frame went, in microseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameTimes {
    /// From the end of the frame before, any rest included.
    pub total: u32,
    /// In `update`.
    pub update: u32,
    /// In `draw`, comparing, painting and packing.
    pub paint: u32,
    /// Waiting for the bus with nothing else to do.
    pub bus_wait: u32,
    /// The bytes sent.
    pub bytes: u32,
}

/// What a [`Runner`](super::Runner) reports its frames to: a [`Profiler`], or `()` for nothing at no cost.
pub trait Meter: Default {
    /// Whether frames are timed at all.
    const IS_ON: bool = true;

    /// Takes the figures of a frame that has ended.
    fn record(&mut self, frame: FrameTimes);

    /// Draws over the game's picture.
    fn draw(&self, canvas: &mut Canvas);
}

impl Meter for () {
    const IS_ON: bool = false;

    fn record(&mut self, _: FrameTimes) {}

    fn draw(&self, _: &mut Canvas) {}
}

/// Once a second, logs the frame rate and the mean frame's figures, and shows them at the bottom of
/// the panel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Profiler {
    counting: Sums,
    shown: Sums,
}

#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    frames: u32,
    times: FrameTimes,
}

impl Meter for Profiler {
    fn record(&mut self, frame: FrameTimes) {
        let Sums { frames, times } = &mut self.counting;
        *frames += 1;
        *times = FrameTimes {
            total: times.total.saturating_add(frame.total),
            update: times.update.saturating_add(frame.update),
            paint: times.paint.saturating_add(frame.paint),
            bus_wait: times.bus_wait.saturating_add(frame.bus_wait),
            bytes: times.bytes.saturating_add(frame.bytes),
        };
        if times.total >= 1_000_000 {
            self.shown = core::mem::take(&mut self.counting);
            log::info!("{self}");
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.size();
        let style = TextStyle::new(Color::WHITE).wrap(screen.width - 2);
        let height = style.measure(self).height;
        canvas.hud();
        canvas.fill_rect(Rect::new(0, screen.height - height, screen.width, height), Color::BLACK);
        canvas.text(self, (2, screen.height - height), style);
    }
}

impl fmt::Display for Profiler {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Sums { frames, times } = self.shown;
        let millis = |micros: u32| Fixed::saturating_ratio((micros / frames.max(1)) as i32, 1000);
        let fps = Fixed::saturating_ratio(frames as i32 * 1000, (times.total / 1000) as i32);
        let (update, paint, wait) =
            (millis(times.update), millis(times.paint), millis(times.bus_wait));
        write!(f, "{fps:.1} fps, {} bytes, ", times.bytes / frames.max(1))?;
        write!(f, "update {update:.1} ms, paint {paint:.1} ms, bus wait {wait:.1} ms")
    }
}
