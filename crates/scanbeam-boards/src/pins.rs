//! What each pin of a board is for: the one list behind the checks and the wiring table.

use crate::parts::{Description, Level, Sound, Touch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Output,
    Input,
    /// An input that needs the chip's own pull resistor.
    Pulled,
    Analog,
}

/// A pin that a board uses, and what for.
#[derive(Clone, Debug)]
pub struct Wire {
    /// Its GPIO number.
    pub pin: u8,
    /// Where the description names it, such as `spi.sck`.
    pub key: String,
    /// What it is wired to.
    pub label: String,
    pub(crate) kind: Kind,
}

impl Description {
    /// Every pin that is used, grouped by the part that it goes to.
    pub fn wires(&self) -> Vec<Wire> {
        let mut wires = Vec::new();
        let mut add = |pin: Option<u8>, key: &str, label: &str, kind| {
            wires.extend(pin.map(|pin| Wire { pin, key: key.into(), label: label.into(), kind }));
        };
        if let Some(spi) = &self.spi {
            let [clock, data] = match self.is_touch_shared() {
                true => ["panel SCK, touch T_CLK", "panel MOSI, touch T_DIN"],
                false => ["panel SCK (SCL, CLK)", "panel MOSI (SDA, DIN)"],
            };
            add(Some(spi.sck), "spi.sck", clock, Kind::Output);
            add(Some(spi.mosi), "spi.mosi", data, Kind::Output);
            add(Some(spi.dc), "spi.dc", "panel DC (RS, A0)", Kind::Output);
            add(spi.cs, "spi.cs", "panel CS", Kind::Output);
            add(spi.reset, "spi.reset", "panel RES (RST)", Kind::Output);
        }
        if let Some(bus) = &self.parallel {
            for (bit, pin) in bus.data.into_iter().enumerate() {
                add(Some(pin), "parallel.data", &format!("panel D{bit}"), Kind::Output);
            }
            add(Some(bus.wr), "parallel.wr", "panel WR", Kind::Output);
            add(Some(bus.dc), "parallel.dc", "panel DC (RS, A0)", Kind::Output);
            add(bus.cs, "parallel.cs", "panel CS", Kind::Output);
            add(bus.reset, "parallel.reset", "panel RES (RST)", Kind::Output);
        }
        if let Some(i2c) = &self.i2c {
            let whose = if self.panel_i2c().is_some() { "panel" } else { "I2C" };
            add(Some(i2c.sda), "i2c.sda", &format!("{whose} SDA"), Kind::Output);
            add(Some(i2c.scl), "i2c.scl", &format!("{whose} SCL"), Kind::Output);
            add(i2c.reset, "i2c.reset", "panel RES (RST)", Kind::Output);
        }
        let backlight = self.backlight.as_ref().map(|backlight| backlight.pin);
        add(backlight, "backlight.pin", "panel backlight (BLK, LED)", Kind::Output);

        let other_side = if self.buttons.active == Level::Low { "GND" } else { "3.3 V" };
        for (button, pin) in self.buttons.pins() {
            let kind = if self.buttons.has_resistor(button) { Kind::Input } else { Kind::Pulled };
            let label = format!("button {button:?}, then {other_side}");
            add(Some(pin), &format!("buttons.{}", button.name()), &label, kind);
        }
        if let Some(matrix) = &self.matrix {
            let line = if matrix.decoder { "key decoder A" } else { "key row " };
            for (index, &pin) in matrix.rows.iter().enumerate() {
                add(Some(pin), "matrix.rows", &format!("{line}{index}"), Kind::Output);
            }
            for (index, &pin) in matrix.columns.iter().enumerate() {
                add(Some(pin), "matrix.columns", &format!("key column {index}"), Kind::Pulled);
            }
        }
        if let Some(stick) = &self.stick {
            add(Some(stick.x), "stick.x", "stick X (VRx)", Kind::Analog);
            add(Some(stick.y), "stick.y", "stick Y (VRy)", Kind::Analog);
        }
        for ladder in &self.ladder {
            add(Some(ladder.pin), "ladder.pin", "resistor ladder", Kind::Analog);
        }
        match self.sound {
            Some(Sound::I2s { bclk, lrck, dout }) => {
                add(Some(bclk), "sound.i2s.bclk", "amplifier BCLK", Kind::Output);
                add(Some(lrck), "sound.i2s.lrck", "amplifier LRC", Kind::Output);
                add(Some(dout), "sound.i2s.dout", "amplifier DIN", Kind::Output);
            }
            Some(Sound::Dac(pin)) => add(Some(pin), "sound.dac", "amplifier input", Kind::Output),
            Some(Sound::Pwm(pin)) => add(Some(pin), "sound.pwm", "speaker driver", Kind::Output),
            None => {}
        }
        match &self.touch {
            Some(Touch::Resistive(touch)) => {
                if !self.is_touch_shared() {
                    add(Some(touch.sck), "touch.sck", "touch T_CLK", Kind::Output);
                    add(Some(touch.mosi), "touch.mosi", "touch T_DIN", Kind::Output);
                }
                add(Some(touch.miso), "touch.miso", "touch T_DO", Kind::Input);
                add(Some(touch.cs), "touch.cs", "touch T_CS", Kind::Output);
            }
            Some(Touch::Capacitive { reset, .. }) => {
                add(*reset, "touch.reset", "touch RST", Kind::Output)
            }
            None => {}
        }
        for (level, pins) in [("high", &self.pins.high), ("low", &self.pins.low)] {
            for &pin in pins {
                add(Some(pin), &format!("pins.{level}"), &format!("held {level}"), Kind::Output);
            }
        }
        add(self.log_pin, "log_pin", "serial adaptor RX", Kind::Output);
        if let Some(extras) = &self.extras {
            for &pin in &extras.pins {
                add(Some(pin), "extras.pins", "your own", Kind::Input);
            }
            for &pin in &extras.analog {
                add(Some(pin), "extras.analog", "your own, analogue", Kind::Analog);
            }
        }
        wires
    }

    /// The peripherals that the firmware takes, by esp-hal's names, with what for.
    pub(crate) fn peripherals(&self) -> Vec<(&'static str, &'static str)> {
        let [panel_dma, sound_dma] = self.chip.dma_channels();
        let mut taken = vec![("TIMG1", "buttons and mixing"), ("FLASH", "saves")];
        if self.panel_i2c().is_none() {
            let controller = if self.spi.is_some() { "SPI2" } else { "LCD_CAM" };
            taken.extend([(controller, "the panel"), (panel_dma, "the panel")]);
        }
        taken.extend(self.i2c.as_ref().map(|_| ("I2C0", "[i2c]")));
        let sound = match self.sound {
            Some(Sound::I2s { .. }) => vec!["I2S0", sound_dma],
            Some(Sound::Dac(pin)) => {
                vec!["TIMG0", ["DAC1", "DAC2"][self.dac_index(pin).unwrap_or(0)]]
            }
            Some(Sound::Pwm(_)) => vec!["TIMG0", "SDM_CH0"],
            None => vec![],
        };
        taken.extend(sound.into_iter().map(|name| (name, "sound")));
        if !self.analog_pins().is_empty() {
            taken.push(("ADC1", "analogue pins; list yours under `analog`"));
        }
        taken
    }

    /// The pins that the ADC reads.
    pub fn analog_pins(&self) -> Vec<u8> {
        self.wires().iter().filter(|wire| wire.kind == Kind::Analog).map(|wire| wire.pin).collect()
    }

    /// Which of the chip's two DACs is on a pin.
    pub fn dac_index(&self, pin: u8) -> Option<usize> {
        self.chip.dac_pins()?.iter().position(|&dac| dac == pin)
    }
}
