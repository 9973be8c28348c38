use super::Blend;
use crate::math::{Fixed, GridPoint, Point, Projection};

/// Something that is either at rest on a cell or on its way to another, and never anywhere else.
///
/// It knows only cells, so the same rules play in any [`Projection`].
///
/// ```
/// # use scanbeam_core::{math::Projection, prelude::*};
/// let mut hero = GridMotion::at(Point::new(2, 0));
/// assert!(hero.step((1, 0), 2));
/// assert_eq!(hero.update(), None);
/// assert!(!hero.step((0, 1), 2), "a step cannot be redirected");
/// assert_eq!(hero.position(&Projection::orthogonal(16, 16)), Point::new(48, 8));
/// assert_eq!(hero.update(), Some(Point::new(3, 0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GridMotion {
    cell: Point,
    target: Point,
    elapsed: u16,
    /// The length of the step that is under way, or 0.
    ticks: u16,
}

impl GridMotion {
    /// At rest on `cell`.
    pub const fn at(cell: Point) -> Self {
        Self { cell, target: cell, elapsed: 0, ticks: 0 }
    }

    /// Sets off for the cell at `offset`, to arrive after `ticks` ticks and at least one. Returns
    /// false, and changes nothing, if a step is under way or the offset is zero.
    pub fn step(&mut self, offset: impl GridPoint, ticks: u16) -> bool {
        let offset = offset.into();
        let starts = !self.is_moving() && offset != Point::ZERO;
        if starts {
            (self.target, self.ticks) = (self.cell + offset, ticks.max(1));
        }
        starts
    }

    /// Lets a tick pass, and returns the cell if it arrived there on this one.
    pub fn update(&mut self) -> Option<Point> {
        self.elapsed += u16::from(self.is_moving());
        if self.elapsed < self.ticks.max(1) {
            return None;
        }
        *self = Self::at(self.target);
        Some(self.cell)
    }

    /// Whether a step is under way.
    pub const fn is_moving(&self) -> bool {
        self.ticks > 0
    }

    /// The cell that it rests on or is leaving.
    pub const fn cell(&self) -> Point {
        self.cell
    }

    /// The cell that it rests on or is heading for.
    pub const fn target(&self) -> Point {
        self.target
    }

    /// How much of the step is done, from 0 towards 1. At rest it is 0.
    pub fn progress(&self) -> Fixed {
        Fixed::ratio(self.elapsed.into(), self.ticks.max(1).into())
    }

    /// Where its feet are in the world: on the line between the middles of the two cells.
    pub fn position(&self, projection: &Projection) -> Point {
        projection.center(self.cell).blend(projection.center(self.target), self.progress())
    }
}
