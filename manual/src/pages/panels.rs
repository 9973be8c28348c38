use embedded_hal::delay::DelayNs;
use embedded_hal::digital::OutputPin;
use embedded_hal::spi::SpiDevice;
use scanbeam::builtin::TestCard;
use scanbeam::panel::{Display, Fit, Format, Panel, Rotation, Screen};
use scanbeam::prelude::*;
use scanbeam_device::BlockingSpi;
use scanbeam_sim::{Picture, Playtest};
use scanbeam_virtual::{Module, VirtualPanel};

use crate::album::Album;

scanbeam::maps!(mod world, "assets/hills.ldtk");

/// The side of the small square glass on which settings are compared.
const SIDE: i32 = 96;

pub fn pictures(album: &mut Album) {
    album.screenshot("test-card", Playtest::new(TestCard::default()).play("1 a"));
    compare(album, "wrong-looks", 3, &wrong_looks());
    compare(album, "formats", 2, &Format::NAMED.map(|(name, format)| (name, in_format(format))));
    compare(album, "fits", 3, &Fit::NAMED.map(|(name, fit)| (name, fitted(fit))));
}

/// Sets pictures out in `columns`, each above its name.
pub fn compare(album: &mut Album, name: &str, columns: i32, pictures: &[(&str, Picture)]) {
    const GAP: i32 = 8;
    let size = pictures[0].1.size();
    let step = Size::new(size.width + GAP, size.height + 2 * GAP);
    let rows = pictures.len() as i32 / columns;
    album.still(name, (columns * step.width + GAP, rows * step.height + GAP), |canvas| {
        canvas.clear(Color::hex(0x484C68));
        for (cell, (name, picture)) in Rect::new(0, 0, columns, rows).points().zip(pictures) {
            let area = Rect::at((GAP + cell.x * step.width, GAP + cell.y * step.height), size);
            paste(canvas, picture, area.top_left());
            let style = TextStyle::new(Color::WHITE).center();
            canvas.text(name, (area.center().x, area.bottom() + 2), style);
        }
    });
}

pub fn paste(canvas: &mut Canvas, picture: &Picture, top_left: Point) {
    canvas.paint(Rect::at(top_left, picture.size()), |at, row| {
        let pixels = &picture.pixels()[(at.y * picture.size().width + at.x) as usize..];
        row.iter_mut().zip(pixels).for_each(|(to, &from)| *to = Color::from_rgb565(from));
    });
}

/// What `glass` shows when it is driven as `screen`.
fn shown(mut glass: VirtualPanel, screen: Screen, draw: impl Fn(&mut Canvas)) -> Picture {
    let mut display = Display::new(screen);
    display.start(&mut glass);
    display.show(&mut glass, 0, draw);
    glass.picture().unwrap().clone()
}

fn small_panel() -> Panel {
    Panel { size: Size::new(SIDE, SIDE), ..Panel::ST7789_240X240 }
}

/// The test card on modules that each differ from their description in one way.
fn wrong_looks() -> [(&'static str, Picture); 6] {
    let screen = Screen::new(small_panel());
    let look = |screen, differ: fn(&mut Module)| {
        let mut module = *VirtualPanel::of(&screen).module();
        differ(&mut module);
        shown(VirtualPanel::new(module, 0), screen, |canvas| TestCard::default().draw(canvas))
    };
    [
        ("All is well", look(screen, |_| {})),
        ("inverted", look(screen, |module| module.inverted ^= true)),
        ("bgr", look(screen, |module| module.bgr ^= true)),
        ("mirrored", look(screen, |module| module.mirrored ^= true)),
        ("rotation", look(screen.with_rotation(Rotation::Deg90), |_| {})),
        ("offset", look(screen, |module| module.offset = Point::new(6, 6))),
    ]
}

fn in_format(format: Format) -> Picture {
    let panel = match format {
        Format::Rgb565 | Format::Rgb444 => Panel { size: Size::new(128, 64), ..small_panel() },
        Format::Dither | Format::Threshold => Panel::named("ssd1306-128x64").unwrap(),
    };
    let screen = Screen::new(panel).with_format(format);
    shown(VirtualPanel::of(&screen), screen, |canvas| {
        canvas.scroll_to((0, 20));
        canvas.map(&world::meadow::MAP);
        canvas.fill_circle((88, 62), 12, Color::hex(0xFFF0C0));
    })
}

fn fitted(fit: Fit) -> Picture {
    scanbeam::sprites!(mod fox, "assets/fox.png", cell = (24, 24));

    let screen = Screen::new(small_panel()).with_logical(Size::new(48, 32)).with_fit(fit);
    shown(VirtualPanel::of(&screen), screen, |canvas| {
        canvas.clear(Color::hex(0x78B8F0));
        canvas.fill_circle((38, 9), 5, Color::hex(0xFFF0A0));
        canvas.fill_rect((0, 27, 48, 5), Color::hex(0x50A850));
        canvas.sprite(fox::FRAMES[0], (6, 4));
    })
}

fn greet(spi: impl SpiDevice, dc: impl OutputPin, delay: impl DelayNs) {
    let (panel, mut band) = (Panel::ST7789_240X240, [0; _]);
    let mut bus = BlockingSpi::new(spi, dc, delay, panel.controller, &mut band);
    let mut display = Display::new(Screen::new(panel));
    display.start(&mut bus);
    display.show(&mut bus, 0, |canvas| canvas.text("Hello", (8, 8), Color::WHITE));
}
