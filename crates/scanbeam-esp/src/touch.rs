//! The ways to a touch screen.

use core::convert::Infallible;

use embedded_hal::spi::{ErrorType, Operation, SpiDevice};
use esp_hal::delay::Delay;
use esp_hal::gpio::{InputConfig, Level, OutputSignal};
use esp_hal::interrupt::Priority;
use esp_hal::peripherals::SPI2;
use scanbeam_core::math::Point;
use scanbeam_core::panel::{Bus, Screen};
use scanbeam_core::save::Saves;
use scanbeam_device::{Axes, Capacitive, Sensor, SoftSpi, Touchscreen};

use crate::i2c::I2cPins;
use crate::pins::{output, reset};
use crate::raw::{self, Shared};
use crate::switches::input;

/// A way to a touch screen.
pub trait TouchWiring {
    /// Whether it may show something before the game does, and so needs the backlight.
    const CALIBRATES: bool = false;

    /// Starts it. The result gives the logical pixel that is touched.
    fn open(
        self,
        screen: Screen,
        saves: &mut Saves,
        bus: &mut dyn Bus,
    ) -> impl FnMut() -> Option<Point> + use<Self>;
}

/// The touch wiring of a board without touch.
#[derive(Clone, Copy, Debug)]
pub struct NoTouch;

impl TouchWiring for NoTouch {
    fn open(
        self,
        _: Screen,
        _: &mut Saves,
        _: &mut dyn Bus,
    ) -> impl FnMut() -> Option<Point> + use<> {
        || None
    }
}

/// How a capacitive controller is wired.
#[derive(Clone, Copy, Debug)]
pub struct CapacitiveWiring {
    /// The bus.
    pub pins: I2cPins,
    /// The controller.
    pub sensor: Sensor,
    /// The GPIO of its reset, if that is wired.
    pub reset: Option<u8>,
    /// How it lies on the panel.
    pub axes: Axes,
}

impl TouchWiring for CapacitiveWiring {
    fn open(
        self,
        screen: Screen,
        _: &mut Saves,
        bus: &mut dyn Bus,
    ) -> impl FnMut() -> Option<Point> + use<> {
        if let Some(pin) = self.reset {
            reset(pin, bus, |bus| bus.pause(10));
        }
        let mut touch = Capacitive::start(self.pins, self.sensor, self.axes, screen);
        move || touch.finger()
    }
}

/// How an XPT2046 is wired. Pins are GPIO numbers.
#[derive(Clone, Copy, Debug)]
pub struct ResistiveWiring {
    /// The clock.
    pub sck: u8,
    /// To the controller.
    pub mosi: u8,
    /// From the controller.
    pub miso: u8,
    /// Chip select.
    pub cs: u8,
    /// Whether `sck` and `mosi` are the panel's too.
    pub is_shared: bool,
}

impl TouchWiring for ResistiveWiring {
    const CALIBRATES: bool = true;

    fn open(
        self,
        screen: Screen,
        saves: &mut Saves,
        bus: &mut dyn Bus,
    ) -> impl FnMut() -> Option<Point> + use<> {
        let mut touch = Touchscreen::start(self, screen, saves, bus);
        move || touch.finger()
    }
}

impl ErrorType for ResistiveWiring {
    type Error = Infallible;
}

impl SpiDevice for ResistiveWiring {
    fn transaction(&mut self, operations: &mut [Operation<u8>]) -> Result<(), Infallible> {
        let mut talk = || {
            let mut spi = SoftSpi {
                cs: output(self.cs, Level::High),
                sck: output(self.sck, Level::Low),
                mosi: output(self.mosi, Level::Low),
                miso: input(self.miso, InputConfig::default()),
                delay: Delay::new(),
            };
            spi.transaction(operations)
        };
        if !self.is_shared {
            return talk();
        }
        // With the panel's interrupt held back, no transfer follows the one that is running. The
        // panel is not selected between two, and takes up its pixels where it left off.
        Shared::new(Priority::Priority2, ()).with(|()| {
            while SPI2::regs().cmd().read().usr().bit_is_set() {}
            let outcome = talk();
            let (clock, data) = cfg_select! {
                feature = "esp32" => (OutputSignal::HSPICLK, OutputSignal::HSPID),
                _ => (OutputSignal::FSPICLK, OutputSignal::FSPID),
            };
            clock.connect_to(&raw::pin(self.sck));
            data.connect_to(&raw::pin(self.mosi));
            outcome
        })
    }
}
