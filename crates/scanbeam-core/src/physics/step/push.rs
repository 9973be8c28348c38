//! Moving bodies out of the way of a lift or a character.

use super::{MAX_SLIDES, NONE, Step};
use crate::physics::geometry::{FLOOR_COSINE, NOISE, ONE, Vector, quotient};
use crate::physics::{Collider, Kind};

/// How many bodies a character can push beyond the one that it touches.
const MAX_PUSHED_BY_HAND: usize = 8;

/// What began a push, which decides what it can move.
#[derive(Clone, Copy)]
pub enum Pusher {
    /// It moves rigid bodies only.
    Character,
    /// A body that is leaving another. It moves rigid bodies, and gives them no speed.
    Overlap,
    /// It moves characters too, and does not slow down for a slope. Those of its riders that await
    /// it move by `carry`.
    Lift { index: usize, carry: Vector },
}

/// A body that is being pushed, and may be waiting for the one ahead of it.
pub struct Push {
    travel: Vector,
    index: u16,
    /// The body that it last pushed. If it meets that again, that is stuck.
    ahead: u16,
    slides: u8,
}

impl Step<'_> {
    /// Moves a body along `normal`, out of the way of the one at `behind`, which has `travel` still
    /// to go.
    pub(super) fn push(
        &mut self,
        index: usize,
        behind: usize,
        normal: Vector,
        travel: Vector,
        pusher: Pusher,
    ) {
        self.transfer_velocity(index, behind, normal, true);
        self.displace(index, normal.times(travel.dot(normal)), pusher);
    }

    /// Gives a pushed rigid body its new velocity. Only the first of a row may bounce, or each would
    /// be faster than the one behind it.
    fn transfer_velocity(&mut self, index: usize, behind: usize, normal: Vector, may_bounce: bool) {
        if self.slots[index].body.kind == Kind::Rigid {
            let mut contact = self.contact(index, Collider::Body(self.id(behind)), normal);
            // Whatever passes a push on is as unstoppable as what began it.
            contact.yielding = None;
            let waits =
                contact.is_impact && !self.report_hit(index, contact.other, normal, contact.speed);
            contact.is_impact &= may_bounce;
            if contact.speed > 0 && !waits {
                self.resolve(&contact, self.substep / 2);
            }
            // The push is its movement in this direction for now.
            self.slots[index].state.rest_on(normal);
            self.slots[index].state.was_pushed = true;
        }
    }

    /// Slides a body by `travel` whatever its velocity, after all that it can push out of its way.
    pub(super) fn displace(&mut self, first: usize, travel: Vector, pusher: Pusher) {
        // In a jammed heap each body could try all those ahead of it, by every path.
        let (lift, mut pushes_left) = match pusher {
            Pusher::Character | Pusher::Overlap => (NONE.into(), MAX_PUSHED_BY_HAND),
            Pusher::Lift { index, .. } => (index, 4 * self.slots.len()),
        };
        self.begin_push(first, travel);
        while let Some(mut push) = self.pushes.pop() {
            let index = usize::from(push.index);
            let Some((other, normal)) = self.move_until_blocked(index, &mut push.travel, lift)
            else {
                continue;
            };
            let ahead = self.pushable(other, pusher).filter(|&ahead| ahead != push.ahead);
            if let Some(ahead) = ahead.filter(|_| pushes_left > 0) {
                (pushes_left, push.ahead) = (pushes_left - 1, ahead);
                let ahead = usize::from(ahead);
                let travel = match pusher {
                    Pusher::Lift { carry, .. } if self.slots[ahead].state.awaits_carry => carry,
                    _ => {
                        if !matches!(pusher, Pusher::Overlap) {
                            self.transfer_velocity(ahead, index, -normal, false);
                        }
                        normal.times(push.travel.dot(normal))
                    }
                };
                self.resume_push(push);
                self.begin_push(ahead, travel);
            } else {
                push.travel = match pusher {
                    Pusher::Character | Pusher::Overlap => push.travel.along_surface(normal),
                    Pusher::Lift { .. } => deflect(push.travel, normal),
                };
                push.slides += 1;
                if push.travel.max_norm() > NOISE && u32::from(push.slides) < MAX_SLIDES {
                    self.resume_push(push);
                }
            }
        }
    }

    fn begin_push(&mut self, index: usize, travel: Vector) {
        self.slots[index].state.awaits_carry = false;
        self.resume_push(Push { travel, index: index as u16, ahead: NONE, slides: 0 });
    }

    fn resume_push(&mut self, push: Push) {
        let fits = self.pushes.push(push).is_ok();
        debug_assert!(fits, "no body is in the list twice");
    }

    /// The slot of `other`, if `pusher` can move it and it is not itself waiting to move.
    fn pushable(&self, other: Collider, pusher: Pusher) -> Option<u16> {
        let Collider::Body(id) = other else { return None };
        let gives_way = match self.body_of(other).kind {
            Kind::Rigid => true,
            Kind::Character => matches!(pusher, Pusher::Lift { .. }),
            _ => false,
        };
        let index = id.index() as u16;
        (gives_way && self.pushes.iter().all(|push| push.index != index)).then_some(index)
    }

    /// Moves a body up to the first thing in its way, and leaves the rest in `travel`.
    pub(super) fn move_until_blocked(
        &mut self,
        index: usize,
        travel: &mut Vector,
        ignored: usize,
    ) -> Option<(Collider, Vector)> {
        let first = self.cast(index, *travel, ignored).first;
        self.translate(index, first.map_or(*travel, |(_, impact)| impact.offset));
        let (other, impact) = first?;
        *travel = travel.times(ONE - impact.time);
        Some((other, impact.normal))
    }
}

/// The movement along a surface that gets as far ahead as `travel`, unless that is too steep.
fn deflect(travel: Vector, normal: Vector) -> Vector {
    let (direction, length) = travel.direction_and_length();
    let cosine = direction.dot(normal.tangent());
    if cosine.abs() < FLOOR_COSINE {
        return travel.along_surface(normal);
    }
    normal.tangent().times(quotient(length, cosine))
}
