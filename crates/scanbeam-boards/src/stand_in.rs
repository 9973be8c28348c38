//! The virtual board has only the RISC-V chips, so a C3 stands in for the others.

use crate::parts::{Buttons, I2c, Sound, Spi, Touch};
use crate::{Board, Chip};

impl Board {
    /// This board if its chip is a RISC-V one. Otherwise, an ESP32-C3 with the same panel, bus and
    /// kind of sound, and with buttons or touch as this has. It has no `[extras]`.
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
        parts.i2c = parts.i2c.map(|i2c| I2c { sda: 7, scl: 6, reset: None, ..i2c });
        parts.sound = parts.sound.map(|sound| match sound {
            Sound::I2s { .. } => Sound::I2s { bclk: 20, lrck: 21, dout: 2 },
            Sound::Dac(_) | Sound::Pwm(_) => Sound::Pwm(2),
        });
        // There are not enough pins for both.
        parts.touch = parts.touch.filter(|_| !has_buttons);
        parts.touch = parts.touch.and(Some(Touch { sck: 0, mosi: 1, miso: 3, cs: 4 }));
        parts.buttons = Buttons::on(if has_buttons { &[0, 1, 3, 4, 5, 9, 19] } else { &[] });
        (parts.backlight, parts.stick, parts.ladder, parts.extras) = (None, None, Vec::new(), None);
        Self { name: format!("{}-on-c3", self.name), chip: parts.chip, parts, ..self.clone() }
    }
}
