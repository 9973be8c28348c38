use super::{Canvas, Pass};
use crate::graphics::Ink;
use crate::graphics::paint::shapes::{self, Coordinates, ShapePainter};
use crate::math::{Area, Point, Rect};
use crate::render::list::Room;
use crate::render::ops::Op;

/// Shapes take a [`Color`](crate::graphics::Color), or a translucent one from
/// [`Color::alpha`](crate::graphics::Color::alpha).
impl Canvas<'_> {
    /// Fills the screen. Inside [`clipped`](Self::clipped), it fills only that rectangle.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.clear(Color::BLUE), "
    ///     BBBB
    ///     BBBB
    /// ");
    /// ```
    #[inline]
    pub fn clear(&mut self, ink: impl Into<Ink>) {
        self.fill(self.state.clip, ink.into());
    }

    /// One pixel.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.pixel((2, 1), Color::RED), "
    ///     ....
    ///     ..R.
    /// ");
    /// ```
    #[inline]
    pub fn pixel(&mut self, at: impl Into<Point>, ink: impl Into<Ink>) {
        self.fill_rect(Rect::at(at, (1, 1)), ink);
    }

    /// A filled rectangle.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.fill_rect((0, 1, 3, 2), Color::RED); // x, y, width, height
    ///     canvas.fill_rect((4, 1, 2, 2), Color::GREEN.alpha(128));
    /// }, "
    ///     ......
    ///     RRR.gg
    ///     RRR.gg
    /// ");
    /// ```
    #[inline]
    pub fn fill_rect(&mut self, rect: impl Into<Rect>, ink: impl Into<Ink>) {
        self.fill_rect_with(rect.into(), ink.into());
    }

    /// The outline of a rectangle: its outermost pixels.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.rect((1, 0, 5, 3), Color::GREEN), "
    ///     .GGGGG.
    ///     .G...G.
    ///     .GGGGG.
    /// ");
    /// ```
    #[inline]
    pub fn rect(&mut self, rect: impl Into<Rect>, ink: impl Into<Ink>) {
        self.frame(rect.into(), ink.into());
    }

    /// A filled rectangle whose corners are quarters of a circle. The radius is at most half of the
    /// shorter side.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.fill_rounded_rect((0, 0, 8, 5), 2, Color::BLUE), "
    ///     .BBBBBB.
    ///     BBBBBBBB
    ///     BBBBBBBB
    ///     BBBBBBBB
    ///     .BBBBBB.
    /// ");
    /// ```
    #[inline]
    pub fn fill_rounded_rect(&mut self, rect: impl Into<Rect>, radius: i32, ink: impl Into<Ink>) {
        self.rounded(shapes::rounded, rect.into(), radius, ink.into());
    }

    /// The outline of a [`fill_rounded_rect`](Self::fill_rounded_rect).
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.rounded_rect((0, 0, 8, 5), 2, Color::BLUE), "
    ///     .BBBBBB.
    ///     B......B
    ///     B......B
    ///     B......B
    ///     .BBBBBB.
    /// ");
    /// ```
    #[inline]
    pub fn rounded_rect(&mut self, rect: impl Into<Rect>, radius: i32, ink: impl Into<Ink>) {
        self.rounded(shapes::rounded_frame, rect.into(), radius, ink.into());
    }

    /// A line one pixel thick, which includes both of its ends.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.line((0, 0), (5, 2), Color::WHITE), "
    ///     WW....
    ///     ..WW..
    ///     ....WW
    /// ");
    /// ```
    #[inline]
    pub fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, ink: impl Into<Ink>) {
        self.line_between(from.into(), to.into(), ink.into());
    }

    /// A filled circle, `2 * radius + 1` pixels across.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.fill_circle((2, 2), 2, Color::YELLOW), "
    ///     .YYY.
    ///     YYYYY
    ///     YYYYY
    ///     YYYYY
    ///     .YYY.
    /// ");
    /// ```
    #[inline]
    pub fn fill_circle(&mut self, center: impl Into<Point>, radius: i32, ink: impl Into<Ink>) {
        self.fill_ellipse(circle_box(center.into(), radius), ink);
    }

    /// The outline of a [`fill_circle`](Self::fill_circle).
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.circle((2, 2), 2, Color::YELLOW), "
    ///     .YYY.
    ///     Y...Y
    ///     Y...Y
    ///     Y...Y
    ///     .YYY.
    /// ");
    /// ```
    #[inline]
    pub fn circle(&mut self, center: impl Into<Point>, radius: i32, ink: impl Into<Ink>) {
        self.ellipse(circle_box(center.into(), radius), ink);
    }

    /// The filled ellipse that fits `rect`. In translucent black it is a shadow.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.clear(Color::GREEN);
    ///     canvas.fill_ellipse((0, 0, 9, 3), Color::BLACK.alpha(80));
    /// }, "
    ///     GgggggggG
    ///     ggggggggg
    ///     GgggggggG
    /// ");
    /// ```
    #[inline]
    pub fn fill_ellipse(&mut self, rect: impl Into<Rect>, ink: impl Into<Ink>) {
        self.oval(shapes::disc, rect.into(), ink.into());
    }

    /// The outline of a [`fill_ellipse`](Self::fill_ellipse).
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.ellipse((0, 0, 9, 5), Color::CYAN), "
    ///     ..CCCCC..
    ///     CC.....CC
    ///     C.......C
    ///     CC.....CC
    ///     ..CCCCC..
    /// ");
    /// ```
    #[inline]
    pub fn ellipse(&mut self, rect: impl Into<Rect>, ink: impl Into<Ink>) {
        self.oval(shapes::ring, rect.into(), ink.into());
    }

    /// Fills everything outside a [`fill_circle`](Self::fill_circle), for a spotlight.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.fill_outside_circle((3, 2), 2, Color::BLUE), "
    ///     BB...BB
    ///     B.....B
    ///     B.....B
    ///     B.....B
    ///     BB...BB
    /// ");
    /// ```
    pub fn fill_outside_circle(
        &mut self,
        center: impl Into<Point>,
        radius: i32,
        ink: impl Into<Ink>,
    ) {
        let (rect, ink) = (circle_box(center.into(), radius), ink.into());
        let Rect { x, y, width, height } = rect.moved(self.state.shift);
        if Area::saturating(rect.moved(self.state.shift))
            .intersection(self.screen_area())
            .is_empty()
        {
            self.clear(ink);
        } else {
            self.shape(shapes::surround, [x, y, width, height, 0, 0], self.state.clip, ink);
        }
    }

    fn screen_area(&self) -> Area {
        Area::of(self.screen.into())
    }

    fn fill_rect_with(&mut self, rect: Rect, ink: Ink) {
        if self.shows_rows(rect.y, rect.height) {
            self.fill(self.visible(rect), ink);
        }
    }

    /// A quick first test, since a crowded frame is drawn in strips and most calls miss each strip.
    pub(crate) fn shows_rows(&self, top: i32, count: i32) -> bool {
        let (top, clip) = (top.saturating_add(self.state.shift.y), self.state.clip);
        top < clip.bottom && top.saturating_add(count) > clip.top
    }

    #[inline(never)]
    fn fill(&mut self, area: Area, ink: Ink) {
        if area.is_empty() || ink.opacity == 0 {
            return;
        }
        let (ink, opaque) = (self.tinted_ink(ink), self.hides(ink.opacity));
        self.reserve(Room::ONE, opaque && area.contains(self.region));
        self.push(area, Op::Fill(ink));
        let hash = self.hash(1);
        if let Pass::Compare(hashes) = &mut self.pass {
            hashes.cover(area, hash.word(ink_bits(ink)), opaque);
        }
    }

    fn frame(&mut self, rect: Rect, ink: Ink) {
        // Edges far off the screen are brought nearer, but not on to it.
        let edges = Area::saturating(rect.moved(self.state.shift));
        let Area { left, top, right, bottom } =
            edges.intersection(Area::of(Rect::from(self.screen).grown(1)));
        self.shape(shapes::frame, [left, top, right, bottom, 0, 0], self.visible(rect), ink);
    }

    fn line_between(&mut self, from: Point, to: Point, ink: Ink) {
        let (from, to) = (from + self.state.shift, to + self.state.shift);
        let (upper, lower) = if from.y <= to.y { (from, to) } else { (to, from) };
        let end = Point::new(from.x.max(to.x), lower.y) + Point::new(1, 1);
        let area = Area::new(from.x.min(to.x), upper.y, end.x, end.y).intersection(self.state.clip);
        if from.x == to.x || from.y == to.y {
            self.fill(area, ink);
        } else {
            self.shape(shapes::line, [upper.x, upper.y, lower.x, lower.y, 0, 0], area, ink);
        }
    }

    fn rounded(&mut self, painter: ShapePainter, rect: Rect, radius: i32, ink: Ink) {
        let Rect { x, y, width, height } = rect.moved(self.state.shift);
        let radius = radius.min(width.min(height) / 2).max(0);
        self.shape(painter, [x, y, width, height, radius, 0], self.visible(rect), ink);
    }

    fn oval(&mut self, painter: ShapePainter, rect: Rect, ink: Ink) {
        let Rect { x, y, width, height } = rect.moved(self.state.shift);
        self.shape(painter, [x, y, width, height, 0, 0], self.visible(rect), ink);
    }

    pub(super) fn shape(
        &mut self,
        painter: ShapePainter,
        coordinates: Coordinates,
        area: Area,
        ink: Ink,
    ) {
        if area.is_empty() || ink.opacity == 0 {
            return;
        }
        let ink = self.tinted_ink(ink);
        self.reserve(Room::ONE, false);
        self.push(area, Op::Shape(painter, coordinates, ink));
        let hash = self.hash(2);
        if let Pass::Compare(hashes) = &mut self.pass {
            let hash = hash.address(painter as usize).word(ink_bits(ink));
            hashes.add(area, hash.numbers(&coordinates).area(area));
        }
    }

    pub(super) fn tinted_ink(&self, ink: Ink) -> Ink {
        self.state.tint.apply(ink.color).alpha(ink.opacity)
    }
}

pub(super) fn ink_bits(ink: Ink) -> u32 {
    u32::from(ink.color.to_rgb565()) | u32::from(ink.opacity) << 16
}

#[inline]
fn circle_box(center: Point, radius: i32) -> Rect {
    let diameter = 2 * radius.clamp(-1, i32::MAX / 2) + 1;
    Rect::centered(center, (diameter, diameter))
}
