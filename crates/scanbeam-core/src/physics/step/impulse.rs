//! What an impact does to velocities.

use super::Step;

use super::rigid::PATIENCE;
use crate::physics::geometry::{ONE, Vector, mul};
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
        Contact {
            index,
            other,
            normal,
            relative,
            speed,
            is_impact: self.is_impact(body, normal, speed),
        }
    }

    #[inline(always)]
    fn is_impact(&self, body: &Body, normal: Vector, speed: i32) -> bool {
        // Gravity alone brings this much speed to a resting contact on every tick.
        let weight = body.weight(self.settings.gravity);
        let speed = (speed - ONE / 256) >> if body.crowded_ticks >= PATIENCE { 2 } else { 0 };
        speed > weight.reach() && speed > weight.reach() + weight.dot(normal).abs()
    }

    /// Stops a rigid body closing on another, unless that would be an impact.
    #[inline(always)]
    pub(super) fn lean(&mut self, index: usize, at: usize, normal: Vector) -> bool {
        let (body, other) = (&self.bodies[index], &self.bodies[at]);
        let relative = Vector::from(body.velocity) - other.velocity.into();
        let speed = -relative.dot(normal);
        if speed <= 0 {
            return true;
        }
        if self.is_impact(body, normal, speed) {
            return false;
        }
        let grip = grip(body, other, relative, normal, speed);
        if self.exchange(index, at, normal, speed, grip) {
            self.progress[index].rest_on(normal);
        }
        true
    }

    /// Stops the two closing, with bounce and friction. `left` is what remains of the slice.
    pub(super) fn resolve(&mut self, contact: &Contact, left: i32) {
        let &Contact { index, other, normal, relative, speed, is_impact } = contact;
        let (body, obstacle) = (&self.bodies[index], self.body_of(other));
        let restitution = i32::from(body.restitution.max(obstacle.restitution)) << 9;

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
        let grip = grip(body, obstacle, relative, normal, change);

        let is_held = if let Some(at) = rigid {
            let is_held = self.exchange(index, at, normal, change, grip);
            self.bodies[at].velocity = self.settings.limited(self.bodies[at].velocity);
            is_held
        } else {
            add_velocity(&mut self.bodies[index], normal.times(change) + grip);
            true
        };
        self.bodies[index].velocity = self.settings.limited(self.bodies[index].velocity);
        if bounces {
            return;
        }
        if is_held {
            self.progress[index].rest_on(normal);
        }
        if let Collider::Body(id) = other
            && normal.y < -ONE / 2
        {
            self.grounds[index] = id.index;
        }
    }

    /// Parts two rigid bodies by `change` along the normal and `grip` across it, according to
    /// their masses. Returns whether something behind the second one holds it.
    ///
    /// A body that rests on something can only slide along it. That passes the weight of a whole
    /// stack to the ground in one go, whatever the masses.
    #[inline(always)]
    fn exchange(
        &mut self,
        index: usize,
        at: usize,
        normal: Vector,
        change: i32,
        grip: Vector,
    ) -> bool {
        let (mass, other_mass) =
            (i32::from(self.bodies[index].mass), i32::from(self.bodies[at].mass));
        let share = (mass << 16).checked_div(mass + other_mass).unwrap_or(0);
        let support = self.progress[at].support();
        let into = small_dot(normal, support);
        let (given, taken) = if into <= 0 {
            let part = mul(change, share);
            (normal.times(part), part)
        } else {
            let across = small_dot(normal, support.tangent());
            let resistance = (ONE - mul(share, mul(into, into))).max(ONE / 2);
            let part = mul(mul(change, (share << 14) / resistance * 4), across);
            (support.tangent().times(part), mul(part, across))
        };
        let dragged = if grip == Vector::ZERO { grip } else { grip.times(share) };
        add_velocity(&mut self.bodies[at], dragged - given);
        add_velocity(&mut self.bodies[index], normal.times(change - taken) + grip - dragged);
        into > ONE / 2
    }
}

/// The change that friction makes to the `relative` velocity, beside a `change` along the normal.
#[inline(always)]
fn grip(body: &Body, other: &Body, relative: Vector, normal: Vector, change: i32) -> Vector {
    if body.friction | other.friction == 0 {
        return Vector::ZERO;
    }
    let most = mul(change, i32::from(body.friction.max(other.friction)) << 9);
    normal.tangent().times((-relative.dot(normal.tangent())).clamp(-most, most))
}

/// The dot product of two normals, which fits 32 bits.
#[inline(always)]
fn small_dot(a: Vector, b: Vector) -> i32 {
    ((a.x >> 1) * (b.x >> 1) + (a.y >> 1) * (b.y >> 1)) >> 14
}

#[inline(always)]
fn add_velocity(body: &mut Body, change: Vector) {
    body.velocity = (Vector::from(body.velocity) + change).into();
}
