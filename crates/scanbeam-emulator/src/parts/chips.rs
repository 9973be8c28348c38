//! The chips on the I2C bus other than a panel. Each is a row of registers with a pointer that
//! moves on by itself.

use std::collections::BTreeMap;

use scanbeam_boards::parts::{self, Description, Touch};
use scanbeam_core::input::Buttons;
use scanbeam_core::math::Point;
use scanbeam_core::panel::{Rotation, Screen};

use crate::gpio::{Drive, Gpio};

const GT911: u8 = 0x5D;

#[derive(Default)]
struct Chip {
    registers: BTreeMap<u16, u8>,
    pointer: u16,
    /// How many bytes at the start of a write set the pointer.
    pointer_bytes: u8,
    /// The pin that it needs high.
    reset: Option<u8>,
}

impl Chip {
    fn put(&mut self, first: u16, bytes: &[u8]) {
        self.registers.extend((first..).zip(bytes.iter().copied()));
    }
}

pub struct Chips {
    by_address: BTreeMap<u8, Chip>,
    /// The chip that was last addressed, and how many bytes of its pointer are still to come.
    selected: Option<(u8, u8)>,
    expander: Option<parts::Expander>,
    touch: Option<Touch>,
    /// A GT911's status register, which it fills in again after each time that it is cleared.
    status: u8,
}

impl Chips {
    pub fn of(parts: &Description) -> Self {
        let mut by_address = BTreeMap::new();
        // Of two chips that a board may have at one address, it has the first.
        for startup in parts.startup.iter().rev() {
            let chip = by_address
                .entry(startup.address)
                .or_insert(Chip { pointer_bytes: 1, ..Chip::default() });
            startup
                .only_if
                .iter()
                .for_each(|&[register, value]| chip.put(register.into(), &[value]));
        }
        if let Some(expander) = &parts.expander {
            by_address.entry(expander.address).or_default().pointer_bytes =
                expander.register.is_some().into();
        }
        if let Some(Touch::Capacitive { sensor, reset, .. }) = parts.touch {
            let address = sensor.addresses()[0];
            let chip = by_address.entry(address).or_default();
            (chip.pointer_bytes, chip.reset) = (if address == GT911 { 2 } else { 1 }, reset);
            chip.put(0x8140, b"911\0");
        }
        let (expander, touch) = (parts.expander.clone(), parts.touch.clone());
        let mut chips = Self { by_address, selected: None, expander, touch, status: 0 };
        chips.set_inputs(Buttons::NONE, None);
        chips
    }

    /// Holds buttons, and presses a point of the upright panel.
    pub fn hold(&mut self, buttons: Buttons, finger: Option<Point>, screen: &Screen) {
        let (right, bottom) = (screen.panel.size.width - 1, screen.panel.size.height - 1);
        let Some(Touch::Capacitive { axes, .. }) = self.touch else {
            return self.set_inputs(buttons, None);
        };
        let reading = finger.map(|Point { x, y }| {
            let (x, y) = match screen.rotation {
                Rotation::Deg0 => (x, y),
                Rotation::Deg90 => (right - y, x),
                Rotation::Deg180 => (right - x, bottom - y),
                Rotation::Deg270 => (y, bottom - x),
            };
            let (x, y) =
                (if axes.flip_x { right - x } else { x }, if axes.flip_y { bottom - y } else { y });
            if axes.swap_xy { [y, x] } else { [x, y] }.map(|at| at.max(0) as u16)
        });
        self.set_inputs(buttons, reading);
    }

    fn set_inputs(&mut self, buttons: Buttons, reading: Option<[u16; 2]>) {
        if let Some(expander) = &self.expander {
            let held = expander.keys().into_iter().filter(|key| buttons.contains(key.0));
            let levels = held.fold(u16::MAX, |levels, key| levels & !(1 << key.1));
            let first = expander.register.unwrap_or(0).into();
            self.by_address.entry(expander.address).or_default().put(first, &levels.to_le_bytes());
        }
        if let Some(Touch::Capacitive { sensor, .. }) = self.touch {
            let (fingers, place) = (u8::from(reading.is_some()), reading.unwrap_or_default());
            let address = sensor.addresses()[0];
            let chip = self.by_address.entry(address).or_default();
            if address == GT911 {
                self.status = 0x80 | fingers;
                chip.put(0x8150, place.map(u16::to_le_bytes).as_flattened());
            } else {
                chip.put(2, &[fingers]);
                // The top bits of x say that the contact goes on.
                chip.put(3, [place[0] | 0x8000, place[1]].map(u16::to_be_bytes).as_flattened());
            }
        }
    }

    pub fn register(&self, address: u8, register: u8) -> Option<u8> {
        self.by_address.get(&address)?.registers.get(&register.into()).copied()
    }

    /// Says whether one answers to this address.
    pub fn start(&mut self, address: u8, gpio: &Gpio) -> bool {
        let is_awake =
            |chip: &&mut Chip| chip.reset.is_none_or(|pin| gpio.drive(pin) == Drive::Level(true));
        self.selected = self.by_address.get_mut(&address).filter(is_awake).map(|chip| {
            match chip.pointer_bytes {
                0 => chip.pointer = 0,
                2 => chip.put(0x814E, &[self.status]),
                _ => {}
            }
            (address, chip.pointer_bytes)
        });
        self.selected.is_some()
    }

    pub fn write(&mut self, byte: u8) {
        let Some((address, to_come)) = &mut self.selected else { return };
        let chip = self.by_address.entry(*address).or_default();
        if *to_come > 0 {
            let high = if *to_come == chip.pointer_bytes { 0 } else { chip.pointer << 8 };
            (chip.pointer, *to_come) = (high | u16::from(byte), *to_come - 1);
        } else if chip.pointer_bytes > 0 {
            chip.registers.insert(chip.pointer, byte);
            chip.pointer = chip.pointer.wrapping_add(1);
        }
    }

    pub fn read(&mut self) -> u8 {
        let Some((address, _)) = self.selected else { return 0xff };
        let chip = self.by_address.entry(address).or_default();
        let byte = chip.registers.get(&chip.pointer).copied().unwrap_or(0);
        chip.pointer = chip.pointer.wrapping_add(1);
        byte
    }
}
