use embedded_hal::delay::DelayNs;
use embedded_hal::i2c::{I2c, Operation};
use scanbeam_core::panel::{BandBuffer, Bus};

/// The control bytes that make the rest of a transfer commands, or data.
const COMMANDS: u8 = 0x00;
const DATA: u8 = 0x40;

/// A [`Bus`] to an OLED over any blocking I2C controller.
#[derive(Debug)]
pub struct I2cBus<'a, I, D> {
    i2c: I,
    delay: D,
    address: u8,
    band: &'a mut BandBuffer,
    fault: bool,
}

impl<'a, I: I2c, D: DelayNs> I2cBus<'a, I, D> {
    /// A bus to the OLED at `address`, which is 0x3C or 0x3D.
    pub fn new(i2c: I, delay: D, address: u8, band: &'a mut BandBuffer) -> Self {
        Self { i2c, delay, address, band, fault: false }
    }
}

/// Sends both parts as one transfer, and says whether that failed.
fn fails(i2c: &mut impl I2c, address: u8, head: &[u8], body: &[u8]) -> bool {
    let parts = &mut [Operation::Write(head), Operation::Write(body)];
    i2c.transaction(address, &mut parts[..if body.is_empty() { 1 } else { 2 }]).is_err()
}

impl<I: I2c, D: DelayNs> Bus for I2cBus<'_, I, D> {
    fn command(&mut self, code: u8, parameters: &[u8]) {
        self.fault =
            self.fault || fails(&mut self.i2c, self.address, &[COMMANDS, code], parameters);
    }

    fn band(&mut self) -> &mut BandBuffer {
        self.band
    }

    fn send_band(&mut self, bytes: usize) {
        let band: &[u8] = bytemuck::cast_slice(self.band);
        let data = band.get(..bytes).unwrap_or(band);
        self.fault = self.fault || fails(&mut self.i2c, self.address, &[DATA], data);
    }

    fn is_band_free(&mut self) -> bool {
        true
    }

    fn pause(&mut self, millis: u32) {
        self.delay.delay_ms(millis);
    }

    fn take_fault(&mut self) -> bool {
        core::mem::take(&mut self.fault)
    }
}
