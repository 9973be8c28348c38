//! Moving rigid bodies.

use super::coast::Outcome;
use super::impulse::Contact;
use super::{MAX_LEGS, NONE, Step};

use crate::physics::geometry::{NOISE, ONE, Vector, mul};
use crate::physics::{Collider, Event, Kind};

/// How many ticks in a row a body must be hemmed in to count as part of a heap.
pub const PATIENCE: u8 = 3;

/// How many before it sticks where it is, and no longer creeps.
const SETTLED: u8 = 30;

/// How far a body has got with this slice of the tick.
#[derive(Clone, Copy)]
pub struct Progress {
    /// The normal of what it rests on, in 16,384ths, or zero.
    support: (i16, i16),
    /// The body that waits for this one to get out of its way.
    follower: u16,
    /// The time that it has used, while it waits for another.
    used: u16,
    pub has_started: bool,
    /// Whether something has pushed or carried it already.
    pub was_moved: bool,
}

impl Progress {
    pub const START: Self =
        Self { support: (0, 0), follower: 0, used: 0, has_started: false, was_moved: false };

    #[inline(always)]
    pub fn support(&self) -> Vector {
        Vector::new(i32::from(self.support.0) << 2, i32::from(self.support.1) << 2)
    }

    #[inline(always)]
    pub fn is_level(&self) -> bool {
        self.support.1 == -(1 << 14)
    }

    /// Notes a surface that the body rests on. Of several, the one most like a floor counts.
    #[inline(always)]
    pub fn rest_on(&mut self, normal: Vector) {
        if self.support == (0, 0) || normal.y < self.support().y {
            self.support = ((normal.x >> 2) as i16, (normal.y >> 2) as i16);
        }
    }
}

impl Step<'_> {
    /// Moves each rigid body, after any that it rests on or follows: a stack settles from the
    /// bottom up, and a train leaves from the front.
    #[inline(never)]
    pub(super) fn move_rigid_bodies(&mut self) {
        for first in 0..self.bodies.len() {
            if self.bodies[first].kind != Kind::Rigid || self.progress[first].has_started {
                continue;
            }
            let mut index = first;
            loop {
                self.progress[index].has_started = true;
                index = match self.move_rigid(index) {
                    Some(leader) => {
                        self.progress[leader].follower = index as u16;
                        leader
                    }
                    None if index == first => break,
                    None => self.progress[index].follower.into(),
                };
            }
        }
    }

    /// Moves a body, or returns one that has to move first.
    #[inline(always)]
    fn move_rigid(&mut self, index: usize) -> Option<usize> {
        let (mut ground, mut is_on_heap) = (usize::from(self.grounds[index]), false);
        if let Some(body) = self.bodies.get(ground) {
            is_on_heap = body.kind == Kind::Rigid;
            if is_on_heap && !self.progress[ground].has_started {
                return Some(ground);
            }
            if !self.lies_on(index, ground) {
                (ground, is_on_heap) = (NONE.into(), false);
            }
        }
        let progress = &self.progress[index];
        if progress.used == 0 && !progress.was_moved {
            match self.coast(index, ground, is_on_heap) {
                Outcome::Moved => return None,
                Outcome::WaitsFor(leader) => return Some(leader),
                Outcome::NeedsSweep => {}
            }
        }
        self.fly(index, is_on_heap)
    }

    /// Sweeps a body until its time is used up, or returns one that has to move first.
    #[inline(never)]
    fn fly(&mut self, index: usize, mut is_crowded: bool) -> Option<usize> {
        let progress = self.progress[index];
        let mut left = self.slice - i32::from(progress.used);
        let mut travel = self.travel(index, left);
        if progress.was_moved {
            travel = travel.along_surface(progress.support());
        }
        let mut last_normal = Vector::ZERO;
        let start = Vector::from(self.bodies[index].position);
        let mut is_stuck = false;
        for _ in 0..MAX_LEGS {
            let blocker = self.move_unless_blocked(index, travel, &mut is_stuck);
            let Some((other, impact, count)) = blocker else { break };
            if impact.offset != Vector::ZERO {
                self.shift(index, impact.offset);
            }
            left -= mul(left, impact.time);
            if let Some(leader) = self.leader(other, impact.normal) {
                self.progress[index].used = (self.slice - left).min(0xFFFF) as u16;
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
            if travel.reach() <= NOISE {
                break;
            }
            last_normal = if contact.is_impact { Vector::ZERO } else { impact.normal };
        }
        let moved = Vector::from(self.bodies[index].position) - start;
        let is_whole_move = progress.used == 0 && !progress.was_moved;
        if is_whole_move && self.settle(index, is_crowded, moved) != moved {
            self.shift(index, -moved);
        }
        if is_stuck {
            self.free(index);
        }
        None
    }

    /// The slot of `other`, if it is a rigid body that has yet to move, and will move away.
    #[inline(always)]
    fn leader(&self, other: Collider, normal: Vector) -> Option<usize> {
        let Collider::Body(id) = other else { return None };
        let (at, body) = (usize::from(id.index), self.body_of(other));
        let leads = body.kind == Kind::Rigid
            && !self.progress[at].has_started
            && Vector::from(body.velocity).dot(normal) < 0;
        leads.then_some(at)
    }

    /// Takes away speed that a body in a heap has had no room to use for several ticks. It would
    /// otherwise build up from gravity, and the heap would tremble.
    ///
    /// Returns how much of `travel`, which is all that there is room for, it should take.
    #[inline(always)]
    pub(super) fn settle(&mut self, index: usize, is_crowded: bool, mut travel: Vector) -> Vector {
        let body = &mut self.bodies[index];
        body.crowded_ticks = if is_crowded { body.crowded_ticks.saturating_add(1) } else { 0 };
        if body.crowded_ticks < PATIENCE {
            return travel;
        }
        let weight = body.weight(self.settings.gravity).reach();
        if body.crowded_ticks >= SETTLED && travel.x != 0 && travel.reach() < weight / 4 {
            travel = Vector::ZERO;
        }
        if weight != 0 && travel.reach() / 3 * 4 < self.travel(index, self.slice).reach() {
            self.bodies[index].velocity = travel.into();
        }
        travel
    }

    /// Reports an impact. Returns false if there is no room, and the body has to hold its bounce.
    fn report_impact(&mut self, contact: &mut Contact, has_rivals: bool, at_corner: bool) -> bool {
        let before = self.events.len();
        let had_overflowed = core::mem::take(&mut self.overflowed);
        self.report_hit(contact.index, contact.other, contact.normal, contact.speed);
        if has_rivals {
            let shared = self.report_alongside(contact, before);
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
    #[cold]
    fn report_alongside(&mut self, first: &Contact, first_event: usize) -> Vector {
        let mut sum = first.normal;
        while !self.overflowed {
            let mut found = None;
            self.visit_touching(first.index, &mut |other, normal, _, only_corners| {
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
