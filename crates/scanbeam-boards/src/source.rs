//! Turns a description into Rust, against `scanbeam-esp`. Only numbers, checked names and quoted
//! text get in.

use scanbeam_core::panel::{Controller, Panel, Screen};

use crate::panel::usual_mhz;
use crate::parts::{Level, Sound};
use crate::{Board, parts};

/// The type to build in place of a game, to get the test card.
pub const TEST_CARD: &str = "TestCard";

impl Board {
    /// The `main.rs` of the firmware that runs the type `game` on this board. A board with touch
    /// and no buttons gets an on-screen pad.
    pub fn firmware_source(&self, game: &str) -> String {
        let (screen, wiring, sound) = (self.screen_source(), self.wiring_source(), self.sound());
        let bus = if self.parts.spi.is_some() { "SpiWiring" } else { "I2cWiring" };
        let backlight = self.parts.backlight.as_ref();
        let backlight = backlight.map(|light| (light.pin, light.active != Some(Level::Low)));
        let touch = self.parts.touch.as_ref().map_or("None".into(), |touch| {
            let parts::Touch { sck, mosi, miso, cs } = touch;
            format!("Some(TouchWiring {{ sck: {sck}, mosi: {mosi}, miso: {miso}, cs: {cs} }})")
        });
        let analog = self.analog_pins();
        let (set_up, reads): (String, Vec<_>) = self.button_sources().into_iter().unzip();
        let has_pad = reads.is_empty() && self.parts.touch.is_some();
        let reads: String = reads.iter().map(|read| format!(" | {read}")).collect();
        let (module, extras) = match &self.parts.extras {
            Some(user) if game != TEST_CARD => extras(user),
            _ => (String::new(), format!("|_: &mut {game}| ()")),
        };
        let (played, inner) = if has_pad {
            (format!("TouchPad<{game}>"), "&mut played.game")
        } else {
            (game.into(), "played")
        };
        let meter = if self.profiler { "Profiler" } else { "()" };
        format!(
            "// Generated from a board description.
#![no_std]
#![no_main]

use scanbeam_esp::prelude::*;
{module}
esp_app_desc!();

struct Board;

impl Hardware for Board {{
    type Wiring = {bus};

    const SCREEN: Screen = {screen};
    const WIRING: {bus} = {wiring};
    const BACKLIGHT: Option<(u8, bool)> = {backlight:?};
    const TOUCH: Option<TouchWiring> = {touch};
}}

#[esp_hal::main]
#[allow(unused)]
fn main() -> ! {{
    let chip = init();
{analog}{set_up}    let contacts = move || Buttons::NONE{reads};
    let mut extras = {extras};
    run::<Board, {played}, _, {meter}>(contacts, {sound}, |played| extras({inner}))
}}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {{
    show_panic::<Board>(info)
}}
"
        )
    }

    fn screen_source(&self) -> String {
        let Screen { panel, rotation, logical, fit, format } = self.screen;
        let Panel { name, offset, inverted, bgr, mirrored, .. } = panel;
        let logical = logical.map_or("None".into(), |size| {
            format!("Some(Size::new({}, {}))", size.width, size.height)
        });
        format!(
            "Screen {{
        panel: Panel {{
            offset: Point::new({}, {}),
            inverted: {inverted},
            bgr: {bgr},
            mirrored: {mirrored},
            ..Panel::named({name:?}).unwrap()
        }},
        rotation: Rotation::{rotation:?},
        logical: {logical},
        fit: Fit::{fit:?},
        format: Format::{format:?},
    }}",
            offset.x, offset.y
        )
    }

    fn wiring_source(&self) -> String {
        let controller = self.screen.panel.controller;
        let spi = self.parts.spi.as_ref().map(|parts::Spi { sck, mosi, dc, cs, reset, mhz, mode }| {
            let mhz = mhz.unwrap_or(usual_mhz(controller));
            let needs_mode_3 = cs.is_none() && controller == Controller::St7789;
            let mode = mode.unwrap_or(if needs_mode_3 { 3 } else { 0 });
            format!(
                "SpiWiring {{ sck: {sck}, mosi: {mosi}, dc: {dc}, cs: {cs:?}, reset: {reset:?}, \
                 mhz: {mhz}, mode: {mode} }}"
            )
        });
        let i2c = self.parts.i2c.as_ref().map(|parts::I2c { sda, scl, reset, address, khz }| {
            let (address, khz) = (address.unwrap_or(0x3c), khz.unwrap_or(400));
            format!(
                "I2cWiring {{ sda: {sda}, scl: {scl}, reset: {reset:?}, address: {address:#x}, \
                 khz: {khz} }}"
            )
        });
        spi.into_iter().chain(i2c).collect()
    }

    fn sound(&self) -> String {
        match self.parts.sound {
            Some(Sound::I2s { bclk, lrck, dout }) => {
                format!("I2sWiring {{ bclk: {bclk}, lrck: {lrck}, dout: {dout} }}")
            }
            Some(Sound::Dac(pin)) if self.parts.dac_index(pin) == Some(0) => {
                "DacWiring::First".into()
            }
            Some(Sound::Dac(_)) => "DacWiring::Second".into(),
            Some(Sound::Pwm(pin)) => format!("PwmWiring({pin})"),
            None => "NoSpeaker".into(),
        }
    }

    /// Statements that make each analogue pin `analog_N`.
    fn analog_pins(&self) -> String {
        let pins = self.parts.analog_pins().into_iter();
        let add = |pin| format!("    let analog_{pin} = converter.add(chip.GPIO{pin});\n");
        match pins.map(add).collect::<String>() {
            none if none.is_empty() => none,
            adds => format!(
                "    let mut converter = Converter::default();\n{adds}    converter.start();\n"
            ),
        }
    }

    /// For each source of buttons, a statement that sets it up and an expression that reads it.
    fn button_sources(&self) -> Vec<(String, String)> {
        let mut sources = Vec::new();
        let buttons = &self.parts.buttons;
        if !buttons.pins().is_empty() {
            let pins = list(buttons.pins(), |(button, pin)| format!("(Button::{button:?}, {pin})"));
            let (high, pulled) = (buttons.active == Level::High, !buttons.external_resistors);
            let set_up = format!("    let switches = Switches::new([{pins}], {high}, {pulled});\n");
            sources.push((set_up, "switches.read()".into()));
        }
        let mut analog = |pin: u8, decoder: String| {
            let set_up = format!("    let mut pin_{pin} = ({decoder}, analog_{pin});\n");
            sources.push((set_up, format!("pin_{pin}.0.read(pin_{pin}.1.millivolts())")));
        };
        if let Some(stick) = &self.parts.stick {
            let axes =
                [(stick.x, stick.flip_x, "Left", "Right"), (stick.y, stick.flip_y, "Up", "Down")];
            for (pin, flip, low, high) in axes {
                let (low, high) = if flip { (high, low) } else { (low, high) };
                analog(pin, format!("Axis::new(Button::{low}, Button::{high})"));
            }
        }
        for ladder in &self.parts.ladder {
            let steps =
                list(ladder.steps(), |(button, level)| format!("({level}, Button::{button:?})"));
            analog(ladder.pin, format!("Ladder::new(&[{steps}])"));
        }
        sources
    }
}

/// The user's module, and the call that hands it what it asked for.
fn extras(extras: &parts::Extras) -> (String, String) {
    let pins = extras.pins.iter().map(|pin| format!("chip.GPIO{pin}"));
    let analog = extras.analog.iter().map(|pin| format!("analog_{pin}"));
    let peripherals = extras.peripherals.iter().map(|name| format!("chip.{name}"));
    let arguments = list(pins.chain(analog).chain(peripherals), |argument| argument);
    let module = format!("\n#[path = {:?}]\nmod extras;\n", extras.file.to_string_lossy());
    (module, format!("extras::attach({arguments})"))
}

fn list<T>(items: impl IntoIterator<Item = T>, show: impl Fn(T) -> String) -> String {
    items.into_iter().map(show).collect::<Vec<_>>().join(", ")
}
