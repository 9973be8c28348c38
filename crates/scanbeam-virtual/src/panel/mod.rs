//! Models of panel controllers, written from their datasheets. They share nothing with the driver.

mod bus;
mod glass;
mod lcd;
mod module;
mod oled;
mod picture;
mod stream;
mod violation;

use scanbeam_core::math::Rect;

use bus::Dma;
use glass::{Drive, Glass, Ram};
use lcd::Lcd;
pub use module::Module;
use oled::Oled;
pub use picture::Picture;
pub use violation::Violation;

/// What has crossed the wire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    /// Commands, parameters and pixels together.
    pub bytes: u64,
    /// The runs of bytes, each of which a board has to start.
    pub transfers: u64,
}

#[expect(clippy::large_enum_variant, reason = "there is one to a panel")]
enum Controller {
    Lcd(Lcd),
    Oled(Oled),
}

/// A panel module that has just been reset. It decodes what it is sent, either as a
/// [`Bus`](scanbeam_core::panel::Bus) or byte by byte, and has no picture once it has been sent
/// anything that real glass would garble.
///
/// ```
/// use scanbeam_core::panel::Bus;
/// use scanbeam_virtual::{Module, Violation, VirtualPanel};
///
/// let mut panel = VirtualPanel::new(Module::named("st7789-240x240").unwrap(), 0);
/// panel.command(0x11, &[]);
/// panel.pause(2);
/// panel.command(0x29, &[]);
/// assert_eq!(panel.picture(), Err(Violation::TooSoon { code: 0x29, millis: 3 }));
/// ```
pub struct VirtualPanel {
    glass: Glass,
    ram: Ram,
    controller: Controller,
    dma: Dma,
    violation: Option<Violation>,
    traffic: Traffic,
    picture: Picture,
    picture_is_stale: bool,
}

impl VirtualPanel {
    /// A module that the player holds turned by `degrees`, a multiple of 90.
    pub fn new(module: Module, degrees: u32) -> Self {
        let glass = Glass { module, quarter_turns: degrees / 90 % 4 };
        Self {
            picture: Picture::black(glass.upright_size(), module.chip == module::Chip::Gc9a01),
            picture_is_stale: false,
            glass,
            ram: Ram::at_power_up(&module),
            controller: if module.is_oled() {
                Controller::Oled(Oled::new(&module))
            } else {
                Controller::Lcd(Lcd::new(&module))
            },
            dma: Dma::new(),
            violation: None,
            traffic: Traffic::default(),
        }
    }

    /// The module that is modelled.
    pub fn module(&self) -> &Module {
        &self.glass.module
    }

    /// What the player sees, or the first thing that went wrong.
    pub fn picture(&mut self) -> Result<&Picture, Violation> {
        if core::mem::take(&mut self.picture_is_stale) {
            self.glass.show(&self.ram, self.drive(), &mut self.picture);
        }
        self.violation.map_or(Ok(&self.picture), Err)
    }

    /// The first thing that went wrong, if any has.
    pub fn violation(&self) -> Option<Violation> {
        self.violation
    }

    /// What was sent since the last [`clear_traffic`](Self::clear_traffic).
    pub fn traffic(&self) -> Traffic {
        self.traffic
    }

    /// The parts of the picture that were written since then.
    pub fn windows(&self) -> impl Iterator<Item = Rect> {
        let drive = self.drive().unwrap_or_default();
        let seen = self.ram.windows.iter().map(move |&area| self.glass.seen(drive, area));
        seen.filter(|window| !window.is_empty())
    }

    /// Starts counting afresh, as before a frame.
    pub fn clear_traffic(&mut self) {
        self.traffic = Traffic::default();
        self.ram.windows.clear();
    }

    /// Takes bytes that are sent with the D/C line low.
    pub fn write_commands(&mut self, bytes: &[u8]) {
        let module = self.glass.module;
        self.receive(bytes, |controller, ram| {
            bytes.iter().try_for_each(|&byte| match controller {
                Controller::Lcd(lcd) => lcd.command(&module, ram, byte),
                Controller::Oled(oled) => oled.command(byte),
            })
        });
    }

    /// Takes bytes that are sent with the D/C line high.
    pub fn write_data(&mut self, bytes: &[u8]) {
        self.receive(bytes, |controller, ram| match controller {
            Controller::Lcd(lcd) => lcd.data(ram, bytes),
            Controller::Oled(oled) => oled.data(ram, bytes),
        });
    }

    /// Takes the bytes of one I2C transfer to an OLED, from the first control byte on.
    pub fn write_i2c(&mut self, mut bytes: &[u8]) {
        while let Some((&control, rest)) = bytes.split_first() {
            let length = if control & 0x80 == 0 { rest.len() } else { rest.len().min(1) };
            match control {
                0x00 | 0x80 => self.write_commands(&rest[..length]),
                0x40 | 0xC0 => self.write_data(&rest[..length]),
                _ => _ = self.violation.get_or_insert(Violation::BadControlByte(control)),
            }
            bytes = &rest[length..];
        }
    }

    fn receive(
        &mut self,
        bytes: &[u8],
        decode: impl FnOnce(&mut Controller, &mut Ram) -> Result<(), Violation>,
    ) {
        if bytes.is_empty() || self.violation.is_some() {
            return;
        }
        self.traffic.bytes += bytes.len() as u64;
        self.traffic.transfers += 1;
        self.picture_is_stale = true;
        self.violation = decode(&mut self.controller, &mut self.ram).err();
    }

    fn drive(&self) -> Option<Drive> {
        match &self.controller {
            Controller::Lcd(lcd) => lcd.drive(),
            Controller::Oled(oled) => oled.drive(),
        }
    }
}
