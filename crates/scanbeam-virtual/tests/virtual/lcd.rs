use scanbeam_core::math::{Rect, Rng};
use scanbeam_core::panel::Bus;
use scanbeam_virtual::{Module, Violation, VirtualPanel};

fn fresh(name: &str, degrees: u32) -> VirtualPanel {
    VirtualPanel::new(Module::named(name).unwrap(), degrees)
}

fn started(name: &str, degrees: u32, colmod: u8, madctl: u8) -> VirtualPanel {
    let mut panel = fresh(name, degrees);
    panel.command(0x01, &[]);
    panel.pause(150);
    panel.command(0x11, &[]);
    panel.pause(120);
    panel.command(0x3A, &[colmod]);
    panel.command(0x36, &[madctl]);
    panel.command(0x20 + u8::from(panel.module().inverted), &[]);
    panel.command(0x29, &[]);
    panel
}

fn open(panel: &mut VirtualPanel, [x, y]: [u16; 2], [width, height]: [u16; 2]) {
    panel.command(0x2A, [x, x + width - 1].map(u16::to_be_bytes).as_flattened());
    panel.command(0x2B, [y, y + height - 1].map(u16::to_be_bytes).as_flattened());
    panel.command(0x2C, &[]);
}

#[test]
fn published_offsets_fill_the_glass_upright_in_every_rotation() {
    let offsets = [
        ("st7789-240x240", [[0, 0], [0, 0], [0, 80], [80, 0]]),
        ("st7789-240x320", [[0, 0]; 4]),
        ("st7789-135x240", [[52, 40], [40, 53], [53, 40], [40, 52]]),
        ("st7789-170x320", [[35, 0], [0, 35], [35, 0], [0, 35]]),
        ("st7735-128x160-red", [[0, 0]; 4]),
        ("st7735-128x160-green", [[2, 1], [1, 2], [2, 1], [1, 2]]),
        ("st7735-128x128", [[2, 1], [1, 2], [2, 3], [3, 2]]),
        ("st7735-128x128-b", [[0, 0], [0, 0], [0, 32], [32, 0]]),
        ("st7735-80x160", [[24, 0], [0, 24], [24, 0], [0, 24]]),
        ("st7735-80x160-ribbon", [[26, 1], [1, 26], [26, 1], [1, 26]]),
        ("ili9341-240x320", [[0, 0]; 4]),
        ("st7789-240x320-cyd", [[0, 0]; 4]),
        ("st7789-172x320", [[34, 0], [0, 34], [34, 0], [0, 34]]),
        ("st7789-240x280", [[0, 20], [20, 0], [0, 20], [20, 0]]),
        ("ili9342-320x240", [[0, 0]; 4]),
        ("st7796-320x480", [[0, 0]; 4]),
    ];
    let mut rng = Rng::new(1);
    for (name, offsets) in offsets {
        let modes = match Module::named(name).unwrap() {
            Module { mirrored: true, .. } => [0x48, 0x28, 0x88, 0xE8],
            Module { bgr: true, .. } => [0x08, 0x68, 0xC8, 0xA8],
            _ => [0x00, 0x60, 0xC0, 0xA0],
        };
        for turn in 0..4 {
            let mut panel = started(name, turn as u32 * 90, 0x55, modes[turn]);
            let size = panel.picture().unwrap().size();
            let pixels: Vec<_> = (0..size.width * size.height).map(|_| rng.bits() as u16).collect();
            open(&mut panel, offsets[turn], [size.width as u16, size.height as u16]);
            let bytes: Vec<_> = pixels.iter().flat_map(|pixel| pixel.to_be_bytes()).collect();
            bytes.chunks(1001).for_each(|chunk| panel.write_data(chunk));
            assert!(panel.picture().unwrap().pixels() == pixels, "{name}, turn {turn}");

            panel.clear_traffic();
            open(&mut panel, [offsets[turn][0] + 3, offsets[turn][1] + 5], [7, 2]);
            assert_eq!(panel.windows().collect::<Vec<_>>(), [Rect::new(3, 5, 7, 2)]);
            assert_eq!(panel.traffic().bytes, 11);
        }
    }
}

#[test]
fn twelve_bit_pixels_run_across_odd_rows_and_any_cut() {
    let bytes =
        [0xF0, 0x00, 0xF0, 0x00, 0xF8, 0x88, 0xFF, 0xF0, 0x00, 0x11, 0x1F, 0xF0, 0x0F, 0xF0];
    for cut in 0..bytes.len() {
        let mut panel = started("st7789-240x240", 0, 0x53, 0);
        open(&mut panel, [0, 0], [3, 3]);
        panel.write_data(&bytes[..cut]);
        panel.write_data(&bytes[cut..]);
        let rows: Vec<_> = panel.picture().unwrap().pixels().chunks(240).map(|r| &r[..3]).collect();
        let expected = [[0xF800, 0x07E0, 0x001F], [0x8C51, 0xFFFF, 0], [0x1082, 0xFFE0, 0x07FF]];
        assert_eq!(rows[..3], expected);
    }
}

#[test]
fn wrong_settings_look_as_they_do_on_glass() {
    let red_corner = |name, madctl, inversion, column: usize| {
        let mut panel = started(name, 0, 0x55, madctl);
        panel.command(inversion, &[]);
        open(&mut panel, [0, 0], [1, 1]);
        panel.write_data(&[0xF8, 0x00]);
        panel.picture().unwrap().pixels()[column]
    };
    assert_eq!(red_corner("st7789-240x240", 0, 0x21, 0), 0xF800);
    assert_eq!(red_corner("st7789-240x240", 0, 0x20, 0), 0x07FF);
    assert_eq!(red_corner("st7789-240x240", 0x08, 0x21, 0), 0x001F);
    assert_eq!(red_corner("ili9341-240x320", 0x08, 0x20, 239), 0xF800);
}

#[test]
fn the_glass_is_dark_until_it_is_on_and_then_shows_noise() {
    // The CRC-32 of 115,200 zero bytes, from zlib.
    assert_eq!(fresh("st7789-240x240", 0).picture().unwrap().crc32(), 0x2A01_C517);
    let mut panel = started("st7789-240x240", 0, 0x55, 0);
    assert!(panel.picture().unwrap().pixels().windows(2).any(|pair| pair[0] != pair[1]));
}

#[test]
fn short_waits_are_rejected() {
    let after = |name, first, millis, second| {
        let mut panel = fresh(name, 0);
        panel.command(first, &[]);
        panel.pause(millis);
        panel.command(second, &[]);
        panel.picture().err()
    };
    let too_soon = |code| Some(Violation::TooSoon { code, millis: 1 });
    assert_eq!(after("st7789-240x240", 0x01, 4, 0x13), too_soon(0x13));
    assert_eq!(after("st7789-240x240", 0x01, 5, 0x13), None);
    assert_eq!(after("st7789-240x240", 0x01, 119, 0x11), too_soon(0x11));
    assert_eq!(after("ili9341-240x320", 0x11, 119, 0x10), too_soon(0x10));
    assert_eq!(after("st7735-128x160", 0x11, 119, 0x13), too_soon(0x13));
    assert_eq!(after("st7735-128x160", 0x11, 120, 0x13), None);
}

#[test]
fn what_would_garble_is_rejected() {
    let verdict = |name, colmod, send: fn(&mut VirtualPanel)| {
        let mut panel = started(name, 0, colmod, 0);
        send(&mut panel);
        panel.command(0x00, &[]);
        panel.picture().unwrap_err()
    };
    let two_pixels: fn(&mut VirtualPanel) = |panel| {
        open(panel, [0, 0], [1, 1]);
        panel.write_data(&[0; 4]);
    };
    let st7735 = "st7735-128x160";
    assert_eq!(verdict(st7735, 5, two_pixels), Violation::Overrun);
    assert_eq!(verdict(st7735, 3, two_pixels), Violation::Overrun);
    assert_eq!(verdict(st7735, 6, two_pixels), Violation::FormatNotSet);
    assert_eq!(verdict(st7735, 5, |p| open(p, [1, 0], [128, 1])), Violation::BadWindow);
    assert_eq!(verdict(st7735, 5, |p| p.command(0x3C, &[])), Violation::UnknownCommand(0x3C));
    assert_eq!(verdict(st7735, 5, |p| p.command(0x2A, &[0; 3])), Violation::ParameterCount(0x2A));
    assert_eq!(verdict(st7735, 5, |p| p.write_data(&[0])), Violation::StrayData);
    assert_eq!(verdict("ili9341-240x320", 0x53, |_| {}), Violation::BadParameter(0x3A));
}

#[test]
fn a_failed_transfer_stops_midway_until_the_fault_is_taken() {
    let mut panel = started("st7789-240x240", 0, 0x55, 0);
    let before = panel.picture().unwrap().clone();
    open(&mut panel, [0, 0], [8, 1]);
    panel.fail_after(5);
    for _ in 0..2 {
        panel.band().fill(0);
        panel.send_band(8);
    }
    assert!(panel.take_fault() && !panel.take_fault());
    let after = panel.picture().unwrap().pixels();
    assert!(after[..2] == [0, 0] && after[2..] == before.pixels()[2..]);
}

#[test]
fn the_yellow_boards_st7789_has_red_first() {
    let mut panel = started("st7789-240x320-cyd", 0, 0x55, 0x00);
    open(&mut panel, [0, 0], [1, 1]);
    panel.write_data(&[0xF8, 0x00]);
    assert_eq!(panel.picture().unwrap().pixels()[0], 0xF800);
}

#[test]
fn round_glass_shows_a_circle_that_holds_the_square_for_text() {
    use scanbeam_core::graphics::Color;
    use scanbeam_core::panel::{Display, Panel, Screen};
    let whole = Screen::new(Panel::named("gc9a01-240x240").unwrap());
    let lit = [whole, whole.unscaled()].map(|screen| {
        let (mut panel, mut display) = (VirtualPanel::of(&screen), Display::new(screen));
        display.start(&mut panel);
        display.show(&mut panel, 0, |canvas| canvas.clear(Color::WHITE));
        panel.picture().unwrap().rgb().filter(|&pixel| pixel == [255; 3]).count()
    });
    // A circle of radius 120 has an area of 45,239.
    assert!(lit[0].abs_diff(45_239) < 60 && lit[1] == 168 * 168, "{lit:?}");
}
