//! Turns a description into Rust, against `scanbeam-esp`. Only numbers, checked names and quoted
//! text get in.

use scanbeam_boards::Board;
use scanbeam_boards::parts::{self, Description, Level, Sound};
use scanbeam_core::panel::{Panel, Screen};

use crate::link::REFUSAL;

/// The type to build in place of a game, to get the test card.
pub const TEST_CARD: &str = "TestCard";

/// The `main.rs` of the firmware that runs the type `game` on `board`. A board with touch and no
/// buttons gets an on-screen pad.
pub fn main(board: &Board, game: &str) -> String {
    let parts = &board.parts;
    let (screen, wiring, sound) = (screen_source(&board.screen), wiring(board), sound(parts));
    let bus = if parts.spi.is_some() { "SpiWiring" } else { "I2cWiring" };
    let backlight = parts.backlight.as_ref().map(|light| (light.pin, light.is_lit_when_high()));
    let touch = parts.touch.as_ref().map_or("None".into(), |touch| {
        let parts::Touch { sck, mosi, miso, cs } = touch;
        format!("Some(TouchWiring {{ sck: {sck}, mosi: {mosi}, miso: {miso}, cs: {cs} }})")
    });
    let analog = analog_pins(parts);
    let (set_up, reads): (String, Vec<_>) = button_sources(parts).into_iter().unzip();
    let reads: String = reads.iter().map(|read| format!(" | {read}")).collect();
    let (module, extras) = match &parts.extras {
        Some(user) if game != TEST_CARD => extras(user),
        _ => (String::new(), format!("|_: &mut {game}| ()")),
    };
    let (played, inner) = if parts.touch.is_some() && !parts.has_buttons() {
        (format!("TouchPad<{game}>"), "&mut played.game")
    } else {
        (game.into(), "played")
    };
    let meter = if parts.profiler { "Profiler" } else { "()" };
    let (ram, chip) = (board.chip.ram(), board.chip.name());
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

static GAME_STATE: StaticCell<{played}> = StaticCell::new();

const _: () = require_room(
    size_of::<{played}>(),
    {ram},
    [\"{REFUSAL}the game does not fit in RAM. Its state, `{game}`, takes \", \" bytes, and the {chip} \\
     has {ram} for everything. Make its arrays smaller, or their items\"],
);

#[esp_hal::main]
#[allow(unused)]
fn main() -> ! {{
    let chip = init();
{analog}{set_up}    let contacts = move || Buttons::NONE{reads};
    let mut extras = {extras};
    run::<Board, {played}, _, {meter}>(GAME_STATE.uninit(), contacts, {sound}, |played| {{
        extras({inner})
    }})
}}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {{
    show_panic::<Board>(info)
}}
"
    )
}

/// `screen` as a constant expression, for a crate that depends on `scanbeam-core`.
pub fn screen_source(screen: &Screen) -> String {
    let Screen { panel, rotation, logical, fit, format } = screen;
    let Panel { name, offset, inverted, bgr, mirrored, .. } = panel;
    let logical = logical.map_or("None".into(), |size| {
        format!("Some(math::Size::new({}, {}))", size.width, size.height)
    });
    format!(
        "{{
    use scanbeam_core::{{math, panel::*}};
    Screen {{
        panel: Panel {{
            offset: math::Point::new({}, {}),
            inverted: {inverted},
            bgr: {bgr},
            mirrored: {mirrored},
            ..Panel::named({name:?}).unwrap()
        }},
        rotation: Rotation::{rotation:?},
        logical: {logical},
        fit: Fit::{fit:?},
        format: Format::{format:?},
    }}
}}",
        offset.x, offset.y
    )
}

fn wiring(board: &Board) -> String {
    let controller = board.screen.panel.controller;
    let spi =
        board.parts.spi.as_ref().map(|spi @ parts::Spi { sck, mosi, dc, cs, reset, .. }| {
            let (mhz, mode) = (spi.mhz(controller), spi.mode(controller));
            format!(
                "SpiWiring {{ sck: {sck}, mosi: {mosi}, dc: {dc}, cs: {cs:?}, reset: {reset:?}, \
             mhz: {mhz}, mode: {mode} }}"
            )
        });
    let i2c = board.parts.i2c.as_ref().map(|i2c @ parts::I2c { sda, scl, reset, .. }| {
        let (address, khz) = (i2c.address(), i2c.khz());
        format!(
            "I2cWiring {{ sda: {sda}, scl: {scl}, reset: {reset:?}, address: {address:#x}, \
             khz: {khz} }}"
        )
    });
    spi.into_iter().chain(i2c).collect()
}

fn sound(parts: &Description) -> String {
    match parts.sound {
        Some(Sound::I2s { bclk, lrck, dout }) => {
            format!("I2sWiring {{ bclk: {bclk}, lrck: {lrck}, dout: {dout} }}")
        }
        Some(Sound::Dac(pin)) if parts.dac_index(pin) == Some(0) => "DacWiring::First".into(),
        Some(Sound::Dac(_)) => "DacWiring::Second".into(),
        Some(Sound::Pwm(pin)) => format!("PwmWiring({pin})"),
        None => "NoSpeaker".into(),
    }
}

/// Statements that make each analogue pin `analog_N`.
fn analog_pins(parts: &Description) -> String {
    let add = |pin| format!("    let analog_{pin} = converter.add(chip.GPIO{pin});\n");
    match parts.analog_pins().into_iter().map(add).collect::<String>() {
        none if none.is_empty() => none,
        adds => {
            format!("    let mut converter = Converter::default();\n{adds}    converter.start();\n")
        }
    }
}

/// For each source of buttons, a statement that sets it up and an expression that reads it.
fn button_sources(parts: &Description) -> Vec<(String, String)> {
    let mut sources = Vec::new();
    let buttons = &parts.buttons;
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
    for (pin, low, high) in parts.stick.iter().flat_map(parts::Stick::axes) {
        analog(pin, format!("Axis::new(Button::{low:?}, Button::{high:?})"));
    }
    for ladder in &parts.ladder {
        let steps =
            list(ladder.steps(), |(button, level)| format!("({level}, Button::{button:?})"));
        analog(ladder.pin, format!("Ladder::new(&[{steps}])"));
    }
    sources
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
