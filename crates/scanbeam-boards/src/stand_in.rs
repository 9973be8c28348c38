//! The virtual board has only the RISC-V chips, so a C3 stands in for the others.

use crate::parts::{Buttons, I2c, Pins, Sound, Spi, Touch, Xpt2046};
use crate::{Board, Chip};

impl Board {
    /// This board if its chip is a RISC-V one. Otherwise, an ESP32-C3 with the same panel, bus and
    /// kind of sound, and with buttons or touch as this has. It has no `[extras]` and no
    /// start-up, and SPI takes the place of a parallel bus.
    pub fn on_riscv(&self) -> Self {
        if !self.chip.is_xtensa() {
            return self.clone();
        }
        let mut parts = self.parts.clone();
        let has_buttons = parts.has_buttons();
        parts.chip = Chip::Esp32c3;
        parts.spi = parts.spi.map(|spi| {
            let (cs, reset) = (spi.cs.and(Some(10)), spi.reset.and(Some(18)));
            Spi { sck: 6, mosi: 7, dc: 8, cs, reset, ..spi }
        });
        if parts.parallel.take().is_some() {
            let (cs, reset) = (Some(10), Some(18));
            parts.spi = Some(Spi { sck: 6, mosi: 7, dc: 8, cs, reset, mhz: Some(80), mode: None });
        }
        parts.sound = parts.sound.map(|sound| match sound {
            Sound::I2s { .. } => Sound::I2s { bclk: 20, lrck: 21, dout: 2 },
            Sound::Dac(_) | Sound::Pwm(_) => Sound::Pwm(2),
        });
        // There are not enough pins for both.
        parts.touch = parts.touch.filter(|_| !has_buttons);
        parts.touch = parts.touch.map(|touch| match touch {
            Touch::Resistive(_) => Touch::Resistive(Xpt2046 { sck: 0, mosi: 1, miso: 3, cs: 4 }),
            Touch::Capacitive { sensor, axes, .. } => {
                Touch::Capacitive { sensor, reset: None, axes }
            }
        });
        let i2c_pins = match parts.touch {
            _ if parts.spi.is_none() => Some((7, 6)),
            Some(Touch::Capacitive { .. }) => Some((0, 1)),
            _ => None,
        };
        parts.i2c =
            parts.i2c.zip(i2c_pins).map(|(i2c, (sda, scl))| I2c { sda, scl, reset: None, ..i2c });
        (parts.matrix, parts.expander, parts.log_pin) = (None, None, None);
        (parts.pins, parts.startup, parts.allow_old_revisions) =
            (Pins::default(), Vec::new(), false);
        parts.buttons = Buttons::on(if has_buttons { &[0, 1, 3, 4, 5, 9, 19] } else { &[] });
        (parts.backlight, parts.stick, parts.ladder, parts.extras) = (None, None, Vec::new(), None);
        Self { name: format!("{}-on-c3", self.name), chip: parts.chip, parts, ..self.clone() }
    }
}
