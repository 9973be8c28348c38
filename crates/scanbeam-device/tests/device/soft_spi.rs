use std::cell::RefCell;
use std::convert::Infallible;

use embedded_hal::digital::{ErrorType, InputPin, OutputPin};
use embedded_hal::spi::SpiDevice;
use scanbeam_device::SoftSpi;

use crate::panels::NoDelay;

const SCK: usize = 0;
const MOSI: usize = 1;
const CS: usize = 2;

/// An 8-bit shift register in mode 0: it samples on the rising edge and shifts on the falling one.
#[derive(Default)]
struct Register {
    levels: [bool; 3],
    sampled: bool,
    bits: u8,
}

struct Pin<'a>(&'a RefCell<Register>, usize);

impl Pin<'_> {
    fn set(&mut self, level: bool) -> Result<(), Infallible> {
        let register = &mut *self.0.borrow_mut();
        match (self.1, register.levels[self.1], level) {
            _ if register.levels[CS] => {}
            (SCK, false, true) => register.sampled = register.levels[MOSI],
            (SCK, true, false) => register.bits = register.bits << 1 | u8::from(register.sampled),
            _ => {}
        }
        register.levels[self.1] = level;
        Ok(())
    }
}

impl ErrorType for Pin<'_> {
    type Error = Infallible;
}

impl OutputPin for Pin<'_> {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.set(false)
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.set(true)
    }
}

impl InputPin for Pin<'_> {
    fn is_high(&mut self) -> Result<bool, Infallible> {
        Ok(self.0.borrow().bits >= 0x80)
    }

    fn is_low(&mut self) -> Result<bool, Infallible> {
        Ok(!self.is_high()?)
    }
}

#[test]
fn a_shift_register_echoes_each_byte_one_late() {
    let register = RefCell::new(Register { levels: [false, false, true], ..Default::default() });
    let [sck, mosi, cs, miso] = [SCK, MOSI, CS, 3].map(|line| Pin(&register, line));
    let mut spi = SoftSpi { sck, mosi, miso, cs, delay: NoDelay };
    let (mut in_place, mut read) = ([0xd1, 0x07, 0x90], [9; 3]);
    let Ok(()) = spi.transfer_in_place(&mut in_place);
    let Ok(()) = spi.transfer(&mut read, &[0x35]);
    assert_eq!((in_place, read), ([0, 0xd1, 0x07], [0x90, 0x35, 0]));
    assert_eq!(register.borrow().levels, [false, false, true]);
}
