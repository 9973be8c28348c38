//! Setting up the chips on a board's I2C bus, such as one that powers the panel.

use embedded_hal::delay::DelayNs;
use embedded_hal::i2c::I2c;

/// One thing to do to a chip.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// Sends these bytes, of which the first is usually a register.
    Write(&'static [u8]),
    /// A register, the mask of the bits to change in it, and their new values.
    Change([u8; 3]),
    /// Waits so many milliseconds.
    Wait(u16),
}

/// What one chip is told at start-up.
#[derive(Clone, Copy, Debug)]
pub struct Startup {
    /// Its address.
    pub address: u8,
    /// A register and its value, which tell this chip from another at the same address.
    pub only_if: Option<[u8; 2]>,
    /// What to do, in order.
    pub steps: &'static [Step],
}

impl Startup {
    /// Takes the steps. If the chip does not answer, it logs that and leaves out the rest.
    pub fn run(&self, i2c: &mut impl I2c, delay: &mut impl DelayNs) {
        if self.try_run(i2c, delay).is_err() {
            scanbeam_core::warn!("[[startup]]: no chip answers at address {:#x}", self.address);
        }
    }

    fn try_run<I: I2c>(&self, i2c: &mut I, delay: &mut impl DelayNs) -> Result<(), I::Error> {
        let read = |i2c: &mut I, register| {
            let mut value = [0];
            i2c.write_read(self.address, &[register], &mut value).map(|()| value[0])
        };
        if let Some([register, value]) = self.only_if
            && read(i2c, register)? != value
        {
            return Ok(());
        }
        for &step in self.steps {
            match step {
                Step::Write(bytes) => i2c.write(self.address, bytes)?,
                Step::Change([register, mask, bits]) => {
                    let kept = read(i2c, register)? & !mask;
                    i2c.write(self.address, &[register, kept | bits])?;
                }
                Step::Wait(millis) => delay.delay_ms(millis.into()),
            }
        }
        Ok(())
    }
}
