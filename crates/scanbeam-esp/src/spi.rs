//! A panel on SPI2, fed by DMA.

use esp_hal::Blocking;
use esp_hal::gpio::{Level, Output};
use esp_hal::interrupt::{InterruptHandler, Priority};
use esp_hal::spi::Mode;
use esp_hal::spi::master::{Config, Spi, SpiDma, SpiDmaTransfer, SpiInterrupt};
use esp_hal::time::Rate;
use scanbeam_core::panel::{BandBuffer, Bus};
use scanbeam_device::{Port, Queue, QueuedBus, Transfer, Wire};

use crate::clock;
use crate::hardware::{Pace, Wiring, output, reset};
use crate::raw::dma::Outgoing;
use crate::raw::{self, Shared};

/// Above the background's, so that mixing does not hold the bus up, and below the speaker's.
const PRIORITY: Priority = Priority::Priority2;

pub type Link = (Queue, Controller);

pub const CLOSED: Link = (Queue::new(), Controller { state: State::Closed, dc: None });

static LINK: Shared<Link> = Shared::new(PRIORITY, CLOSED);

/// How a panel is wired to SPI. Pins are GPIO numbers.
#[derive(Clone, Copy, Debug)]
pub struct SpiWiring {
    /// The clock.
    pub sck: u8,
    /// The data.
    pub mosi: u8,
    /// Data or command.
    pub dc: u8,
    /// Chip select, if the module has it.
    pub cs: Option<u8>,
    /// Reset, if it is wired.
    pub reset: Option<u8>,
    /// The clock rate, which is rounded down to 80 MHz over a whole number.
    pub mhz: u8,
    /// The SPI mode, 0 to 3.
    pub mode: u8,
}

impl Wiring for SpiWiring {
    #[inline(never)]
    fn open(self, oled: bool, bands: &'static mut [BandBuffer], pace: Pace) -> impl Bus {
        let mode = [Mode::_0, Mode::_1, Mode::_2, Mode::_3][usize::from(self.mode & 3)];
        let config =
            Config::default().with_frequency(Rate::from_mhz(self.mhz.into())).with_mode(mode);
        let chip = raw::peripherals();
        let Ok(spi) = Spi::new(chip.SPI2, config) else { panic!("the SPI clock is out of range") };
        let mut spi = spi.with_sck(raw::pin(self.sck)).with_mosi(raw::pin(self.mosi));
        if let Some(cs) = self.cs {
            spi = spi.with_cs(raw::pin(cs));
        }
        let mut spi = spi.with_dma(cfg_select! {
            any(feature = "esp32", feature = "esp32s2") => chip.DMA_SPI2,
            _ => chip.DMA_CH0,
        });
        spi.set_interrupt_handler(InterruptHandler::new(on_transfer_done, PRIORITY));
        spi.listen(SpiInterrupt::TransferDone);
        let dc = Some(output(self.dc, Level::High));
        let mut port = Spi2(pace);
        port.locked(|queue, controller| {
            bands.iter_mut().for_each(|band| queue.add(band));
            *controller = Controller { state: State::Idle(spi), dc };
        });

        let mut bus = QueuedBus::new(port, oled);
        if let Some(pin) = self.reset {
            // The clock line settles at its idle level with the first transfer. A module without
            // chip select would count that edge as a bit, so it is made during the reset.
            reset(pin, &mut bus, |bus| bus.command(0, &[]));
        }
        bus
    }
}

extern "C" fn on_transfer_done() {
    LINK.with(|(queue, controller)| queue.advance(controller));
}

struct Spi2(Pace);

impl Port for Spi2 {
    type Wire = Controller;

    fn locked<T>(&mut self, work: impl FnOnce(&mut Queue, &mut Controller) -> T) -> T {
        let work = |(queue, controller): &mut _| work(queue, controller);
        match &mut self.0 {
            Pace::Polling(own) => work(own),
            Pace::Interrupts => LINK.with(work),
        }
    }

    fn sleep(&mut self, ready: fn(&Queue) -> bool) {
        if let Pace::Interrupts = self.0 {
            clock::sleep_unless(|| LINK.with(|(queue, _)| ready(queue)));
        }
    }

    fn micros(&mut self) -> u32 {
        clock::micros()
    }
}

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
