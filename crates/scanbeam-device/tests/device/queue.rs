use std::cell::RefCell;
use std::rc::Rc;

use scanbeam_core::math::Rng;
use scanbeam_core::panel::{BandBuffer, Bus, HALF_BAND_WORDS, Rows};
use scanbeam_device::{Port, Queue, QueuedBus, Transfer, Wire};

/// A controller that takes a microsecond a byte.
#[derive(Default)]
struct Controller {
    now: u32,
    running: Option<(Transfer, u32)>,
    /// Each byte sent, with the level of D/C. A band's bytes stand for its buffer's first word.
    sent: Vec<(bool, u8)>,
    /// Of each half of each buffer.
    first_words: [[u32; 2]; 2],
    starts: u32,
    refuse: Option<u32>,
    hang: Option<u32>,
    idle_micros: u32,
}

impl Wire for Controller {
    fn start(&mut self, transfer: &Transfer) -> bool {
        assert!(self.running.is_none(), "started while busy");
        self.starts += 1;
        let length = match transfer {
            _ if self.refuse == Some(self.starts) => return false,
            _ if self.hang == Some(self.starts) => u32::MAX,
            Transfer::Command(bytes) | Transfer::Parameters(bytes) => bytes.len() as u32,
            Transfer::Band { rows, .. } => rows.total() as u32,
        };
        self.running = Some((transfer.clone(), length));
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
            match ended {
                None => continue,
                Some((Transfer::Command(bytes), _)) => wire.sent.extend(level(false, &bytes)),
                Some((Transfer::Parameters(bytes), _)) => wire.sent.extend(level(true, &bytes)),
                Some((Transfer::Band { index, start, rows }, _)) => {
                    let byte = wire.first_words[usize::from(index)]
                        [usize::from(start) / HALF_BAND_WORDS] as u8;
                    wire.sent.extend(level(true, &vec![byte; rows.total()]));
                }
            }
            if !self.interrupts_off {
                self.queue.advance(wire);
            }
        }
    }
}

fn level(data: bool, bytes: &[u8]) -> Vec<(bool, u8)> {
    bytes.iter().map(|&byte| (data, byte)).collect()
}

struct MockPort(Rc<RefCell<Chip>>, [BandBuffer; 2]);

impl Port for MockPort {
    type Wire = Controller;

    fn locked<T>(&mut self, work: impl FnOnce(&mut Queue, &mut Controller) -> T) -> T {
        let Chip { queue, controller, .. } = &mut *self.0.borrow_mut();
        controller.first_words =
            self.1.each_ref().map(|buffer| [buffer[0], buffer[HALF_BAND_WORDS]]);
        work(queue, controller)
    }

    fn buffers(&mut self) -> [&mut BandBuffer; 2] {
        self.1.each_mut()
    }

    fn micros(&mut self) -> u32 {
        self.0.borrow_mut().pass(1);
        self.0.borrow().controller.now
    }
}

fn open(oled: bool) -> (QueuedBus<MockPort>, Rc<RefCell<Chip>>) {
    let chip = Rc::new(RefCell::new(Chip::default()));
    chip.borrow_mut().controller.now = u32::MAX - 500;
    (QueuedBus::new(MockPort(chip.clone(), [[0; _]; 2]), oled), chip)
}

fn band(bus: &mut impl Bus, byte: u8, length: usize) {
    bus.band()[0] = byte.into();
    bus.send_band(length);
}

#[test]
fn everything_arrives_in_order_whatever_the_timing() {
    for seed in 0..40 {
        let (mut rng, oled) = (Rng::new(seed), seed % 2 == 1);
        let (mut bus, chip) = open(oled);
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
fn repeated_rows_are_one_transfer_from_one_half() {
    let (mut bus, chip) = open(false);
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
    let (mut bus, chip) = open(false);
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
    let (mut bus, chip) = open(false);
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
        let (mut bus, chip) = open(false);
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
    let (mut bus, chip) = open(false);
    band(&mut bus, 1, 3000);
    bus.pause(5);
    assert!((5000..5010).contains(&chip.borrow().controller.idle_micros));
}
