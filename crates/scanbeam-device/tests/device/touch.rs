//! A modelled XPT2046 under a player who presses the crosses that the glass shows.

use std::cell::RefCell;
use std::rc::Rc;

use embedded_hal::spi::{ErrorKind, ErrorType, Operation, SpiDevice};
use scanbeam_core::panel::*;
use scanbeam_core::prelude::*;
use scanbeam_core::save::Saves;
use scanbeam_device::Touchscreen;
use scanbeam_virtual::{Module, SaveStore, Script, VirtualPanel};

const PANEL: Panel = Panel::named("st7735-128x160").unwrap();

/// From a pixel of the unrotated glass to the converter's readings.
type Wiring = fn(i32, i32) -> (i32, i32);

const STRAIGHT: Wiring = |x, y| (250 + 28 * x, 300 + 22 * y);
const SWAPPED_AND_SKEWED: Wiring = |x, y| (3800 - 22 * y + x, 200 + 27 * x + y);

struct Hardware {
    /// Held unrotated, so that its picture is in the coordinates of the glass.
    panel: VirtualPanel,
    wiring: Wiring,
    finger: Option<Point>,
    noise: Rng,
    channel: u8,
    conversions: u32,
    /// The level that the data line is stuck at.
    stuck: Option<u8>,
    /// How many presses the player has made, if they are at the board.
    presses: Option<u32>,
    /// The press that they make in the wrong place.
    slip: u32,
    ticks: u32,
}

#[derive(Clone)]
struct Rig(Rc<RefCell<Hardware>>);

impl Rig {
    fn new(wiring: Wiring) -> Self {
        let hardware = Hardware {
            panel: VirtualPanel::new(Module::named(PANEL.name).unwrap(), 0),
            wiring,
            finger: None,
            noise: Rng::new(1),
            channel: 0,
            conversions: 0,
            stuck: None,
            presses: Some(0),
            slip: 0,
            ticks: 0,
        };
        Self(Rc::new(hardware.into()))
    }

    fn start(&self, screen: Screen, saves: &mut Saves) -> Touchscreen<Self> {
        Touchscreen::start(self.clone(), screen, saves, &mut Wire(self.clone(), [0; _]))
    }

    /// Lifts the finger, and puts it down at a pixel of the glass.
    fn touch(&self, touchscreen: &mut Touchscreen<Self>, at: Point) -> Option<Point> {
        self.0.borrow_mut().finger = None;
        touchscreen.finger();
        assert_eq!(touchscreen.finger(), None);
        self.0.borrow_mut().finger = Some(at);
        touchscreen.finger()
    }

    fn presses(&self) -> Option<u32> {
        self.0.borrow().presses
    }
}

impl Hardware {
    /// The middle of what is yellow.
    fn cross(&mut self) -> Option<Point> {
        let pixels = Rect::from(PANEL.size).points().zip(self.panel.picture().unwrap().pixels());
        let yellow = pixels.filter(|(_, pixel)| **pixel == Color::YELLOW.to_rgb565());
        let (sum, count) =
            yellow.fold((Point::ZERO, 0), |(sum, count), (at, _)| (sum + at, count + 1));
        (count > 0).then(|| Point::new(sum.x / count, sum.y / count))
    }

    fn play(&mut self) {
        self.ticks += 1;
        let Some(presses) = self.presses else { return };
        match self.cross() {
            Some(at) if self.finger.is_none() => {
                self.presses = Some(presses + 1);
                let miss = if presses + 1 == self.slip { 12 } else { 0 };
                self.finger = Some(at + Point::new(miss, 0));
            }
            Some(_) => {}
            None => self.finger = None,
        }
    }

    fn convert(&mut self, channel: u8) -> i32 {
        let is_settled = std::mem::replace(&mut self.channel, channel) == channel;
        self.conversions += 1;
        let position = self.finger.map(|at| (self.wiring)(at.x, at.y));
        let error = match self.conversions % 7 {
            _ if !is_settled => 150,
            0 => 900,
            _ => self.noise.range(-8..9),
        };
        let value = match (channel, position) {
            (0xB0, _) => position.map_or(3, |_| 500),
            (0xC0, _) => position.map_or(4090, |_| 3300),
            (0xD0, Some((x, _))) => x + error,
            (0x90, Some((_, y))) => y + error,
            (0xD0 | 0x90, None) => self.noise.range(0..4096),
            _ => panic!("{channel:02X} is no 12-bit differential channel"),
        };
        value.min(4095)
    }
}

impl ErrorType for Rig {
    type Error = ErrorKind;
}

impl SpiDevice for Rig {
    fn transaction(&mut self, operations: &mut [Operation<u8>]) -> Result<(), ErrorKind> {
        let [Operation::TransferInPlace(bytes)] = operations else { panic!("not modelled") };
        let hardware = &mut *self.0.borrow_mut();
        assert_eq!(bytes[bytes.len() - 3] & 3, 0, "the converter is left on");
        for frame in bytes.chunks_mut(3) {
            let [high, low] = ((hardware.convert(frame[0] & !1) << 3) as u16).to_be_bytes();
            frame.copy_from_slice(&hardware.stuck.map_or([0, high, low], |level| [level; 3]));
        }
        Ok(())
    }
}

/// The panel's bus. The player acts while it pauses for a tick.
struct Wire(Rig, BandBuffer);

impl Bus for Wire {
    fn command(&mut self, code: u8, parameters: &[u8]) {
        self.0.0.borrow_mut().panel.command(code, parameters);
    }

    fn band(&mut self) -> &mut BandBuffer {
        &mut self.1
    }

    fn send_band(&mut self, bytes: usize) {
        self.0.0.borrow_mut().panel.write_data(&bytemuck::cast_slice(&self.1)[..bytes]);
    }

    fn is_band_free(&mut self) -> bool {
        true
    }

    fn pause(&mut self, millis: u32) {
        let hardware = &mut *self.0.0.borrow_mut();
        hardware.panel.pause(millis);
        if millis == 16 {
            hardware.play();
        }
    }

    fn take_fault(&mut self) -> bool {
        false
    }
}

fn saves(text: &str) -> Saves {
    Saves::in_store(SaveStore::start(text.parse::<Script>().unwrap().saves, None).unwrap())
}

/// Touches pixels all over the glass, and compares with the logical pixel that is shown there.
fn assert_accurate(rig: &Rig, screen: Screen, saves: &mut Saves) {
    rig.0.borrow_mut().finger = None;
    let mut touchscreen = rig.start(screen, saves);
    // Each logical pixel's colour is its own coordinates.
    let (mut display, bus) = (Display::new(screen), &mut Wire(rig.clone(), [0; _]));
    display.start(bus);
    let Size { width, height } = screen.logical_size();
    let mut shown = |draw: &dyn Fn(&mut Canvas)| {
        display.show(bus, 0, draw);
        rig.0.borrow_mut().panel.picture().unwrap().pixels().to_vec()
    };
    let ink = |index| Color::from_rgb565(index as u16 + 1);
    let columns =
        shown(&|canvas| (0..width).for_each(|x| canvas.fill_rect((x, 0, 1, height), ink(x))));
    let rows =
        shown(&|canvas| (0..height).for_each(|y| canvas.fill_rect((0, y, width, 1), ink(y))));
    let tolerance =
        1 + (width / screen.viewport().width).max(height / screen.viewport().height) / 2;
    for (index, at) in Rect::from(PANEL.size).points().enumerate().step_by(37) {
        if columns[index] != 0 {
            let under = Point::new(i32::from(columns[index]) - 1, i32::from(rows[index]) - 1);
            let found = rig.touch(&mut touchscreen, at).unwrap();
            let error = (found.x - under.x).abs().max((found.y - under.y).abs());
            assert!(error <= tolerance, "{found:?} for {under:?} on {screen:?}");
        }
    }
}

#[test]
fn one_calibration_stays_right_in_every_rotation_and_logical_size() {
    for (wiring, first) in [STRAIGHT, SWAPPED_AND_SKEWED].into_iter().cycle().zip(Rotation::ALL) {
        let (rig, saves) = (Rig::new(wiring), &mut saves(""));
        rig.start(Screen::new(PANEL).with_rotation(first).with_logical(Size::new(64, 64)), saves);
        for screen in Rotation::ALL.map(|rotation| Screen::new(PANEL).with_rotation(rotation)) {
            assert_accurate(&rig, screen, saves);
            assert_accurate(&rig, screen.with_logical(Size::new(256, 256)), saves);
            for fit in [Fit::Stretch, Fit::Center] {
                assert_accurate(&rig, screen.with_logical(Size::new(60, 50)).with_fit(fit), saves);
            }
        }
        assert_eq!(rig.presses(), Some(4));
    }
}

#[test]
fn a_calibration_follows_the_mirrored_setting() {
    let (rig, saves) = (Rig::new(SWAPPED_AND_SKEWED), &mut saves(""));
    rig.start(Screen::new(PANEL), saves);
    assert_accurate(&rig, Screen::new(Panel { mirrored: true, ..PANEL }), saves);
    assert_eq!(rig.presses(), Some(4));
}

#[test]
fn a_calibration_of_the_first_release_opens() {
    let rig = Rig::new(STRAIGHT);
    assert_accurate(&rig, Screen::new(PANEL), &mut saves(FIRST_RELEASE));
    assert_eq!(rig.presses(), Some(0));
}

#[test]
fn a_missed_cross_starts_again_and_a_finger_at_power_up_recalibrates() {
    let (screen, saves) = (Screen::new(PANEL), &mut saves(""));
    let rig = Rig::new(STRAIGHT);
    rig.0.borrow_mut().slip = 3;
    rig.start(screen, saves);
    assert_eq!(rig.presses(), Some(8));
    assert_accurate(&rig, screen, saves);

    let rig = Rig::new(SWAPPED_AND_SKEWED);
    rig.0.borrow_mut().finger = Some(Point::new(60, 60));
    rig.start(screen, saves);
    assert_accurate(&rig, screen, saves);
    assert_eq!(rig.presses(), Some(4));
}

#[test]
fn a_missing_converter_holds_the_game_up_for_twenty_seconds_and_touches_nothing() {
    for level in [0x00, 0xFF] {
        let rig = Rig::new(STRAIGHT);
        (rig.0.borrow_mut().stuck, rig.0.borrow_mut().presses) = (Some(level), None);
        assert_eq!(rig.start(Screen::new(PANEL), &mut saves("")).finger(), None);
        assert_eq!(rig.0.borrow().ticks, 1 + 1250);
        assert_eq!(rig.start(Screen::new(PANEL), &mut saves(FIRST_RELEASE)).finger(), None);
    }
}

/// A calibration for `STRAIGHT`, which must open in every later release.
const FIRST_RELEASE: &str =
    "save scanbeam.touch 2 ba05e4059e1ae405ba059e1a9e1a9e1a010034fdf289 b2555071";

#[test]
fn a_resting_finger_is_still_and_one_lost_reading_does_not_lift_it() {
    let rig = Rig::new(STRAIGHT);
    let mut touchscreen = rig.start(Screen::new(PANEL), &mut saves(FIRST_RELEASE));
    let at = Point::new(40, 90);
    assert_eq!((rig.touch(&mut touchscreen, at), rig.presses()), (Some(at), Some(0)));
    for tick in 0..500 {
        rig.0.borrow_mut().finger = (tick % 10 != 9).then_some(at);
        assert_eq!(touchscreen.finger(), Some(at));
    }
}

#[test]
fn a_touch_that_starts_in_a_black_bar_is_not_the_games() {
    let (rig, screen) = (Rig::new(STRAIGHT), Screen::new(PANEL).with_logical(Size::new(128, 64)));
    let mut touchscreen = rig.start(screen, &mut saves(FIRST_RELEASE));
    assert_eq!(rig.touch(&mut touchscreen, Point::new(60, 10)), None);
    assert_eq!(rig.touch(&mut touchscreen, Point::new(60, 50)), Some(Point::new(60, 2)));
    rig.0.borrow_mut().finger = Some(Point::new(60, 10));
    assert_eq!(touchscreen.finger(), Some(Point::new(60, 0)));
}
