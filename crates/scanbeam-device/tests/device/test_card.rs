//! The test card on every module, over the blocking SPI adaptor.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{self, OutputPin};
use embedded_hal::spi::{self, ErrorKind, Operation, SpiDevice};
use scanbeam_core::builtin::TestCard;
use scanbeam_core::game::Console;
use scanbeam_core::input::Buttons;
use scanbeam_core::panel::*;
use scanbeam_core::prelude::*;
use scanbeam_device::BlockingSpi;
use scanbeam_virtual::VirtualPanel;

/// A module's pins.
struct Pins {
    panel: RefCell<VirtualPanel>,
    is_data: Cell<bool>,
    /// How many transfers go through before one fails.
    until_fault: Cell<i32>,
}

impl Pins {
    fn of(screen: &Screen) -> Self {
        Self {
            panel: VirtualPanel::of(screen).into(),
            is_data: false.into(),
            until_fault: (-1).into(),
        }
    }

    fn pixels(&self) -> Vec<u16> {
        self.panel.borrow_mut().picture().unwrap().pixels().to_vec()
    }
}

impl spi::ErrorType for &Pins {
    type Error = ErrorKind;
}

impl SpiDevice for &Pins {
    fn transaction(&mut self, operations: &mut [Operation<u8>]) -> Result<(), ErrorKind> {
        let [Operation::Write(bytes)] = operations else { panic!("a panel is only written") };
        let fails = self.until_fault.replace(self.until_fault.get() - 1) == 0;
        match self.is_data.get() {
            // The model stops at a command that lacks its parameters, so those always arrive.
            true if !fails || bytes.len() <= 4 => self.panel.borrow_mut().write_data(bytes),
            false if !fails => self.panel.borrow_mut().write_commands(bytes),
            _ => {}
        }
        if fails { Err(ErrorKind::Other) } else { Ok(()) }
    }
}

impl digital::ErrorType for &Pins {
    type Error = Infallible;
}

impl OutputPin for &Pins {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.is_data.set(false);
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.is_data.set(true);
        Ok(())
    }
}

impl DelayNs for &Pins {
    fn delay_ns(&mut self, nanos: u32) {
        self.panel.borrow_mut().pause(nanos / 1_000_000);
    }
}

/// A bus that just collects the pixels of a first frame, which come in reading order.
struct Collector(BandBuffer, Vec<u16>);

impl Bus for Collector {
    fn command(&mut self, code: u8, _: &[u8]) {
        if code == 0x29 {
            self.1.clear(); // All before the display is switched on is start-up.
        }
    }

    fn band(&mut self) -> &mut BandBuffer {
        &mut self.0
    }

    fn send_band(&mut self, bytes: usize) {
        let pairs = bytemuck::cast_slice::<_, [u8; 2]>(&self.0)[..bytes / 2].iter();
        self.1.extend(pairs.map(|&pair| u16::from_be_bytes(pair)));
    }

    fn is_band_free(&mut self) -> bool {
        true
    }

    fn pause(&mut self, _: u32) {}

    fn take_fault(&mut self) -> bool {
        false
    }
}

/// What `draw` paints, with no module, rotation, format or panel model involved.
pub fn painted(size: Size, draw: impl Fn(&mut Canvas)) -> Vec<u16> {
    let panel = Panel { size, ram: size, ..Panel::ST7789_240X240 };
    let (mut display, mut bus) = (Display::new(Screen::new(panel)), Collector([0; _], Vec::new()));
    display.start(&mut bus);
    display.show(&mut bus, 0, draw);
    assert_eq!(bus.1.len() as i32, size.width * size.height);
    bus.1
}

/// What a format makes of a colour at a place.
fn in_format(format: Format, pixel: u16, at: Point) -> u16 {
    const RANKS: [u32; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
    let [red, green, blue] = Color::from_rgb565(pixel).to_rgb();
    let luma = (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) / 256;
    let lit_from = |threshold| if luma >= threshold { 0xFFFF } else { 0 };
    match format {
        Format::Rgb565 => pixel,
        Format::Rgb444 => {
            let [red, green, blue] = [red, green, blue].map(|level| u16::from(level / 16 * 17));
            red >> 3 << 11 | green >> 2 << 5 | blue >> 3
        }
        Format::Threshold => lit_from(128),
        Format::Dither => lit_from(16 * RANKS[(at.y % 4 * 4 + at.x % 4) as usize] + 8),
    }
}

fn expected(screen: &Screen, card: &TestCard) -> Vec<u16> {
    let size = screen.panel_size();
    let pixels =
        painted(size, |canvas| card.draw(canvas)).into_iter().zip(Rect::from(size).points());
    pixels.map(|(pixel, at)| in_format(screen.format, pixel, at)).collect()
}

#[test]
fn every_module_shows_it_pixel_for_pixel_in_every_rotation_and_format() {
    let formats = [Format::Rgb565, Format::Rgb444, Format::Threshold, Format::Dither];
    let screens = Panel::ALL.into_iter().flat_map(|panel| {
        let turned = Rotation::ALL.map(|rotation| Screen::new(panel).with_rotation(rotation));
        turned.into_iter().flat_map(move |screen| formats.map(|format| screen.with_format(format)))
    });
    let screens: Vec<_> = screens.filter(|screen| screen.check().is_ok()).collect();
    // Two formats for each module, but one for the four without RGB444.
    assert_eq!(screens.len(), 4 * (2 * Panel::ALL.len() - 4));
    for screen in screens {
        let (pins, band) = (Pins::of(&screen), &mut [0; _]);
        let bus = &mut BlockingSpi::new(&pins, &pins, &pins, screen.panel.controller, band);
        let mut display = Display::new(screen);
        let mut console = Console::new(TestCard::default(), screen.logical_size(), 1);
        display.start(bus);
        // A whole frame, and then one that only changes in places.
        for (buttons, finger) in [(0, None), (0b1001_0110, Some(Point::new(29, 17)))] {
            console.ctx.touch.update(finger);
            console.update(Buttons::from_bits(buttons));
            display.present(bus, &mut console);
            assert!(pins.pixels() == expected(&screen, &console.game), "{screen:?}");
        }
    }
}

#[test]
fn the_card_has_its_edges_and_colours_at_every_size() {
    for size in Panel::ALL.into_iter().flat_map(|panel| [panel.size, panel.size.transposed()]) {
        let pixels = painted(size, |canvas| TestCard::default().draw(canvas));
        let at = |Point { x, y }| Color::from_rgb565(pixels[(y * size.width + x) as usize]);
        let all = Rect::from(size);
        for point in all.points().filter(|&point| !all.grown(-2).contains(point)) {
            let edge = if all.grown(-1).contains(point) { Color::BLACK } else { Color::WHITE };
            assert_eq!(at(point), edge, "{size:?} {point:?}");
        }
        let thirds = [Color::RED, Color::GREEN, Color::BLUE].map(|color| {
            all.points()
                .filter(|&point| at(point) == color)
                .map(|point| 3 * point.x / size.width)
                .sum::<i32>() as f32
                / all.points().filter(|&point| at(point) == color).count() as f32
        });
        assert_eq!(thirds.map(f32::round), [0.0, 1.0, 2.0], "{size:?}");
    }
}

#[test]
fn any_one_failed_transfer_is_made_good_by_the_next_frame() {
    for name in ["st7735-80x160", "ssd1306-128x32"] {
        let screen = Screen::new(Panel::named(name).unwrap());
        let (card, band) = (TestCard::default(), &mut [0; _]);
        for until_fault in 0..12 {
            let pins = Pins::of(&screen);
            let bus = &mut BlockingSpi::new(&pins, &pins, &pins, screen.panel.controller, band);
            let mut display = Display::new(screen);
            display.start(bus);
            pins.until_fault.set(until_fault);
            display.show(bus, 0, |canvas| card.draw(canvas));
            assert!(pins.until_fault.get() < 0);
            display.show(bus, 0, |canvas| card.draw(canvas));
            assert!(pins.pixels() == expected(&screen, &card), "{name}, {until_fault}");
        }
    }
}
