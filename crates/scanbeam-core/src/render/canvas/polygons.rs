//! Triangles, and the shapes that are made of them.

use super::Canvas;
use crate::graphics::Ink;
use crate::graphics::paint::shapes::{self, SUBPIXELS};
use crate::math::{Area, Point};

/// Corners that are further than this many pixels from the screen are brought nearer.
const FURTHEST: i32 = 1 << 24;

impl Canvas<'_> {
    /// A filled triangle. As with a [`Rect`](crate::math::Rect), its corners are counted between
    /// pixels, so shapes that share an edge neither overlap nor leave a gap.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.fill_triangle((0, 0), (6, 0), (0, 3), Color::RED);
    ///     canvas.fill_triangle((6, 0), (6, 3), (0, 3), Color::BLUE);
    /// }, "
    ///     RRRRRB
    ///     RRRBBB
    ///     RBBBBB
    /// ");
    /// ```
    pub fn fill_triangle(
        &mut self,
        a: impl Into<Point>,
        b: impl Into<Point>,
        c: impl Into<Point>,
        ink: impl Into<Ink>,
    ) {
        self.fill_polygon([a.into(), b.into(), c.into()], ink);
    }

    /// A filled convex polygon, given its corners in either direction. A polygon with dents works too,
    /// if a straight line from its first corner to each other corner stays inside it.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let corners = [(2, 0), (6, 0), (8, 4), (0, 4)];
    /// assert_draws(|canvas| canvas.fill_polygon(corners, Color::YELLOW), "
    ///     ..YYYY..
    ///     .YYYYYY.
    ///     .YYYYYY.
    ///     YYYYYYYY
    /// ");
    /// ```
    pub fn fill_polygon<P: Into<Point>>(
        &mut self,
        corners: impl IntoIterator<Item = P>,
        ink: impl Into<Ink>,
    ) {
        let (shift, ink) = (self.state.shift, ink.into());
        self.fan(&mut corners.into_iter().map(|corner| in_subpixels(corner.into() + shift)), ink);
    }

    /// A line `width` pixels thick. Its ends are square, and include `from` and `to`.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.thick_line((1, 2), (5, 2), 3, Color::RED), "
    ///     .......
    ///     .RRRRR.
    ///     .RRRRR.
    ///     .RRRRR.
    ///     .......
    /// ");
    /// ```
    pub fn thick_line(
        &mut self,
        from: impl Into<Point>,
        to: impl Into<Point>,
        width: i32,
        ink: impl Into<Ink>,
    ) {
        self.bar(from.into(), to.into(), width, ink.into());
    }

    fn bar(&mut self, from: Point, to: Point, width: i32, ink: Ink) {
        let middle = Point::new(SUBPIXELS / 2, SUBPIXELS / 2);
        let [from, to] = [from, to].map(|end| in_subpixels(end + self.state.shift) + middle);
        let Point { x, y } = if from == to { Point::new(1, 0) } else { to - from };
        let length = (i64::from(x).pow(2) + i64::from(y).pow(2)).isqrt();
        // Half of so many pixels along the line, to the nearest subpixel.
        let half = |pixels: i32| {
            let [x, y] = [x, y].map(|part| {
                let whole = i64::from(part) * i64::from(pixels * SUBPIXELS) / length;
                ((whole + whole.signum()) / 2) as i32
            });
            Point::new(x, y)
        };
        let (along, across) = (half(1), half(width.clamp(0, FURTHEST)));
        let (from, to, aside) = (from - along, to + along, Point::new(-across.y, across.x));
        self.fan(&mut [from - aside, to - aside, to + aside, from + aside].into_iter(), ink);
    }

    /// The triangles between the first corner and each later side, in subpixels of the screen.
    fn fan(&mut self, corners: &mut dyn Iterator<Item = Point>, ink: Ink) {
        let (Some(first), Some(mut last)) = (corners.next(), corners.next()) else { return };
        for corner in corners {
            self.triangle([first, core::mem::replace(&mut last, corner), corner], ink);
        }
    }

    fn triangle(&mut self, mut corners: [Point; 3], ink: Ink) {
        for upper in [0, 1, 0] {
            if corners[upper].y > corners[upper + 1].y {
                corners.swap(upper, upper + 1);
            }
        }
        let [a, b, c] = corners;
        let edges = [a.x.min(b.x).min(c.x), a.y, a.x.max(b.x).max(c.x), c.y];
        let [left, top, right, bottom] =
            edges.map(|edge| (edge + SUBPIXELS / 2 - 1).div_euclid(SUBPIXELS));
        let area = Area::new(left, top, right, bottom).intersection(self.state.clip);
        self.shape(shapes::triangle, [a.x, a.y, b.x, b.y, c.x, c.y], area, ink);
    }
}

fn in_subpixels(point: Point) -> Point {
    Point::new(point.x.clamp(-FURTHEST, FURTHEST), point.y.clamp(-FURTHEST, FURTHEST)) * SUBPIXELS
}
