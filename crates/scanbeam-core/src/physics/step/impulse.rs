//! What an impact does to velocities.

use super::Step;
use super::cast::is_floor;
use crate::physics::geometry::{ONE, Vector, mul};
use crate::physics::slot::Slot;
use crate::physics::{Body, Collider, Kind, MAX_SPEED};

/// How many ticks in a row a body must be hemmed in to count as part of a heap.
pub const CROWDED_TICKS: u8 = 3;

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
    /// The slot of the other, if it gives way by its mass.
    pub yielding: Option<usize>,
}

impl Step<'_> {
    /// The body behind a collider. A tile acts as a fixed body with no properties.
    pub(super) fn body_of(&self, collider: Collider) -> &Body {
        match collider {
            Collider::Body(id) => &self.slots[id.index()].body,
            Collider::Tile(_) => &Body::VACANT,
        }
    }

    pub(super) fn contact(&self, index: usize, other: Collider, normal: Vector) -> Contact {
        let (body, obstacle) = (&self.slots[index].body, self.body_of(other));
        let mut relative = Vector::from(body.velocity);
        // A rider's velocity is that over its lift.
        let is_own_lift = obstacle.kind == Kind::Kinematic
            && self.slots[index].state.is_riding
            && is_floor(normal);
        if obstacle.kind != Kind::Fixed && !is_own_lift {
            relative = relative - obstacle.velocity.into();
        }
        let speed = -relative.dot(normal);
        let yielding = match other {
            Collider::Body(id) if obstacle.kind == Kind::Rigid => Some(id.index()),
            _ => None,
        };
        Contact {
            index,
            other,
            normal,
            relative,
            speed,
            is_impact: self.is_impact(index, yielding, normal, speed),
            yielding,
        }
    }

    fn is_impact(&self, index: usize, other: Option<usize>, normal: Vector, speed: i32) -> bool {
        let &Slot { ref body, load, fall, .. } = &self.slots[index];
        // Gravity alone brings this much speed to a resting contact on every tick.
        if speed <= fall {
            return false;
        }
        // The weight of a heap passes from body to body as speed, and most of all to a light one.
        let speed = speed - load - other.map_or(0, |at| self.slots[at].load);
        let speed = (speed - ONE / 256) >> if body.crowded_ticks >= CROWDED_TICKS { 2 } else { 0 };
        speed > fall && speed > fall + body.weight(self.settings.gravity).dot(normal).abs()
    }

    /// Stops a rigid body closing on another, unless that would be an impact.
    pub(super) fn resolve_resting(&mut self, index: usize, at: usize, normal: Vector) -> bool {
        let (body, other) = (&self.slots[index].body, &self.slots[at].body);
        let relative = Vector::from(body.velocity) - other.velocity.into();
        let speed = -relative.dot(normal);
        if speed <= 0 {
            return true;
        }
        if self.is_impact(index, Some(at), normal, speed) {
            return false;
        }
        let friction = friction_change(body, other, relative, normal, speed);
        if self.apply_impulse(index, at, normal, speed, friction, true) {
            self.slots[index].state.rest_on(normal);
        }
        true
    }

    /// Stops the two closing, with bounce and friction. `left` is what remains of the substep.
    pub(super) fn resolve(&mut self, contact: &Contact, left: i32) {
        let &Contact { index, other, normal, relative, speed, is_impact, yielding } = contact;
        let (body, obstacle) = (&self.slots[index].body, self.body_of(other));
        let restitution = i32::from(body.restitution.max(obstacle.restitution)) << 9;

        let mut change = speed;
        let bounces = is_impact && restitution != 0;
        if bounces {
            // The velocity is that of the middle of the tick. Bouncing with the one at the moment
            // of impact keeps a ball from gaining height, or hopping for ever.
            let fall = -body.weight(self.settings.gravity).dot(normal);
            let late = if yielding.is_some() { 0 } else { mul(fall, ONE / 2 - left - self.later) };
            change = speed.max(mul(speed + late, ONE + restitution));
        }
        // What comes to rest on a lift rides it from the next tick on, as a character does.
        let boards = obstacle.kind == Kind::Kinematic
            && !bounces
            && normal == Vector::UP
            && body.weight(self.settings.gravity).y > 0;
        let relative = if boards { body.velocity.into() } else { relative };
        if boards {
            change = relative.y;
        }
        let friction = friction_change(body, obstacle, relative, normal, change.max(0));

        let is_held = if let Some(at) = yielding {
            let is_held = self.apply_impulse(index, at, normal, change, friction, !is_impact);
            self.slots[at].body.velocity = self.settings.limited(self.slots[at].body.velocity);
            is_held
        } else {
            add_velocity(&mut self.slots[index].body, normal.times(change) + friction);
            true
        };
        self.slots[index].body.velocity = self.settings.limited(self.slots[index].body.velocity);
        if bounces {
            return;
        }
        if is_held {
            self.slots[index].state.rest_on(normal);
        }
        if let Collider::Body(id) = other
            && normal.y < -ONE / 2
        {
            self.slots[index].ground = id.index() as u16;
        }
    }

    /// Parts two rigid bodies by `change` along the normal and `friction` across it, according to
    /// their masses. Returns whether something behind the second one holds it.
    ///
    /// A body that rests on something can only slide along it. That passes the weight of a whole
    /// stack to the ground in one go, whatever the masses.
    #[inline(always)]
    fn apply_impulse(
        &mut self,
        index: usize,
        at: usize,
        normal: Vector,
        change: i32,
        friction: Vector,
        is_resting: bool,
    ) -> bool {
        let (mass, other_mass) =
            (i32::from(self.slots[index].body.mass), i32::from(self.slots[at].body.mass));
        let share = (mass << 16).checked_div(mass + other_mass).unwrap_or(0);
        let support = self.slots[at].state.support();
        let into = unit_dot(normal, support);
        let (given, taken) = if into <= 0 {
            let part = mul(change, share);
            (normal.times(part), part)
        } else {
            let across = unit_dot(normal, support.tangent());
            let resistance = (ONE - mul(share, mul(into, into))).max(ONE / 2);
            let part = mul(mul(change, (share << 14) / resistance * 4), across);
            (support.tangent().times(part), mul(part, across))
        };
        let dragged = if friction == Vector::ZERO { friction } else { friction.times(share) };
        let handed = dragged - given;
        add_velocity(&mut self.slots[at].body, handed);
        add_velocity(
            &mut self.slots[index].body,
            normal.times(change - taken) + friction - dragged,
        );
        if is_resting {
            let load = &mut self.slots[at].load;
            *load = (*load + handed.x.abs() + handed.y.abs()).min(MAX_SPEED.to_bits());
        }
        into > ONE / 2
    }
}

/// The change that friction makes to the `relative` velocity, beside a `change` along the normal.
fn friction_change(
    body: &Body,
    other: &Body,
    relative: Vector,
    normal: Vector,
    change: i32,
) -> Vector {
    if body.friction | other.friction == 0 {
        return Vector::ZERO;
    }
    let most = mul(change, i32::from(body.friction.max(other.friction)) << 9);
    normal.tangent().times((-relative.dot(normal.tangent())).clamp(-most, most))
}

/// The dot product of two normals, which fits 32 bits.
fn unit_dot(a: Vector, b: Vector) -> i32 {
    ((a.x >> 1) * (b.x >> 1) + (a.y >> 1) * (b.y >> 1)) >> 14
}

fn add_velocity(body: &mut Body, change: Vector) {
    body.velocity = (Vector::from(body.velocity) + change).into();
}
