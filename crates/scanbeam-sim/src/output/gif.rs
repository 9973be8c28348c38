//! GIF files.

use std::io::Write;

use anyhow::Result;
use scanbeam_core::game::TICK_MILLIS;
use scanbeam_core::math::Rect;
use scanbeam_virtual::Picture;

/// Viewers slow down frames shorter than 20 ms, so at most every second tick gets one.
const SHORTEST_TICKS: u64 = 2;

/// An animation of a panel's pictures. It writes only the part of each that changed, and
/// keeps the game's pace.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    /// The picture that is written once its duration is known, and its tick.
    pending: Option<(Picture, u64)>,
    written: Option<Picture>,
}

impl<W: Write> Gif<W> {
    /// Starts one of the size of `first`.
    pub fn new(file: W, first: &Picture) -> Result<Self> {
        let size = first.size();
        let mut encoder = gif::Encoder::new(file, size.width as u16, size.height as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, pending: None, written: None })
    }

    /// Adds the `picture` that was drawn after `tick`.
    pub fn add(&mut self, picture: &Picture, tick: u64) -> Result<()> {
        match &self.pending {
            Some((shown, since)) if tick < since + SHORTEST_TICKS || shown == picture => Ok(()),
            _ => self.replace_pending(picture, tick),
        }
    }

    /// Ends on `last`, which was drawn after `tick`.
    pub fn finish(mut self, last: &Picture, tick: u64) -> Result<()> {
        match &mut self.pending {
            Some((shown, _)) => shown.clone_from(last),
            None => self.pending = Some((last.clone(), tick)),
        }
        self.replace_pending(last, tick + 1)?;
        Ok(self.encoder.into_inner()?.flush()?)
    }

    fn replace_pending(&mut self, next: &Picture, tick: u64) -> Result<()> {
        let Some((picture, since)) = self.pending.replace((next.clone(), tick)) else {
            return Ok(());
        };
        let whole = Rect::from(picture.size());
        let area = self.written.as_ref().map_or(whole, |before| changed_area(before, &picture));
        let rgb: Vec<_> = picture.rgb().collect();
        let rows =
            rgb.chunks(whole.width as usize).skip(area.y as usize).take(area.height as usize);
        let rows: Vec<_> = rows.map(|row| &row[area.x as usize..area.right() as usize]).collect();
        let (width, height) = (area.width as u16, area.height as u16);
        let mut frame = gif::Frame::from_rgb_speed(width, height, rows.concat().as_flattened(), 10);
        (frame.left, frame.top) = (area.x as u16, area.y as u16);
        let hundredths = |tick| tick * u64::from(TICK_MILLIS) / 10;
        frame.delay = (hundredths(tick) - hundredths(since)).clamp(2, u16::MAX.into()) as u16;
        self.encoder.write_frame(&frame)?;
        self.written = Some(picture);
        Ok(())
    }
}

/// The bounds of the pixels that differ, or one pixel if none does.
fn changed_area(before: &Picture, after: &Picture) -> Rect {
    let width = after.size().width;
    let pairs = (0..).zip(before.pixels().iter().zip(after.pixels()));
    let changed = pairs.filter(|(_, (a, b))| a != b).map(|(i, _)| (i % width, i / width));
    changed
        .map(|(x, y)| [x, y, x + 1, y + 1])
        .reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]])
        .map_or(Rect::new(0, 0, 1, 1), |[l, t, r, b]| Rect::from_edges(l, t, r, b))
}
