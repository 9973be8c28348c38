//! Moving rigid bodies.

use super::grid::NONE;
use super::impulse::Contact;
use super::{MAX_LEGS, Step};
use crate::math::Vec2;
use crate::physics::geometry::{NOISE, ONE, SLOP, Vector, mul};
use crate::physics::{Collider, Event, Kind};

/// How far a body has got with this slice of the tick.
#[derive(Clone, Copy)]
pub struct Progress {
    /// The normal of what it rests on, in 16,384ths, or zero.
    support: (i16, i16),
    /// The body that waits for this one to get out of its way.
    follower: u16,
    /// The time that it has used, while it waits for another.
    used: u16,
    has_started: bool,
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

    /// Notes a surface that the body rests on. Of several, the one most like a floor counts.
    #[inline(always)]
    pub fn rest_on(&mut self, normal: Vector) {
        if self.support == (0, 0) || normal.y < self.support().y {
            self.support = ((normal.x >> 2) as i16, (normal.y >> 2) as i16);
        }
    }
}

impl Step<'_> {
    /// Moves a rigid body, after any that are ahead of it and moving away: a stack settles from
    /// the bottom up, and a train leaves from the front.
    #[inline(always)]
    pub(super) fn move_rigid(&mut self, mut index: usize) {
        if self.progress[index].has_started {
            return;
        }
        self.progress[index].follower = NONE;
        while index != usize::from(NONE) {
            self.progress[index].has_started = true;
            index = match self.fly(index) {
                Some(leader) => {
                    self.progress[leader].follower = index as u16;
                    leader
                }
                None => self.progress[index].follower.into(),
            };
        }
    }

    /// Moves a body until its time is used up, or returns a body that has to move first.
    #[inline(always)]
    fn fly(&mut self, index: usize) -> Option<usize> {
        let progress = self.progress[index];
        let mut left = self.slice - i32::from(progress.used);
        let mut travel = self.travel(index, left);
        if progress.was_moved {
            travel = travel.along_surface(progress.support());
        }
        let mut last_normal = Vector::ZERO;
        let (mut holder, mut is_stuck) = (None, false);
        for _ in 0..MAX_LEGS {
            let probe = self.probe(index, travel, index);
            is_stuck |= probe.is_stuck;
            let Some((other, impact)) = probe.first else {
                self.shift(index, travel);
                break;
            };
            self.shift(index, impact.offset);
            left -= mul(left, impact.time);
            if let Some(leader) = self.leader(other, impact.normal) {
                self.progress[index].used = (self.slice - left).min(0xFFFF) as u16;
                return Some(leader);
            }

            if let Some((holder, normal)) = holder
                && impact.offset.reach() < 4 * SLOP
                && impact.normal.dot(normal) < 0
                && self.body_of(other).kind == Kind::Rigid
            {
                // Otherwise it would rattle for ever under a heavier body.
                self.pin(index, holder, normal);
                break;
            }

            let mut contact = self.contact(index, other, impact.normal);
            if contact.is_impact
                && !self.report_impact(&mut contact, probe.count > 1, impact.at_corner)
            {
                break;
            }
            let is_held = contact.speed > 0 && self.resolve(&contact, left);
            holder = (is_held && contact.is_impact).then_some((other, contact.normal));
            travel = self.travel(index, left);
            if travel.dot(impact.normal) < 0 {
                travel = travel.along_surface(impact.normal);
            }
            if !contact.is_impact && travel.dot(last_normal) < -NOISE {
                // Wedged between two surfaces, each of which turns it into the other.
                self.bodies[index].velocity = self.wedged_velocity(other);
                break;
            }
            if travel.reach() <= NOISE {
                break;
            }
            last_normal = if contact.is_impact { Vector::ZERO } else { impact.normal };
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

    /// A wedged body goes along with what holds it.
    fn wedged_velocity(&self, holder: Collider) -> Vec2 {
        let holder = self.body_of(holder);
        if holder.kind == Kind::Static { Vec2::ZERO } else { holder.velocity }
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
