//! A painter of the game's own.

use super::{Canvas, Pass};
use crate::graphics::paint::{Band, unrolled};
use crate::graphics::{Color, Tint};
use crate::math::{Area, Point, Rect};
use crate::render::hashes::{Hash, Hashes, MAX_SIDE};

/// The most pixels that a painter is asked for at a time. They are whole cells of the screen.
const PIECE: usize = 256;

/// A game's function, and where on the screen its rectangle starts.
struct Painter<'a> {
    fill: &'a dyn Fn(Point, &mut [Color]),
    corner: Point,
}

impl Canvas<'_> {
    /// Fills a rectangle with pixels that a function works out: for raycasters, plasma and gradients.
    ///
    /// `fill` gets a piece of one row, which starts black, and the position of its first pixel, measured
    /// from the top left of `rect`. Pieces are asked for in any order, and also to find what changed, so
    /// a pixel's colour must not depend on earlier calls.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.paint((0, 0, 6, 3), |at, row| {
    ///         for (x, pixel) in (at.x..).zip(row) {
    ///             *pixel = if (x + at.y) % 3 == 0 { Color::YELLOW } else { Color::BLUE };
    ///         }
    ///     });
    /// }, "
    ///     YBBYBB
    ///     BBYBBY
    ///     BYBBYB
    /// ");
    /// ```
    pub fn paint(&mut self, rect: impl Into<Rect>, fill: impl Fn(Point, &mut [Color])) {
        self.paint_with(rect.into(), &fill);
    }

    fn paint_with(&mut self, rect: Rect, fill: &dyn Fn(Point, &mut [Color])) {
        let (area, tint) = (self.visible(rect), self.state.tint);
        if area.is_empty() {
            return;
        }
        let painter = Painter { fill, corner: rect.top_left() + self.state.shift };
        self.paint_unlisted(area, &|area, band| painter.paint(area, tint, band));
        let hash = self.hash(11).word(tint.to_bits());
        if let Pass::Compare(hashes) = &mut self.pass {
            painter.compare(area, hash, hashes);
        }
    }
}

impl Painter<'_> {
    /// Calls `visit` with each run of `area`, and the place on the screen of its first pixel.
    fn for_each_run(&self, area: Area, mut visit: impl FnMut(Point, &[Color])) {
        let mut buffer = [Color::BLACK; PIECE];
        for y in area.top..area.bottom {
            let mut x = area.left;
            while x < area.right {
                let end = area.right.min((x | (PIECE as i32 - 1)) + 1);
                let run = &mut buffer[..(end - x) as usize];
                run.fill(Color::BLACK);
                (self.fill)(Point::new(x, y) - self.corner, run);
                visit(Point::new(x, y), run);
                x = end;
            }
        }
    }

    fn paint(&self, area: Area, tint: Tint, band: &mut Band) {
        self.for_each_run(area, |at, run| {
            let start = band.index(at.x, at.y);
            let (blocks, rest) = band.pixels()[start..][..run.len()].as_chunks_mut::<8>();
            let (color_blocks, color_rest) = run.as_chunks::<8>();
            for (block, colors) in blocks.iter_mut().zip(color_blocks) {
                unrolled!(x in 8 => block[x] = colors[x].to_rgb565());
            }
            rest.iter_mut().zip(color_rest).for_each(|(pixel, color)| *pixel = color.to_rgb565());
        });
        band.import(&area, tint);
    }

    /// Hashing every pixel costs as much as painting it. So one row is tried first in each row of
    /// cells, and if that has changed, all of those cells count as changed. It is kept
    /// out of its caller so that its buffers are not on the stack while painting.
    #[inline(never)]
    fn compare(&self, area: Area, hash: Hash, hashes: &mut Hashes) {
        let grid = hashes.grid;
        let of_run = |hash: Hash, run: &[Color]| {
            run.iter().fold(hash, |hash, color| hash.word(color.to_rgb565().into()))
        };
        for strip in grid.rows_of(area) {
            let (middle, mut probe) = (strip.top + strip.height() / 2, hash);
            let row = Area { top: middle, bottom: middle + 1, ..strip };
            self.for_each_run(row, |_, run| probe = of_run(probe, run));
            if let Some(fresh) = hashes.probes.changed(probe) {
                hashes.add(strip, fresh);
                continue;
            }
            let mut columns = [hash; MAX_SIDE];
            self.for_each_run(strip, |at, run| {
                for cell in
                    grid.cells_of(Area { left: at.x, right: at.x + run.len() as i32, ..strip })
                {
                    let hash = &mut columns[(cell.left >> grid.shift) as usize];
                    *hash = of_run(
                        *hash,
                        &run[(cell.left - at.x) as usize..(cell.right - at.x) as usize],
                    );
                }
            });
            for cell in grid.cells_of(strip) {
                hashes.add(cell, columns[(cell.left >> grid.shift) as usize].area(cell));
            }
        }
    }
}
