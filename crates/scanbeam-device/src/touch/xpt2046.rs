//! The XPT2046 converter, and the filtering of its readings.

use embedded_hal::spi::SpiDevice;
use scanbeam_core::math::Point;

const X: u8 = 0xD0;
const Y: u8 = 0x90;
const Z1: u8 = 0xB0;
const Z2: u8 = 0xC0;
const STAY_POWERED: u8 = 0x01;
const FULL_SCALE: i32 = 4095;

/// A touch starts at the higher pressure, and lasts down to the lower.
const FIRM: i32 = 300;
const LIGHT: i32 = 200;
/// Samples that are further apart than this are noise. A pixel is about 12 to 15.
const AGREEMENT: u32 = 48;
/// A resting finger's reading wanders by up to this much.
const JITTER: i32 = 12;

pub struct Xpt2046<S> {
    spi: S,
    finger: Option<Point>,
    /// Whether the last poll found no contact.
    was_open: bool,
}

enum Reading {
    Open,
    /// Pressed, but not steadily enough to say where.
    Noisy,
    At(Point),
}

impl<S: SpiDevice> Xpt2046<S> {
    pub fn new(spi: S) -> Self {
        Self { spi, finger: None, was_open: true }
    }

    /// The finger, in the converter's units. A light stroke skips, so it takes two polls without
    /// contact to end a touch.
    pub fn poll(&mut self) -> Option<Point> {
        let reading = self.read().unwrap_or(Reading::Open);
        let was_open = core::mem::replace(&mut self.was_open, matches!(reading, Reading::Open));
        self.finger = match (reading, self.finger) {
            (Reading::Open, _) if was_open => None,
            (Reading::Open | Reading::Noisy, finger) => finger,
            (Reading::At(at), None) => Some(at),
            // Dragged along as if on a short string: still at rest, and with no lag in time.
            (Reading::At(at), Some(last)) => Some(Point::new(
                last.x.clamp(at.x - JITTER, at.x + JITTER),
                last.y.clamp(at.y - JITTER, at.y + JITTER),
            )),
        };
        self.finger
    }

    fn read(&mut self) -> Result<Reading, S::Error> {
        let least = if self.finger.is_some() { LIGHT } else { FIRM };
        let is_pressed = |z1, z2| z1 + FULL_SCALE - z2 >= least;
        let [z1, z2] = self.convert([Z1, Z2])?;
        if !is_pressed(z1, z2) {
            return Ok(Reading::Open);
        }
        // The first sample on each axis is taken before the plate has settled. The pressure is read
        // again, since a finger that lifts meanwhile gives wild positions.
        let [_, x0, x1, x2, _, y0, y1, y2, z1, z2] =
            self.convert([X, X, X, X, Y, Y, Y, Y, Z1, Z2])?;
        // A data line that is stuck high or low looks like a hard press in a corner.
        let is_in_range = |value| 0 < value && value < FULL_SCALE;
        Ok(match closest_pair([x0, x1, x2]).zip(closest_pair([y0, y1, y2])) {
            _ if !is_pressed(z1, z2) => Reading::Open,
            Some((x, y)) if is_in_range(x) && is_in_range(y) => Reading::At(Point::new(x, y)),
            Some(_) => Reading::Open,
            None => Reading::Noisy,
        })
    }

    /// Converts each channel to 12 bits, and powers the converter down after the last.
    fn convert<const N: usize>(&mut self, channels: [u8; N]) -> Result<[i32; N], S::Error> {
        let mut frames = channels.map(|channel| [channel | STAY_POWERED, 0, 0]);
        frames[N - 1][0] &= !STAY_POWERED;
        self.spi.transfer_in_place(frames.as_flattened_mut())?;
        Ok(frames
            .map(|[_, high, low]| i32::from(u16::from_be_bytes([high, low]) >> 3) & FULL_SCALE))
    }
}

/// The mean of the two samples that agree best, if they agree.
fn closest_pair([a, b, c]: [i32; 3]) -> Option<i32> {
    let (first, second) = [(a, b), (b, c), (a, c)].into_iter().min_by_key(|p| p.0.abs_diff(p.1))?;
    (first.abs_diff(second) <= AGREEMENT).then_some((first + second) / 2)
}
