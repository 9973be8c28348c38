//! What each pin of a board is for: the one list behind the checks and the wiring table.

use crate::parts::{Description, Level, Sound};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Output,
    Input,
    /// An input that needs the chip's own pull resistor.
    Pulled,
    Analog,
}

pub struct Use {
    pub pin: u8,
    /// Where the description names it.
    pub key: String,
    /// What it is wired to.
    pub label: String,
    pub kind: Kind,
}

impl Description {
    pub(crate) fn uses(&self) -> Vec<Use> {
        let mut uses = Vec::new();
        let mut add = |pin: Option<u8>, key: &str, label: &str, kind| {
            uses.extend(pin.map(|pin| Use { pin, key: key.into(), label: label.into(), kind }));
        };
        if let Some(spi) = &self.spi {
            add(Some(spi.sck), "spi.sck", "panel SCK (SCL, CLK)", Kind::Output);
            add(Some(spi.mosi), "spi.mosi", "panel MOSI (SDA, DIN)", Kind::Output);
            add(Some(spi.dc), "spi.dc", "panel DC (RS, A0)", Kind::Output);
            add(spi.cs, "spi.cs", "panel CS", Kind::Output);
            add(spi.reset, "spi.reset", "panel RES (RST)", Kind::Output);
        }
        if let Some(i2c) = &self.i2c {
            add(Some(i2c.sda), "i2c.sda", "panel SDA", Kind::Output);
            add(Some(i2c.scl), "i2c.scl", "panel SCL", Kind::Output);
            add(i2c.reset, "i2c.reset", "panel RES (RST)", Kind::Output);
        }
        let backlight = self.backlight.as_ref().map(|backlight| backlight.pin);
        add(backlight, "backlight.pin", "panel backlight (BLK, LED)", Kind::Output);

        let other_side = if self.buttons.active == Level::Low { "GND" } else { "3.3 V" };
        let kind = if self.buttons.external_resistors { Kind::Input } else { Kind::Pulled };
        for (button, pin) in self.buttons.pins() {
            let label = format!("button {button:?}, then {other_side}");
            add(Some(pin), &format!("buttons.{}", button.name()), &label, kind);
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
        if let Some(touch) = &self.touch {
            add(Some(touch.sck), "touch.sck", "touch T_CLK", Kind::Output);
            add(Some(touch.mosi), "touch.mosi", "touch T_DIN", Kind::Output);
            add(Some(touch.miso), "touch.miso", "touch T_DO", Kind::Input);
            add(Some(touch.cs), "touch.cs", "touch T_CS", Kind::Output);
        }
        if let Some(extras) = &self.extras {
            for &pin in &extras.pins {
                add(Some(pin), "extras.pins", "your own", Kind::Input);
            }
            for &pin in &extras.analog {
                add(Some(pin), "extras.analog", "your own, analogue", Kind::Analog);
            }
        }
        uses
    }

    /// The peripherals that the firmware takes, by esp-hal's names, with what for.
    pub(crate) fn peripherals(&self) -> Vec<(&'static str, &'static str)> {
        let [panel_dma, sound_dma] = self.chip.dma_channels();
        let mut taken = vec![("TIMG1", "buttons and mixing"), ("FLASH", "saves")];
        match self.spi {
            Some(_) => taken.extend([("SPI2", "the panel"), (panel_dma, "the panel")]),
            None => taken.push(("I2C0", "the panel")),
        }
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
        self.uses().iter().filter(|used| used.kind == Kind::Analog).map(|used| used.pin).collect()
    }

    /// Which of the chip's two DACs is on a pin.
    pub fn dac_index(&self, pin: u8) -> Option<usize> {
        self.chip.dac_pins()?.iter().position(|&dac| dac == pin)
    }
}
