//! Chips on the I2C bus, against transfers written out from their register maps.

use std::collections::VecDeque;

use embedded_hal::i2c::{ErrorKind, ErrorType, I2c, Operation};
use scanbeam_core::input::{Button, Buttons};
use scanbeam_core::math::Point;
use scanbeam_core::panel::{Panel, Rotation, Screen};
use scanbeam_device::{Axes, Capacitive, Expander, Sensor, Startup, Step};

use crate::panels::NoDelay;

/// A chip at an address, with what each transfer must write and what it then reads.
struct Chip(u8, VecDeque<(&'static [u8], &'static [u8])>);

fn chip(address: u8, transfers: &[(&'static [u8], &'static [u8])]) -> Chip {
    Chip(address, transfers.iter().copied().collect())
}

impl ErrorType for Chip {
    type Error = ErrorKind;
}

impl I2c for Chip {
    fn transaction(&mut self, address: u8, parts: &mut [Operation]) -> Result<(), ErrorKind> {
        if address != self.0 {
            return Err(ErrorKind::Other);
        }
        let (written, read) = self.1.pop_front().expect("one transfer too many");
        for part in parts {
            match part {
                Operation::Write(bytes) => assert_eq!(*bytes, written),
                Operation::Read(bytes) => bytes.copy_from_slice(read),
            }
        }
        Ok(())
    }
}

#[test]
fn an_ft6336_follows_the_rotation_and_ignores_its_keys_below_the_glass() {
    let screen = Screen::new(Panel::named("ili9342-320x240").unwrap());
    let reports: [(&[u8], &[u8]); 4] = [
        (&[2], &[]),
        (&[2], &[1, 0x81, 0x2C, 0x10, 20]),
        (&[2], &[0xFF; 5]),
        (&[2], &[1, 0x80, 50, 0x01, 0x0E]),
    ];
    let screen = screen.with_rotation(Rotation::Deg180);
    let mut touch =
        Capacitive::start(chip(0x38, &reports), Sensor::Ft6336, Axes::default(), screen);
    assert_eq!([(); 3].map(|()| touch.finger()), [Some(Point::new(19, 219)), None, None]);
}

#[test]
fn a_gt911_is_found_at_its_second_address_and_holds_a_touch_between_reports() {
    const STATUS: &[u8] = &[0x81, 0x4E];
    const CLEAR: (&[u8], &[u8]) = (&[0x81, 0x4E, 0], &[]);
    let transfers: [(&[u8], &[u8]); 9] = [
        (&[0x80, 0x40, 0], &[]),
        (&[0x81, 0x40], b"911\0"),
        CLEAR,
        (STATUS, &[0x81]),
        (&[0x81, 0x4F], &[0, 0x90, 0x01, 30, 0, 9, 0, 0]),
        CLEAR,
        (STATUS, &[0x00]),
        (STATUS, &[0x80]),
        CLEAR,
    ];
    let screen = Screen::new(Panel::named("st7796-320x480").unwrap());
    let axes = Axes { swap_xy: true, flip_x: true, flip_y: false };
    let mut touch = Capacitive::start(chip(0x14, &transfers), Sensor::Gt911, axes, screen);
    let at = Some(Point::new(289, 400));
    assert_eq!([(); 3].map(|()| touch.finger()), [at, at, None]);
}

#[test]
fn an_expander_without_registers_is_just_read_and_a_missing_one_holds_nothing() {
    let expander =
        Expander { address: 0x20, register: None, keys: &[(Button::A, 0), (Button::B, 7)] };
    assert_eq!(expander.read(&mut chip(0x20, &[(&[], &[0x7F])])), Button::B.into());
    assert_eq!(expander.read(&mut chip(0x21, &[])), Buttons::NONE);
}

#[test]
fn start_up_changes_only_the_masked_bits_of_only_the_right_chip() {
    let startup = Startup {
        address: 0x34,
        only_if: Some([3, 3]),
        steps: &[Step::Change([0x12, 0x06, 0x04])],
    };
    let right = chip(0x34, &[(&[3], &[3]), (&[0x12], &[0x43]), (&[0x12, 0x45], &[])]);
    for mut chip in [right, chip(0x34, &[(&[3], &[0x4A])])] {
        startup.run(&mut chip, &mut NoDelay);
        assert!(chip.1.is_empty());
    }
}
