//! The queue of transfers to a panel on SPI2, and the controller that sends them.

use esp_hal::Blocking;
use esp_hal::gpio::{Level, Output};
use esp_hal::spi::master::{SpiDma, SpiDmaTransfer, SpiInterrupt};
use scanbeam_device::{Queue, Transfer, Wire};

use crate::raw::dma::Outgoing;

pub type Link = (Queue, Controller);

pub const CLOSED: Link = (Queue::new(), Controller { state: State::Closed, dc: None });

pub struct Controller {
    state: State,
    dc: Option<Output<'static>>,
}

enum State {
    Closed,
    Idle(SpiDma<'static, Blocking>),
    Sending(SpiDmaTransfer<'static, Blocking, Outgoing>),
}

impl Controller {
    pub fn new(spi: SpiDma<'static, Blocking>, dc: Output<'static>) -> Self {
        Self { state: State::Idle(spi), dc: Some(dc) }
    }

    /// The driver, once any transfer has ended.
    fn take(&mut self) -> Option<SpiDma<'static, Blocking>> {
        match core::mem::replace(&mut self.state, State::Closed) {
            State::Closed => None,
            State::Idle(spi) => Some(spi),
            State::Sending(transfer) => Some(transfer.wait().0),
        }
    }
}

impl Wire for Controller {
    #[inline(never)]
    fn start<'a>(&mut self, first: &'a Transfer, more: impl Iterator<Item = &'a Transfer>) -> bool {
        let (Some(spi), Some(dc)) = (self.take(), &mut self.dc) else { return false };
        dc.set_level(Level::from(!matches!(first, Transfer::Command(_))));
        let (outgoing, bytes) = Outgoing::of(first, more);
        self.state = match spi.write_buffer(bytes, outgoing) {
            Ok(transfer) => State::Sending(transfer),
            Err((_, spi, _)) => State::Idle(spi),
        };
        matches!(self.state, State::Sending(_))
    }

    #[inline(never)]
    fn is_busy(&mut self) -> bool {
        // The ESP32 and S2 raise the interrupt a moment early. Left set, it comes again.
        if matches!(&self.state, State::Sending(transfer) if !transfer.is_done()) {
            return true;
        }
        if let Some(mut spi) = self.take() {
            spi.clear_interrupts(SpiInterrupt::TransferDone);
            self.state = State::Idle(spi);
        }
        false
    }

    fn abort(&mut self) {
        if let State::Sending(transfer) = &mut self.state {
            transfer.cancel();
        }
    }
}
