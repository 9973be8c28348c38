//! An OLED on I2C0.

use esp_hal::delay::Delay;
use esp_hal::i2c::master::{Config, I2c, SoftwareTimeout};
use esp_hal::time::{Duration, Rate};
use scanbeam_core::panel::Bus;
use scanbeam_device::I2cBus;

use crate::hardware::{Wiring, reset};
use crate::raw::{self, BandMemory};

static BAND: BandMemory = BandMemory::new();

/// How an OLED is wired to I2C. Pins are GPIO numbers.
#[derive(Clone, Copy, Debug)]
pub struct I2cWiring {
    /// The data.
    pub sda: u8,
    /// The clock.
    pub scl: u8,
    /// Reset, if the module has it.
    pub reset: Option<u8>,
    /// 0x3C or 0x3D.
    pub address: u8,
    /// The clock rate.
    pub khz: u16,
}

impl Wiring for I2cWiring {
    #[inline(never)]
    fn open(self, _oled: bool) -> impl Bus {
        // Without a time-out, a line that is stuck low would stop the game.
        let config = Config::default()
            .with_frequency(Rate::from_khz(self.khz.into()))
            .with_software_timeout(SoftwareTimeout::Transaction(Duration::from_millis(250)));
        let Ok(i2c) = I2c::new(raw::peripherals().I2C0, config) else {
            panic!("the I2C clock is out of range")
        };
        let i2c = i2c.with_sda(raw::pin(self.sda)).with_scl(raw::pin(self.scl));
        let mut bus = I2cBus::new(i2c, Delay::new(), self.address, BAND.words());
        if let Some(pin) = self.reset {
            reset(pin, &mut bus, |_| ());
        }
        bus
    }
}
