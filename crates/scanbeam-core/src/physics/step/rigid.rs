//! Moving rigid bodies.

use super::fast_path::Outcome;
use super::impulse::{CROWDED_TICKS, Contact};
use super::{MAX_SLIDES, NONE, Step};
use crate::physics::geometry::{NOISE, ONE, Vector, mul};
use crate::physics::slot::Slot;
use crate::physics::{Collider, Event, Kind};

/// How many ticks in a row a body must be hemmed in before it sticks where it is, and no longer creeps.
const SETTLED_TICKS: u8 = 30;

impl Step<'_> {
    /// Moves each rigid body, after any that it rests on or follows: a stack settles from the
    /// bottom up, and a train leaves from the front.
    pub(super) fn move_rigid_bodies(&mut self) {
        for first in 0..self.slots.len() {
            if self.slots[first].body.kind != Kind::Rigid || self.slots[first].state.has_started {
                continue;
            }
            let mut index = first;
            loop {
                index = match self.move_rigid(index) {
                    Some(leader) => {
                        self.slots[leader].state.follower = index as u16;
                        leader
                    }
                    None if index == first => break,
                    None => self.slots[index].state.follower.into(),
                };
            }
        }
    }

    /// Moves a body, or returns one that has to move first.
    fn move_rigid(&mut self, index: usize) -> Option<usize> {
        let Slot { state, ground, .. } = &mut self.slots[index];
        state.has_started = true;
        let is_whole_move = state.used == 0 && !state.was_pushed;
        let (mut ground, mut is_on_heap) = (usize::from(*ground), false);
        if let Some(under) = self.slots.get(ground) {
            is_on_heap = under.body.kind == Kind::Rigid;
            if is_on_heap && !self.slots[ground].state.has_started {
                return Some(ground);
            }
            if !self.lies_on(index, ground) {
                (ground, is_on_heap) = (NONE.into(), false);
            }
        }
        if is_whole_move {
            match self.move_without_sweep(index, ground, is_on_heap) {
                Outcome::Moved => return None,
                Outcome::WaitsFor(leader) => return Some(leader),
                Outcome::NeedsSweep => {}
            }
        }
        self.sweep_rigid(index, is_on_heap)
    }

    /// Sweeps a body until its time is used up, or returns one that has to move first.
    fn sweep_rigid(&mut self, index: usize, mut is_crowded: bool) -> Option<usize> {
        let state = self.slots[index].state;
        let mut left = self.substep - i32::from(state.used);
        let mut travel = self.travel(index, left);
        if state.was_pushed {
            travel = travel.along_surface(state.support());
        }
        let mut last_normal = Vector::ZERO;
        let start = Vector::from(self.slots[index].body.position);
        let mut is_stuck = false;
        for _ in 0..MAX_SLIDES {
            let blocker = self.move_unless_blocked(index, travel, &mut is_stuck);
            let Some((other, impact, count)) = blocker else { break };
            if impact.offset != Vector::ZERO {
                self.translate(index, impact.offset);
            }
            left -= mul(left, impact.time);
            if let Some(leader) = self.leader(other, impact.normal) {
                self.slots[index].state.used = (self.substep - left).min(0xFFFF) as u16;
                return Some(leader);
            }

            let mut contact = self.contact(index, other, impact.normal);
            if contact.is_impact && !self.report_impact(&mut contact, count > 1, impact.at_corner) {
                break;
            }
            if contact.speed > 0 {
                self.resolve(&contact, left);
            }
            is_crowded |= self.body_of(other).kind == Kind::Rigid;
            travel = self.travel(index, left);
            if travel.dot(impact.normal) < 0 {
                travel = travel.along_surface(impact.normal);
            }
            if !contact.is_impact && travel.dot(last_normal) < -NOISE {
                // Wedged between two surfaces, each of which turns it into the other.
                is_crowded = true;
                break;
            }
            if travel.max_norm() <= NOISE {
                break;
            }
            last_normal = if contact.is_impact { Vector::ZERO } else { impact.normal };
        }
        let moved = Vector::from(self.slots[index].body.position) - start;
        let is_whole_move = state.used == 0 && !state.was_pushed;
        if is_whole_move && self.settle(index, is_crowded, moved) != moved {
            self.translate(index, -moved);
        }
        self.slots[index].load = 0;
        if is_stuck {
            self.depenetrate_bodies(index);
        }
        None
    }

    /// The slot of `other`, if it is a rigid body that has yet to move, and will move away.
    fn leader(&self, other: Collider, normal: Vector) -> Option<usize> {
        let Collider::Body(id) = other else { return None };
        let (at, body) = (id.index(), self.body_of(other));
        let leads = body.kind == Kind::Rigid
            && !self.slots[at].state.has_started
            && Vector::from(body.velocity).dot(normal) < 0;
        leads.then_some(at)
    }

    /// Takes away speed that a body in a heap has had no room to use for several ticks. It would
    /// otherwise build up from gravity, and the heap would tremble.
    ///
    /// Returns how much of `travel`, which is all that there is room for, it should take.
    pub(super) fn settle(&mut self, index: usize, is_crowded: bool, mut travel: Vector) -> Vector {
        let Slot { body, load, fall, .. } = &mut self.slots[index];
        *load = 0;
        body.crowded_ticks = if is_crowded { body.crowded_ticks.saturating_add(1) } else { 0 };
        if body.crowded_ticks < CROWDED_TICKS {
            return travel;
        }
        let weight = *fall;
        if body.crowded_ticks >= SETTLED_TICKS && travel.x != 0 && travel.max_norm() < weight / 4 {
            travel = Vector::ZERO;
        }
        if weight != 0 && travel.max_norm() / 3 * 4 < self.travel(index, self.substep).max_norm() {
            self.slots[index].body.velocity = travel.into();
        }
        travel
    }

    /// Reports an impact. Returns false if there is no room, and the body has to hold its bounce.
    fn report_impact(
        &mut self,
        contact: &mut Contact,
        hits_several: bool,
        at_corner: bool,
    ) -> bool {
        let before = self.events.len();
        let had_overflowed = core::mem::take(&mut self.overflowed);
        self.report_hit(contact.index, contact.other, contact.normal, contact.speed);
        if hits_several {
            let shared = self.report_simultaneous(contact, before);
            if at_corner && shared != contact.normal {
                *contact =
                    self.contact(contact.index, contact.other, shared.direction_and_length().0);
            }
        }
        // Waiting would not help an impact that is too large for an empty list.
        let must_wait = self.overflowed && before > 0;
        if must_wait {
            self.events.truncate(before);
        }
        self.overflowed |= had_overflowed;
        !must_wait
    }

    /// Reports whatever else is hit at the same moment from the same side, as two bricks in a row
    /// are. They share one bounce, so this returns the sum of all the normals.
    fn report_simultaneous(&mut self, first: &Contact, first_event: usize) -> Vector {
        let mut sum = first.normal;
        while !self.overflowed {
            let mut found = None;
            self.visit_touching(first.index, &mut |other, gap| {
                let (normal, only_corners) = (gap.normal, gap.at_corner && gap.curve == 0);
                let is_known =
                    |event: &Event| matches!(event, Event::Hit(hit) if hit.other == other);
                if !only_corners
                    && normal.dot(first.normal) > ONE / 4
                    && self.body_of(other).kind != Kind::Rigid
                    && !self.events[first_event..].iter().any(is_known)
                {
                    let contact = self.contact(first.index, other, normal);
                    if contact.is_impact {
                        found.get_or_insert(contact);
                    }
                }
            });
            let Some(contact) = found else { break };
            self.report_hit(contact.index, contact.other, contact.normal, contact.speed);
            sum = sum + contact.normal;
        }
        sum
    }
}
