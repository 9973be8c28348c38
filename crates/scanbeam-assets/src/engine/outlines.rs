//! Draws objects and collision shapes as lines.

use super::preview::Preview;
use crate::map::Object;
use scanbeam_core::graphics::{Color, Orientation};
use scanbeam_core::math::{Point, Size};

/// A longer line is drawn dotted, so that an object far outside the picture takes no time.
const MOST_STEPS: f64 = 65_536.0;

/// The pixels at the ends of the lines that show an object.
fn corners(object: &Object) -> Vec<(f64, f64)> {
    let area = object.area;
    let (left, top) = (f64::from(area.x), f64::from(area.y));
    let (right, bottom) =
        ((area.right() as f64 - 1.0).max(left), (area.bottom() as f64 - 1.0).max(top));
    let inside = |&(x, y): &(i32, i32)| (f64::from(x).min(right), f64::from(y).min(bottom));
    let points = object.points.iter();
    match object.shape {
        "Polyline" => points.map(inside).collect(),
        "Polygon" => points.chain(object.points.first()).map(inside).collect(),
        "Ellipse" => Vec::from_iter((0..=64).map(|step| {
            let (sin, cos) = (f64::from(step) * std::f64::consts::TAU / 64.0).sin_cos();
            (left + (right - left) * (1.0 + cos) / 2.0, top + (bottom - top) * (1.0 + sin) / 2.0)
        })),
        _ if area.width == 0 && area.height == 0 => {
            let cross = [(-2.0, 0.0), (2.0, 0.0), (0.0, 0.0), (0.0, -2.0), (0.0, 2.0)];
            cross.map(|(x, y)| (left + x, top + y)).into()
        }
        _ => vec![(left, top), (right, top), (right, bottom), (left, bottom), (left, top)],
    }
}

impl Preview {
    /// Outlines an object, whose coordinates are those of a picture of `size` that is turned and
    /// has its top left `at` a place.
    pub(crate) fn outline(
        &mut self,
        object: &Object,
        color: Color,
        (at, turn, size): (Point, Orientation, Size),
    ) {
        // The one orientation that undoes `turn`.
        let back = if turn.transposes() {
            Orientation::new(turn.flips_y(), turn.flips_x(), true)
        } else {
            turn
        };
        for pair in corners(object).windows(2) {
            let ((x, y), (across, down)) =
                (pair[0], (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
            let steps = across.abs().max(down.abs()).ceil().clamp(1.0, MOST_STEPS);
            for part in (0..=steps as u32).map(|step| f64::from(step) / steps) {
                let point = Point::new(
                    (x + across * part).round() as i32,
                    (y + down * part).round() as i32,
                );
                self.blend(at + back.source(point, turn.size(size)), color.into());
            }
        }
    }
}
