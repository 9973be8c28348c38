use embedded_hal::delay::DelayNs;
use embedded_hal::i2c::{ErrorKind, ErrorType, I2c, Operation};
use scanbeam_core::panel::{Bus, Display, Panel, Screen};
use scanbeam_core::render::Canvas;
use scanbeam_device::{I2cBus, draw_panic};
use scanbeam_virtual::{Module, VirtualPanel};

/// An OLED at 0x3C that does not answer the transfer numbered `deaf_at`.
struct Oled {
    panel: VirtualPanel,
    transfers: u32,
    deaf_at: u32,
}

impl ErrorType for Oled {
    type Error = ErrorKind;
}

impl I2c for Oled {
    fn transaction(&mut self, address: u8, parts: &mut [Operation]) -> Result<(), ErrorKind> {
        self.transfers += 1;
        if address != 0x3c || self.transfers == self.deaf_at {
            return Err(ErrorKind::Bus);
        }
        let bytes = parts.iter().flat_map(|part| match part {
            Operation::Write(bytes) => bytes.iter().copied(),
            Operation::Read(_) => panic!("an OLED cannot be read"),
        });
        self.panel.write_i2c(&bytes.collect::<Vec<_>>());
        Ok(())
    }
}

pub struct NoDelay;

impl DelayNs for NoDelay {
    fn delay_ns(&mut self, _: u32) {}
}

fn message(canvas: &mut Canvas) {
    draw_panic(canvas, &"panicked at src/lib.rs:7:9:\nindex out of bounds: the len is 3");
}

fn show(name: &str, bus: &mut dyn Bus) {
    let mut display = Display::new(Screen::new(Panel::named(name).unwrap()));
    display.start(bus);
    display.show(bus, 0, message);
    display.show(bus, 0, message);
}

#[test]
fn i2c_shows_what_spi_does_even_if_any_one_transfer_fails() {
    for name in ["ssd1306-128x64", "sh1106-128x64"] {
        let panel = || VirtualPanel::new(Module::named(name).unwrap(), 0);
        let mut over_spi = panel();
        show(name, &mut over_spi);
        let expected = over_spi.picture().unwrap();
        let lit = expected.pixels().iter().filter(|&&pixel| pixel != 0).count();
        assert!((300..2000).contains(&lit), "{lit} pixels are not text on black");
        for deaf_at in 0..44 {
            let mut oled = Oled { panel: panel(), transfers: 0, deaf_at };
            show(name, &mut I2cBus::new(&mut oled, NoDelay, 0x3c, &mut [0; _]));
            assert!(oled.panel.picture() == Ok(expected), "{name}, transfer {deaf_at}");
        }
    }
}
