//! The virtual panel as the engine's bus, with transfers that can be made to fail.

use scanbeam_core::panel::{BandBuffer, Bus, HALF_BAND_WORDS, Rows};

use super::{Controller, Violation, VirtualPanel};

/// What a band buffer holds when it is handed out, so that sending unpainted bytes shows.
const UNPAINTED: BandBuffer = [0x1FF8_1FF8; _];

pub(super) struct Dma {
    band: BandBuffer,
    spare: BandBuffer,
    bytes_until_fault: Option<usize>,
    failed: bool,
}

impl Dma {
    pub fn new() -> Self {
        Self { band: UNPAINTED, spare: UNPAINTED, bytes_until_fault: None, failed: false }
    }

    /// How many of the next `bytes` arrive.
    fn deliver(&mut self, bytes: usize) -> usize {
        match self.bytes_until_fault {
            _ if self.failed => 0,
            None => bytes,
            Some(left) => {
                self.bytes_until_fault = left.checked_sub(bytes);
                self.failed = left < bytes;
                left.min(bytes)
            }
        }
    }
}

impl VirtualPanel {
    /// Makes the bus fail once, after `bytes` more bytes. A band is cut short there, a command is
    /// lost whole, and nothing more arrives until the fault is taken.
    pub fn fail_after(&mut self, bytes: usize) {
        self.dma.bytes_until_fault = Some(bytes);
    }
}

impl Bus for VirtualPanel {
    fn command(&mut self, code: u8, parameters: &[u8]) {
        if parameters.len() > 6 {
            self.violation.get_or_insert(Violation::ParameterCount(code));
        }
        if self.dma.deliver(1 + parameters.len()) > parameters.len() {
            self.write_commands(&[code]);
            if self.module().is_oled() {
                self.write_commands(parameters);
            } else {
                self.write_data(parameters);
            }
        }
    }

    fn band(&mut self) -> &mut BandBuffer {
        &mut self.dma.band
    }

    fn half_band(&mut self) -> (&mut [u32], &mut [u32]) {
        (&mut self.dma.band[..HALF_BAND_WORDS], &mut self.dma.spare)
    }

    fn send_band(&mut self, bytes: usize) {
        self.send_rows(Rows::single(bytes as u16));
    }

    fn send_rows(&mut self, rows: Rows) {
        assert!(rows.count == 1 || rows.bytes.is_multiple_of(4), "DMA reads from whole words");
        assert!(usize::from(rows.count) <= Rows::MOST, "DMA has too few descriptors");
        let band = core::mem::replace(&mut self.dma.band, UNPAINTED);
        for row in rows.ranges() {
            let delivered = self.dma.deliver(row.len());
            self.write_data(&bytemuck::bytes_of(&band)[row][..delivered]);
        }
    }

    fn is_band_free(&mut self) -> bool {
        true
    }

    fn pause(&mut self, millis: u32) {
        if let Controller::Lcd(lcd) = &mut self.controller {
            lcd.wait(millis);
        }
    }

    fn take_fault(&mut self) -> bool {
        core::mem::take(&mut self.dma.failed)
    }
}
