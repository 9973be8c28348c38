//! Turns a description into Rust, against `scanbeam-esp`. Only numbers, checked names and quoted
//! text get in.

use scanbeam_boards::Board;
use scanbeam_boards::parts::{self, Description, Level, Sound, Step, Touch};
use scanbeam_core::input::{Button, Buttons};
use scanbeam_core::panel::{Panel, Screen};

use crate::cargo::REFUSAL;

/// The type to build in place of a game, to get the test card.
pub const TEST_CARD: &str = "TestCard";

/// The `main.rs` of the firmware that runs the type `game` on `board`. A board with touch and no
/// buttons gets an on-screen pad.
pub fn main(board: &Board, game: &str) -> String {
    let parts = &board.parts;
    let (screen, wiring, sound) = (screen_source(&board.screen), wiring(board), sound(parts));
    let backlight = parts.backlight.as_ref().map(|light| (light.pin, light.is_lit_when_high()));
    let pwm = if let Some(Sound::Pwm(pin)) = parts.sound { Some(pin) } else { None };
    let touch = touch(parts);
    let [bus, touch_kind] = [&wiring, &touch].map(|value| value.split(' ').next().unwrap_or(value));
    let (levels, start_up, analog) = (levels(parts), start_up(parts), analog_pins(parts));
    let (set_up, reads): (String, Vec<_>) = button_sources(parts).into_iter().unzip();
    let reads: String = reads.iter().map(|read| format!(" | {read}")).collect();
    let (module, extras) = extras(parts.extras.as_ref(), game);
    let each_tick = each_tick(parts);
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
    type Touch = {touch_kind};

    const SCREEN: Screen = {screen};
    const WIRING: {bus} = {wiring};
    const BACKLIGHT: Option<(u8, bool)> = {backlight:?};
    const TOUCH: {touch_kind} = {touch};
    const PWM: Option<u8> = {pwm:?};

    fn start_up() {{
{start_up}    }}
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
{levels}{analog}{set_up}    let contacts = move || Buttons::NONE{reads};
{extras}    let each_tick = move |held: Buttons| {each_tick};
    run::<Board, {played}, _, {meter}>(GAME_STATE.uninit(), contacts, each_tick, {sound}, |played| {{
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
    let Panel { name, size, offset, inverted, bgr, mirrored, .. } = panel;
    let logical = logical.map_or("None".into(), |size| {
        format!("Some(math::Size::new({}, {}))", size.width, size.height)
    });
    format!(
        "{{
    use scanbeam_core::{{math, panel::*}};
    Screen {{
        panel: Panel {{
            size: math::Size::new({}, {}),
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
        size.width, size.height, offset.x, offset.y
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
    let parallel = board.parts.parallel.as_ref().map(|bus| {
        let (parts::Parallel { data, wr, dc, cs, reset, .. }, mhz) = (bus, bus.mhz());
        format!(
            "ParallelWiring {{ data: {data:?}, wr: {wr}, dc: {dc}, cs: {cs:?}, reset: {reset:?}, \
             mhz: {mhz} }}"
        )
    });
    let i2c = board.parts.panel_i2c().map(|i2c| {
        let (pins, reset, address) = (i2c_pins(&board.parts), i2c.reset, i2c.address());
        format!("I2cWiring {{ pins: {pins}, reset: {reset:?}, address: {address:#x} }}")
    });
    [spi, parallel, i2c].into_iter().flatten().collect()
}

fn i2c_pins(parts: &Description) -> String {
    list(&parts.i2c, |i2c| {
        format!("I2cPins {{ sda: {}, scl: {}, khz: {} }}", i2c.sda, i2c.scl, i2c.khz())
    })
}

fn touch(parts: &Description) -> String {
    match &parts.touch {
        Some(Touch::Resistive(parts::Xpt2046 { sck, mosi, miso, cs })) => format!(
            "ResistiveWiring {{ sck: {sck}, mosi: {mosi}, miso: {miso}, cs: {cs}, is_shared: {} }}",
            parts.is_touch_shared()
        ),
        Some(Touch::Capacitive { sensor, reset, axes }) => format!(
            "CapacitiveWiring {{ pins: {}, sensor: Sensor::{sensor:?}, reset: {reset:?}, \
             axes: {axes:?} }}",
            i2c_pins(parts)
        ),
        None => "NoTouch".into(),
    }
}

/// The statements that come first, since one of these pins may hold the power on.
fn levels(parts: &Description) -> String {
    // An XPT2046 must not listen to what is meant for the panel.
    let select =
        if let Some(Touch::Resistive(touch)) = &parts.touch { Some(&touch.cs) } else { None };
    let high = parts.pins.high.iter().chain(select).map(|pin| format!("    hold({pin}, true);\n"));
    let low = parts.pins.low.iter().map(|pin| format!("    hold({pin}, false);\n"));
    high.chain(low).chain(parts.log_pin.map(|pin| format!("    log_on({pin});\n"))).collect()
}

fn start_up(parts: &Description) -> String {
    let statement = |parts::Startup { address, only_if, steps }: &parts::Startup| {
        let steps = list(steps, |step| match step {
            Step::Write(bytes) => format!("Step::Write(&{bytes:?})"),
            Step::Change(_) | Step::Wait(_) => format!("Step::{step:?}"),
        });
        let chip =
            format!("Startup {{ address: {address}, only_if: {only_if:?}, steps: &[{steps}] }}");
        format!("        {}.start_up(&{chip});\n", i2c_pins(parts))
    };
    parts.startup.iter().map(statement).collect()
}

/// An expression for a tick's buttons, given those that are `held` on the chip's own pins.
fn each_tick(parts: &Description) -> String {
    let mut held = String::from("held");
    if let Some(expander @ parts::Expander { address, register, .. }) = &parts.expander {
        let (keys, pins) = (keys(expander.keys()), i2c_pins(parts));
        held += &format!(
            " | Expander {{ address: {address}, register: {register:?}, keys: &[{keys}] }}\
             .read(&mut {pins})"
        );
    }
    if parts.extras.as_ref().is_some_and(|extras| extras.buttons) {
        held += " | own_buttons()";
    }
    match parts.buttons.chord() {
        Some(button) => format!("chord({held}, Button::{button:?})"),
        None => held,
    }
}

fn keys(places: Vec<(Button, impl std::fmt::Debug)>) -> String {
    list(places, |(button, place)| format!("(Button::{button:?}, {place:?})"))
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
        let pins = keys(buttons.pins());
        let pulled: Buttons =
            Button::ALL.into_iter().filter(|&it| !buttons.has_resistor(it)).collect();
        let (high, pulled) = (buttons.active == Level::High, pulled.to_bits());
        let set_up = format!(
            "    let switches = Switches::new([{pins}], {high}, Buttons::from_bits({pulled}));\n"
        );
        sources.push((set_up, "switches.read()".into()));
    }
    if let Some(matrix @ parts::Matrix { rows, columns, decoder, .. }) = &parts.matrix {
        let mut places = matrix.keys();
        // Each row is then selected once.
        places.sort_by_key(|key| key.1);
        let arguments = format!("{rows:?}, {columns:?}, {decoder}, &[{}]", keys(places));
        sources.push((format!("    let mut keys = matrix({arguments});\n"), "keys.read()".into()));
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
        analog(ladder.pin, format!("Ladder::new(&[{steps}]).tolerance({})", ladder.tolerance()));
    }
    sources
}

/// The user's module, and the statements that hand it what it asked for and make `extras`. The
/// test card is not the game that it knows, and takes only its buttons.
fn extras(extras: Option<&parts::Extras>, game: &str) -> (String, String) {
    let nothing = format!("    let mut extras = |_: &mut {game}| ();\n");
    let Some(extras) = extras.filter(|extras| extras.buttons || game != TEST_CARD) else {
        return (String::new(), nothing);
    };
    let pins = extras.pins.iter().map(|pin| format!("chip.GPIO{pin}"));
    let analog = extras.analog.iter().map(|pin| format!("analog_{pin}"));
    let peripherals = extras.peripherals.iter().map(|name| format!("chip.{name}"));
    let arguments = list(pins.chain(analog).chain(peripherals), |argument| argument);
    let module = format!("\n#[path = {:?}]\nmod extras;\n", extras.file.to_string_lossy());
    let results = if extras.buttons { "(mut extras, mut own_buttons)" } else { "mut extras" };
    let attach = format!("    let {results} = extras::attach({arguments});\n");
    (module, if game == TEST_CARD { attach + &nothing } else { attach })
}

fn list<T>(items: impl IntoIterator<Item = T>, show: impl Fn(T) -> String) -> String {
    items.into_iter().map(show).collect::<Vec<_>>().join(", ")
}
