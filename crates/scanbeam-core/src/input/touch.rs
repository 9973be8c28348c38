use crate::math::{Point, Size, ticks_in};

/// A finger that rests for this long is a long press. One that takes longer is no swipe.
const LONG_TICKS: u8 = ticks_in(500) as u8;

/// The touch screen on this tick, in the logical pixels of the screen. On a desktop it is the
/// mouse, and on a board with no touch screen nothing is ever down.
///
/// Each touch is one of a [`tap`](Self::tap), a [`long_press`](Self::long_press) or a
/// [`drag`](Self::drag). A long press can go on to be a drag, and a quick drag ends in a
/// [`swipe`](Self::swipe).
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut touch = Touch::new(Size::new(240, 240));
/// touch.update(Some(Point::new(30, 40)));
/// assert_eq!(touch.pressed(), Some(Point::new(30, 40)));
/// assert!(touch.is_down());
/// touch.update(None);
/// assert_eq!(touch.tap(), Some(Point::new(30, 40)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    start: Point,
    at: Point,
    /// Where the last step of a drag began.
    before: Point,
    /// How far a finger may wander and still be resting.
    slop: u8,
    /// Ticks since the finger came down.
    age: u8,
    is_down: bool,
    was_down: bool,
    is_dragging: bool,
}

/// A finger on the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag {
    /// Where it came down.
    pub start: Point,
    /// Where it is.
    pub at: Point,
    /// How far it has moved on this tick. The steps of a drag add up to `at - start`.
    pub step: Point,
}

/// The way that a finger was flicked.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut touch = Touch::new(Size::new(240, 240));
/// for x in [200, 170, 140, 110] {
///     touch.update(Some(Point::new(x, 100)));
/// }
/// touch.update(None); // The finger is lifted.
/// assert_eq!(touch.swipe(), Some(Swipe::Left));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Swipe {
    /// Towards the top of the screen.
    Up,
    /// Towards the bottom.
    Down,
    /// Towards the left.
    Left,
    /// Towards the right.
    Right,
}

impl Touch {
    /// Nothing down, on a screen of this logical size. Gestures are measured in parts of the
    /// screen, so that they feel the same at every logical size.
    pub const fn new(screen: Size) -> Self {
        let side = if screen.width < screen.height { screen.width } else { screen.height };
        Self {
            start: Point::ZERO,
            at: Point::ZERO,
            before: Point::ZERO,
            slop: if side < 60 { 2 } else { (side / 30) as u8 },
            age: 0,
            is_down: false,
            was_down: false,
            is_dragging: false,
        }
    }

    /// Moves on to a tick on which a finger is at `finger`, or none is down. The host calls this.
    pub fn update(&mut self, finger: Option<Point>) {
        self.was_down = core::mem::replace(&mut self.is_down, finger.is_some());
        let Some(at) = finger else { return };
        if self.was_down {
            self.age = self.age.saturating_add(1);
        } else {
            (self.start, self.age, self.is_dragging) = (at, 0, false);
        }
        self.before = if self.is_dragging { self.at } else { self.start };
        self.at = at;
        self.is_dragging |= self.reach() > self.slop.into();
    }

    /// Whether a finger is down.
    #[inline]
    pub fn is_down(&self) -> bool {
        self.is_down
    }

    /// Where the finger is, while it is down.
    #[inline]
    pub fn position(&self) -> Option<Point> {
        self.is_down.then_some(self.at)
    }

    /// Where a finger came down on this tick.
    #[inline]
    pub fn pressed(&self) -> Option<Point> {
        self.position().filter(|_| !self.was_down)
    }

    /// Where a finger was lifted on this tick, whatever it had been doing.
    #[inline]
    pub fn released(&self) -> Option<Point> {
        (self.was_down && !self.is_down).then_some(self.at)
    }

    /// Where a short touch that did not move came down, on the tick that it is lifted.
    pub fn tap(&self) -> Option<Point> {
        self.released().filter(|_| !self.is_dragging && self.age < LONG_TICKS).and(Some(self.start))
    }

    /// Uses up this tick's [`tap`](Self::tap), as a menu or dialogue does when it acts on one.
    pub fn consume_tap(&mut self) {
        self.was_down &= self.tap().is_none();
    }

    /// Where a finger came down, on the one tick on which it has rested for half a second.
    pub fn long_press(&self) -> Option<Point> {
        (self.is_down && !self.is_dragging && self.age == LONG_TICKS).then_some(self.start)
    }

    /// The finger's movement, on every tick from when it strays a thirtieth of the screen's
    /// shorter side until it is lifted.
    pub fn drag(&self) -> Option<Drag> {
        let Self { start, at, before, .. } = *self;
        (self.is_down && self.is_dragging).then(|| Drag { start, at, step: at - before })
    }

    /// The direction of a drag that covered about an eighth of the screen's shorter side within
    /// half a second, on the tick that it is lifted.
    pub fn swipe(&self) -> Option<Swipe> {
        let Point { x, y } = self.released()? - self.start;
        let is_swipe = self.age < LONG_TICKS && self.reach() >= 4 * u32::from(self.slop);
        is_swipe.then_some(match x.unsigned_abs() >= y.unsigned_abs() {
            true if x < 0 => Swipe::Left,
            true => Swipe::Right,
            false if y < 0 => Swipe::Up,
            false => Swipe::Down,
        })
    }

    /// How far the finger is from where it came down, along the longer axis.
    fn reach(&self) -> u32 {
        self.at.x.abs_diff(self.start.x).max(self.at.y.abs_diff(self.start.y))
    }
}
