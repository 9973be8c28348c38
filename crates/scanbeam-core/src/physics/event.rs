use super::BodyId;
use crate::math::{Fixed, Point, Vec2};

/// Something that can be hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collider {
    /// A body.
    Body(BodyId),
    /// The tile in this cell.
    Tile(Point),
}

/// An impact. Resting on something or sliding along it is not one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// A rigid body or a character. It is the rigid body, if only one of the two is.
    pub body: BodyId,
    /// What it hit, or was hit by.
    pub other: Collider,
    /// The direction from the surface of `other` towards `body`, of length 1.
    pub normal: Vec2,
    /// How fast the two were closing.
    pub speed: Fixed,
}

/// What happened during a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Two things collided. It is reported once for the pair.
    Hit(Hit),
    /// A body began to overlap a sensor, or crossed it.
    Enter {
        /// The sensor.
        sensor: BodyId,
        /// What entered it.
        body: BodyId,
    },
    /// A body left a sensor, or one of the two was removed. One follows every `Enter`.
    Exit {
        /// The sensor.
        sensor: BodyId,
        /// What left it.
        body: BodyId,
    },
    /// The world's `EVENTS` or `OVERLAPS` is too small for this step. What did not fit waits for
    /// the next step if it can: a body holds its bounce or its stop, and a sensor its report.
    Overflow,
}

/// The events of one step. It does not borrow the world, so the loop that reads it may add and
/// remove bodies.
#[derive(Clone, Debug)]
pub struct Events<const CAPACITY: usize> {
    /// Most steps have no events, and then there is no list to fill and copy.
    list: Option<[Option<Event>; CAPACITY]>,
    read: usize,
    overflowed: bool,
}

impl<const CAPACITY: usize> Events<CAPACITY> {
    pub(super) fn new(happened: &[Event], overflowed: bool) -> Self {
        if happened.is_empty() {
            return Self { list: None, read: 0, overflowed };
        }
        let mut list = [None; CAPACITY];
        for (place, &event) in list.iter_mut().zip(happened) {
            *place = Some(event);
        }
        Self { list: Some(list), read: 0, overflowed }
    }
}

impl<const CAPACITY: usize> Iterator for Events<CAPACITY> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let Some(&Some(event)) = self.list.as_ref().and_then(|list| list.get(self.read)) else {
            return core::mem::take(&mut self.overflowed).then_some(Event::Overflow);
        };
        self.read += 1;
        Some(event)
    }
}
