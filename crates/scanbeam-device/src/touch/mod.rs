//! Touch screens: resistive behind an XPT2046, or capacitive.

mod calibration;
mod capacitive;
mod procedure;
mod xpt2046;

use embedded_hal::spi::SpiDevice;
use scanbeam_core::math::Point;
use scanbeam_core::panel::{Bus, Screen};
use scanbeam_core::save::Saves;

use calibration::{Calibration, Saved, upright};
pub use capacitive::{Axes, Capacitive, Sensor};
use xpt2046::Xpt2046;

/// A touch this many pixels into a black bar still counts for the picture's edge.
const MARGIN: i32 = 8;

/// An XPT2046, filtered and calibrated. Its SPI device is in mode 0, at up to 2.5 MHz.
pub struct Touchscreen<S> {
    sensor: Xpt2046<S>,
    calibration: Option<Calibration>,
    pointer: Pointer,
}

impl<S: SpiDevice> Touchscreen<S> {
    /// Loads the calibration. If there is none, or the screen is being pressed, it starts the panel
    /// on `bus`, has the player press four crosses, and saves the result. So call it with the
    /// backlight on, before the game starts the panel.
    pub fn start(spi: S, screen: Screen, saves: &mut Saves, bus: &mut dyn Bus) -> Self {
        let mut sensor = Xpt2046::new(spi);
        let mirrored = screen.panel.mirrored;
        let saved = saves.load().ok().map(|saved: Saved| saved.fitted(mirrored));
        let mut calibration = saved.filter(Calibration::is_plausible);
        if (calibration.is_none() || sensor.poll().is_some())
            && let Some(new) = procedure::calibrate(&screen, bus, &mut || sensor.poll())
        {
            // A failure is logged, and the calibration still serves until the power goes.
            saves.overwrite(&Saved(new, Some(mirrored))).ok();
            calibration = Some(new);
        }
        if calibration.is_none() {
            scanbeam_core::warn!("touch is off, as it was not calibrated. Restart to try again");
        }
        Self { sensor, calibration, pointer: Pointer::new(screen) }
    }

    /// The logical pixel that is touched. Call it once a tick, for `ctx.touch.advance`.
    pub fn finger(&mut self) -> Option<Point> {
        let (calibration, size) = (self.calibration.as_ref()?, self.pointer.screen.panel.size);
        self.pointer.follow(self.sensor.poll().map(|at| calibration.locate(at, size)))
    }
}

/// From the unrotated glass to logical pixels.
struct Pointer {
    screen: Screen,
    is_down: bool,
}

impl Pointer {
    fn new(screen: Screen) -> Self {
        Self { screen, is_down: false }
    }

    fn follow(&mut self, on_glass: Option<Point>) -> Option<Point> {
        let screen = &self.screen;
        let on_panel = on_glass.map(|at| upright(at, screen));
        let on_panel =
            on_panel.filter(|&at| self.is_down || screen.viewport().grown(MARGIN).contains(at));
        self.is_down = on_panel.is_some();
        on_panel.map(|at| screen.logical_at(at))
    }
}
