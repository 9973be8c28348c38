//! Cheap special cases for moving a rigid body: through open space, along the ground, or while it
//! rests against its neighbours in a heap. They cover nearly every tick, and need no sweep of the
//! body's path.

use super::cast::blocks;
use super::{NONE, Step};
use crate::math::Fixed;
use crate::physics::broad_phase::{grown, swept};
use crate::physics::geometry::{Form, Gap, NOISE, ONE, SLOP, Vector};
use crate::physics::{Collider, Kind};

/// A body with more neighbours than this is swept instead.
const MAX_NEIGHBORS: usize = 8;

/// A body that is deeper than this inside a neighbour is swept, and so set free.
const MAX_SINKING: i32 = 4 * SLOP;

/// What came of trying to move a body.
pub enum Outcome {
    Moved,
    /// The body in this slot has to move first.
    WaitsFor(usize),
    NeedsSweep,
}

impl Step<'_> {
    /// Whether a body still lies on the level top of `ground`, which then bears its weight.
    pub(super) fn lies_on(&mut self, index: usize, at: usize) -> bool {
        let (body, ground) = (&self.slots[index].body, &self.slots[at].body);
        let (own, under) = (body.hull().aabb, ground.hull().aabb);
        let apart = own.center - under.center;
        let depth = apart.y.wrapping_add(own.half.y + under.half.y);
        if !(0..=4 * NOISE).contains(&depth) || ground.form != Form::Box {
            return false;
        }
        let overhang = if body.form == Form::Box { own.half.x - SLOP } else { 0 };
        let friction = body.friction.max(ground.friction);
        let is_still = ground.kind == Kind::Fixed
            || (ground.velocity.y == Fixed::ZERO
                && friction == 0
                && self.slots[at].state.is_level());
        let fall = body.velocity.y;
        let lies = is_still
            && apart.x.wrapping_abs() as u32 <= (under.half.x + overhang).max(0) as u32
            && (0..=body.weight(self.settings.gravity).y * 2).contains(&fall.to_bits())
            && blocks(ground, body);
        if lies {
            let velocity = &mut self.slots[index].body.velocity;
            if friction != 0 {
                let loss = fall * Fixed::from_bits(i32::from(friction) << 9);
                velocity.x = velocity.x.approach(Fixed::ZERO, loss);
            }
            velocity.y = Fixed::ZERO;
            self.slots[index].state.rest_on(Vector::UP);
        }
        lies
    }

    /// Moves a body that lies on `ground`, or on nothing.
    pub(super) fn move_without_sweep(
        &mut self,
        index: usize,
        ground: usize,
        is_on_heap: bool,
    ) -> Outcome {
        let travel = self.travel(index, self.substep);
        let (slot, is_lying) = (&self.slots[index], ground != usize::from(NONE));
        let path = swept(grown(self.broad_phase.bounds(slot), -4 * NOISE), travel);
        let (mut neighbors, mut count) = ([0; MAX_NEIGHBORS], 0);
        self.broad_phase.visit(slot, path, |proxy| {
            if usize::from(proxy.index) != ground {
                neighbors[count % MAX_NEIGHBORS] = proxy.index;
                count += 1;
            }
        });
        if count > MAX_NEIGHBORS || self.is_near_tiles(index, travel) {
            return Outcome::NeedsSweep;
        }
        if count > 0 {
            return self.slide_among(index, travel, &neighbors[..count], is_lying);
        }
        let slot = &mut self.slots[index];
        (slot.ground, slot.load) = (ground as u16, 0);
        if !is_on_heap {
            slot.body.crowded_ticks = 0;
        }
        self.translate(index, travel);
        Outcome::Moved
    }

    /// Moves a body that at most leans on its rigid neighbours. Each counts as a straight wall,
    /// which is true enough for a movement of less than a pixel.
    fn slide_among(
        &mut self,
        index: usize,
        mut travel: Vector,
        neighbors: &[u16],
        is_lying: bool,
    ) -> Outcome {
        let is_slow = travel.x.abs() + travel.y.abs() <= ONE;
        let (own, mut previous, mut wall) = (self.slots[index].body.hull(), None, NONE);
        let mut is_wedged = false;
        for at in neighbors.iter().map(|&at| usize::from(at)) {
            let (body, other) = (&self.slots[index].body, &self.slots[at].body);
            if other.kind != Kind::Rigid || other.one_way {
                // Two walls may have a seam between them, which takes a sweep.
                if core::mem::replace(&mut wall, at as u16) != NONE {
                    return Outcome::NeedsSweep;
                }
                continue;
            } else if is_wedged {
                continue;
            }
            let Gap { normal, distance, .. } = own.gap_to(&other.hull(), travel);
            let excess = -travel.dot(normal) - distance.max(0);
            if (excess <= NOISE && distance >= -MAX_SINKING) || !body.collides_with(other) {
                continue;
            }
            if normal.y < -ONE / 2 {
                self.slots[index].ground = at as u16;
                if !self.slots[at].state.has_started {
                    return Outcome::WaitsFor(at);
                }
            }
            if !is_slow || distance < -MAX_SINKING || !self.resolve_resting(index, at, normal) {
                return Outcome::NeedsSweep;
            }
            travel = travel + normal.times(excess);
            let is_blocked = |(normal, room): (Vector, i32)| travel.dot(normal) < -room;
            if (is_lying && travel.y > 0)
                || previous.replace((normal, distance.max(0) + NOISE)).is_some_and(is_blocked)
            {
                previous = Some((normal, 0));
                (travel, is_wedged) = (Vector::ZERO, true);
            }
        }
        if wall != NONE {
            let Some(along) = self.slide_along(index, wall.into(), travel) else {
                return Outcome::NeedsSweep;
            };
            let is_wedged = (is_lying && along.y > 0)
                || previous.is_some_and(|(normal, room)| along.dot(normal) < -room);
            travel = if is_wedged { Vector::ZERO } else { along };
        }
        let travel = self.settle(index, previous.is_some(), travel);
        if travel != Vector::ZERO || self.has(Kind::Sensor) {
            self.translate(index, travel);
        }
        Outcome::Moved
    }

    /// What is left of `travel` beside a body that does not give way, unless it takes a sweep to tell.
    fn slide_along(&mut self, index: usize, wall: usize, travel: Vector) -> Option<Vector> {
        let (body, other) = (&self.slots[index].body, &self.slots[wall].body);
        if !blocks(other, body) {
            return Some(travel);
        }
        let gap = body.hull().gap_to(&other.hull(), travel);
        if gap.distance >= -SLOP && -travel.dot(gap.normal) <= gap.distance.max(NOISE) {
            return Some(travel);
        }
        if gap.distance.abs() > 4 * NOISE
            || gap.at_corner
            || other.one_way
            || other.kind == Kind::Rigid
        {
            return None;
        }
        let contact = self.contact(index, Collider::Body(self.id(wall)), gap.normal);
        if contact.is_impact {
            return None;
        }
        if contact.speed > 0 {
            self.resolve(&contact, 0);
        }
        Some(travel.along_surface(gap.normal))
    }

    fn is_near_tiles(&self, index: usize, travel: Vector) -> bool {
        let mut is_near = false;
        if let Some(tiles) = self.settings.tiles {
            let area = self.slots[index].body.hull().aabb.grown(travel.x.abs() + travel.y.abs());
            tiles.visit(&area, &mut |_, _, _| is_near = true);
        }
        is_near
    }
}
