//! The canvas's state, and how its calls reach the display list.

mod effects;
mod layers;
mod painter;
mod polygons;
mod rows;
mod shapes;
mod sprites;
mod text;
mod textures;

use effects::Blending;
pub(crate) use rows::LayerRow;
pub use sprites::Drawable;

use super::Draw;
use super::hashes::{Hash, Hashes};
use super::list::{DisplayList, Room};
use super::ops::Op;
use crate::graphics::paint::Band;
use crate::graphics::{Camera, Color, Tint};
use crate::math::{Area, Point, Rect, Size};

/// What a game draws on. Each frame starts black, and later calls paint over earlier ones.
///
/// Describe the whole screen every time: the engine finds what changed, and sends only that. Any
/// number of calls is fine, and anything off the screen is clipped.
///
/// The examples here are tests. In each, `assert_draws` runs the closure as a game's `draw`, on a
/// tiny screen, and compares the result with a picture that has a letter for each pixel. `.` is
/// black, and `W`, `R`, `G`, `B`, `C`, `M` and `Y` are white, red, green, blue, cyan, magenta and
/// yellow. A small letter is a darker shade. Names such as `FLAG` and `MAP` stand for imported art.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// let hero = Point::new(100, 50);
/// assert_draws(|canvas: &mut Canvas| {
///     canvas.look_at(hero); // From here on, positions are in the world.
///     canvas.sprite(FLAG, hero);
///
///     canvas.hud(); // Back to the screen.
///     canvas.fill_rect((0, 0, 4, 1), Color::GREEN);
/// }, "
///     GGGG....
///     ........
///     ........
///     ....WRR.
///     ....WRR.
///     ....W...
/// ");
/// ```
pub struct Canvas<'a> {
    list: DisplayList<'a>,
    pass: Pass<'a>,
    screen: Size,
    /// The part of the screen that this pass is for.
    region: Area,
    time: u32,
    outcome: Outcome,
    state: State,
}

/// What a pass over `draw` found out.
#[derive(Clone, Copy, Default)]
pub(super) struct Outcome {
    /// How many times the list was full and had to be emptied.
    pub overflows: u32,
    /// A bit for each row of cells that shows something that the list cannot hold.
    pub unlisted_rows: u32,
    pub tile_rows: Option<TileRows>,
}

/// Where the rows of the first tile layer lie on the screen.
#[derive(Clone, Copy)]
pub(super) struct TileRows {
    /// The bottom of any one of them.
    pub end: i32,
    pub spacing: i32,
}

pub(super) enum Pass<'a> {
    /// Records, and hashes each command.
    Compare(Hashes<'a>),
    Record,
    /// Paints the list whenever it is full, and at the end.
    Paint(Band<'a>),
}

#[derive(Clone, Copy)]
struct State {
    clip: Area,
    /// From the caller's coordinates to the screen's.
    shift: Point,
    tint: Tint,
    /// The part of those two that enclosing scopes contribute.
    outer_shift: Point,
    outer_tint: Tint,
    blending: Option<Blending>,
}

impl<'a> Canvas<'a> {
    /// Runs `draw` for `region`.
    pub(super) fn run(
        list: DisplayList<'a>,
        pass: Pass<'a>,
        screen: Size,
        region: Area,
        time: u32,
        draw: Draw,
    ) -> Outcome {
        let mut canvas = Self::new(list, pass, screen, region, time);
        canvas.clear(Color::BLACK);
        draw(&mut canvas);
        canvas.finish();
        canvas.outcome
    }

    /// A canvas that adds to `list`.
    #[inline]
    pub(super) fn new(
        list: DisplayList<'a>,
        pass: Pass<'a>,
        screen: Size,
        region: Area,
        time: u32,
    ) -> Self {
        let (shift, tint) = (Point::ZERO, Tint::NONE);
        let state = State {
            clip: region,
            shift,
            tint,
            outer_shift: shift,
            outer_tint: tint,
            blending: None,
        };
        Self { list, pass, screen, region, time, outcome: Outcome::default(), state }
    }

    /// Paints what is left, in the pass that paints.
    pub(super) fn finish(&mut self) {
        if matches!(self.pass, Pass::Paint(_)) {
            self.empty_list(false);
        }
    }

    /// The size of the screen, in the pixels that the game draws.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     let Size { width, height } = canvas.size();
    ///     canvas.pixel((width - 1, height - 1), Color::RED);
    /// }, "
    ///     ....
    ///     ...R
    /// ");
    /// ```
    #[inline]
    pub fn size(&self) -> Size {
        self.screen
    }

    /// The time of the last `update`, in ticks from the start. Use it to animate and to blink.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     let is_lit = canvas.time() % 60 < 30;
    ///     canvas.pixel((1, 0), if is_lit { Color::YELLOW } else { Color::BLUE });
    /// }, ".Y.");
    /// ```
    #[inline]
    pub fn time(&self) -> u32 {
        self.time
    }

    /// The rectangle that the screen shows, in the coordinates now in use.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.scroll_to((100, 50));
    ///     assert_eq!(canvas.view(), Rect::new(100, 50, 4, 3));
    ///     canvas.rect(canvas.view(), Color::WHITE);
    /// }, "
    ///     WWWW
    ///     W..W
    ///     WWWW
    /// ");
    /// ```
    #[inline]
    pub fn view(&self) -> Rect {
        Rect::at(-self.state.shift, self.screen)
    }

    /// Draws what follows in the world, with `center` in the middle of the screen.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let hero = Point::new(100, 50);
    /// assert_draws(|canvas| {
    ///     canvas.look_at(hero);
    ///     canvas.pixel(hero, Color::RED);
    /// }, "
    ///     .....
    ///     ..R..
    ///     .....
    /// ");
    /// ```
    pub fn look_at(&mut self, center: impl Into<Point>) {
        self.scroll_to(center.into() - self.screen.center());
    }

    /// Draws what follows in the world, with `top_left` in the screen's top-left corner.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.scroll_to((100, 50));
    ///     canvas.pixel((101, 50), Color::RED);
    /// }, "
    ///     .R..
    ///     ....
    /// ");
    /// ```
    pub fn scroll_to(&mut self, top_left: impl Into<Point>) {
        self.state.shift = self.state.outer_shift - top_left.into();
        #[cfg(any(unix, windows))]
        crate::outlines::note_view(self.view());
    }

    /// Draws what follows in the world, as `camera` sees it.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let mut camera = Camera::new().with_bounds(MAP.bounds);
    /// camera.jump_to((100, 0)); // The view stops at the map's top right.
    /// assert_draws(|canvas| {
    ///     canvas.camera(&camera);
    ///     canvas.map(&MAP);
    /// }, "
    ///     GGBB
    ///     GGBB
    /// ");
    /// ```
    pub fn camera(&mut self, camera: &Camera) {
        self.scroll_to(camera.view(self.screen).top_left());
    }

    /// Tints what follows. It replaces the tint of any earlier call.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.pixel((0, 0), Color::WHITE);
    ///     canvas.tint(Tint::multiply(Color::BLUE));
    ///     canvas.pixel((1, 0), Color::WHITE);
    /// }, "WB");
    /// ```
    pub fn tint(&mut self, tint: Tint) {
        self.state.tint = tint.then(self.state.outer_tint);
    }

    /// Draws what follows in screen coordinates, and ends the [`tint`](Self::tint).
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.scroll_to((100, 50));
    ///     canvas.tint(Tint::multiply(Color::BLUE));
    ///     canvas.hud();
    ///     canvas.pixel((0, 0), Color::WHITE);
    /// }, "W..");
    /// ```
    pub fn hud(&mut self) {
        (self.state.shift, self.state.tint) = (self.state.outer_shift, self.state.outer_tint);
    }

    /// Runs `draw`, and then restores the camera and the tint.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.scoped(|canvas| {
    ///         canvas.tint(Tint::multiply(Color::RED));
    ///         canvas.pixel((0, 0), Color::WHITE);
    ///     });
    ///     canvas.pixel((1, 0), Color::WHITE);
    /// }, "RW");
    /// ```
    #[inline]
    pub fn scoped(&mut self, draw: impl FnOnce(&mut Self)) {
        let state = self.state;
        draw(self);
        self.state = state;
    }

    /// Like [`scoped`](Self::scoped), showing only what lies inside `rect`.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.clipped((1, 1, 3, 2), |canvas| canvas.map(&MAP)), "
    ///     ......
    ///     .WGG..
    ///     .GBB..
    ///     ......
    /// ");
    /// ```
    #[inline]
    pub fn clipped(&mut self, rect: impl Into<Rect>, draw: impl FnOnce(&mut Self)) {
        let clip = self.visible(rect.into());
        self.scoped(|canvas| {
            canvas.state.clip = if clip.is_empty() { Area::EMPTY } else { clip };
            draw(canvas);
        });
    }

    /// Like [`scoped`](Self::scoped), and adds a tint to everything that `draw` draws, even after
    /// [`hud`](Self::hud). Use it to fade the whole picture.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.tinted(Tint::fade(Color::BLACK, 128), |canvas| {
    ///         canvas.hud();
    ///         canvas.pixel((0, 0), Color::RED);
    ///     });
    ///     canvas.pixel((1, 0), Color::RED);
    /// }, "rR");
    /// ```
    #[inline]
    pub fn tinted(&mut self, tint: Tint, draw: impl FnOnce(&mut Self)) {
        self.scoped(|canvas| {
            canvas.state.tint = canvas.state.tint.then(tint);
            canvas.state.outer_tint = tint.then(canvas.state.outer_tint);
            draw(canvas);
        });
    }

    /// Like [`scoped`](Self::scoped), and moves everything that `draw` draws by `offset`, even after
    /// [`hud`](Self::hud). Use it to slide or shake the whole picture.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.shifted((2, 0), |canvas| canvas.sprite(FLAG, (0, 0))), "
    ///     ..WRR.
    ///     ..WRR.
    ///     ..W...
    /// ");
    /// ```
    #[inline]
    pub fn shifted(&mut self, offset: impl Into<Point>, draw: impl FnOnce(&mut Self)) {
        let offset = offset.into();
        self.scoped(|canvas| {
            canvas.state.shift += offset;
            canvas.state.outer_shift += offset;
            draw(canvas);
        });
    }

    /// Like [`scoped`](Self::scoped), as if the screen ended at `size`.
    pub(crate) fn on_smaller_screen(&mut self, size: Size, draw: impl FnOnce(&mut Self)) {
        let screen = core::mem::replace(&mut self.screen, size);
        self.clipped(size, draw);
        self.screen = screen;
    }

    /// The part of the screen that a rectangle in the caller's coordinates shows in. It may be empty.
    fn visible(&self, rect: Rect) -> Area {
        Area::saturating(rect.moved(self.state.shift)).intersection(self.state.clip)
    }

    /// The tint for something that has one of its own.
    fn own_tint(&self, own: Tint) -> Tint {
        if own == Tint::NONE { self.state.tint } else { own.then(self.state.tint) }
    }

    /// Whether something that is solid and has this opacity hides what is behind it.
    fn hides(&self, opacity: u8) -> bool {
        opacity == 255 && self.state.blending.is_none()
    }

    /// The hash that a kind of call starts from.
    fn hash(&self, kind: u8) -> Hash {
        Hash::new(kind).salted(self.state.blending.map_or(0, |blending| blending.blender as usize))
    }

    /// Makes room for one call. An opaque one that hides the whole region is `hiding`.
    #[inline]
    fn reserve(&mut self, mut room: Room, hiding: bool) {
        room.commands += usize::from(self.state.blending.is_some());
        if hiding || !self.list.has_room(room) {
            self.empty_list(hiding);
        }
    }

    /// Lists the first command of a call that there is room for.
    #[inline]
    fn push(&mut self, mut area: Area, op: Op) {
        if let Some(Blending { painter, blender }) = self.state.blending {
            self.list.push(core::mem::replace(&mut area, Area::EMPTY), Op::Blend(painter, blender));
        }
        self.list.push(area, op);
    }

    /// For what the list cannot hold. The renderer calls `draw` again for each band of those rows,
    /// and `paint` then paints straight into it.
    fn paint_unlisted(&mut self, area: Area, paint: &dyn Fn(Area, &mut Band)) {
        if let Pass::Compare(hashes) = &self.pass {
            self.outcome.unlisted_rows |= hashes.grid.touched_bits(area.top, area.bottom);
            return;
        }
        self.empty_list(false);
        match (&mut self.pass, self.state.blending) {
            (Pass::Paint(band), None) => paint(area, band),
            (Pass::Paint(band), Some(blending)) => (blending.blender)(area, band, paint),
            _ => {}
        }
    }

    #[cold]
    fn empty_list(&mut self, is_hidden: bool) {
        if let Pass::Paint(band) = &mut self.pass
            && !is_hidden
        {
            self.list.paint(band);
            self.list.state.forget_copied_colors(band.palettes);
        }
        if is_hidden {
            self.outcome = Outcome::default();
        } else {
            self.outcome.overflows = self.outcome.overflows.saturating_add(1);
        }
        self.list.clear();
    }
}
