//! A panel on SPI2, fed by DMA.

use esp_hal::gpio::Level;
use esp_hal::interrupt::{InterruptHandler, Priority};
use esp_hal::spi::Mode;
use esp_hal::spi::master::{Config, Spi, SpiInterrupt};
use esp_hal::time::Rate;
use scanbeam_core::panel::{BandBuffer, Bus};
use scanbeam_device::{Port, Queue, QueuedBus};

use crate::clock;
use crate::pins::{output, reset};
use crate::raw::{self, Shared};
use crate::spi_link::{CLOSED, Controller, Link};
use crate::wiring::{Completion, Wiring};

/// Above the background's, so that mixing does not hold the bus up, and below the speaker's.
const PRIORITY: Priority = Priority::Priority2;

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
    fn open(
        self,
        oled: bool,
        bands: &'static mut [BandBuffer],
        completion: Completion,
    ) -> impl Bus {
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
        let dc = output(self.dc, Level::High);
        let mut port = Spi2(completion);
        port.locked(|queue, controller| {
            bands.iter_mut().for_each(|band| queue.add(band));
            *controller = Controller::new(spi, dc);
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

struct Spi2(Completion);

impl Port for Spi2 {
    type Wire = Controller;

    fn locked<T>(&mut self, work: impl FnOnce(&mut Queue, &mut Controller) -> T) -> T {
        let work = |(queue, controller): &mut _| work(queue, controller);
        match &mut self.0 {
            Completion::Polling(own) => work(own),
            Completion::Interrupts => LINK.with(work),
        }
    }

    fn sleep(&mut self, ready: fn(&Queue) -> bool) {
        if let Completion::Interrupts = self.0 {
            clock::sleep_unless(|| LINK.with(|(queue, _)| ready(queue)));
        }
    }

    fn micros(&mut self) -> u32 {
        clock::micros()
    }
}
