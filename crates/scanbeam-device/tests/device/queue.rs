use std::cell::RefCell;
use std::rc::Rc;

use scanbeam_core::math::Rng;
use scanbeam_core::panel::{Bus, Rows};
use scanbeam_device::{Port, Queue, QueuedBus, Transfer, Wire};

/// A controller that takes a microsecond a byte.
#[derive(Default)]
struct Controller {
    now: u32,
    /// What is being sent, and how much longer that takes.
    running: Option<(Vec<(bool, u8)>, u32)>,
    /// Each byte sent, with the level of D/C. A band's bytes stand for its buffer's first word.
    sent: Vec<(bool, u8)>,
    starts: u32,
    refuse: Option<u32>,
    hang: Option<u32>,
    idle_micros: u32,
}

impl Wire for Controller {
    fn start<'a>(&mut self, first: &'a Transfer, more: impl Iterator<Item = &'a Transfer>) -> bool {
        assert!(self.running.is_none(), "started while busy");
        self.starts += 1;
        if self.refuse == Some(self.starts) {
            return false;
        }
        let bytes = [first].into_iter().chain(more).flat_map(|transfer| match transfer {
            Transfer::Command(bytes) => level(false, bytes),
            Transfer::Parameters(bytes) => level(true, bytes),
            Transfer::Band(band, rows) => level(true, &vec![band[0] as u8; rows.total()]),
        });
        let bytes = Vec::from_iter(bytes);
        let length = if self.hang == Some(self.starts) { u32::MAX } else { bytes.len() as u32 };
        self.running = Some((bytes, length));
        true
    }

    fn is_busy(&mut self) -> bool {
        self.running.is_some()
    }

    fn abort(&mut self) {
        self.running = None;
    }
}

#[derive(Default)]
struct Chip {
    queue: Queue,
    controller: Controller,
    interrupts_off: bool,
}

impl Chip {
    fn pass(&mut self, micros: u32) {
        for _ in 0..micros {
            let wire = &mut self.controller;
            wire.now = wire.now.wrapping_add(1);
            wire.idle_micros += u32::from(wire.running.is_none());
            let ended = wire.running.take_if(|(_, left)| {
                *left -= 1;
                *left == 0
            });
            let Some((bytes, _)) = ended else { continue };
            wire.sent.extend(bytes);
            if !self.interrupts_off {
                self.queue.advance(wire);
            }
        }
    }
}

fn level(data: bool, bytes: &[u8]) -> Vec<(bool, u8)> {
    bytes.iter().map(|&byte| (data, byte)).collect()
}

struct MockPort(Rc<RefCell<Chip>>);

impl Port for MockPort {
    type Wire = Controller;

    fn locked<T>(&mut self, work: impl FnOnce(&mut Queue, &mut Controller) -> T) -> T {
        let Chip { queue, controller, .. } = &mut *self.0.borrow_mut();
        work(queue, controller)
    }

    fn sleep(&mut self, _: fn(&Queue) -> bool) {}

    fn micros(&mut self) -> u32 {
        self.0.borrow_mut().pass(1);
        self.0.borrow().controller.now
    }
}

fn open(oled: bool, bands: u64) -> (QueuedBus<MockPort>, Rc<RefCell<Chip>>) {
    let chip = Rc::new(RefCell::new(Chip::default()));
    chip.borrow_mut().controller.now = u32::MAX - 500;
    (0..bands).for_each(|_| chip.borrow_mut().queue.add(Box::leak(Box::new([0; _]))));
    (QueuedBus::new(MockPort(chip.clone()), oled), chip)
}

fn band(bus: &mut impl Bus, byte: u8, length: usize) {
    bus.band()[0] = byte.into();
    bus.send_band(length);
}

#[test]
fn everything_arrives_in_order_whatever_the_timing() {
    for seed in 0..40 {
        let (mut rng, oled) = (Rng::new(seed), seed % 2 == 1);
        let (mut bus, chip) = open(oled, 2 + seed % 7);
        chip.borrow_mut().interrupts_off = seed % 4 >= 2;
        let mut expected = Vec::new();
        for step in 0..200 {
            if rng.range(0..40) < seed as i32 {
                let parameters = &[1, 2, 3, 4, 5, 6][..rng.range(0..=6) as usize];
                bus.command(step, parameters);
                expected.extend([level(false, &[step]), level(!oled, parameters)].concat());
            } else {
                let length = rng.range(0..300) as usize;
                if seed % 3 == 0 {
                    let (half, spare) = bus.half_band();
                    half[0] = step.into();
                    spare.fill(u32::MAX);
                    bus.send_band(length);
                } else {
                    band(&mut bus, step, length);
                }
                expected.extend(level(true, &vec![step; length]));
            }
            chip.borrow_mut().pass(rng.range(-400..200).max(0) as u32);
        }
        bus.pause(0);
        assert!(chip.borrow().controller.sent == expected, "seed {seed}");
        assert!(!bus.take_fault());
    }
}

#[test]
fn repeated_rows_are_one_transfer() {
    let (mut bus, chip) = open(false, 2);
    let rows = Rows { bytes: 8, count: 5, repeats: 0b01101 };
    assert_eq!(Vec::from_iter(rows.ranges()), [0..8, 0..8, 8..16, 8..16, 8..16]);
    for byte in [1, 2, 3] {
        bus.half_band().0[0] = byte;
        bus.send_rows(rows);
    }
    bus.pause(0);
    let controller = &chip.borrow().controller;
    assert_eq!(controller.sent, level(true, &[[1; 40], [2; 40], [3; 40]].concat()));
    assert_eq!(controller.starts, 3);
}

#[test]
fn the_bus_does_not_rest_while_the_painter_keeps_up() {
    let (mut bus, chip) = open(false, 2);
    for window in 0..20 {
        bus.command(0x2a, &[0; 4]);
        bus.command(0x2b, &[0; 4]);
        bus.command(0x2c, &[]);
        band(&mut bus, window, 1000);
        bus.band();
        chip.borrow_mut().pass(900);
    }
    assert_eq!(chip.borrow().controller.idle_micros, 0);
}

#[test]
fn a_band_is_free_until_both_are_queued() {
    let (mut bus, chip) = open(false, 2);
    band(&mut bus, 1, 100);
    assert!(bus.is_band_free());
    band(&mut bus, 2, 100);
    assert!(!bus.is_band_free());
    chip.borrow_mut().pass(100);
    assert!(bus.is_band_free());
}

#[test]
fn after_a_refused_or_endless_transfer_nothing_is_sent_until_the_fault_is_taken() {
    for (refuse, hang) in [(Some(2), None), (None, Some(2))] {
        let (mut bus, chip) = open(false, 2);
        chip.borrow_mut().controller.refuse = refuse;
        chip.borrow_mut().controller.hang = hang;
        (1..6).for_each(|byte| band(&mut bus, byte, 2));
        bus.pause(1);
        assert!(bus.take_fault() && !bus.take_fault());
        band(&mut bus, 9, 1);
        bus.pause(1);
        assert_eq!(chip.borrow().controller.sent, level(true, &[1, 1, 9]));
    }
}

#[test]
fn a_pause_starts_when_the_bus_is_empty() {
    let (mut bus, chip) = open(false, 2);
    band(&mut bus, 1, 3000);
    bus.pause(5);
    assert!((5000..5010).contains(&chip.borrow().controller.idle_micros));
}

#[test]
fn waiting_bands_go_out_together() {
    let (mut bus, chip) = open(false, 8);
    (0..29).for_each(|byte| band(&mut bus, byte, 100));
    bus.pause(0);
    let controller = &chip.borrow().controller;
    assert_eq!(controller.sent, level(true, &Vec::from_iter((0..29).flat_map(|byte| [byte; 100]))));
    // The first starts at once, and the rest in fours.
    assert_eq!(controller.starts, 8);
}
