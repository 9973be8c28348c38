use esp_hal::delay::Delay;
use esp_hal::gpio::{Input, InputConfig, Level, Output};
use scanbeam_device::SoftSpi;

use crate::hardware::output;
use crate::switches::input;

/// How an XPT2046 is wired. Pins are GPIO numbers.
#[derive(Clone, Copy, Debug)]
pub struct TouchWiring {
    /// The clock.
    pub sck: u8,
    /// To the controller.
    pub mosi: u8,
    /// From the controller.
    pub miso: u8,
    /// Chip select.
    pub cs: u8,
}

impl TouchWiring {
    pub(crate) fn open(self) -> SoftSpi<Output<'static>, Input<'static>, Delay> {
        SoftSpi {
            cs: output(self.cs, Level::High),
            sck: output(self.sck, Level::Low),
            mosi: output(self.mosi, Level::Low),
            miso: input(self.miso, InputConfig::default()),
            delay: Delay::new(),
        }
    }
}
