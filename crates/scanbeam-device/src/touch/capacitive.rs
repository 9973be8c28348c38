//! Capacitive touch screens, whose controllers report pixels over I2C.

use embedded_hal::i2c::I2c;
use gt911::Gt911Blocking;
use scanbeam_core::math::{Point, Size};
use scanbeam_core::panel::Screen;

use super::Pointer;

/// On the CST816 and the FT6336 alike: the number of fingers, and then the first one's place.
const FINGERS: u8 = 0x02;
/// A CST816 that has gone to sleep does not answer until it is touched.
const CST816_STAY_AWAKE: [u8; 2] = [0xFE, 0x01];

/// A capacitive touch controller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sensor {
    /// The CST816S, T or D.
    Cst816,
    /// The FT6336, and its kin such as the FT6206.
    Ft6336,
    /// The GT911.
    Gt911,
}

impl Sensor {
    /// Where it answers. A GT911 picks one of two by the level of a pin at reset.
    pub const fn addresses(self) -> &'static [u8] {
        match self {
            Self::Cst816 => &[0x15],
            Self::Ft6336 => &[0x38],
            Self::Gt911 => &[0x5D, 0x14],
        }
    }
}

/// From a controller's axes to the unrotated panel's: first the swap, and then the flips.
#[derive(Clone, Copy, Debug, Default)]
pub struct Axes {
    /// Whether x and y change places.
    pub swap_xy: bool,
    /// Whether x runs from the right.
    pub flip_x: bool,
    /// Whether y runs from the bottom.
    pub flip_y: bool,
}

/// A capacitive touch screen, which needs no calibration.
pub struct Capacitive<I> {
    i2c: I,
    sensor: Sensor,
    address: Option<u8>,
    axes: Axes,
    pointer: Pointer,
    last: Option<Point>,
}

impl<I: I2c> Capacitive<I> {
    /// Finds the controller, which must be out of reset. If it does not answer, that is logged.
    pub fn start(mut i2c: I, sensor: Sensor, axes: Axes, screen: Screen) -> Self {
        let address = sensor.addresses().iter().copied().find(|&address| match sensor {
            Sensor::Cst816 => i2c.write(address, &CST816_STAY_AWAKE).is_ok(),
            Sensor::Ft6336 => i2c.write(address, &[FINGERS]).is_ok(),
            Sensor::Gt911 => Gt911Blocking::new(address).init(&mut i2c).is_ok(),
        });
        if address.is_none() {
            scanbeam_core::warn!("the touch controller does not answer. Check [touch] and [i2c]");
        }
        Self { i2c, sensor, address, axes, pointer: Pointer::new(screen), last: None }
    }

    /// The logical pixel that is touched. Call it once a tick, for `ctx.touch.advance`.
    pub fn finger(&mut self) -> Option<Point> {
        self.last = self.read();
        let (axes, Size { width, height }) = (self.axes, self.pointer.screen.panel.size);
        self.pointer.follow(self.last.map(|Point { x, y }| {
            let (x, y) = if axes.swap_xy { (y, x) } else { (x, y) };
            let flipped = |flips, at, length: i32| if flips { length - 1 - at } else { at };
            Point::new(flipped(axes.flip_x, x, width), flipped(axes.flip_y, y, height))
        }))
    }

    fn read(&mut self) -> Option<Point> {
        // One that was asleep at the start may still wake.
        let address = self.address.unwrap_or(self.sensor.addresses()[0]);
        if self.sensor == Sensor::Gt911 {
            return match Gt911Blocking::new(address).get_touch(&mut self.i2c) {
                Err(gt911::Error::NotReady) => self.last,
                report => report.ok()?.map(|at| Point::new(at.x.into(), at.y.into())),
            };
        }
        // In one transfer, so that x and y are of the same moment.
        let mut report = [0; 5];
        self.i2c.write_read(address, &[FINGERS], &mut report).ok()?;
        let twelve_bits = |at: usize| i32::from(report[at] & 0x0F) << 8 | i32::from(report[at + 1]);
        matches!(report[0] & 0x0F, 1 | 2).then(|| Point::new(twelve_bits(1), twelve_bits(3)))
    }
}
