//! A virtual panel on the chip's pins.

use scanbeam_boards::{Board, parts};
use scanbeam_core::panel::{Bus, Controller, Panel};
use scanbeam_virtual::{Module, VirtualPanel};

use crate::fault::Cause;
use crate::gpio::{Drive, Gpio};
use crate::layout::Signal;
use crate::time::{Cycles, MILLISECOND};

pub struct Display {
    pub panel: VirtualPanel,
    /// How many bytes it has taken since power-on.
    pub received: u64,
    degrees: u32,
    spi: Option<parts::Spi>,
    i2c_address: Option<u8>,
    reset: Option<u8>,
    backlight: Option<parts::Backlight>,
    /// Without chip select, an ST7789 finds the start of a byte only if the clock idles high.
    needs_high_clock: bool,
    is_in_reset: bool,
    /// The I2C transfer to it that is under way.
    incoming: Option<Vec<u8>>,
    /// The time that the panel has been told of.
    waited: Cycles,
}

impl Display {
    pub fn of(board: &Board) -> Self {
        let (panel, parts) = (board.screen.panel, &board.parts);
        let usual = Panel::named(panel.name).unwrap_or(panel);
        let mut module = Module::named(panel.name).expect("every panel has a model");
        // A description that departs from the usual module says that this one differs.
        module.glass = panel.size;
        module.offset += panel.offset - usual.offset;
        module.inverted ^= panel.inverted != usual.inverted;
        module.bgr ^= panel.bgr != usual.bgr;
        module.mirrored ^= panel.mirrored != usual.mirrored;
        let (spi, i2c) = (parts.spi.as_ref(), parts.panel_i2c());
        let degrees = board.screen.rotation as u32 * 90;
        Self {
            panel: VirtualPanel::new(module, degrees),
            received: 0,
            degrees,
            spi: spi.cloned(),
            i2c_address: i2c.map(parts::I2c::address),
            reset: spi.and_then(|spi| spi.reset).or(i2c.and_then(|i2c| i2c.reset)),
            backlight: parts.backlight.clone(),
            needs_high_clock: panel.controller == Controller::St7789
                && spi.is_some_and(|spi| spi.cs.is_none()),
            is_in_reset: false,
            incoming: None,
            waited: 0,
        }
    }

    pub fn is_on_spi(&self) -> bool {
        self.spi.is_some()
    }

    pub fn is_lit(&self, gpio: &Gpio) -> bool {
        let is_on = |light: &parts::Backlight| {
            gpio.drive(light.pin) == Drive::Level(light.is_lit_when_high())
        };
        self.backlight.as_ref().is_none_or(is_on)
    }

    pub fn follow_reset(&mut self, gpio: &Gpio) {
        let is_low = self.reset.is_some_and(|pin| gpio.drive(pin) == Drive::Level(false));
        if is_low && !self.is_in_reset {
            self.panel = VirtualPanel::new(*self.panel.module(), self.degrees);
        }
        self.is_in_reset = is_low;
    }

    /// Takes bytes from the SPI controller, if its signals are on the panel's pins.
    pub fn receive_spi(
        &mut self,
        gpio: &Gpio,
        bytes: &[u8],
        mode: u8,
        now: Cycles,
    ) -> Result<(), Cause> {
        let Some(spi) = self.spi.as_ref().filter(|_| !self.is_in_reset) else { return Ok(()) };
        let unwired = |name, pin| {
            Err(Cause::Wiring(format!("nothing drives the panel's {name}, which is on GPIO{pin}")))
        };
        match spi.cs.map(|pin| (pin, gpio.drive(pin))) {
            None | Some((_, Drive::Level(false) | Drive::Signal(Signal::SpiSelect))) => {}
            Some((_, Drive::Level(true))) => return Ok(()),
            Some((pin, _)) => return unwired("CS", pin),
        }
        for (name, pin, signal) in
            [("SCK", spi.sck, Signal::SpiClock), ("MOSI", spi.mosi, Signal::SpiData)]
        {
            if !gpio.carries(pin, signal) {
                return unwired(name, pin);
            }
        }
        let Drive::Level(is_data) = gpio.drive(spi.dc) else { return unwired("D/C", spi.dc) };
        if !(if self.needs_high_clock { [2, 3] } else { [0, 3] }).contains(&mode) {
            return Err(Cause::Wiring(format!("the panel cannot read SPI mode {mode}")));
        }
        self.deliver(now, |panel| match is_data {
            true => panel.write_data(bytes),
            false => panel.write_commands(bytes),
        })
    }

    /// Says whether the panel answers to this address.
    pub fn start_i2c(&mut self, address: u8) -> bool {
        self.incoming = (self.i2c_address == Some(address) && !self.is_in_reset).then(Vec::new);
        self.incoming.is_some()
    }

    pub fn receive_i2c(&mut self, byte: u8) {
        self.incoming.iter_mut().for_each(|bytes| bytes.push(byte));
    }

    pub fn stop_i2c(&mut self, now: Cycles) -> Result<(), Cause> {
        let bytes = self.incoming.take();
        bytes.map_or(Ok(()), |bytes| self.deliver(now, |panel| panel.write_i2c(&bytes)))
    }

    fn deliver(&mut self, now: Cycles, write: impl FnOnce(&mut VirtualPanel)) -> Result<(), Cause> {
        let millis = (now - self.waited) / MILLISECOND;
        self.waited += millis * MILLISECOND;
        self.panel.pause(millis as u32);
        let before = self.panel.traffic().bytes;
        write(&mut self.panel);
        self.received += self.panel.traffic().bytes - before;
        self.panel.violation().map_or(Ok(()), |violation| Err(Cause::Panel(violation)))
    }
}
