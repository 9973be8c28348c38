//! An OLED on I2C0.

use core::pin::pin;
use core::task::{Context, Poll, Waker};

use embedded_hal::delay::DelayNs;
use embedded_hal::i2c::{ErrorKind, ErrorType, Operation};
use esp_hal::Async;
use esp_hal::delay::Delay;
use esp_hal::i2c::master::{Config, I2c, SoftwareTimeout};
use esp_hal::time::{Duration, Rate};
use scanbeam_core::panel::{BandBuffer, Bus};
use scanbeam_device::I2cBus;

use crate::hardware::{Pace, Wiring, reset};
use crate::{clock, raw};

/// A line that is stuck low would otherwise stop the game.
const TIMEOUT_MICROS: u32 = 250_000;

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
    fn open(self, _oled: bool, bands: &'static mut [BandBuffer], pace: Pace) -> impl Bus {
        let waits = if let Pace::Interrupts = pace { Waits::Asleep } else { Waits::Awake };
        let mut config = Config::default().with_frequency(Rate::from_khz(self.khz.into()));
        // esp-hal's own time-out keeps the CPU awake.
        if waits == Waits::Awake {
            let timeout = Duration::from_micros(TIMEOUT_MICROS.into());
            config = config.with_software_timeout(SoftwareTimeout::Transaction(timeout));
        }
        let Ok(i2c) = I2c::new(raw::peripherals().I2C0, config) else {
            panic!("the I2C clock is out of range")
        };
        let i2c = i2c.with_sda(raw::pin(self.sda)).with_scl(raw::pin(self.scl)).into_async();
        let mut bus = I2cBus::new(Controller(i2c, waits), waits, self.address, &mut bands[0]);
        if let Some(pin) = self.reset {
            reset(pin, &mut bus, |_| ());
        }
        bus
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Waits {
    Asleep,
    Awake,
}

struct Controller(I2c<'static, Async>, Waits);

impl ErrorType for Controller {
    type Error = ErrorKind;
}

impl embedded_hal::i2c::I2c for Controller {
    fn transaction(&mut self, address: u8, parts: &mut [Operation]) -> Result<(), ErrorKind> {
        let Self(i2c, waits) = self;
        let outcome = match waits {
            Waits::Awake => Some(embedded_hal::i2c::I2c::transaction(i2c, address, parts)),
            Waits::Asleep => {
                sleep_through(embedded_hal_async::i2c::I2c::transaction(i2c, address, parts))
            }
        };
        outcome.and_then(Result::ok).ok_or(ErrorKind::Other)
    }
}

/// Runs `work`, and sleeps between its interrupts. It gives up if that takes too long.
fn sleep_through<T>(work: impl Future<Output = T>) -> Option<T> {
    let (mut work, start, mut outcome) = (pin!(work), clock::micros(), Poll::Pending);
    while outcome.is_pending() && clock::micros().wrapping_sub(start) < TIMEOUT_MICROS {
        clock::sleep_unless(|| {
            outcome = work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
            outcome.is_ready()
        });
    }
    if let Poll::Ready(outcome) = outcome { Some(outcome) } else { None }
}

impl DelayNs for Waits {
    fn delay_ns(&mut self, nanos: u32) {
        match self {
            Self::Asleep => clock::sleep_for(nanos.div_ceil(1000)),
            Self::Awake => Delay::new().delay_ns(nanos),
        }
    }
}
