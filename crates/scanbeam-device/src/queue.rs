//! Transfers that wait for an SPI controller, each started by the interrupt of the one before.
//!
//! A band buffer has one owner at a time: the painter, or the queue.

use heapless::{Deque, Vec};
use scanbeam_core::panel::{BandBuffer, Bus, HALF_BAND_WORDS, Rows};

/// How long the bus may make no progress before it counts as failed. Four bands take 123 ms at 1 MHz.
const TIMEOUT_MICROS: u32 = 250_000;

/// The most band buffers that a queue takes.
pub const MOST_BANDS: usize = 8;

/// A band buffer that DMA can read.
pub type Band = &'static mut BandBuffer;

/// What a controller is asked to send.
#[derive(Debug)]
pub enum Transfer {
    /// Bytes to send with the D/C line low.
    Command(Vec<u8, 7, u8>),
    /// Bytes to send with the D/C line high.
    Parameters(Vec<u8, 7, u8>),
    /// Rows of a band, to send as one transfer with the D/C line high.
    Band(Band, Rows),
}

/// An SPI controller that sends in the background.
pub trait Wire {
    /// Starts a transfer on the idle controller, and says whether that worked. The plain bands that
    /// follow it in `more` go out with it, with no gap. The queue keeps them all, untouched, until
    /// the controller is no longer busy or has been told to abort.
    fn start<'a>(&mut self, first: &'a Transfer, more: impl Iterator<Item = &'a Transfer>) -> bool;

    /// Whether the last transfer is still running. Once it is not, its interrupt is cleared.
    fn is_busy(&mut self) -> bool;

    /// Gives up on the running transfer.
    fn abort(&mut self);
}

/// The state that the painter and the controller's interrupt share.
#[derive(Debug, Default)]
pub struct Queue {
    /// A window of one band takes six places.
    transfers: Deque<Transfer, 24>,
    /// How many at the front are being sent.
    running: u8,
    bands: u8,
    free: Vec<Band, MOST_BANDS>,
    fault: bool,
}

impl Queue {
    /// A queue with no band buffers.
    pub const fn new() -> Self {
        Self { transfers: Deque::new(), running: 0, bands: 0, free: Vec::new(), fault: false }
    }

    /// Adds a band buffer. With two, one is painted while the other is sent. With more, the bus
    /// also keeps going through a tick.
    pub fn add(&mut self, band: Band) {
        assert!(self.free.push(band).is_ok(), "there are too many band buffers");
        self.bands += 1;
    }

    /// Starts the next transfer if the running one has ended. The interrupt calls this.
    pub fn advance(&mut self, wire: &mut impl Wire) {
        // A command is sent in less time than another interrupt would take.
        while !wire.is_busy() && self.running > 0 {
            for _ in 0..core::mem::take(&mut self.running) {
                self.recycle_front();
            }
            self.start(wire);
        }
    }

    /// Adds a transfer, for which there must be room.
    fn push(&mut self, transfer: Transfer, wire: &mut impl Wire) {
        // Pixels that follow a lost command would land in the wrong window.
        let queued = if self.fault { Err(transfer) } else { self.transfers.push_back(transfer) };
        match queued {
            Ok(()) if self.transfers.len() == 1 => self.start(wire),
            Ok(()) => {}
            Err(transfer) => self.recycle(transfer),
        }
    }

    /// Starting takes a chip about 12 us, in which the bus rests. So bands that are waiting go out
    /// together, though never over half of them, which leaves the painter some to work on.
    fn start(&mut self, wire: &mut impl Wire) {
        let Some(first) = self.transfers.front() else { return };
        let is_plain = |transfer: &&Transfer| matches!(transfer, Transfer::Band(_, Rows { bytes, count: 1, .. }) if bytes % 4 == 0);
        let waiting = self.transfers.iter().take(usize::from(self.bands / 2));
        let count = waiting.take_while(is_plain).count().max(1);
        self.running = count as u8;
        if !wire.start(first, self.transfers.iter().take(count).skip(1)) {
            self.fail();
        }
    }

    fn recycle(&mut self, transfer: Transfer) {
        if let Transfer::Band(band, _) = transfer {
            self.release(band);
        }
    }

    fn recycle_front(&mut self) {
        self.transfers.pop_front().into_iter().for_each(|transfer| self.recycle(transfer));
    }

    /// Takes back a band that it has given out, for which there is always room.
    fn release(&mut self, band: Band) {
        _ = self.free.push(band);
    }

    #[cold]
    fn fail(&mut self) {
        (self.fault, self.running) = (true, 0);
        while !self.transfers.is_empty() {
            self.recycle_front();
        }
    }
}

/// What a [`QueuedBus`] needs of a chip.
pub trait Port {
    /// The controller.
    type Wire: Wire;

    /// Runs `work` while the controller's interrupt cannot.
    fn locked<T>(&mut self, work: impl FnOnce(&mut Queue, &mut Self::Wire) -> T) -> T;

    /// Sleeps until any interrupt, unless the queue is `ready`. It may return sooner.
    fn sleep(&mut self, ready: fn(&Queue) -> bool);

    /// A wrapping clock.
    fn micros(&mut self) -> u32;
}

/// A [`Bus`] that does not rest while anything is queued. Its queue needs a band buffer, and a
/// second one to scale.
#[derive(Debug)]
pub struct QueuedBus<P> {
    port: P,
    painting: Option<Band>,
    /// The one that holds the logical rows while scaling.
    spare: Option<Band>,
    oled: bool,
}

fn has_free_band(queue: &Queue) -> bool {
    !queue.free.is_empty()
}

impl<P: Port> QueuedBus<P> {
    /// A bus to a colour panel or, if `oled`, to one that takes parameters as command bytes.
    pub const fn new(port: P, oled: bool) -> Self {
        Self { port, painting: None, spare: None, oled }
    }

    /// Runs `work` on the queue once that is `ready`.
    fn when<T>(
        &mut self,
        ready: fn(&Queue) -> bool,
        work: impl FnOnce(&mut Queue, &mut P::Wire) -> T,
    ) -> T {
        if !self.port.locked(|queue, _| ready(queue)) {
            self.wait_until(ready);
        }
        self.port.locked(work)
    }

    #[inline(never)]
    fn wait_until(&mut self, ready: fn(&Queue) -> bool) {
        let (mut since, mut left) = (0, usize::MAX);
        loop {
            self.port.sleep(ready);
            let now = self.port.micros();
            let is_ready = self.port.locked(|queue, wire| {
                // This keeps the bus going while interrupts are off, as after a panic.
                if !ready(queue) {
                    queue.advance(wire);
                }
                if queue.transfers.len() != left {
                    (since, left) = (now, queue.transfers.len());
                } else if now.wrapping_sub(since) > TIMEOUT_MICROS {
                    wire.abort();
                    queue.fail();
                }
                ready(queue)
            });
            if is_ready {
                return;
            }
        }
    }

    #[inline(never)]
    fn send(&mut self, transfer: Transfer) {
        self.when(|queue| !queue.transfers.is_full(), |queue, wire| queue.push(transfer, wire));
    }

    /// The band that is already `held`, or else the next that is free.
    fn take_band(&mut self, held: Option<Band>) -> Band {
        let band = held.or_else(|| self.when(has_free_band, |queue, _| queue.free.pop()));
        band.expect("only the painter takes bands")
    }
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
        let held = self.painting.take();
        let band = self.take_band(held);
        self.painting.insert(band)
    }

    fn half_band(&mut self) -> (&mut [u32], &mut [u32]) {
        let held = [self.spare.take(), self.painting.take()];
        let [spare, band] = held.map(|held| self.take_band(held));
        (&mut self.painting.insert(band)[..HALF_BAND_WORDS], &mut self.spare.insert(spare)[..])
    }

    fn send_band(&mut self, bytes: usize) {
        self.send_rows(Rows::single(bytes.min(size_of::<BandBuffer>()) as u16));
    }

    fn send_rows(&mut self, rows: Rows) {
        // A controller cannot send nothing.
        if let Some(band) = self.painting.take_if(|_| rows.total() > 0) {
            self.send(Transfer::Band(band, rows));
        }
    }

    fn is_band_free(&mut self) -> bool {
        self.painting.is_some() || self.port.locked(|queue, _| has_free_band(queue))
    }

    fn pause(&mut self, millis: u32) {
        let spare = self.spare.take();
        self.when(
            |queue| queue.transfers.is_empty(),
            |queue, _| spare.into_iter().for_each(|band| queue.release(band)),
        );
        let since = self.port.micros();
        while self.port.micros().wrapping_sub(since) < millis.saturating_mul(1000) {
            self.port.sleep(|_| false);
        }
    }

    fn take_fault(&mut self) -> bool {
        self.port.locked(|queue, _| core::mem::take(&mut queue.fault))
    }
}
