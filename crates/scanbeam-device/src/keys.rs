//! Buttons that have no pin of their own.

use core::convert::Infallible;

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{InputPin, OutputPin};
use embedded_hal::i2c::I2c;
use scanbeam_core::input::{Button, Buttons};

/// Time for a pull-up to raise a column that the last row held low.
const SETTLE_MICROS: u32 = 5;

/// Keys that each join a row to a column. One row is low at a time.
#[derive(Debug)]
pub struct Matrix<O, I, D, const ROWS: usize, const COLUMNS: usize> {
    /// Without a decoder, they must be open-drain, or two keys in a column would short them.
    pub rows: [O; ROWS],
    /// They are pulled up.
    pub columns: [I; COLUMNS],
    /// Whether `rows` carry a row's number to a decoder such as the 74HC138, lowest bit first.
    pub has_decoder: bool,
    /// Each button's row and column.
    pub keys: &'static [(Button, [u8; 2])],
    /// What waits for a row to settle.
    pub delay: D,
}

impl<O, I, D, const ROWS: usize, const COLUMNS: usize> Matrix<O, I, D, ROWS, COLUMNS>
where
    O: OutputPin<Error = Infallible>,
    I: InputPin<Error = Infallible>,
    D: DelayNs,
{
    /// The keys that are down now.
    pub fn read(&mut self) -> Buttons {
        let (mut held, mut selected) = (Buttons::NONE, None);
        for &(button, [row, column]) in self.keys {
            if selected.replace(row) != Some(row) {
                for (index, pin) in (0..).zip(&mut self.rows) {
                    let is_high =
                        if self.has_decoder { row >> index & 1 == 1 } else { index != row };
                    let Ok(()) = pin.set_state(is_high.into());
                }
                self.delay.delay_us(SETTLE_MICROS);
            }
            if self.columns[usize::from(column)].is_low() == Ok(true) {
                held = held.with(button);
            }
        }
        held
    }
}

/// Buttons that ground the pins of an I2C expander, such as a PCF8574 or an MCP23017.
#[derive(Clone, Copy, Debug)]
pub struct Expander {
    /// Its address.
    pub address: u8,
    /// The register of its first eight inputs, if it has registers.
    pub register: Option<u8>,
    /// Each button's input, from 0 to 15.
    pub keys: &'static [(Button, u8)],
}

impl Expander {
    /// The buttons that are down now. An expander that does not answer has none.
    pub fn read(&self, i2c: &mut impl I2c) -> Buttons {
        let mut bytes = [0; 2];
        let used = &mut bytes[..1 + usize::from(self.keys.iter().any(|key| key.1 >= 8))];
        let outcome = match self.register {
            Some(register) => i2c.write_read(self.address, &[register], used),
            None => i2c.read(self.address, used),
        };
        let levels = outcome.map_or(u16::MAX, |()| u16::from_le_bytes(bytes));
        self.keys.iter().filter(|key| levels >> key.1 & 1 == 0).map(|key| key.0).collect()
    }
}

/// Makes Left and Right together count as `button`, for a board that has only those two.
pub fn chord(held: Buttons, button: Button) -> Buttons {
    let both = Buttons::from(Button::Left).with(Button::Right);
    if held & both == both { held.without(both).with(button) } else { held }
}
