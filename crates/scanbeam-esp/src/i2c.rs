//! I2C0, for an OLED and for the other chips of a board.

use core::pin::pin;
use core::task::{Context, Poll, Waker};

use embedded_hal::delay::DelayNs;
use embedded_hal::i2c::{ErrorKind, ErrorType, Operation};
use esp_hal::Blocking;
use esp_hal::delay::Delay;
use esp_hal::i2c::master::{Config, I2c, SoftwareTimeout};
use esp_hal::time::{Duration, Rate};
use scanbeam_core::panel::{BandBuffer, Bus};
use scanbeam_device::{I2cBus, Startup};

use crate::background::PRIORITY;
use crate::pins::reset;
use crate::raw::Shared;
use crate::wiring::{Completion, Wiring};
use crate::{clock, raw};

/// A line that is stuck low would otherwise stop the game.
const TIMEOUT_MICROS: u32 = 250_000;

/// The driver between transfers. The panel and the other chips take turns, all from the game loop.
static DRIVER: Shared<Option<Driver>> = Shared::new(PRIORITY, None);

type Driver = I2c<'static, Blocking>;

/// The board's I2C bus, which starts when it is first used. Pins are GPIO numbers.
#[derive(Clone, Copy, Debug)]
pub struct I2cPins {
    /// The data.
    pub sda: u8,
    /// The clock.
    pub scl: u8,
    /// The clock rate.
    pub khz: u16,
}

impl I2cPins {
    /// Sets up a chip on the bus.
    pub fn start_up(mut self, chip: &Startup) {
        chip.run(&mut self, &mut Waits::Asleep);
    }

    #[inline(never)]
    fn driver(self, config: Config) -> Driver {
        let config = config.with_frequency(Rate::from_khz(self.khz.into()));
        let Ok(i2c) = I2c::new(raw::peripherals().I2C0, config) else {
            panic!("the I2C clock is out of range")
        };
        i2c.with_sda(raw::pin(self.sda)).with_scl(raw::pin(self.scl))
    }
}

impl ErrorType for I2cPins {
    type Error = ErrorKind;
}

impl embedded_hal::i2c::I2c for I2cPins {
    #[inline(never)]
    fn transaction(&mut self, address: u8, parts: &mut [Operation]) -> Result<(), ErrorKind> {
        let driver = DRIVER.with(Option::take).unwrap_or_else(|| self.driver(Config::default()));
        let mut i2c = driver.into_async();
        let outcome =
            sleep_through(embedded_hal_async::i2c::I2c::transaction(&mut i2c, address, parts));
        DRIVER.with(|driver| *driver = Some(i2c.into_blocking()));
        outcome.and_then(Result::ok).ok_or(ErrorKind::Other)
    }
}

/// How an OLED is wired to I2C.
#[derive(Clone, Copy, Debug)]
pub struct I2cWiring {
    /// The bus.
    pub pins: I2cPins,
    /// The GPIO of its reset, if the module has it.
    pub reset: Option<u8>,
    /// 0x3C or 0x3D.
    pub address: u8,
}

impl Wiring for I2cWiring {
    #[inline(never)]
    fn open(
        self,
        _oled: bool,
        bands: &'static mut [BandBuffer],
        completion: Completion,
    ) -> impl Bus {
        let (controller, waits) = if let Completion::Interrupts = completion {
            (Controller::Shared(self.pins), Waits::Asleep)
        } else {
            // esp-hal's own time-out keeps the CPU awake, so it is used only here.
            let timeout =
                SoftwareTimeout::Transaction(Duration::from_micros(TIMEOUT_MICROS.into()));
            let config = Config::default().with_software_timeout(timeout);
            (Controller::Own(self.pins.driver(config)), Waits::Awake)
        };
        let mut bus = I2cBus::new(controller, waits, self.address, &mut bands[0]);
        if let Some(pin) = self.reset {
            reset(pin, &mut bus, |_| ());
        }
        bus
    }
}

#[derive(Clone, Copy)]
enum Waits {
    Asleep,
    Awake,
}

enum Controller {
    Shared(I2cPins),
    /// After a panic, when there are no interrupts.
    Own(Driver),
}

impl ErrorType for Controller {
    type Error = ErrorKind;
}

impl embedded_hal::i2c::I2c for Controller {
    fn transaction(&mut self, address: u8, parts: &mut [Operation]) -> Result<(), ErrorKind> {
        match self {
            Self::Shared(pins) => pins.transaction(address, parts),
            Self::Own(i2c) => {
                embedded_hal::i2c::I2c::transaction(i2c, address, parts).or(Err(ErrorKind::Other))
            }
        }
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
