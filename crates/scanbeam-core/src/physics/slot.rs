//! Where a world keeps a body, and the handles to it.

use super::Body;
use super::geometry::Vector;
use crate::arena::Key;

/// In place of a slot's index.
pub const NONE: u16 = u16::MAX;

/// A handle to a body. Once the body is removed it finds nothing, even if the slot is used again.
///
/// The default handle never finds a body.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut world = World::<4>::new();
/// let wall: BodyId = world.add(Body::fixed(Rect::new(0, 0, 8, 64))).unwrap();
/// assert_eq!(world.get(wall).unwrap().bounds().height, 64);
///
/// world.remove(wall);
/// assert!(world.get(wall).is_none());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BodyId(pub(super) Key);

impl BodyId {
    /// The slot that its body has or had.
    pub(super) fn index(self) -> usize {
        self.0.index()
    }
}

/// A body, and what the world knows about it.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub body: Body,
    /// The speed that gravity gives a rigid body on this tick, along its longer axis.
    pub fall: i32,
    /// Where its proxy is in the broad phase.
    pub rank: u16,
    /// The slot that a rigid body last rested on. It is checked before it is trusted.
    pub ground: u16,
    /// The speed that bodies resting on it have handed it since it last moved.
    pub load: i32,
    pub state: SubstepState,
}

impl Slot {
    pub const VACANT: Self = Self {
        body: Body::VACANT,
        fall: 0,
        rank: 0,
        ground: NONE,
        load: 0,
        state: SubstepState::START,
    };
}

/// How far a body has got with the present substep.
#[derive(Clone, Copy, Debug)]
pub struct SubstepState {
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

impl SubstepState {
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
