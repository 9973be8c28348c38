use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{OutputPin, PinState};
use embedded_hal::spi::SpiDevice;
use scanbeam_core::panel::{BandBuffer, Bus, Controller, Rows};

/// A [`Bus`] over any embedded-hal SPI device. It waits for each band to be sent, so a frame takes
/// its painting time and its bus time added together.
///
/// ```
/// # use embedded_hal::{delay::DelayNs, digital::OutputPin, spi::SpiDevice};
/// use scanbeam_core::panel::{Display, Panel, Screen};
/// use scanbeam_core::prelude::*;
/// use scanbeam_device::BlockingSpi;
///
/// fn greet(spi: impl SpiDevice, dc: impl OutputPin, delay: impl DelayNs) {
///     let (panel, mut band) = (Panel::ST7789_240X240, [0; _]);
///     let mut bus = BlockingSpi::new(spi, dc, delay, panel.controller, &mut band);
///     let mut display = Display::new(Screen::new(panel));
///     display.start(&mut bus);
///     display.show(&mut bus, 0, |canvas| canvas.text("Hello", (8, 8), Color::WHITE));
/// }
/// ```
#[derive(Debug)]
pub struct BlockingSpi<'a, S, P, D> {
    wires: Wires<S, P>,
    delay: D,
    /// The level of D/C for a command's parameters.
    parameters: PinState,
    band: &'a mut BandBuffer,
}

#[derive(Debug)]
struct Wires<S, P> {
    spi: S,
    dc: P,
    fault: bool,
}

impl<'a, S: SpiDevice, P: OutputPin, D: DelayNs> BlockingSpi<'a, S, P, D> {
    /// A bus to a panel with this controller, whose data/command input is on `dc`.
    pub fn new(spi: S, dc: P, delay: D, controller: Controller, band: &'a mut BandBuffer) -> Self {
        let parameters = PinState::from(!controller.is_monochrome());
        Self { wires: Wires { spi, dc, fault: false }, delay, parameters, band }
    }
}

impl<S: SpiDevice, P: OutputPin> Wires<S, P> {
    /// After a failure nothing is sent, since pixels would land in the wrong window.
    fn send(&mut self, dc: PinState, bytes: &[u8]) {
        if !self.fault && !bytes.is_empty() {
            self.fault = self.dc.set_state(dc).is_err() || self.spi.write(bytes).is_err();
        }
    }
}

impl<S: SpiDevice, P: OutputPin, D: DelayNs> Bus for BlockingSpi<'_, S, P, D> {
    fn command(&mut self, code: u8, parameters: &[u8]) {
        self.wires.send(PinState::Low, &[code]);
        self.wires.send(self.parameters, parameters);
    }

    fn band(&mut self) -> &mut BandBuffer {
        self.band
    }

    fn send_band(&mut self, bytes: usize) {
        let band: &[u8] = bytemuck::cast_slice(self.band);
        self.wires.send(PinState::High, band.get(..bytes).unwrap_or(band));
    }

    fn send_rows(&mut self, rows: Rows) {
        let band: &[u8] = bytemuck::cast_slice(self.band);
        rows.ranges().for_each(|row| self.wires.send(PinState::High, &band[row]));
    }

    fn is_band_free(&mut self) -> bool {
        true
    }

    fn pause(&mut self, millis: u32) {
        self.delay.delay_ms(millis);
    }

    fn take_fault(&mut self) -> bool {
        core::mem::take(&mut self.wires.fault)
    }
}
