use scanbeam::gameplay::Entry;
use scanbeam::prelude::*;

/// How long the hero cannot be hurt again.
const GRACE_TICKS: u8 = 90;

/// The steps along the cells' axes, with their buttons.
pub const STEPS: [(Button, Point); 4] = [
    (Button::Up, Point::new(0, -1)),
    (Button::Down, Point::new(0, 1)),
    (Button::Left, Point::new(-1, 0)),
    (Button::Right, Point::new(1, 0)),
];

/// The step that the player asks for. One button goes an eighth of a turn clockwise from where it
/// points, and two go just where they point together.
pub fn direction(input: &Input) -> Option<Point> {
    match input.dpad() {
        Point::ZERO => None,
        Point { x, y } if x == y => Some(Point::new(x, 0)),
        Point { x, y } if x == -y => Some(Point::new(0, y)),
        step => Some(step),
    }
}

/// The one whom the player steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hero {
    /// Where the hero is.
    pub motion: GridMotion,
    /// The step that the hero faces along.
    pub facing: Point,
    /// How many more wounds it takes to fall.
    pub hearts: u8,
    /// The ticks left in which nothing hurts.
    pub grace: u8,
}

impl Hero {
    /// The hearts that a hero starts with.
    pub const HEARTS: u8 = 3;

    pub(super) fn new(entry: Entry) -> Self {
        let motion = GridMotion::at(entry.cell);
        Self { motion, facing: entry.facing, hearts: Self::HEARTS, grace: 0 }
    }

    pub(super) fn arrive(&mut self, entry: Entry) {
        *self = Self { hearts: self.hearts, ..Self::new(entry) };
    }

    pub(super) fn step(&mut self, ticks: u16) {
        self.motion.step(self.facing, ticks);
    }

    pub(super) fn update(&mut self) -> Option<Point> {
        self.grace = self.grace.saturating_sub(1);
        self.motion.update()
    }

    /// Takes a heart, and says whether it did.
    pub(super) fn wound(&mut self) -> bool {
        let is_hurt = self.grace == 0 && self.hearts > 0;
        if is_hurt {
            (self.hearts, self.grace) = (self.hearts - 1, GRACE_TICKS);
        }
        is_hurt
    }
}
