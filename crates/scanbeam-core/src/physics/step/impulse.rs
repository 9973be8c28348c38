//! What an impact does to velocities.

use super::Step;
use crate::physics::geometry::{ONE, Vector, fraction, mul};
use crate::physics::{Body, Collider, Kind};

/// A rigid body against something, and how fast they are closing.
pub struct Contact {
    pub index: usize,
    pub other: Collider,
    pub normal: Vector,
    /// The velocity of the body as the other sees it.
    relative: Vector,
    pub speed: i32,
    /// Whether they close too fast to be resting on each other.
    pub is_impact: bool,
}

impl Step<'_> {
    /// The body behind a collider. A tile acts as a static body with no properties.
    #[inline(always)]
    pub(super) fn body_of(&self, collider: Collider) -> &Body {
        match collider {
            Collider::Body(id) => &self.bodies[usize::from(id.index)],
            Collider::Tile(_) => &Body::VACANT,
        }
    }

    #[inline(always)]
    pub(super) fn contact(&self, index: usize, other: Collider, normal: Vector) -> Contact {
        let (body, obstacle) = (&self.bodies[index], self.body_of(other));
        let mut relative = Vector::from(body.velocity);
        if obstacle.kind != Kind::Static {
            relative = relative - obstacle.velocity.into();
        }
        let speed = -relative.dot(normal);
        // Gravity alone brings this much speed to a resting contact on every tick.
        let weight = body.weight(self.settings.gravity);
        let resting = weight.dot(normal).wrapping_abs().saturating_add(weight.reach());
        Contact { index, other, normal, relative, speed, is_impact: speed - ONE / 256 > resting }
    }

    /// Stops the two closing, with bounce and friction. `left` is what remains of the slice.
    ///
    /// Returns whether the obstacle held firm.
    pub(super) fn resolve(&mut self, contact: &Contact, left: i32) -> bool {
        let &Contact { index, other, normal, relative, speed, is_impact } = contact;
        let (body, obstacle) = (&self.bodies[index], self.body_of(other));
        let restitution = i32::from(body.restitution.max(obstacle.restitution)) << 9;
        let friction = i32::from(body.friction.max(obstacle.friction)) << 9;
        let rigid = match other {
            Collider::Body(id) if obstacle.kind == Kind::Rigid => Some(usize::from(id.index)),
            _ => None,
        };

        let mut change = speed;
        let bounces = is_impact && restitution != 0;
        if bounces {
            // The velocity is that of the middle of the tick. Bouncing with the one at the moment
            // of impact keeps a ball from gaining height, or hopping for ever.
            let fall = -body.weight(self.settings.gravity).dot(normal);
            let late = if rigid.is_some() { 0 } else { mul(fall, ONE / 2 - left - self.later) };
            change = speed.max(mul(speed + late, ONE + restitution));
        }
        let mut grip = Vector::ZERO;
        if friction != 0 {
            let most = mul(change, friction);
            grip = normal.tangent().times((-relative.dot(normal.tangent())).clamp(-most, most));
        }

        let mut is_held = true;
        if let Some(at) = rigid {
            let share =
                (i32::from(body.mass) << 16) / (i32::from(body.mass) + i32::from(obstacle.mass));
            let (given, held) = self.give_way(at, normal, change, share);
            let dragged = grip.times(share);
            self.add_velocity(at, given - dragged);
            (change, grip, is_held) = (change + given.dot(normal), grip - dragged, held);
        }
        self.add_velocity(index, normal.times(change) + grip);
        if is_held && !bounces {
            self.progress[index].rest_on(normal);
        }
        is_held
    }

    /// Takes back a bounce that the body has no room for, and leaves it resting there instead.
    pub(super) fn pin(&mut self, index: usize, holder: Collider, normal: Vector) {
        let speed = self.contact(index, holder, normal).speed;
        self.add_velocity(index, normal.times(speed));
        self.progress[index].rest_on(normal);
    }

    /// The velocity that a struck body takes on, and whether something behind it holds it.
    ///
    /// A body that rests on something can only slide along it. That passes the weight of a whole
    /// stack to the ground in one go, whatever the masses.
    #[inline(always)]
    fn give_way(&self, index: usize, normal: Vector, change: i32, share: i32) -> (Vector, bool) {
        let support = self.progress[index].support();
        let into = normal.dot(support);
        if into <= 0 {
            return (-normal.times(mul(change, share)), false);
        }
        let resistance = (ONE - mul(share, mul(into, into))).max(ONE / 2);
        let share = fraction(share / 2, resistance) * 2;
        (-normal.along_surface(support).times(mul(change, share)), into > ONE / 2)
    }

    #[inline(always)]
    fn add_velocity(&mut self, index: usize, change: Vector) {
        let velocity = &mut self.bodies[index].velocity;
        *velocity = self.settings.limited((Vector::from(*velocity) + change).into());
    }
}
