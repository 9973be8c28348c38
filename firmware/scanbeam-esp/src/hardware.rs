//! The panel, whatever its bus.

use core::fmt::Display;
use core::marker::PhantomData;
use core::panic::PanicInfo;
use core::sync::atomic::{AtomicU8, Ordering};

use esp_hal::gpio::{Level, Output, OutputConfig};
use scanbeam_core::panel::{Bus, Screen};
use scanbeam_device::{Wreck, report_panic};

use crate::raw;
use crate::touch::TouchWiring;

/// A way to a panel.
pub trait Wiring {
    /// Sets up the controller and resets the panel. A bus from an earlier call must not be used
    /// again.
    fn open(self, oled: bool) -> impl Bus;
}

/// A board's panel. These are constants, so that the code for any other is not linked.
pub trait Hardware {
    /// The kind of bus.
    type Wiring: Wiring;

    /// The module, and how a game is shown on it.
    const SCREEN: Screen;
    /// The bus.
    const WIRING: Self::Wiring;
    /// The GPIO of the backlight, and whether that is lit when high.
    const BACKLIGHT: Option<(u8, bool)>;
    /// The touch controller.
    const TOUCH: Option<TouchWiring>;
}

/// The bus, with the backlight off while the panel shows noise.
pub fn open<H: Hardware>() -> impl Bus {
    light::<H>(false);
    H::WIRING.open(H::SCREEN.panel.controller.is_monochrome())
}

pub fn light<H: Hardware>(on: bool) {
    if let Some((pin, lit_when_high)) = H::BACKLIGHT {
        output(pin, Level::from(on == lit_when_high));
    }
}

/// Stops the game and its sound, and shows `info` on the serial port and the panel.
pub fn show_panic<H: Hardware>(info: &PanicInfo) -> ! {
    report_panic(&mut Stopped::<H>(PhantomData), H::SCREEN, info);
    loop {
        core::hint::spin_loop();
    }
}

struct Stopped<H>(PhantomData<H>);

impl<H: Hardware> Wreck for Stopped<H> {
    fn stop_interrupts(&mut self) {
        raw::stop_interrupts();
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
        open::<H>()
    }

    fn light(&mut self) {
        light::<H>(true);
    }
}

/// Makes a pin an output. It keeps its level when the result is dropped.
#[inline(never)]
pub fn output(pin: u8, level: Level) -> Output<'static> {
    Output::new(raw::pin(pin), level, OutputConfig::default())
}

/// Pulses a panel's reset line, and runs `meanwhile` while it is low.
pub fn reset<B: Bus>(pin: u8, bus: &mut B, meanwhile: impl FnOnce(&mut B)) {
    let mut line = output(pin, Level::Low);
    meanwhile(bus);
    bus.pause(1);
    line.set_high();
    bus.pause(120);
}
