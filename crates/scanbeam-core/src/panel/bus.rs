use core::ops::Range;

use bytemuck::{must_cast_slice, must_cast_slice_mut};

/// One DMA buffer: eight rows of 240 pixels in RGB565. Its bytes go out in memory order.
pub type BandBuffer = [u32; 960];

/// The words in half a [`BandBuffer`].
pub const HALF_BAND_WORDS: usize = size_of::<BandBuffer>() / 8;

/// How to send rows that lie one after the other. An enlarged picture has rows that are the same,
/// which are stored once and sent again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows {
    /// The length of a row. If there are several, it is whole words.
    pub bytes: u16,
    /// How many go out, from 1 to [`MOST`](Self::MOST).
    pub count: u8,
    /// Bit `n` is set if, after the `n`th to go out, the same row follows.
    pub repeats: u8,
}

impl Rows {
    /// The most that go out together. Each takes a DMA descriptor.
    pub const MOST: usize = 8;

    /// So many bytes, sent once.
    pub const fn single(bytes: u16) -> Self {
        Self { bytes, count: 1, repeats: 0 }
    }

    /// How many bytes go out.
    pub const fn total(self) -> usize {
        self.bytes as usize * self.count as usize
    }

    /// The bytes to send, in order.
    pub fn ranges(self) -> impl Iterator<Item = Range<usize>> {
        let (length, mut start, mut repeats) = (usize::from(self.bytes), 0, self.repeats);
        (0..self.count).map(move |_| {
            let row = start..start + length;
            (start, repeats) = (if repeats & 1 == 0 { row.end } else { start }, repeats >> 1);
            row
        })
    }
}

/// The wire to a panel.
///
/// A bus owns the band buffers, usually two, so that one is painted while the other is sent.
/// Commands and bands are queued, and reach the panel in the order of the calls.
pub trait Bus {
    /// Queues a command. On a colour panel the parameters are sent as data, and on an OLED as more
    /// command bytes. There are at most six.
    fn command(&mut self, code: u8, parameters: &[u8]);

    /// The buffer to paint next, once it is free. It is the same buffer, with the same content,
    /// until [`send_band`](Self::send_band).
    fn band(&mut self) -> &mut BandBuffer;

    /// In place of [`band`](Self::band) when scaling: half a buffer to send next, and spare memory
    /// for the logical rows, which keeps its content from band to band. The display calls
    /// [`pause`](Self::pause) between using the two.
    ///
    /// A bus with two buffers must replace this: the halves of one take turns, and the other is spare.
    fn half_band(&mut self) -> (&mut [u32], &mut [u32]) {
        self.band().split_at_mut(HALF_BAND_WORDS)
    }

    /// Queues the first `bytes` of the band or half band that was last given out, as data.
    fn send_band(&mut self, bytes: usize);

    /// In place of [`send_band`](Self::send_band): queues rows of the half band. Replace it if the
    /// bus can send them from where they lie, which saves copies and half a band of stack.
    fn send_rows(&mut self, rows: Rows) {
        let mut stored = [0; HALF_BAND_WORDS];
        stored.copy_from_slice(&self.half_band().0[..HALF_BAND_WORDS]);
        for row in rows.ranges() {
            let row = &must_cast_slice::<u32, u8>(&stored)[row];
            must_cast_slice_mut(self.half_band().0)[..row.len()].copy_from_slice(row);
            self.send_band(row.len());
        }
    }

    /// Whether [`band`](Self::band) would return without waiting.
    fn is_band_free(&mut self) -> bool;

    /// Waits until everything queued has been sent, and then for `millis` milliseconds.
    fn pause(&mut self, millis: u32);

    /// Whether a transfer has failed since the last call. Between the failure and this call, the
    /// bus may drop what it is given.
    fn take_fault(&mut self) -> bool;
}
