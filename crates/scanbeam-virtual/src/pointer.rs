use scanbeam_core::math::Point;
use scanbeam_core::panel::Screen;

/// A mouse that stands in for a finger. A click shorter than a tick still counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    /// The nearest logical pixel.
    at: Point,
    is_over_picture: bool,
    is_down: bool,
    /// Where a press was that no tick has seen yet.
    unseen_press: Option<Point>,
    is_reported: bool,
}

impl Pointer {
    /// Moves it to a point of the upright panel, or beyond its edges.
    pub fn move_to(&mut self, on_panel: Point, screen: &Screen) {
        self.at = screen.logical_at(on_panel);
        self.is_over_picture = screen.viewport().contains(on_panel);
    }

    /// Starts a touch, if it is over the picture. A drag that leaves the picture follows its edge.
    pub fn press(&mut self) {
        self.is_down = self.is_over_picture;
        self.unseen_press = self.unseen_press.or(self.is_down.then_some(self.at));
    }

    /// Ends the touch.
    pub fn release(&mut self) {
        self.is_down = false;
    }

    /// The finger for the next tick. One that was lifted and put down again since the last tick is
    /// up for this one and down for the next.
    pub fn take(&mut self) -> Option<Point> {
        let was_lifted = self.is_reported && self.unseen_press.is_some();
        let now = self.is_down.then_some(self.at);
        let finger = if was_lifted { None } else { self.unseen_press.take().or(now) };
        self.is_reported = finger.is_some();
        finger
    }
}
