use super::{Blend, Ease};
use crate::graphics::{Color, Tint};
use crate::math::{Fixed, Point, Rect};
use crate::render::Canvas;

/// How a [`Transition`] hides the screen and shows it again.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// let mut door = Transition::default();
/// door.start(Curtain::WIPE_RIGHT.color(Color::BLUE).ticks(4), ());
/// door.update();
/// door.update(); // It is half closed.
/// assert_draws(|canvas| door.draw(canvas, |canvas| canvas.clear(Color::GREEN)), "BBBBGGGG");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Curtain {
    shape: Shape,
    /// Reached through a pointer, so that the linker drops the shapes that a game does not use.
    cover: Cover,
    color: Color,
    ticks: u16,
}

/// Draws a curtain that is this far closed, and is closing or else opening.
type Cover = fn(&mut Canvas, Curtain, Fixed, bool);

impl PartialEq for Curtain {
    fn eq(&self, other: &Self) -> bool {
        (self.shape, self.color, self.ticks) == (other.shape, other.color, other.ticks)
    }
}

impl Eq for Curtain {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Fade,
    /// The signs of the direction of travel.
    Wipe(i8, i8),
    Iris(Option<Point>),
}

impl Curtain {
    /// None: the change is immediate.
    pub const CUT: Self = Self::FADE.ticks(0);
    /// Fades out and in.
    pub const FADE: Self = Self::new(Shape::Fade, |_, _, _, _| {});
    /// Sweeps over the screen to the left.
    pub const WIPE_LEFT: Self = Self::new(Shape::Wipe(-1, 0), wipe);
    /// Sweeps over the screen to the right.
    pub const WIPE_RIGHT: Self = Self::new(Shape::Wipe(1, 0), wipe);
    /// Sweeps up the screen.
    pub const WIPE_UP: Self = Self::new(Shape::Wipe(0, -1), wipe);
    /// Sweeps down the screen.
    pub const WIPE_DOWN: Self = Self::new(Shape::Wipe(0, 1), wipe);
    /// A circle closes on the middle of the screen, and opens again.
    pub const IRIS: Self = Self::new(Shape::Iris(None), iris);

    const fn new(shape: Shape, cover: Cover) -> Self {
        Self { shape, cover, color: Color::BLACK, ticks: 16 }
    }

    /// An iris on a point of the screen.
    pub fn iris_at(center: impl Into<Point>) -> Self {
        Self::new(Shape::Iris(Some(center.into())), iris)
    }

    /// In another colour than black.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Taking this long to close, and as long to open. It is 16 at first.
    pub const fn ticks(self, ticks: u16) -> Self {
        Self { ticks, ..self }
    }

    pub(super) const fn is_cut(self) -> bool {
        self.ticks == 0
    }
}

/// Hides the screen, hands over a value for the game to act on unseen, and shows the screen again.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let (mut room, mut door) = (1, Transition::default());
/// door.start(Curtain::FADE, 2);
/// while door.is_active() {
///     if let Some(next) = door.update() {
///         room = next;
///     }
/// }
/// assert_eq!(room, 2);
/// ```
#[derive(Clone, Debug)]
pub struct Transition<T = ()> {
    curtain: Curtain,
    /// How far the curtain is closed, in its ticks.
    closed: u16,
    /// There is one while it is closing.
    pending: Option<T>,
}

impl<T> Transition<T> {
    /// Begins to close. In mid-transition it carries on from where it is and `value` replaces any
    /// that was waiting, so calling it on every tick does no harm.
    pub fn start(&mut self, curtain: Curtain, value: T) {
        let closed = u32::from(self.closed) * u32::from(curtain.ticks);
        self.closed = (closed / u32::from(self.curtain.ticks.max(1))) as u16;
        (self.curtain, self.pending) = (curtain, Some(value));
    }

    /// Opens from fully closed: for a game's first scene, or to open with another curtain than the
    /// one that has just closed.
    pub fn open(&mut self, curtain: Curtain) {
        *self = Self { curtain, closed: curtain.ticks, pending: None };
    }

    /// Lets a tick pass. On the one when the screen is hidden, it returns the value.
    pub fn update(&mut self) -> Option<T> {
        if self.pending.is_none() {
            self.closed = self.closed.saturating_sub(1);
            return None;
        }
        self.closed = self.closed.saturating_add(1).min(self.curtain.ticks);
        self.pending.take_if(|_| self.closed == self.curtain.ticks)
    }

    /// Whether it is closing or opening. Most games stand still meanwhile.
    pub const fn is_active(&self) -> bool {
        self.pending.is_some() || self.closed > 0
    }

    /// Draws `scene` behind the curtain.
    #[inline]
    pub fn draw(&self, canvas: &mut Canvas, scene: impl FnOnce(&mut Canvas)) {
        let closed = Fixed::ratio(self.closed.into(), self.curtain.ticks.max(1).into());
        let fade = if self.curtain.shape == Shape::Fade { 0.blend(255, closed) } else { 0 };
        canvas.tinted(Tint::fade(self.curtain.color, fade as u8), |canvas| {
            // What the scene leaves bare fades too.
            if fade > 0 {
                canvas.clear(Color::BLACK);
            }
            scene(canvas);
        });
        if self.closed > 0 {
            canvas.scoped(|canvas| {
                canvas.hud();
                if closed == Fixed::ONE {
                    canvas.clear(self.curtain.color);
                } else {
                    (self.curtain.cover)(canvas, self.curtain, closed, self.pending.is_some());
                }
            });
        }
    }
}

fn wipe(canvas: &mut Canvas, curtain: Curtain, closed: Fixed, is_closing: bool) {
    let Shape::Wipe(x, y) = curtain.shape else { return };
    let screen = Rect::from(canvas.size());
    let away = Point::new(screen.width * i32::from(x), screen.height * i32::from(y));
    let away = if is_closing { -away } else { away };
    let offset = away.blend(Point::ZERO, Ease::InOut.at(closed));
    canvas.fill_rect(screen.moved(offset), curtain.color);
}

fn iris(canvas: &mut Canvas, curtain: Curtain, closed: Fixed, _: bool) {
    let Shape::Iris(center) = curtain.shape else { return };
    let screen = Rect::from(canvas.size());
    let Point { x, y } = center.unwrap_or(screen.center());
    let (x, y) = (x.clamp(0, screen.width), y.clamp(0, screen.height));
    let (across, down) = (x.max(screen.width - x) as u32, y.max(screen.height - y) as u32);
    let corner = (across * across + down * down).isqrt() as i32;
    let radius = corner.blend(0, Ease::Out.at(closed));
    canvas.fill_outside_circle((x, y), radius, curtain.color);
}

impl<T> Default for Transition<T> {
    fn default() -> Self {
        Self { curtain: Curtain::CUT, closed: 0, pending: None }
    }
}
