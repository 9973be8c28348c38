//! Where a world keeps a body, and the handles to it.

use super::Body;
use super::geometry::Vector;

/// In place of a slot's index.
pub const NONE: u16 = u16::MAX;

/// A handle to a body. Once the body is removed it finds nothing, even if the slot is used again.
///
/// The default handle never finds a body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BodyId {
    pub(super) index: u16,
    generation: u32,
}

impl BodyId {
    /// The handle of whatever is in a slot now.
    pub(super) fn at(index: usize, slots: &[Slot]) -> Self {
        Self { index: index as u16, generation: slots[index].generation }
    }

    /// The slot's index, unless the body has been removed.
    pub(super) fn find(self, slots: &[Slot]) -> Option<usize> {
        let slot = slots.get(usize::from(self.index))?;
        (slot.is_used() && slot.generation == self.generation).then_some(self.index.into())
    }
}

/// A body, and what the world knows about it.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub body: Body,
    /// Counts up on adding and on removing, so it is odd while the slot is in use.
    pub generation: u32,
    /// Where its proxy is in the broad phase.
    pub rank: u16,
    /// The slot that a rigid body last rested on. It is checked before it is trusted.
    pub ground: u16,
    /// The speed that bodies resting on it have handed it since it last moved.
    pub load: i32,
    pub progress: Progress,
}

impl Slot {
    pub const VACANT: Self = Self {
        body: Body::VACANT,
        generation: 0,
        rank: 0,
        ground: NONE,
        load: 0,
        progress: Progress::START,
    };

    pub fn is_used(&self) -> bool {
        self.generation % 2 == 1
    }
}

/// How far a body has got with the present substep.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The normal of what it rests on, in 16,384ths, or zero.
    support: (i16, i16),
    /// The body that waits for this one to get out of its way.
    pub follower: u16,
    /// The time that it has used, while it waits for another.
    pub used: u16,
    pub has_started: bool,
    pub was_pushed: bool,
    /// Whether it rides a lift, or something that does.
    pub is_riding: bool,
    /// Whether that lift has yet to move it.
    pub awaits_carry: bool,
}

impl Progress {
    pub const START: Self = Self {
        support: (0, 0),
        follower: 0,
        used: 0,
        has_started: false,
        was_pushed: false,
        is_riding: false,
        awaits_carry: false,
    };

    pub fn support(&self) -> Vector {
        Vector::new(i32::from(self.support.0) << 2, i32::from(self.support.1) << 2)
    }

    pub fn is_level(&self) -> bool {
        self.support.1 == -(1 << 14)
    }

    /// Notes a surface that the body rests on. Of several, the one most like a floor counts.
    pub fn rest_on(&mut self, normal: Vector) {
        if self.support == (0, 0) || normal.y < self.support().y {
            self.support = ((normal.x >> 2) as i16, (normal.y >> 2) as i16);
        }
    }
}
