//! Board descriptions, as users write and miswrite them.

use scanbeam_boards::{Board, READY};
use scanbeam_core::math::Rng;
use scanbeam_core::panel::Format;

fn ready(name: &str) -> &'static str {
    READY.iter().find(|ready| ready.0 == name).unwrap().1
}

#[test]
fn each_mistake_is_refused_with_its_reason() {
    let cases = [
        ("devkit", "a = 13", "a = 23", "buttons.a: GPIO23 is used twice; it is spi.mosi already"),
        ("devkit", "dc = 2", "dc = 6", "spi.dc: GPIO6 is a flash pin"),
        ("devkit", "dc = 2", "dc = 34", "spi.dc: GPIO34 is input-only"),
        ("devkit", "a = 13", "a = 35", "GPIO35 has no pull resistor"),
        ("devkit", "a = 13", "a = 13\nexternal_resistors = true", "a pull-up on GPIO12"),
        ("devkit", "reset = 4", "", "without `cs` needs `reset`"),
        ("devkit", "reset = 4", "reset = 4\nmhz = 80", "80 MHz only with"),
        ("devkit", "[buttons]", "[buttons]\nstrat = 5", "unknown field `strat`"),
        ("devkit", "st7789-240x240", "st7789", "none of st7789-240x240, "),
        ("devkit", "[spi]", "rotation = 45\n[spi]", "choose 0, 90, 180 or 270"),
        ("devkit", "[spi]", "offset = [1, 0]\n[spi]", "outside its RAM"),
        ("devkit-dac", "dac = 25", "dac = 22", "on GPIO25 or GPIO26"),
        ("cyd", "[spi]", "format = 'rgb444'\n[spi]", "has no RGB444"),
        ("c3-oled", "pwm = 10", "dac = 10", "the esp32c3 has no DAC"),
        ("c3-oled", "pwm = 10", "pwm = 22", "the esp32c3 has no GPIO22"),
        ("c3-oled", "scl = 6", "scl = 6\naddress = 0x78", "0x3c or 0x3d"),
        ("c3-oled", "ssd1306-128x64", "st7735-128x128", "only an OLED works over I2C"),
        ("c3-oled", "[sound]", "[stick]\nx = 8\ny = 21\n[sound]", "GPIO8 is not on ADC1"),
        ("cyd", "[sound]", "[[ladder]]\npin = 35\na = 0\nb = 200\n[sound]", "over 240 mV apart"),
        ("cyd", "[sound]", "[[ladder]]\npin = 35\na = 3000\n[sound]", "cannot tell a press"),
        ("cyd", "[sound]", "[extras]\nfile = ''\npins = [21]\n[sound]", "GPIO21 is used twice"),
        ("cyd", "[sound]", "[extras]\nfile = ''\nperipherals = ['DAC2']\n[sound]", "for sound"),
        ("cyd", "[sound]", "[extras]\nfile = ''\nperipherals = ['A);']\n[sound]", "is no name"),
        ("cyd", "pin = 21", "pin = -1", "leave its key or its table out"),
        ("cyd", "miso = 39", "", "an XPT2046 takes"),
        ("cyd", "[sound]", "[i2c]\nsda = 22\nscl = 27\n[sound]", "nothing else uses"),
        ("cyd", "[sound]", "[expander]\naddress = 0x20\n[sound]", "[expander] needs `sda`"),
        ("cyd-3.5", "cs = 15", "reset = 15", "only a panel with `cs`"),
        ("cyd-3.5", "[spi]", "size = [320, 481]\n[spi]", "outside its RAM"),
        ("t-display", "[\"right\"]", "['left']", "GPIO35 has no pull resistor"),
        ("t-display", "\"a\"", "'fire'", "is no button's name"),
        ("t-display-s3", "esp32s3", "esp32s2", "needs an esp32s3"),
        ("cardputer", "[1, 5]", "[8, 5]", "8 rows and 7 columns"),
        ("core2", "ft6336", "ft5", "none of xpt2046, cst816"),
        ("core2", "0x34", "0xd0", "no 7-bit address"),
        ("core2", "0x12, 0x06, 0x06", "0x12, 0x02, 0x06", "outside the mask"),
        ("odroid-go", "down = 1650", "down = 2500", "mV apart"),
        ("odroid-go", "down = 1650", "down = 500", "a press from 0 V"),
    ];
    for (name, right, wrong, reason) in cases {
        let error = Board::parse(name, &ready(name).replace(right, wrong)).expect_err(reason);
        assert!(error.to_string().contains(reason), "`{error}` should say `{reason}`");
    }
}

#[test]
fn all_mistakes_are_named_at_once() {
    let text = ready("devkit").replace("dc = 2", "dc = 6").replace("a = 13", "a = 99");
    assert_eq!(Board::parse("two", &text).unwrap_err().to_string().lines().count(), 2);
}

#[test]
fn minus_one_is_a_pin_that_is_not_wired() {
    let board = Board::parse("a", &ready("devkit").replace("[spi]", "[spi]\ncs = -1")).unwrap();
    assert_eq!(format!("{:?}", board.parts), format!("{:?}", Board::find("devkit").unwrap().parts));
}

#[test]
fn a_psram_pin_gets_a_warning_and_no_ready_board_has_one() {
    let board = Board::parse("a", &ready("devkit").replace("a = 13", "a = 16")).unwrap();
    assert!(board.warnings()[0].starts_with("buttons.a: a WROVER"));
    assert!(READY.iter().all(|ready| Board::find(ready.0).unwrap().warnings().is_empty()));
}

#[test]
fn a_file_saved_on_windows_means_the_same() {
    let text = format!("\u{feff}{}", ready("c3-st7789").replace('\n', "\r\n"));
    let (board, clean) = (Board::parse("a", &text).unwrap(), Board::find("c3-st7789").unwrap());
    assert_eq!(board.screen.format, Format::Rgb444);
    assert_eq!(format!("{:?}", board.parts), format!("{:?}", clean.parts));
}

#[test]
fn defaults_follow_from_the_wiring() {
    let bus = |name| {
        let Board { parts, screen, .. } = Board::find(name).unwrap();
        let (spi, controller) = (parts.spi.unwrap(), screen.panel.controller);
        (spi.mhz(controller), spi.mode(controller))
    };
    assert_eq!([bus("devkit"), bus("cyd-2usb")], [(40, 3), (40, 0)]);
}

#[test]
fn a_c3_stands_in_for_any_ready_board_with_no_pin_used_twice() {
    for (name, _) in READY {
        let board = Board::find(name).unwrap();
        let stand_in = board.on_riscv();
        assert!(!stand_in.chip.is_xtensa() && stand_in.screen == board.screen);
        assert_eq!(stand_in.parts.has_buttons(), board.parts.has_buttons());
        let wiring = stand_in.wiring();
        let pins = Vec::from_iter(wiring.lines().filter_map(|row| row.split('|').nth(1)));
        assert_eq!(std::collections::BTreeSet::from_iter(&pins).len(), pins.len(), "{wiring}");
    }
}

#[test]
fn huge_deep_and_mangled_descriptions_do_not_crash() {
    assert!(Board::parse("huge", &"#".repeat(70_000)).unwrap_err().to_string().contains("64 KiB"));
    assert!(Board::parse("deep", &format!("chip = {}", "[".repeat(60_000))).is_err());
    let (mut rng, mut accepted) = (Rng::new(1), 0);
    for (_, text) in READY.repeat(130) {
        let mut bytes = text.as_bytes().to_vec();
        let at = rng.range(0..bytes.len() as i32) as usize;
        bytes[at] = b"0123456789-=[]\"\n #"[rng.range(0..18) as usize];
        if let Ok(board) = Board::parse("mangled", str::from_utf8(&bytes).unwrap()) {
            accepted += u32::from(board.wiring().contains("panel"));
        }
    }
    assert!((100..2000).contains(&accepted), "{accepted} of 2,340 were accepted");
}
