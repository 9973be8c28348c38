//! Finds the cells of a layer that lie in a part of the screen, in the order of painting.

use core::ops::Range;

use super::layer::blank_key;
use super::paint::unrolled;
use super::{Keys, PaintOrder, TileLayer};
use crate::math::{Area, Point, Projection};

/// The corners of any projection's cells form level rows on the screen, evenly spaced. This is the
/// basis that steps along and between those rows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    /// The step in cells to the next corner of a row, which is `spacing.x` pixels to the right.
    along: Point,
    /// The step in cells to a corner of the next row, `spacing.y` pixels down and `shear` right.
    down: Point,
    spacing: Point,
    shear: i32,
    /// `None` if it is upright, so that a game with only such layers does not link the rest.
    run_in_row: Option<RunInRow>,
}

/// The cells of a row whose corners lie in an area, from left to right, with the origin at zero.
type RunInRow = fn(&TileLayer, i32, Area) -> Run;

/// Cells whose corners lie on one row of the screen.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub first: Point,
    pub step: Point,
    pub count: i32,
    /// The first cell's corner on the screen.
    pub corner: Point,
    /// From one corner to the next.
    pub spacing: i32,
}

impl Run {
    /// Each cell, and its corner on the screen.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = (Point, Point)> {
        (0..self.count).map(move |n| self.nth(n))
    }

    /// One of the cells, and its corner on the screen.
    #[inline]
    pub fn nth(self, n: i32) -> (Point, Point) {
        let cell = Point::new(self.first.x + n * self.step.x, self.first.y + n * self.step.y);
        (cell, Point::new(self.corner.x + n * self.spacing, self.corner.y))
    }
}

/// The rows of cells in a part of the screen.
pub(crate) struct Runs<'a> {
    layer: &'a TileLayer,
    origin: Point,
    /// The columns of an upright layer. Of any other, the corners, measured from the origin.
    bounds: Area,
    rows: Range<i32>,
}

impl Iterator for Runs<'_> {
    type Item = Run;

    fn next(&mut self) -> Option<Run> {
        let Self { layer, origin, bounds, .. } = *self;
        let Lattice { spacing, run_in_row, .. } = layer.lattice;
        let PaintOrder { leftwards, upwards } = layer.data.order;
        loop {
            let row = if upwards { self.rows.next_back() } else { self.rows.next() }?;
            let mut run = match run_in_row {
                Some(find) => find(layer, row, bounds),
                None => Run {
                    first: Point::new(bounds.left, row),
                    step: Point::new(1, 0),
                    count: bounds.width(),
                    corner: Point::new(bounds.left * spacing.x, row * spacing.y),
                    spacing: spacing.x,
                },
            };
            if run.count > 0 {
                run.corner = Point::new(origin.x + run.corner.x, origin.y + run.corner.y);
                if leftwards {
                    (run.first, run.corner) = run.nth(run.count - 1);
                    (run.step, run.spacing) = (Point::new(-run.step.x, -run.step.y), -run.spacing);
                }
                return Some(run);
            }
        }
    }
}

impl Lattice {
    pub const fn new(projection: &Projection) -> Self {
        let (x_axis, y_axis) = (projection.x_axis(), projection.y_axis());
        if let Some(grid) = projection.staggered() {
            // Moved columns make two rows on the screen of each row of cells.
            let parts = 1 + grid.stagger.moves_columns() as i32;
            return Self {
                along: Point::new(parts, 0),
                down: Point::new(0, 1),
                spacing: Point::new(x_axis.x * parts, y_axis.y / parts),
                shear: 0,
                run_in_row: Some(TileLayer::staggered_run),
            };
        }
        // Euclid's algorithm on the heights of the two axes, keeping track of the steps in cells.
        let (mut down, mut rise) = (Point::new(1, 0), x_axis.y);
        let (mut along, mut rest) = (Point::new(0, 1), y_axis.y);
        while rest != 0 {
            let times = rise / rest;
            let reduced = Point::new(down.x - times * along.x, down.y - times * along.y);
            (down, rise, along, rest) = (along, rest, reduced, rise % rest);
        }
        let run = along.x * x_axis.x + along.y * y_axis.x;
        let along = Point::new(along.x * run.signum(), along.y * run.signum());
        let down = Point::new(down.x * rise.signum(), down.y * rise.signum());
        Self {
            along,
            down,
            spacing: Point::new(run.abs(), rise.abs()),
            shear: down.x * x_axis.x + down.y * y_axis.x,
            run_in_row: if projection.is_upright() { None } else { Some(TileLayer::slanted_run) },
        }
    }
}

impl TileLayer {
    /// How far apart its rows of cells lie on the screen.
    #[inline]
    pub(crate) fn row_spacing(&self) -> i32 {
        self.lattice.spacing.y
    }

    /// The columns and rows of an upright layer whose corners lie in `corners`, when the corner of
    /// cell (0, 0) is at `origin`.
    #[inline]
    pub(crate) fn upright_cells(&self, origin: Point, corners: Area) -> Area {
        let (spacing, size) = (self.lattice.spacing, self.size());
        let first_from = |pixels: i32, step: i32, count: i32| {
            // Never zero, and the compiler should know.
            let step = step.max(1);
            (((pixels + step - 1).max(0) as u32 / step as u32) as i32).min(count)
        };
        Area::new(
            first_from(corners.left - origin.x, spacing.x, size.width),
            first_from(corners.top - origin.y, spacing.y, size.height),
            first_from(corners.right - origin.x, spacing.x, size.width),
            first_from(corners.bottom - origin.y, spacing.y, size.height),
        )
    }

    /// The cells whose corners lie in `corners`, in the order of painting.
    pub(crate) fn runs(&self, origin: Point, corners: Area) -> Runs<'_> {
        let mut bounds = self.upright_cells(origin, corners);
        let mut rows = bounds.top..bounds.bottom;
        if self.lattice.run_in_row.is_some() {
            let row_from = |y: i32| -(-y).div_euclid(self.lattice.spacing.y.max(1));
            bounds = corners.moved(-origin).intersection(self.corners);
            rows = row_from(bounds.top)..row_from(bounds.bottom);
        }
        Runs { layer: self, origin, bounds, rows }
    }

    /// The key of each cell of `run`.
    #[inline]
    pub(crate) fn keys(&self, run: &Run) -> impl Iterator<Item = usize> + use<> {
        let ((first, step), keys) = (self.indices(run), self.data.keys);
        (0..run.count).map(move |n| keys.get(first.wrapping_add_signed((n * step) as isize)))
    }

    /// Calls `visit` with ranges of the places in `run` that have a tile.
    #[inline]
    pub(crate) fn for_each_stretch(&self, run: &Run, mut visit: impl FnMut(Range<i32>)) {
        let blank = blank_key(self.data.legend);
        if let (Keys::Narrow(keys), (first, 1)) = (self.data.keys, self.indices(run)) {
            let (keys, mut end) = (&keys[first..][..run.count as usize], 0);
            while let start = end + leading(&keys[end..], |key| usize::from(key) == blank)
                && let Some(rest @ [_, ..]) = keys.get(start..)
            {
                end = start + rest.iter().take_while(|&&key| usize::from(key) != blank).count();
                visit(start as i32..end as i32);
            }
        } else {
            let tiled = (0..).zip(self.keys(run)).filter(|&(_, key)| key != blank);
            tiled.for_each(|(n, _)| visit(n..n + 1));
        }
    }

    /// The place among the keys of a run's first cell, and the step to the next.
    #[inline]
    fn indices(&self, run: &Run) -> (usize, i32) {
        let index = |cell: Point| cell.y * self.size().width + cell.x;
        (index(run.first) as usize, index(run.step))
    }

    /// A [`RunInRow`] for hexagons and staggered diamonds.
    fn staggered_run(&self, row: i32, corners: Area) -> Run {
        let (Lattice { along, spacing, .. }, projection) = (self.lattice, self.projection());
        let mut first = Point::new(0, row);
        if along.x == 2 {
            let first_is_moved = projection.shift_of(Point::ZERO) != Point::ZERO;
            first = Point::new((row & 1) ^ i32::from(first_is_moved), row >> 1);
        }
        let left = first.x * projection.x_axis().x + projection.shift_of(first).x;
        let place = |x: i32| ceiling((x - left).into(), spacing.x) as i32;
        let in_layer = ceiling((self.size().width - first.x).into(), along.x) as i32;
        let (start, end) = (place(corners.left).max(0), place(corners.right).min(in_layer));
        Run {
            first: Point::new(first.x + start * along.x, first.y),
            step: along,
            count: end - start,
            corner: Point::new(left + start * spacing.x, row * spacing.y),
            spacing: spacing.x,
        }
    }

    /// A [`RunInRow`] for any two axes.
    fn slanted_run(&self, row: i32, corners: Area) -> Run {
        let Lattice { along, down, spacing, shear, .. } = self.lattice;
        let (mut start, mut end) = (i64::MIN, i64::MAX);
        let mut keep = |step: i32, per_row: i32, low: i32, high: i32| {
            let base = i64::from(row) * i64::from(per_row);
            let (low, high) = (i64::from(low) - base, i64::from(high) - base);
            let (from, to) = match step {
                0 if low <= 0 && 0 < high => return,
                0 => (0, 0),
                1.. => (ceiling(low, step), ceiling(high, step)),
                _ => (ceiling(1 - high, -step), ceiling(1 - low, -step)),
            };
            (start, end) = (start.max(from), end.min(to));
        };
        keep(spacing.x, shear, corners.left, corners.right);
        keep(along.x, down.x, 0, self.size().width);
        keep(along.y, down.y, 0, self.size().height);
        // The terms can be huge, but they cancel.
        let sum = |a: i32, b: i32| (start as i32).wrapping_mul(a).wrapping_add(row.wrapping_mul(b));
        Run {
            first: Point::new(sum(along.x, down.x), sum(along.y, down.y)),
            step: along,
            count: (end - start).max(0) as i32,
            corner: Point::new(sum(spacing.x, shear), row * spacing.y),
            spacing: spacing.x,
        }
    }
}

/// `value / divisor` rounded up, for a positive divisor. The chips divide only 32 bits in hardware.
pub(super) fn ceiling(value: i64, divisor: i32) -> i64 {
    match i32::try_from(-value) {
        Ok(negated) => -i64::from(negated.div_euclid(divisor)),
        Err(_) => -(-value).div_euclid(divisor.into()),
    }
}

/// How many keys from the start of `keys` pass `test`.
#[inline]
fn leading<K: Copy>(keys: &[K], test: impl Fn(K) -> bool) -> usize {
    let mut rest = keys;
    while let Some((block, later)) = rest.split_first_chunk::<4>() {
        unrolled!(n in 4 => if !test(block[n]) {
            return keys.len() - rest.len() + n;
        });
        rest = later;
    }
    unrolled!(n in 3 => if rest.get(n).is_none_or(|&key| !test(key)) {
        return keys.len() - rest.len() + n;
    });
    keys.len()
}
