//! Transfers that wait for an SPI controller, each started by the interrupt of the one before.

use heapless::{Deque, Vec};
use scanbeam_core::panel::{BandBuffer, Bus, HALF_BAND_WORDS, Rows};

/// How long a wait may last before the transfer counts as failed. Two bands take 62 ms at 1 MHz.
const TIMEOUT_MICROS: u32 = 250_000;

/// What a controller is asked to send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Transfer {
    /// Bytes to send with the D/C line low.
    Command(Vec<u8, 7, u8>),
    /// Bytes to send with the D/C line high.
    Parameters(Vec<u8, 7, u8>),
    /// Part of a band buffer, to send with the D/C line high.
    Band {
        /// Which of the two buffers.
        index: u8,
        /// The first word to send.
        start: u16,
        /// What to send from there on, as one transfer.
        rows: Rows,
    },
}

/// An SPI controller that sends in the background.
pub trait Wire {
    /// Starts a transfer on the idle controller, and says whether that worked.
    fn start(&mut self, transfer: &Transfer) -> bool;

    /// Whether the last transfer is still running. Once it is not, its interrupt is cleared.
    fn is_busy(&mut self) -> bool;

    /// Gives up on the running transfer.
    fn abort(&mut self);
}

/// The state that the painter and the controller's interrupt share.
#[derive(Debug, Default)]
pub struct Queue {
    /// The front one is running. Two windows of one band each take twelve places.
    transfers: Deque<Transfer, 16>,
    bands: u8,
    fault: bool,
}

impl Queue {
    /// An empty queue.
    pub const fn new() -> Self {
        Self { transfers: Deque::new(), bands: 0, fault: false }
    }

    /// Starts the next transfer if the running one has ended. The interrupt calls this.
    pub fn advance(&mut self, wire: &mut impl Wire) {
        if !wire.is_busy() {
            if let Some(Transfer::Band { .. }) = self.transfers.pop_front() {
                self.bands -= 1;
            }
            self.start(wire);
        }
    }

    /// Adds a transfer, for which there must be room.
    fn push(&mut self, transfer: Transfer, wire: &mut impl Wire) {
        let is_band = matches!(transfer, Transfer::Band { .. });
        // Pixels that follow a lost command would land in the wrong window.
        if !self.fault && self.transfers.push_back(transfer).is_ok() {
            self.bands += u8::from(is_band);
            if self.transfers.len() == 1 {
                self.start(wire);
            }
        }
    }

    fn start(&mut self, wire: &mut impl Wire) {
        if self.transfers.front().is_some_and(|transfer| !wire.start(transfer)) {
            self.fail();
        }
    }

    fn fail(&mut self) {
        *self = Self { fault: true, ..Self::new() };
    }
}

/// What a [`QueuedBus`] needs of a chip.
pub trait Port {
    /// The controller.
    type Wire: Wire;

    /// Runs `work` while the controller's interrupt cannot.
    fn locked<T>(&mut self, work: impl FnOnce(&mut Queue, &mut Self::Wire) -> T) -> T;

    /// The band buffers. Only parts that no queued transfer reads are written.
    fn buffers(&mut self) -> [&mut BandBuffer; 2];

    /// A wrapping clock.
    fn micros(&mut self) -> u32;
}

/// A [`Bus`] with two band buffers, that does not rest while anything is queued.
#[derive(Debug)]
pub struct QueuedBus<P> {
    port: P,
    painting: u8,
    /// Whether the halves of the first buffer take turns, and not the two buffers.
    in_halves: bool,
    oled: bool,
}

impl<P: Port> QueuedBus<P> {
    /// A bus to a colour panel or, if `oled`, to one that takes parameters as command bytes.
    pub const fn new(port: P, oled: bool) -> Self {
        Self { port, painting: 0, in_halves: false, oled }
    }

    /// Advancing here as well keeps the bus going while interrupts are off, as after a panic.
    fn is(&mut self, ready: fn(&Queue) -> bool) -> bool {
        self.port.locked(|queue, wire| {
            if !ready(queue) {
                queue.advance(wire);
            }
            ready(queue)
        })
    }

    #[inline(never)]
    fn wait_until(&mut self, ready: fn(&Queue) -> bool) {
        let mut since = None;
        while !self.is(ready) {
            let now = self.port.micros();
            if now.wrapping_sub(*since.get_or_insert(now)) > TIMEOUT_MICROS {
                self.port.locked(|queue, wire| {
                    wire.abort();
                    queue.fail();
                });
            }
        }
    }

    #[inline(never)]
    fn send(&mut self, transfer: Transfer) {
        self.wait_until(|queue| !queue.transfers.is_full());
        self.port.locked(|queue, wire| queue.push(transfer, wire));
    }
}

/// Bands alternate and are sent in order, so the next one is free unless both are queued.
fn has_free_band(queue: &Queue) -> bool {
    queue.bands < 2
}

impl<P: Port> Bus for QueuedBus<P> {
    fn command(&mut self, code: u8, parameters: &[u8]) {
        let (with_code, as_data) =
            parameters.split_at(if self.oled { parameters.len() } else { 0 });
        self.send(Transfer::Command([code].iter().chain(with_code).copied().collect()));
        if !as_data.is_empty() {
            self.send(Transfer::Parameters(as_data.iter().copied().collect()));
        }
    }

    fn band(&mut self) -> &mut BandBuffer {
        self.wait_until(has_free_band);
        self.in_halves = false;
        let [first, second] = self.port.buffers();
        if self.painting == 0 { first } else { second }
    }

    fn half_band(&mut self) -> (&mut [u32], &mut [u32]) {
        self.wait_until(has_free_band);
        self.in_halves = true;
        let [halves, spare] = self.port.buffers();
        let (first, second) = halves.split_at_mut(HALF_BAND_WORDS);
        (if self.painting == 0 { first } else { second }, spare)
    }

    fn send_band(&mut self, bytes: usize) {
        self.send_rows(Rows::single(bytes.min(size_of::<BandBuffer>()) as u16));
    }

    #[inline(never)]
    fn send_rows(&mut self, rows: Rows) {
        // A controller cannot send nothing.
        if rows.total() > 0 {
            let half = u16::from(self.painting) * HALF_BAND_WORDS as u16;
            let (index, start) = if self.in_halves { (0, half) } else { (self.painting, 0) };
            self.send(Transfer::Band { index, start, rows });
            self.painting ^= 1;
        }
    }

    fn is_band_free(&mut self) -> bool {
        self.is(has_free_band)
    }

    fn pause(&mut self, millis: u32) {
        self.wait_until(|queue| queue.transfers.is_empty());
        let since = self.port.micros();
        while self.port.micros().wrapping_sub(since) < millis.saturating_mul(1000) {}
    }

    fn take_fault(&mut self) -> bool {
        self.port.locked(|queue, _| core::mem::take(&mut queue.fault))
    }
}
