//! Mono frames, and what is done to them before they are stored.

use std::f32::consts::PI;
use std::ops::Range;

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{
    Async, FixedAsync, Resampler, SincInterpolationParameters, SincInterpolationType,
    WindowFunction,
};

use crate::{Outcome, Quality};

/// How long the resampler's filter is, in frames of the lower rate.
const FILTER_FRAMES: f64 = 64.0;

/// How long a step is spread over so that it is no click.
const SMOOTHING_SECONDS: f64 = 0.004;

#[derive(PartialEq)]
pub struct Recording {
    /// From -1 to 1, unless the file goes further. There is at least one.
    pub frames: Vec<f32>,
    pub rate: f64,
    /// The frame that follows the last, if one does.
    pub loop_start: Option<usize>,
}

pub fn peak_of(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(0.0, |peak, value| if value.abs() > peak { value.abs() } else { peak })
}

impl Recording {
    pub fn peak(&self) -> f32 {
        peak_of(self.frames.iter().copied())
    }

    /// Its frames and then, for ever, its loop or silence.
    pub fn endless(&self) -> impl Iterator<Item = f32> {
        let tail = self.loop_start.map_or(&[0.0][..], |start| &self.frames[start..]);
        self.frames.iter().chain(tail.iter().cycle()).copied()
    }

    /// Cuts off the end that is too quiet to be heard, and brings what is left to rest.
    pub fn make_one_shot(&mut self, quality: Option<Quality>) {
        let silence = self.peak() / if quality == Some(Quality::High) { 4096.0 } else { 256.0 };
        let last = self.frames.iter().rposition(|frame| frame.abs() > silence).unwrap_or(0);
        self.frames.truncate(last + 1);
        self.ramp_end(0, -self.frames[last]);
    }

    pub fn make_loop(&mut self, points: Range<usize>) {
        self.frames.truncate(points.end);
        self.loop_start = Some(points.start);
        self.smooth_loop_point();
    }

    /// Leads the end of the loop into its start, if the jump there is sharper than those near it.
    fn smooth_loop_point(&mut self) {
        let Some(start) = self.loop_start else { return };
        let body = &self.frames[start..];
        let &[first, .., before_last, last] = body else { return };
        let near = body.len().min((self.rate / 20.0) as usize);
        let ends = body[..near].windows(3).chain(body[body.len() - near..].windows(3));
        let sharpest = peak_of(ends.map(|three| three[0] - 2.0 * three[1] + three[2]));
        let jump = first - (2.0 * last - before_last);
        if jump.abs() > 1.5 * sharpest {
            self.ramp_end(start, jump);
        }
    }

    /// Raises the last frame by `rise`, and those just before it, back to `first`, smoothly less.
    fn ramp_end(&mut self, first: usize, rise: f32) {
        let length =
            ((self.rate * SMOOTHING_SECONDS) as usize).min((self.frames.len() - first) / 2);
        for (back, frame) in self.frames.iter_mut().rev().take(length).enumerate() {
            *frame += rise * (1.0 + (PI * back as f32 / length as f32).cos()) / 2.0;
        }
    }

    /// The same sound at `rate`, or so near it that its loop is a whole number of frames.
    pub fn resampled(self, rate: f64) -> Outcome<Self> {
        if rate == self.rate {
            return Ok(self);
        }
        let length = (self.frames.len() - self.loop_start.unwrap_or(0)) as f64;
        let new_length = (length * rate / self.rate).ceil();
        let ratio = if self.loop_start.is_some() { new_length / length } else { rate / self.rate };
        let loop_start = self.loop_start.map(|start| (start as f64 * ratio).round() as usize);
        let new_length = loop_start.unwrap_or(0) + new_length as usize;

        // The filter looks both ways, so it is shown what is heard before and after.
        let filter = ((FILTER_FRAMES / ratio.min(1.0)) as usize).next_multiple_of(8);
        let mut input = vec![0.0; filter];
        if self.loop_start == Some(0) {
            let before = self.frames.iter().rev().cycle();
            input.iter_mut().rev().zip(before).for_each(|(frame, before)| *frame = *before);
        }
        input.extend(self.endless().take(self.frames.len() + 2 * filter));
        let mut frames = resample(&input, ratio, filter)
            .map_err(|error| format!("cannot be resampled: {error}"))?;
        frames.drain(..(filter as f64 * ratio).round() as usize);
        frames.resize(new_length, 0.0);
        let mut resampled = Self { frames, rate: self.rate * ratio, loop_start };
        resampled.smooth_loop_point();
        Ok(resampled)
    }
}

fn resample(
    input: &[f32],
    ratio: f64,
    filter: usize,
) -> Result<Vec<f32>, Box<dyn std::error::Error>> {
    let parameters = SincInterpolationParameters::new(filter, WindowFunction::Blackman)
        .oversampling_factor(128)
        .interpolation(SincInterpolationType::Linear);
    let mut resampler =
        Async::<f32>::new_sinc(ratio, 1.0, &parameters, 2 * filter.max(512), 1, FixedAsync::Input)?;
    let buffer = InterleavedSlice::new(input, 1, input.len())?;
    Ok(resampler.process_all(&buffer, input.len(), None)?.take_data())
}
