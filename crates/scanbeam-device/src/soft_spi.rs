use core::convert::Infallible;

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{InputPin, OutputPin};
use embedded_hal::spi::{ErrorType, Operation, SpiDevice};

/// An SPI device in mode 0 on any four pins, at under 500 kHz. That is plenty for a touch
/// controller, and the C3 and C6 have no SPI controller to spare.
#[derive(Debug)]
pub struct SoftSpi<O, I, D> {
    /// The clock, which starts low.
    pub sck: O,
    /// To the device.
    pub mosi: O,
    /// From the device.
    pub miso: I,
    /// Chip select, which starts high.
    pub cs: O,
    /// What times the clock.
    pub delay: D,
}

impl<O, I, D> SoftSpi<O, I, D>
where
    O: OutputPin<Error = Infallible>,
    I: InputPin<Error = Infallible>,
    D: DelayNs,
{
    fn exchange(&mut self, byte: u8) -> u8 {
        (0..8).rev().fold(0, |read, bit| {
            let Ok(()) = self.mosi.set_state((byte >> bit & 1 == 1).into());
            self.delay.delay_us(1);
            let Ok(()) = self.sck.set_high();
            let Ok(is_high) = self.miso.is_high();
            self.delay.delay_us(1);
            let Ok(()) = self.sck.set_low();
            read << 1 | u8::from(is_high)
        })
    }

    fn transfer(&mut self, read: &mut [u8], write: &[u8]) {
        for index in 0..read.len().max(write.len()) {
            let byte = self.exchange(write.get(index).copied().unwrap_or(0));
            read.get_mut(index).into_iter().for_each(|slot| *slot = byte);
        }
    }
}

impl<O, I, D> ErrorType for SoftSpi<O, I, D> {
    type Error = Infallible;
}

impl<O, I, D> SpiDevice for SoftSpi<O, I, D>
where
    O: OutputPin<Error = Infallible>,
    I: InputPin<Error = Infallible>,
    D: DelayNs,
{
    fn transaction(&mut self, operations: &mut [Operation<u8>]) -> Result<(), Infallible> {
        self.cs.set_low()?;
        for operation in operations {
            match operation {
                Operation::Read(read) => self.transfer(read, &[]),
                Operation::Write(write) => self.transfer(&mut [], write),
                Operation::Transfer(read, write) => self.transfer(read, write),
                Operation::TransferInPlace(bytes) => {
                    bytes.iter_mut().for_each(|byte| *byte = self.exchange(*byte));
                }
                Operation::DelayNs(nanos) => self.delay.delay_ns(*nanos),
            }
        }
        self.cs.set_high()
    }
}
