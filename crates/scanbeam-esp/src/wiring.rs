//! What every bus to a panel provides.

use scanbeam_core::panel::{BandBuffer, Bus};

use crate::spi_link::Link;

/// How a bus learns that a transfer has ended.
pub enum Completion {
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
    fn open(self, oled: bool, bands: &'static mut [BandBuffer], completion: Completion)
    -> impl Bus;
}
