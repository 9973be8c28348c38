/// One DMA buffer: eight rows of 240 pixels in RGB565. Its bytes go out in memory order.
pub type BandBuffer = [u32; 960];

/// The words in half a [`BandBuffer`].
pub const HALF_BAND_WORDS: usize = size_of::<BandBuffer>() / 8;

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

    /// Whether [`band`](Self::band) would return without waiting.
    fn is_band_free(&mut self) -> bool;

    /// Waits until everything queued has been sent, and then for `millis` milliseconds.
    fn pause(&mut self, millis: u32);

    /// Whether a transfer has failed since the last call. Between the failure and this call, the
    /// bus may drop what it is given.
    fn take_fault(&mut self) -> bool;
}
