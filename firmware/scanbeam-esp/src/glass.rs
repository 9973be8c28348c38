//! The panel, whatever its bus.

use core::cell::Cell;
use core::panic::PanicInfo;

use critical_section::Mutex;
use esp_hal::gpio::{Level, Output, OutputConfig};
use scanbeam_core::panel::{Bus, Display, Fit, Screen};

use crate::raw;

/// A way to a panel.
pub trait Wiring {
    /// Sets up the controller and resets the panel. A bus from an earlier call must not be used
    /// again.
    fn open(&self, oled: bool) -> impl Bus;
}

/// A board's panel.
#[derive(Clone, Copy, Debug)]
pub struct Glass<W> {
    /// The module, and how a game is shown on it.
    pub screen: Screen,
    /// Its bus.
    pub wiring: W,
    /// The GPIO of its backlight, and whether that is lit when high.
    pub backlight: Option<(u8, bool)>,
}

impl<W: Wiring> Glass<W> {
    /// The bus, with the backlight off while the panel shows noise.
    #[inline(never)]
    pub(crate) fn open(&self) -> impl Bus {
        self.light(false);
        self.wiring.open(self.screen.panel.controller.is_monochrome())
    }

    #[inline(never)]
    pub(crate) fn light(&self, on: bool) {
        if let Some((pin, lit_when_high)) = self.backlight {
            output(pin, Level::from(on == lit_when_high));
        }
    }

    /// Stops the game and its sound, and shows `info` on the serial port and the panel.
    pub fn show_panic(&self, info: &PanicInfo) -> ! {
        static HAS_PANICKED: Mutex<Cell<bool>> = Mutex::new(Cell::new(false));
        // Without interrupts nothing is mixed, and the speaker runs dry.
        critical_section::with(|section| {
            esp_println::println!("\n{info}");
            if !HAS_PANICKED.borrow(section).replace(true) {
                let bus = &mut self.open();
                let mut display =
                    Display::new(Screen { logical: None, fit: Fit::Aspect, ..self.screen });
                display.start(bus);
                display.show(bus, 0, |canvas| scanbeam_device::draw_panic(canvas, info));
                bus.pause(0);
                self.light(true);
            }
            loop {
                core::hint::spin_loop();
            }
        })
    }
}

/// Makes a pin an output. It keeps its level when the result is dropped.
#[inline(never)]
pub(crate) fn output(pin: u8, level: Level) -> Output<'static> {
    Output::new(raw::pin(pin), level, OutputConfig::default())
}

/// Pulses a panel's reset line, and runs `meanwhile` while it is low.
pub(crate) fn reset<B: Bus>(pin: u8, bus: &mut B, meanwhile: impl FnOnce(&mut B)) {
    let mut line = output(pin, Level::Low);
    meanwhile(bus);
    bus.pause(1);
    line.set_high();
    bus.pause(120);
}
