//! Paints lines, frames, triangles and round shapes, as spans of one row.

use super::Band;
use crate::graphics::Ink;
use crate::graphics::lattice::ceiling;
use crate::math::Area;

/// The numbers that give a shape on the screen. Each painter says what they are.
pub(crate) type Coordinates = [i32; 6];

/// Paints the part of a shape that lies in an area.
pub(crate) type ShapePainter = fn(&Coordinates, Ink, Area, &mut Band);

/// Fills the part of a span that lies in `area`.
fn span(band: &mut Band, area: Area, y: i32, left: i32, right: i32, ink: Ink) {
    let span = Area::new(left.max(area.left), y, right.min(area.right), y + 1);
    if !span.is_empty() {
        band.fill(&span, ink);
    }
}

/// The outermost pixels of the rectangle with these edges.
pub(crate) fn frame(
    &[left, top, right, bottom, ..]: &Coordinates,
    ink: Ink,
    area: Area,
    band: &mut Band,
) {
    let inner = Area::new(left + 1, top + 1, right - 1, bottom - 1);
    if inner.is_empty() {
        return band.fill(&area, ink);
    }
    let sides = [
        Area::new(left, top, right, inner.top),
        Area::new(left, inner.bottom, right, bottom),
        Area { left, right: inner.left, ..inner },
        Area { left: inner.right, right, ..inner },
    ];
    for side in sides.into_iter().filter(|side| side.overlaps(area)) {
        band.fill(&side.intersection(area), ink);
    }
}

/// The pixel nearest to the line in each column or row, whichever are more. The first end is the
/// upper one, and `area` lies between the ends.
pub(crate) fn line(&[x0, y0, x1, y1, ..]: &Coordinates, ink: Ink, area: Area, band: &mut Band) {
    let (across, down) = (u64::from(x0.abs_diff(x1)), u64::from(y0.abs_diff(y1)));
    let x_after =
        |steps: u64| x0.wrapping_add(if x1 < x0 { steps.wrapping_neg() } else { steps } as i32);
    // The first step that a shallow line takes in a row.
    let enters = |row: u64| match row {
        0 => 0,
        _ if row > down => across + 1,
        _ => divide(row * across - across / 2 + down - 1, down),
    };
    for y in area.top..area.bottom {
        let row = u64::from(y.abs_diff(y0));
        let (first, last) = if down > across {
            let step = divide(row * across + down / 2, down);
            (step, step)
        } else {
            (enters(row), enters(row + 1) - 1)
        };
        let (a, b) = (x_after(first), x_after(last));
        span(band, area, y, a.min(b), a.max(b).saturating_add(1), ink);
    }
}

/// A triangle's corners are given in so many parts of a pixel.
pub(crate) const SUBPIXELS: i32 = 16;

/// The pixels whose middles lie in the triangle with these corners, from top to bottom. A middle on
/// a left or top edge counts, and one on a right or bottom edge does not, so triangles that share an
/// edge neither overlap nor leave a gap.
pub(crate) fn triangle(
    &[x0, y0, x1, y1, x2, y2]: &Coordinates,
    ink: Ink,
    area: Area,
    band: &mut Band,
) {
    for y in area.top..area.bottom {
        let middle = y * SUBPIXELS + SUBPIXELS / 2;
        // The first column whose middle is not left of an edge.
        let column = |(from_x, from_y): (i32, i32), (to_x, to_y): (i32, i32)| {
            let run = i64::from(middle - from_y) * i64::from(to_x - from_x);
            (from_x + ceiling(run, to_y - from_y) as i32 + SUBPIXELS / 2 - 1).div_euclid(SUBPIXELS)
        };
        if (y0..y2).contains(&middle) {
            let a = column((x0, y0), (x2, y2));
            let b =
                if middle < y1 { column((x0, y0), (x1, y1)) } else { column((x1, y1), (x2, y2)) };
            span(band, area, y, a.min(b), a.max(b), ink);
        }
    }
}

/// The pixels whose middles lie in the ellipse with this left, top, width and height.
pub(crate) fn disc(ellipse: &Coordinates, ink: Ink, area: Area, band: &mut Band) {
    filled(|y| chord(ellipse, y), ink, area, band);
}

/// The outline of a [`disc`].
pub(crate) fn ring(ellipse: &Coordinates, ink: Ink, area: Area, band: &mut Band) {
    outlined(|y| chord(ellipse, y), ink, area, band);
}

/// The rectangle with this left, top, width and height, whose corners have this radius.
pub(crate) fn rounded(rect: &Coordinates, ink: Ink, area: Area, band: &mut Band) {
    filled(|y| rounded_chord(rect, y), ink, area, band);
}

/// The outline of a [`rounded`] rectangle.
pub(crate) fn rounded_frame(rect: &Coordinates, ink: Ink, area: Area, band: &mut Band) {
    outlined(|y| rounded_chord(rect, y), ink, area, band);
}

/// Paints a convex shape, given the columns that it has in each row.
fn filled(chord: impl Fn(i32) -> (i32, i32), ink: Ink, area: Area, band: &mut Band) {
    for y in area.top..area.bottom {
        let (left, right) = chord(y);
        span(band, area, y, left, right, ink);
    }
}

/// Paints those of its pixels that have a neighbour outside it.
fn outlined(chord: impl Fn(i32) -> (i32, i32), ink: Ink, area: Area, band: &mut Band) {
    let (mut above, mut here) = (chord(area.top - 1), chord(area.top));
    for y in area.top..area.bottom {
        let ((left, right), below) = (here, chord(y + 1));
        let hole = (above.0.max(below.0).max(left + 1), above.1.min(below.1).min(right - 1));
        span_around(band, area, y, here, hole, ink);
        (above, here) = (here, below);
    }
}

/// The pixels outside a [`disc`].
pub(crate) fn surround(ellipse: &Coordinates, ink: Ink, area: Area, band: &mut Band) {
    for y in area.top..area.bottom {
        span_around(band, area, y, (area.left, area.right), chord(ellipse, y), ink);
    }
}

fn span_around(band: &mut Band, area: Area, y: i32, whole: (i32, i32), hole: (i32, i32), ink: Ink) {
    if hole.0 < hole.1 {
        span(band, area, y, whole.0, hole.0, ink);
        span(band, area, y, hole.1, whole.1, ink);
    } else {
        span(band, area, y, whole.0, whole.1, ink);
    }
}

/// The columns of row `y` that lie in an ellipse.
fn chord(&[left, top, width, height, ..]: &Coordinates, y: i32) -> (i32, i32) {
    let (w, h, row) = (width as u32, height as u32, y.wrapping_sub(top) as u32);
    if row >= h {
        return (0, 0);
    }
    // In half pixels from the middle.
    let dy = (2 * row + 1).abs_diff(h);
    let reach = if (w | h) >> 16 == 0 {
        (divide(u64::from(w * w) * u64::from(h * h - dy * dy), u64::from(h * h)) as u32).isqrt()
    } else {
        vast_reach(w, h, dy)
    };
    let inset = (width - reach as i32) / 2;
    (left.saturating_add(inset), left.saturating_add(width - inset))
}

/// The columns of row `y` that lie in a rounded rectangle: a circle, cut in four and drawn apart.
fn rounded_chord(&[left, top, width, height, radius, _]: &Coordinates, y: i32) -> (i32, i32) {
    let row = y.wrapping_sub(top);
    if row as u32 >= height as u32 {
        return (0, 0);
    }
    let (from_edge, circle) = (row.min(height - 1 - row), [0, 0, 2 * radius, 2 * radius, 0, 0]);
    let inset = if from_edge < radius { chord(&circle, from_edge).0 } else { 0 };
    (left.saturating_add(inset), left.saturating_add(width - inset))
}

/// [`chord`]'s reach, found a bit at a time, for an ellipse whose squares need over 64 bits.
#[cold]
fn vast_reach(w: u32, h: u32, dy: u32) -> u32 {
    let square = |a: u32, b: u32| u128::from(u64::from(a) * u64::from(b)).pow(2);
    let room = square(w, h) - square(w, dy);
    (0..31)
        .rev()
        .fold(0, |dx, bit| if square(dx | 1 << bit, h) <= room { dx | 1 << bit } else { dx })
}

/// The chips divide only 32 bits in hardware, and most shapes need no more.
fn divide(value: u64, divisor: u64) -> u64 {
    if (value | divisor) >> 32 == 0 {
        (value as u32 / divisor as u32).into()
    } else {
        value / divisor
    }
}
