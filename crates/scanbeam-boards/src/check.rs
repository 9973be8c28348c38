//! Finds what would leave a board dark, or stop it booting.

use anyhow::{Result, bail, ensure};
use scanbeam_device::Ladder;

use crate::Chip;
use crate::parts::{self, Description, Level, Sound};
use crate::pins::{Kind, Use};

/// The highest voltage that every chip's converter tells apart from 3.3 V.
const ANALOG_LIMIT: u16 = 2450;

impl Description {
    /// Every mistake in the description.
    pub(crate) fn mistakes(&self) -> Vec<String> {
        let uses = self.uses();
        let pins =
            uses.iter().enumerate().map(|(index, used)| self.check_pin(used, &uses[..index]));
        let ladders = self.ladder.iter().map(check_ladder);
        let rest = [self.check_bus(), self.check_input(), self.check_dac(), self.check_extras()];
        let results = pins.chain(ladders).chain(rest).chain([self.panel.screen().map(drop)]);
        results.filter_map(|result| Some(result.err()?.to_string())).collect()
    }

    fn check_pin(&self, Use { pin, key, kind, .. }: &Use, earlier: &[Use]) -> Result<()> {
        let (chip, name) = (self.chip, self.chip.name());
        ensure!(chip.has_pin(*pin), "{key}: the {name} has no GPIO{pin}");
        ensure!(!chip.is_flash_pin(*pin), "{key}: GPIO{pin} is a flash pin on the {name}");
        if let Some(first) = earlier.iter().find(|other| other.pin == *pin) {
            bail!("{key}: GPIO{pin} is used twice; it is {} already", first.key);
        }
        let analog = chip.analog_pins();
        match kind {
            Kind::Output if chip.is_input_only(*pin) => {
                bail!("{key}: GPIO{pin} is input-only on the {name}, and this needs an output")
            }
            Kind::Pulled if chip.is_input_only(*pin) => bail!(
                "{key}: GPIO{pin} has no pull resistor on the {name}; choose another pin, or give \
                 each button a resistor and set `external_resistors = true`"
            ),
            Kind::Analog if !analog.contains(pin) => bail!(
                "{key}: GPIO{pin} is not on ADC1; on the {name} that has GPIO{} to GPIO{}",
                analog.start(),
                analog.end()
            ),
            _ => Ok(()),
        }
    }

    fn check_bus(&self) -> Result<()> {
        match (&self.spi, &self.i2c) {
            (Some(spi), None) => {
                let mhz = spi.mhz.unwrap_or(1);
                ensure!((1..=80).contains(&mhz), "spi.mhz: {mhz} is not between 1 and 80");
                ensure!(
                    self.chip != Chip::Esp32 || mhz < 80 || (spi.sck, spi.mosi) == (14, 13),
                    "spi.mhz: the esp32 reaches 80 MHz only with `sck = 14` and `mosi = 13`"
                );
                ensure!(spi.mode.unwrap_or(0) <= 3, "spi.mode: the modes are 0 to 3");
                ensure!(
                    spi.cs.is_some() || spi.reset.is_some(),
                    "spi: a panel without `cs` needs `reset`, or one stray clock edge garbles it"
                );
            }
            (None, Some(i2c)) => {
                let controller = self.panel.screen().map(|screen| screen.panel.controller);
                let is_color = controller.is_ok_and(|controller| !controller.is_monochrome());
                ensure!(!is_color, "i2c: only an OLED works over I2C; use [spi]");
                let address = i2c.address();
                ensure!(
                    matches!(address, 0x3c | 0x3d),
                    "i2c.address: an OLED is at 0x3c or 0x3d, which modules print as 0x78 or 0x7A"
                );
                let khz = i2c.khz();
                ensure!((100..=1000).contains(&khz), "i2c.khz: {khz} is not between 100 and 1000");
            }
            _ => bail!("the panel needs either [spi] or [i2c]"),
        }
        Ok(())
    }

    fn check_input(&self) -> Result<()> {
        let pulled_up = self.buttons.external_resistors && self.buttons.active == Level::Low;
        for (button, pin) in self.buttons.pins() {
            ensure!(
                !pulled_up || Some(pin) != self.chip.flash_voltage_pin(),
                "buttons.{}: a pull-up on GPIO{pin} selects the wrong flash voltage, and the board \
                 would not boot",
                button.name()
            );
        }
        Ok(())
    }

    fn check_dac(&self) -> Result<()> {
        let Some(Sound::Dac(pin)) = self.sound else { return Ok(()) };
        let name = self.chip.name();
        let Some([first, second]) = self.chip.dac_pins() else {
            bail!("sound.dac: the {name} has no DAC; use `pwm` or `i2s`")
        };
        ensure!(
            self.dac_index(pin).is_some(),
            "sound.dac: the DAC of the {name} is on GPIO{first} or GPIO{second}"
        );
        Ok(())
    }

    fn check_extras(&self) -> Result<()> {
        for name in self.extras.iter().flat_map(|extras| &extras.peripherals) {
            // The name goes into the firmware's source.
            let is_name = name.starts_with(|first: char| first.is_ascii_uppercase())
                && name.chars().all(|letter| matches!(letter, 'A'..='Z' | '0'..='9' | '_'));
            ensure!(
                is_name,
                "extras.peripherals: {name:?} is no name such as \"LEDC\" or \"UART1\""
            );
            let is_pin = name.strip_prefix("GPIO").is_some_and(|pin| pin.parse::<u8>().is_ok());
            ensure!(!is_pin, "extras.peripherals: list {name} by its number under `pins`");
            if let Some((_, purpose)) = self.peripherals().iter().find(|taken| taken.0 == name) {
                bail!("extras.peripherals: the firmware uses {name} for {purpose}");
            }
        }
        Ok(())
    }
}

fn check_ladder(ladder: &parts::Ladder) -> Result<()> {
    let mut steps = ladder.steps();
    steps.sort_by_key(|step| step.1);
    let Some(&(top, millivolts)) = steps.last() else {
        bail!("ladder: give each button's voltage in millivolts, such as `a = 800`")
    };
    let limit = ANALOG_LIMIT - Ladder::TOLERANCE - 1;
    ensure!(
        millivolts <= limit,
        "ladder.{}: above {limit} mV the converter cannot tell a press from 3.3 V",
        top.name()
    );
    let gap = 2 * Ladder::TOLERANCE;
    for [(low, below), (high, above)] in steps.array_windows() {
        let (low, high) = (low.name(), high.name());
        ensure!(above - below > gap, "ladder: `{low}` and `{high}` must be over {gap} mV apart");
    }
    Ok(())
}
