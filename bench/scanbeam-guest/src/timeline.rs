//! The model behind every frame rate: one clock, which moves on with each instruction counted and
//! with each wait, and a bus that sends in the background.

use core::cell::{Cell, RefCell};

use scanbeam_core::audio::{Mix, SAMPLE_RATE};
use scanbeam_core::panel::{BandBuffer, Bus, HALF_BAND_WORDS, Rows};

use crate::{counted_so_far, uncounted};

/// Time is kept in eighths of a nanosecond, in which all of these are whole.
pub const MICROSECOND: u64 = 8000;
/// 1.5 cycles at 160 MHz.
const INSTRUCTION: u64 = MICROSECOND * 3 / 2 / 160;
/// Eight bits at 40 MHz.
const BYTE: u64 = MICROSECOND * 8 / 40;
const START_FROM_REST: u64 = 20 * MICROSECOND;
const START_FROM_QUEUE: u64 = 5 * MICROSECOND;

/// The firmware's interrupt mixes this many samples at a time.
const BLOCK_SAMPLES: usize = 64;
const BLOCK: u64 = MICROSECOND * 1_000_000 * BLOCK_SAMPLES as u64 / SAMPLE_RATE as u64;

/// The CPU's clock.
#[derive(Default)]
pub struct Clock {
    waited: Cell<u64>,
    next_block: Cell<u64>,
    samples: RefCell<[[i16; BLOCK_SAMPLES / 2]; 2]>,
}

impl Clock {
    /// The time. It is exact only in uncounted code.
    pub fn now(&self) -> u64 {
        counted_so_far() * INSTRUCTION + self.waited.get()
    }

    /// Waits until `time`, if that lies ahead, and mixes the blocks that fall due up to then. A
    /// block that fell due during earlier work is mixed first, which delays what follows just as
    /// an interrupt would have. Then returns what `then` makes of the time.
    #[inline(never)]
    pub fn after<T: Copy>(
        &self,
        time: u64,
        mixer: Option<&RefCell<dyn Mix>>,
        mut then: impl FnMut(u64) -> T,
    ) -> T {
        loop {
            let ended = uncounted(|| {
                let next_block = mixer.map_or(u64::MAX, |_| self.next_block.get());
                self.waited
                    .update(|waited| waited + time.min(next_block).saturating_sub(self.now()));
                if self.now() < next_block {
                    return Some(then(self.now()));
                }
                self.next_block.set(next_block + BLOCK);
                None
            });
            match (ended, mixer) {
                (Some(result), _) => return result,
                (_, mixer) => mixer.into_iter().for_each(|mixer| {
                    mixer.borrow_mut().render(self.samples.borrow_mut().as_flattened_mut());
                }),
            }
        }
    }
}

/// A bus that takes the time that the firmware's would.
pub struct ModelledBus<'a> {
    pub clock: &'a Clock,
    pub mixer: Option<&'a RefCell<dyn Mix>>,
    pub wire: &'a Wire,
    pub bands: &'a mut [BandBuffer; 2],
}

/// When transfers end.
#[derive(Default)]
pub struct Wire {
    pub busy_until: Cell<u64>,
    band_ends: [Cell<u64>; 2],
    painting: Cell<usize>,
}

impl Wire {
    fn queue(&self, now: u64, bytes: usize) -> u64 {
        let start = match self.busy_until.get() {
            end if end > now => end + START_FROM_QUEUE,
            _ => now + START_FROM_REST,
        };
        self.busy_until.set(start + bytes as u64 * BYTE);
        self.busy_until.get()
    }

    fn band_end(&self) -> &Cell<u64> {
        &self.band_ends[self.painting.get() & 1]
    }
}

impl Bus for ModelledBus<'_> {
    fn command(&mut self, _: u8, parameters: &[u8]) {
        self.clock.after(0, self.mixer, |now| {
            self.wire.queue(now, 1);
            if !parameters.is_empty() {
                self.wire.queue(now, parameters.len());
            }
        });
    }

    fn band(&mut self) -> &mut BandBuffer {
        self.clock.after(self.wire.band_end().get(), self.mixer, drop);
        &mut self.bands[self.wire.painting.get() & 1]
    }

    fn half_band(&mut self) -> (&mut [u32], &mut [u32]) {
        self.band();
        // Nothing reads what is sent, so the halves need not take turns.
        let [halves, spare] = self.bands;
        (&mut halves[..HALF_BAND_WORDS], spare)
    }

    fn send_band(&mut self, bytes: usize) {
        self.clock.after(0, self.mixer, |now| {
            self.wire.band_end().set(self.wire.queue(now, bytes));
            self.wire.painting.update(|painting| painting ^ 1);
        });
    }

    /// The firmware chains their descriptors, so they are one transfer.
    fn send_rows(&mut self, rows: Rows) {
        self.send_band(rows.total());
    }

    fn is_band_free(&mut self) -> bool {
        self.clock.after(0, self.mixer, |now| self.wire.band_end().get() <= now)
    }

    fn pause(&mut self, millis: u32) {
        let empty = self.clock.after(self.wire.busy_until.get(), self.mixer, |now| now);
        self.clock.after(empty + u64::from(millis) * 1000 * MICROSECOND, self.mixer, drop);
    }

    fn take_fault(&mut self) -> bool {
        false
    }
}
