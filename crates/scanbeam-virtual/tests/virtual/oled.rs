use scanbeam_virtual::{Module, Violation, VirtualPanel};

const SSD1306: &[u8] = &[0x8D, 0x14];

fn started(name: &str, degrees: u32, setup: &[u8]) -> VirtualPanel {
    let mut panel = VirtualPanel::new(Module::named(name).unwrap(), degrees);
    for page in 0..8 {
        panel.write_commands(&[0xB0 + page, 0x00, 0x10]);
        panel.write_data(&vec![0; if name.starts_with("sh") { 132 } else { 128 }]);
    }
    panel.write_commands(&[&[0xA1, 0xC8], setup, &[0xAF]].concat());
    panel
}

fn lit(panel: &mut VirtualPanel) -> Vec<(usize, usize)> {
    let picture = panel.picture().unwrap();
    let width = picture.size().width as usize;
    let lit = picture.pixels().iter().enumerate().filter(|(_, pixel)| **pixel == 0xFFFF);
    lit.map(|(index, _)| (index % width, index / width)).collect()
}

#[test]
fn each_module_starts_at_its_column_either_way_up() {
    let modules: [(_, &[u8], u8, _); 4] = [
        ("ssd1306-128x64", SSD1306, 0, (127, 62)),
        ("ssd1306-128x32", &[0x8D, 0x14, 0xA8, 0x1F, 0xDA, 0x02], 0, (127, 30)),
        ("ssd1306-72x40", &[0x8D, 0x14, 0xA8, 0x27, 0xAD, 0x30], 28, (71, 38)),
        ("sh1106-128x64", &[0xAD, 0x8B], 2, (127, 62)),
    ];
    for (name, setup, column, upside_down) in modules {
        for (way_up, expected) in [([0xA1, 0xC8], (0, 1)), ([0xA0, 0xC0], upside_down)] {
            let mut panel = started(name, 0, setup);
            panel.write_commands(&way_up);
            panel.write_i2c(&[0x80, 0xB0, 0x80, column & 15, 0x80, 0x10 + (column >> 4), 0x40, 2]);
            assert_eq!(lit(&mut panel), [expected], "{name}");
        }
    }
}

#[test]
fn ranges_wrap_in_the_addressing_mode() {
    for (mode, expected) in [(0, [(4, 8), (5, 9), (4, 18)]), (1, [(4, 8), (5, 10), (4, 17)])] {
        let mut panel = started("ssd1306-128x64", 0, SSD1306);
        panel.write_commands(&[0x20, mode, 0x21, 4, 5, 0x22, 1, 2]);
        panel.write_data(&[1, 2, 4]);
        assert_eq!(lit(&mut panel), expected);
    }
}

#[test]
fn a_turned_oled_is_seen_turned() {
    let mut panel = started("ssd1306-128x64", 90, SSD1306);
    panel.write_commands(&[0xB0, 0x0F, 0x17]);
    panel.write_data(&[2]);
    assert_eq!(lit(&mut panel), [(1, 0)]);
}

#[test]
fn what_would_garble_is_rejected() {
    let verdict = |name, setup, data| {
        let mut panel = started(name, 0, setup);
        panel.write_data(data);
        panel.picture().unwrap_err()
    };
    assert_eq!(verdict("ssd1306-128x64", &[], &[]), Violation::WrongSetting(0x8D));
    assert_eq!(verdict("ssd1306-128x32", SSD1306, &[]), Violation::WrongSetting(0xA8));
    assert_eq!(verdict("ssd1306-72x40", SSD1306, &[]), Violation::WrongSetting(0xAD));
    assert_eq!(verdict("sh1106-128x64", &[0x20, 0], &[]), Violation::UnknownCommand(0x20));
    assert_eq!(verdict("ssd1306-128x64", &[0x21, 0, 9], &[]), Violation::UnknownCommand(0x21));
    assert_eq!(verdict("ssd1306-128x64", SSD1306, &[0]), Violation::Overrun);
}
