//! The panel, whatever its bus.

use core::cell::Cell;
use core::panic::PanicInfo;

use critical_section::Mutex;
use esp_hal::gpio::{Level, Output, OutputConfig};
use scanbeam_core::panel::{Bus, Display, Screen};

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
    static HAS_PANICKED: Mutex<Cell<bool>> = Mutex::new(Cell::new(false));
    // Without interrupts nothing is mixed, and the speaker runs dry.
    critical_section::with(|section| {
        esp_println::println!("\n{info}");
        if !HAS_PANICKED.borrow(section).replace(true) {
            let bus = &mut open::<H>();
            let mut display = Display::new(Screen { logical: None, ..H::SCREEN });
            display.start(bus);
            display.show(bus, 0, |canvas| scanbeam_device::draw_panic(canvas, info));
            bus.pause(0);
            light::<H>(true);
        }
        loop {
            core::hint::spin_loop();
        }
    })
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
