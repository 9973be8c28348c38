//! The panel, whatever its bus.

use core::fmt::Display;
use core::marker::PhantomData;
use core::panic::PanicInfo;
use core::sync::atomic::{AtomicU8, Ordering};

use esp_hal::delay::Delay;
use esp_hal::gpio::{Level, Output, OutputConfig, OutputSignal};
use scanbeam_core::panel::{BandBuffer, Bus, Screen};
use scanbeam_device::{Probe, Wreck, report_panic};

use crate::raw;
use crate::spi::{CLOSED, Link};
use crate::touch::TouchWiring;

/// How long a transfer that a panic has cut into may still run: four bands at 1 MHz.
const LONGEST_TRANSFER_MILLIS: u32 = 123;

/// How a bus learns that a transfer has ended.
pub enum Pace {
    /// It sleeps until an interrupt.
    Interrupts,
    /// It keeps asking, since interrupts are off after a panic. That may have come while the
    /// shared link was locked, so it gets one of its own.
    Polling(&'static mut Link),
}

/// A way to a panel.
pub trait Wiring {
    /// Sets up the controller and resets the panel. A bus from an earlier call must not be used
    /// again.
    fn open(self, oled: bool, bands: &'static mut [BandBuffer], pace: Pace) -> impl Bus;
}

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
pub fn open<H: Hardware>(bands: &'static mut [BandBuffer], pace: Pace) -> impl Bus {
    light::<H>(false);
    H::WIRING.open(H::SCREEN.panel.controller.is_monochrome(), bands, pace)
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

impl<H: Hardware> Wreck for Stopped<H> {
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
        open::<H>(bands, Pace::Polling(link))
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

/// Keeps a pin at one level.
pub fn hold(pin: u8, is_high: bool) {
    output(pin, is_high.into());
}

/// Sends what the first serial port sends to this GPIO as well.
pub fn log_on(pin: u8) {
    hold(pin, true);
    OutputSignal::U0TXD.connect_to(&raw::pin(pin));
}

/// Pulses a chip's reset line, and runs `meanwhile` while it is low.
pub fn reset<B: Bus + ?Sized>(pin: u8, bus: &mut B, meanwhile: impl FnOnce(&mut B)) {
    let mut line = output(pin, Level::Low);
    meanwhile(bus);
    bus.pause(1);
    line.set_high();
    bus.pause(120);
}
