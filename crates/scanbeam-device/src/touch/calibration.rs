//! From the converter's units to pixels.

use scanbeam_core::panel::{Rotation, Screen};
use scanbeam_core::prelude::*;

/// The readings at the four [`targets`]. Those are fixed to the glass, so one calibration serves
/// every rotation and logical size.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(crate = "scanbeam_core::serde")]
pub struct Calibration(pub [(u16, u16); 4]);

/// A calibration, and the panel's `mirrored` setting when it was made. Boards hold that as an
/// `Option`, so it stays one.
#[derive(Serialize, Deserialize)]
#[serde(crate = "scanbeam_core::serde")]
pub struct Saved(pub Calibration, pub Option<bool>);

impl Save for Saved {
    const NAME: &str = "scanbeam.touch";
    const VERSION: u16 = 2;
}

impl Saved {
    /// The calibration for a panel that may have been mirrored since.
    pub fn fitted(self, mirrored: bool) -> Calibration {
        let [a, b, c, d] = self.0.0;
        if self.1 == Some(!mirrored) { Calibration([b, a, d, c]) } else { self.0 }
    }
}

/// The top left, top right, bottom left and bottom right targets of the unrotated panel.
pub fn targets(Size { width, height }: Size) -> [Point; 4] {
    let (left, top) = (width / 8, height / 8);
    let (right, bottom) = (width - 1 - left, height - 1 - top);
    [(left, top), (right, top), (left, bottom), (right, bottom)].map(Point::from)
}

/// Where a point of the unrotated panel is, as the player holds it.
pub fn upright(Point { x, y }: Point, screen: &Screen) -> Point {
    let (right, bottom) = (screen.panel.size.width - 1, screen.panel.size.height - 1);
    match screen.rotation {
        Rotation::Deg0 => Point::new(x, y),
        Rotation::Deg90 => Point::new(y, right - x),
        Rotation::Deg180 => Point::new(right - x, bottom - y),
        Rotation::Deg270 => Point::new(bottom - y, x),
    }
}

fn cross(a: Point, b: Point) -> i64 {
    i64::from(a.x) * i64::from(b.y) - i64::from(a.y) * i64::from(b.x)
}

impl Calibration {
    fn corners(&self) -> [Point; 4] {
        self.0.map(|(x, y)| Point::new(x.into(), y.into()))
    }

    /// Twice the change in the reading from the left targets to the right, and from top to bottom.
    /// This is the least-squares fit, and covers swapped, flipped and skewed axes.
    fn axes(&self) -> (Point, Point) {
        let [a, b, c, d] = self.corners();
        (b - a + d - c, c - a + d - b)
    }

    /// Whether the readings make a large parallelogram, as four good presses do.
    pub fn is_plausible(&self) -> bool {
        let ([a, b, c, d], (across, down)) = (self.corners(), self.axes());
        let (area, slip) = (cross(across, down).abs(), a + d - b - c);
        // The slip is at most a sixteenth of the distance between the targets, on either axis.
        let worst = cross(slip, across).abs().max(cross(slip, down).abs());
        area >= 2000 * 2000 && 32 * worst <= area
    }

    /// The pixel of an unrotated panel of this size that gives `reading`.
    pub fn locate(&self, reading: Point, size: Size) -> Point {
        let ([a, b, c, d], (across, down)) = (self.corners(), self.axes());
        let (offset, area) = (reading * 4 - (a + b + c + d), cross(across, down));
        let [first, .., last] = targets(size);
        // `part / area` runs from -1 at the first target to 1 at the last.
        let place = |part: i64, first: i32, last: i32| {
            let past_middle =
                (part * area.signum() * i64::from(last - first)).div_euclid(area.abs().max(1));
            (past_middle as i32 + first + last + 1) >> 1
        };
        Point::new(
            place(cross(offset, down), first.x, last.x),
            place(cross(across, offset), first.y, last.y),
        )
    }
}
