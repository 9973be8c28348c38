//! Finds what would leave a board dark, or stop it booting.

use anyhow::{Result, bail, ensure};
use scanbeam_device::Ladder;

use crate::Chip;
use crate::parts::{self, Description, Level, Resistors, Sound, Step, Touch, button_named};
use crate::pins::{Kind, Wire};

impl Description {
    /// Every mistake in the description.
    pub(crate) fn mistakes(&self) -> Vec<String> {
        let wires = self.wires();
        let pins =
            wires.iter().enumerate().map(|(index, used)| self.check_pin(used, &wires[..index]));
        let ladders = self.ladder.iter().map(check_ladder);
        let rest = [
            self.check_bus(),
            self.check_i2c(),
            self.check_input(),
            self.check_matrix(),
            self.check_dac(),
            self.check_extras(),
        ];
        let results = pins.chain(ladders).chain(rest).chain([self.panel.screen().map(drop)]);
        results.filter_map(|result| Some(result.err()?.to_string())).collect()
    }

    fn check_pin(&self, Wire { pin, key, kind, .. }: &Wire, earlier: &[Wire]) -> Result<()> {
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
                 a button a resistor and name it in `external_resistors`"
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
        match (&self.spi, &self.parallel, &self.i2c) {
            (Some(spi), None, _) => {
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
                ensure!(
                    spi.cs.is_some() || !self.is_touch_shared(),
                    "touch: only a panel with `cs` can share its pins"
                );
            }
            (None, Some(bus), _) => {
                ensure!(self.chip == Chip::Esp32s3, "parallel: this bus needs an esp32s3");
                ensure!(
                    (1..=40).contains(&bus.mhz()),
                    "parallel.mhz: {} is not between 1 and 40",
                    bus.mhz()
                );
            }
            (None, None, Some(i2c)) => {
                let controller = self.panel.screen().map(|screen| screen.panel.controller);
                let is_color = controller.is_ok_and(|controller| !controller.is_monochrome());
                ensure!(!is_color, "i2c: only an OLED works over I2C; use [spi]");
                let address = i2c.address();
                ensure!(
                    matches!(address, 0x3c | 0x3d),
                    "i2c.address: an OLED is at 0x3c or 0x3d, which modules print as 0x78 or 0x7A"
                );
            }
            _ => bail!("the panel needs one of [spi], [parallel] and [i2c]"),
        }
        Ok(())
    }

    fn check_i2c(&self) -> Result<()> {
        let users = [
            ("[[startup]]", !self.startup.is_empty()),
            ("[expander]", self.expander.is_some()),
            ("a capacitive [touch]", matches!(self.touch, Some(Touch::Capacitive { .. }))),
        ];
        let user = users.into_iter().find_map(|(name, is_there)| is_there.then_some(name));
        let Some(i2c) = &self.i2c else {
            return user.map_or(Ok(()), |user| bail!("{user} needs `sda` and `scl` under [i2c]"));
        };
        let khz = i2c.khz();
        ensure!((100..=1000).contains(&khz), "i2c.khz: {khz} is not between 100 and 1000");
        if self.panel_i2c().is_none() {
            ensure!(
                user.is_some(),
                "i2c: the panel has another bus, and nothing else uses this one"
            );
            ensure!(
                i2c.reset.or(i2c.address).is_none(),
                "i2c: `reset` and `address` are only for an OLED on this bus"
            );
        }
        let expander = self.expander.iter().map(|expander| ("expander", expander.address));
        for (table, address) in
            expander.chain(self.startup.iter().map(|chip| ("startup", chip.address)))
        {
            ensure!(
                (0x08..=0x77).contains(&address),
                "{table}.address: {address:#x} is no 7-bit address, which is from 0x08 to 0x77"
            );
        }
        for step in self.startup.iter().flat_map(|chip| &chip.steps) {
            if let Step::Change([register, mask, bits]) = step {
                ensure!(
                    bits & !mask == 0,
                    "startup.steps: in register {register:#x}, {bits:#x} has bits outside the mask {mask:#x}"
                );
            }
        }
        for (button, input) in self.expander.iter().flat_map(parts::Expander::keys) {
            ensure!(input < 16, "expander.{}: the inputs are 0 to 15", button.name());
        }
        Ok(())
    }

    fn check_matrix(&self) -> Result<()> {
        let Some(matrix) = &self.matrix else { return Ok(()) };
        let (lines, columns) = (matrix.rows.len(), matrix.columns.len());
        ensure!(!matrix.decoder || lines <= 8, "matrix.rows: a decoder has at most 8 inputs");
        let rows = if matrix.decoder { 1 << lines } else { lines };
        for (button, [row, column]) in matrix.keys() {
            ensure!(
                usize::from(row) < rows && usize::from(column) < columns,
                "matrix.{}: there are {rows} rows and {columns} columns, counted from 0",
                button.name()
            );
        }
        Ok(())
    }

    fn check_input(&self) -> Result<()> {
        let with_resistors = match &self.buttons.external_resistors {
            Resistors::Named(names) => &names[..],
            Resistors::All(_) => &[],
        };
        for name in with_resistors.iter().chain(&self.buttons.left_and_right) {
            ensure!(button_named(name).is_some(), "buttons: {name:?} is no button's name");
        }
        for (button, pin) in self.buttons.pins() {
            let pulled_up = self.buttons.has_resistor(button) && self.buttons.active == Level::Low;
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
    let (Some(&(bottom, lowest)), Some(&(top, highest))) = (steps.first(), steps.last()) else {
        bail!("ladder: give each button's voltage in millivolts, such as `a = 800`")
    };
    let tolerance = ladder.tolerance();
    ensure!(
        (20..=800).contains(&tolerance),
        "ladder.tolerance: {tolerance} is not between 20 and 800"
    );
    let (limit, gap) = (Ladder::FULL_SCALE - tolerance - 1, 2 * tolerance);
    ensure!(
        highest <= limit || !ladder.rests_high(),
        "ladder.{}: above {limit} mV the converter cannot tell a press from 3.3 V. If the pin is at \
         0 V with nothing pressed, set `rest = \"low\"`",
        top.name()
    );
    ensure!(
        lowest > gap || ladder.rests_high(),
        "ladder.{}: up to {gap} mV the converter cannot tell a press from 0 V",
        bottom.name()
    );
    steps.iter_mut().for_each(|step| step.1 = step.1.min(Ladder::FULL_SCALE));
    for [(low, below), (high, above)] in steps.array_windows() {
        let (low, high) = (low.name(), high.name());
        ensure!(
            above - below > gap,
            "ladder: `{low}` and `{high}` must be over {gap} mV apart, and readings stop at 2450"
        );
    }
    Ok(())
}
