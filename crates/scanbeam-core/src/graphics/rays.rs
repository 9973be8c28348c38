//! Which point of a texture each pixel of the screen shows.
//!
//! Under an affine transform and in perspective alike, a row of the screen is a straight line through
//! the texture, in even steps. Its points have 16 fraction bits, and wrap round at 32 bits. A pixel's
//! point is thus the same wherever the painting of its row starts.

use super::Transform;
use crate::math::{Area, Fixed, Point, Vec2, saturate};

/// The part of a texture that such points can name.
pub(crate) const REACH: Area = Area::new(-32_767, -32_767, 32_767, 32_767);

/// Where in a pixel the texture is sampled: just past the middle, so that at ratios such as 3 to 2
/// rounding never decides between two texels.
const SAMPLE_POINT: i64 = 0x8200;

/// A point of a texture, and the step to that of the next pixel to the right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ray {
    pub at: [i32; 2],
    pub step: [i32; 2],
}

impl Ray {
    pub fn texel(self) -> Point {
        Point::new(self.at[0] >> 16, self.at[1] >> 16)
    }

    /// Whether the next so many pixels all lie to one side of `window`.
    pub fn passes_by(self, window: Area, pixels: usize) -> bool {
        let misses = |axis: usize, start: i32, end: i32| {
            let (first, travel) = (self.at[axis], self.step[axis].checked_mul(pixels as i32));
            let last = travel.and_then(|travel| first.checked_add(travel));
            last.is_some_and(|last| first.max(last) >> 16 < start || first.min(last) >> 16 >= end)
        };
        misses(0, window.left, window.right) || misses(1, window.top, window.bottom)
    }

    pub fn after(self, pixels: i32) -> Self {
        Self { at: advance(self.at, self.step, pixels), ..self }
    }
}

fn advance(from: [i32; 2], step: [i32; 2], count: i32) -> [i32; 2] {
    [0, 1].map(|axis| from[axis].wrapping_add(step[axis].wrapping_mul(count)))
}

/// A ray for every row of the screen.
#[derive(Clone, Copy)]
pub(crate) enum Rays {
    Affine(AffineRays),
    Ground(GroundRays),
}

#[derive(Clone, Copy)]
pub(crate) struct AffineRays {
    /// That of the screen's first pixel.
    first: Ray,
    down: [i32; 2],
}

#[derive(Clone, Copy)]
pub(crate) struct GroundRays {
    pub eye: Vec2,
    /// Of length one.
    pub ahead: Vec2,
    /// Above zero.
    pub height: Fixed,
    pub horizon: Point,
    pub focal_length: i32,
}

impl Rays {
    /// The ray from a pixel, which for the ground lies below the horizon.
    pub fn at(&self, x: i32, y: i32) -> Ray {
        match self {
            Self::Affine(rays) => rays.at(x, y),
            Self::Ground(ground) => ground.middle(y).after(x.wrapping_sub(ground.horizon.x)),
        }
    }

    /// All the numbers that decide them.
    pub fn words(&self) -> [i32; 8] {
        match *self {
            Self::Affine(AffineRays { first: Ray { at, step }, down }) => {
                [at[0], at[1], step[0], step[1], down[0], down[1], 0, 0]
            }
            Self::Ground(GroundRays { eye, ahead, height, horizon, focal_length }) => {
                let [a, b, c, d, e] = [eye.x, eye.y, ahead.x, ahead.y, height].map(Fixed::to_bits);
                [a, b, c, d, e, horizon.x, horizon.y, focal_length]
            }
        }
    }
}

impl AffineRays {
    /// The ray from a pixel.
    pub fn at(&self, x: i32, y: i32) -> Ray {
        Ray { at: advance(self.first.at, self.down, y), ..self.first }.after(x)
    }

    /// A box round the texels that an area of the screen shows.
    pub fn texels(&self, area: Area) -> Area {
        let corner = self.at(area.left, area.top).at;
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let across = i64::from(self.first.step[axis]) * i64::from(area.width() - 1);
            let down = i64::from(self.down[axis]) * i64::from(area.height() - 1);
            let ends = [across.min(0) + down.min(0), across.max(0) + down.max(0)];
            match ends.map(|end| i32::try_from(end + i64::from(corner[axis]))) {
                [Ok(low), Ok(high)] => [low >> 16, (high >> 16) + 1],
                _ => [REACH.left, REACH.right],
            }
        });
        Area::new(left, top, right, bottom)
    }
}

impl GroundRays {
    /// The ray from the pixel of row `y` that lies under the horizon's point.
    fn middle(&self, y: i32) -> Ray {
        let half_rows = y.abs_diff(self.horizon.y).saturating_mul(2) | 1;
        // How much ground one pixel of the row spans.
        let span = i64::from(2 * self.height.to_bits() as u32 / half_rows);
        let along = |direction: Fixed, length: i64| {
            ((i64::from(direction.to_bits()) * length + 0x8000) >> 16) as i32
        };
        let (Vec2 { x, y }, depth) = (self.ahead, span * i64::from(self.focal_length));
        let step = [along(-y, span), along(x, span)];
        let at = [(self.eye.x, x, step[0]), (self.eye.y, y, step[1])].map(|(eye, ahead, step)| {
            eye.to_bits().wrapping_add(along(ahead, depth)).wrapping_add(step / 2)
        });
        Ray { at, step }
    }
}

/// How a texture lies on the screen under an affine transform.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    /// For each axis of the screen, what a texel to the right and a texel down add to it.
    matrix: [[i64; 2]; 2],
    /// A point of the texture, in half texels.
    pivot: Point,
    /// Where on the screen that is. Like the matrix, it has 16 fraction bits.
    at: [i64; 2],
}

impl Placement {
    /// `transform` is about `pivot`, which is in half texels and within [`REACH`].
    pub fn new(transform: Transform, pivot: Point, position: Point) -> Self {
        let Transform { x_axis, y_axis, offset } = transform;
        let bits = |value: Fixed| i64::from(value.to_bits());
        let matrix = [[x_axis.x, y_axis.x], [x_axis.y, y_axis.y]].map(|row| row.map(bits));
        let at = [position.x, position.y].map(|whole| i64::from(whole) << 16);
        Self { matrix, pivot, at }.moved([offset.x, offset.y].map(bits))
    }

    pub fn moved(self, by: [i64; 2]) -> Self {
        Self { at: [self.at[0] + by[0], self.at[1] + by[1]], ..self }
    }

    /// A box round the pixels that show this part of the texture.
    pub fn covers(&self, part: Area) -> Area {
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let ends = |step: i64, start: i32, end: i32, pivot: i32| {
                let [a, b] = [start, end].map(|edge| step * i64::from(2 * edge - pivot) / 2);
                [a.min(b), a.max(b)]
            };
            let across = ends(self.matrix[axis][0], part.left, part.right, self.pivot.x);
            let down = ends(self.matrix[axis][1], part.top, part.bottom, self.pivot.y);
            [0, 1].map(|end| {
                saturate((self.at[axis] + across[end] + down[end] - SAMPLE_POINT + 0xFFFF) >> 16)
            })
        });
        if part.is_empty() { Area::EMPTY } else { Area::new(left, top, right, bottom) }
    }

    /// `None` if the texture is so flat that a step of one pixel would cross all of [`REACH`].
    pub fn rays(&self) -> Option<Rays> {
        let [[a, b], [c, d]] = self.matrix;
        let determinant = (a * d).checked_sub(b * c)?;
        let [a, b, c, d] = [d, -b, -c, a].map(|entry| quotient(entry, determinant));
        let inverse = [[a?, b?], [c?, d?]];
        // The steps have fewer fraction bits than the inverse, so they start from a pixel near the
        // screen. For most sprites that is the pivot's own, and so they keep their shape as they move.
        let near = self.at.map(|at| ((at >> 16) + 512) % 1024 - 512).map(|near| near as i32);
        let away = [0, 1].map(|axis| (i64::from(near[axis]) << 16) + SAMPLE_POINT - self.at[axis]);
        let at = [(self.pivot.x, inverse[0]), (self.pivot.y, inverse[1])].map(|(pivot, row)| {
            let moved = row[0].wrapping_mul(away[0]).wrapping_add(row[1].wrapping_mul(away[1]));
            (pivot << 15).wrapping_add((moved >> 24) as i32)
        });
        let [step, down] = [0, 1].map(|axis| inverse.map(|row| ((row[axis] + 128) >> 8) as i32));
        let first = Ray { at: advance(at, down, -near[1]), step }.after(-near[0]);
        Some(Rays::Affine(AffineRays { first, down }))
    }
}

/// An entry of a matrix over its determinant, with 24 fraction bits, unless it is 16,384 or more.
fn quotient(entry: i64, determinant: i64) -> Option<i64> {
    if entry == 0 {
        return Some(0);
    }
    // What the entry has no room for is taken off the determinant, which is then large too.
    let shift = (entry.unsigned_abs().leading_zeros() - 2).min(40);
    let quotient = (entry << shift).checked_div(determinant >> (40 - shift))?;
    (quotient.unsigned_abs() < 1 << 38).then_some(quotient)
}
