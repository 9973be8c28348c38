//! A panel on the S3's 8-bit parallel bus. A band takes a quarter of a millisecond there, so the
//! CPU waits for each.

use esp_hal::Blocking;
use esp_hal::gpio::{Level, Output};
use esp_hal::lcd_cam::LcdCam;
use esp_hal::lcd_cam::lcd::i8080::{Command, Config, I8080};
use esp_hal::time::Rate;
use scanbeam_core::panel::{BandBuffer, Bus};
use scanbeam_device::{Port, Queue, QueuedBus, Transfer, Wire};

use crate::pins::{output, reset};
use crate::raw::dma::Outgoing;
use crate::wiring::{Completion, Wiring};
use crate::{clock, raw};

/// How a panel is wired to the parallel bus. Pins are GPIO numbers.
#[derive(Clone, Copy, Debug)]
pub struct ParallelWiring {
    /// D0 to D7.
    pub data: [u8; 8],
    /// The write strobe.
    pub wr: u8,
    /// Data or command.
    pub dc: u8,
    /// Chip select, if it is wired.
    pub cs: Option<u8>,
    /// Reset, if it is wired.
    pub reset: Option<u8>,
    /// Millions of bytes a second.
    pub mhz: u8,
}

impl Wiring for ParallelWiring {
    #[inline(never)]
    fn open(self, oled: bool, bands: &'static mut [BandBuffer], _: Completion) -> impl Bus {
        let chip = raw::peripherals();
        let config = Config::default().with_frequency(Rate::from_mhz(self.mhz.into()));
        let Ok(lcd) = I8080::new(LcdCam::new(chip.LCD_CAM).lcd, chip.DMA_CH0, config) else {
            panic!("the parallel bus's clock is out of range")
        };
        let [d0, d1, d2, d3, d4, d5, d6, d7] = self.data.map(raw::pin);
        let lcd = lcd.with_data0(d0).with_data1(d1).with_data2(d2).with_data3(d3);
        let lcd = lcd.with_data4(d4).with_data5(d5).with_data6(d6).with_data7(d7);
        let mut lcd = lcd.with_wrx(raw::pin(self.wr));
        if let Some(cs) = self.cs {
            lcd = lcd.with_cs(raw::pin(cs));
        }
        let mut queue = Queue::new();
        bands.iter_mut().for_each(|band| queue.add(band));
        let controller = Controller { lcd: Some(lcd), dc: output(self.dc, Level::High) };
        let mut bus = QueuedBus::new(Waiting(queue, controller), oled);
        if let Some(pin) = self.reset {
            reset(pin, &mut bus, |_| ());
        }
        bus
    }
}

/// A port with no interrupt, since each transfer has ended when it has been started.
struct Waiting(Queue, Controller);

impl Port for Waiting {
    type Wire = Controller;

    fn locked<T>(&mut self, work: impl FnOnce(&mut Queue, &mut Controller) -> T) -> T {
        let Self(queue, controller) = self;
        let outcome = work(queue, controller);
        queue.advance(controller);
        outcome
    }

    fn sleep(&mut self, _: fn(&Queue) -> bool) {}

    fn micros(&mut self) -> u32 {
        clock::micros()
    }
}

struct Controller {
    lcd: Option<I8080<'static, Blocking>>,
    dc: Output<'static>,
}

impl Wire for Controller {
    fn start<'a>(&mut self, first: &'a Transfer, more: impl Iterator<Item = &'a Transfer>) -> bool {
        let Some(lcd) = self.lcd.take() else { return false };
        self.dc.set_level(Level::from(!matches!(first, Transfer::Command(_))));
        let (outcome, lcd, _) = match lcd.send(Command::<u8>::None, 0, Outgoing::of(first, more).0)
        {
            Ok(running) => running.wait(),
            Err((error, lcd, outgoing)) => (Err(error), lcd, outgoing),
        };
        self.lcd = Some(lcd);
        outcome.is_ok()
    }

    fn is_busy(&mut self) -> bool {
        false
    }

    fn abort(&mut self) {}
}
