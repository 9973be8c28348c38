//! The panel, whatever its bus.

use core::fmt::Display;
use core::marker::PhantomData;
use core::panic::PanicInfo;
use core::sync::atomic::{AtomicU8, Ordering};

use esp_hal::delay::Delay;
use esp_hal::gpio::Level;
use scanbeam_core::panel::{BandBuffer, Bus, Screen};
use scanbeam_device::{PanicHost, Probe, report_panic};

use crate::pins::{hold, output};
use crate::raw;
use crate::spi_link::{CLOSED, Link};
use crate::touch::TouchWiring;
use crate::wiring::{Completion, Wiring};

/// How long a transfer that a panic has cut into may still run: four bands at 1 MHz.
const LONGEST_TRANSFER_MILLIS: u32 = 123;

/// A board's panel. These are constants, so that the code for any other is not linked.
pub trait Hardware {
    /// The kind of bus.
    type Wiring: Wiring;
    /// The kind of touch screen.
    type Touch: TouchWiring;

    /// The module, and how a game is shown on it.
    const SCREEN: Screen;
    /// The bus.
    const WIRING: Self::Wiring;
    /// The GPIO of the backlight, and whether that is lit when high.
    const BACKLIGHT: Option<(u8, bool)>;
    /// The touch controller.
    const TOUCH: Self::Touch;
    /// The GPIO of a speaker behind a transistor, which a panic must not leave switched on.
    const PWM: Option<u8>;

    /// Sets up the board's other chips, before the panel is used.
    fn start_up();
}

/// The bus, with the backlight off while the panel shows noise.
pub fn open<H: Hardware>(bands: &'static mut [BandBuffer], completion: Completion) -> impl Bus {
    light::<H>(false);
    H::WIRING.open(H::SCREEN.panel.controller.is_monochrome(), bands, completion)
}

pub fn light<H: Hardware>(on: bool) {
    if let Some((pin, lit_when_high)) = H::BACKLIGHT {
        output(pin, Level::from(on == lit_when_high));
    }
}

/// Stops the game and its sound, and shows `info` on the serial port and the panel.
pub fn show_panic<H: Hardware>(info: &PanicInfo) -> ! {
    raw::probe::<{ Probe::Panic as u32 }>([0; 2]);
    // The game's own bands belong to its bus.
    raw::lend(&mut ([[0; _]; 1], CLOSED), |memory| {
        report_panic(&mut Stopped::<H>(Some(memory), PhantomData), H::SCREEN, info);
        raw::probe::<{ Probe::Halt as u32 }>([0; 2]);
        loop {
            core::hint::spin_loop();
        }
    })
}

struct Stopped<H>(Option<&'static mut ([BandBuffer; 1], Link)>, PhantomData<H>);

impl<H: Hardware> PanicHost for Stopped<H> {
    fn stop_interrupts(&mut self) {
        raw::stop_interrupts();
        if let Some(pin) = H::PWM {
            hold(pin, false);
        }
    }

    fn count_panic(&mut self) -> u8 {
        static PANICS: AtomicU8 = AtomicU8::new(0);
        let earlier = PANICS.load(Ordering::Relaxed);
        PANICS.store(earlier.saturating_add(1), Ordering::Relaxed);
        earlier
    }

    fn print(&mut self, reason: &dyn Display) {
        esp_println::println!("\n{reason}");
    }

    fn open_bus(&mut self) -> impl Bus + use<H> {
        Delay::new().delay_millis(LONGEST_TRANSFER_MILLIS);
        let (bands, link) = self.0.take().expect("the bus is opened once");
        open::<H>(bands, Completion::Polling(link))
    }

    fn light(&mut self) {
        light::<H>(true);
    }
}
