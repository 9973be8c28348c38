use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::Shake;
use crate::math::{Point, Rect, Size};

/// Decides which part of the world the screen shows.
///
/// It moves in whole pixels, by exactly as many as the sprite that it follows, so that sprite
/// never jitters.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut camera = Camera::new().with_dead_zone((32, 32)).with_bounds(Rect::new(0, 0, 960, 480));
/// camera.jump_to((400, 300));
/// camera.follow((410, 330)); // Once a tick.
/// assert_eq!(camera.view(Size::new(240, 240)), Rect::new(280, 194, 240, 240));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Camera {
    center: Point,
    dead_zone: Size,
    bounds: Option<Rect>,
    /// The shake as it was at `shake_time`.
    shake: Shake,
    shake_time: u32,
}

impl Camera {
    /// A camera on the origin, with no dead zone and no bounds.
    pub const fn new() -> Self {
        Self {
            center: Point::ZERO,
            dead_zone: Size::new(0, 0),
            bounds: None,
            shake: Shake::new(0, 0),
            shake_time: 0,
        }
    }

    /// Lets the target move inside a box of `size` in the middle of the screen without scrolling.
    pub fn with_dead_zone(self, size: impl Into<Size>) -> Self {
        Self { dead_zone: size.into(), ..self }
    }

    /// Keeps the view inside `bounds`. A world smaller than the screen is centred.
    pub const fn with_bounds(self, bounds: Rect) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// The size of its [dead zone](Self::with_dead_zone).
    pub const fn dead_zone(&self) -> Size {
        self.dead_zone
    }

    /// The part of the world that it [keeps inside](Self::with_bounds), if it was given one.
    pub const fn bounds(&self) -> Option<Rect> {
        self.bounds
    }

    /// Puts `target` in the middle at once.
    pub fn jump_to(&mut self, target: impl Into<Point>) {
        self.center = target.into();
    }

    /// Keeps `target` inside the dead zone. Call it once a tick.
    pub fn follow(&mut self, target: impl Into<Point>) {
        let (target, slack) = (target.into(), self.dead_zone.center());
        let (low, high) = (target - slack, target + slack);
        self.center.x = self.center.x.max(low.x).min(high.x);
        self.center.y = self.center.y.max(low.y).min(high.y);
        // With no game loop, as in a test of the camera alone, each call is a tick.
        self.set_shake(self.shake.after(self.shake_age().max(1)));
    }

    /// Shakes the view by up to `pixels`, dying away over the next `ticks` ticks.
    pub fn shake(&mut self, pixels: u8, ticks: u32) {
        self.set_shake(Shake::new(pixels, ticks));
    }

    /// How far the shake moves the view on this tick.
    pub fn shake_offset(&self) -> Point {
        self.shake.after(self.shake_age()).offset()
    }

    /// The part of the world that a screen of this size shows, shake included.
    pub fn view(&self, screen: Size) -> Rect {
        let mut view = Rect::centered(self.center, screen);
        if let Some(bounds) = self.bounds {
            let keep = |start: i32, low: i32, spare: i32| match spare {
                ..0 => low.saturating_add(spare / 2),
                _ => start.clamp(low, low.saturating_add(spare)),
            };
            view.x = keep(view.x, bounds.x, bounds.width.saturating_sub(screen.width));
            view.y = keep(view.y, bounds.y, bounds.height.saturating_sub(screen.height));
        }
        view.moved(self.shake_offset())
    }

    /// Tells all cameras the game's time, so that a shake ends even if nothing calls its camera.
    pub(crate) fn set_time(time: u32) {
        with_time(|now| now.store(time, Relaxed));
    }

    fn set_shake(&mut self, shake: Shake) {
        // Cameras at rest compare equal, whenever they last moved.
        let is_over = shake.offset() == Point::ZERO;
        (self.shake, self.shake_time) = if is_over { Default::default() } else { (shake, time()) };
    }

    fn shake_age(&self) -> u32 {
        time().wrapping_sub(self.shake_time)
    }
}

fn time() -> u32 {
    with_time(|now| now.load(Relaxed))
}

fn with_time<T>(access: impl FnOnce(&AtomicU32) -> T) -> T {
    cfg_select! {
        // Tests run a game on each thread.
        any(unix, windows) => {
            extern crate std;
            std::thread_local!(static TIME: AtomicU32 = const { AtomicU32::new(0) });
            TIME.with(access)
        }
        _ => {
            static TIME: AtomicU32 = AtomicU32::new(0);
            access(&TIME)
        }
    }
}
