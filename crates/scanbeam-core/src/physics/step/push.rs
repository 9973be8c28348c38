//! Moving kinematic bodies, and moving others out of the way.

use super::lineup::Edges;
use super::probe::{approach, blocks, is_floor};
use super::{MAX_LEGS, Step};
use crate::physics::geometry::{Area, Hull, Impact, NOISE, ONE, SLOP, Vector};
use crate::physics::{Collider, Kind, MAX_SPEED};

/// How many bodies one push can pass through. It bounds both the time and the stack.
pub const MAX_CHAIN: u32 = 8;

impl Step<'_> {
    pub(super) fn move_kinematic(&mut self, index: usize) {
        let travel = self.travel(index, self.slice);
        let platform = self.bodies[index].hull();
        self.shift(index, travel);
        if travel == Vector::ZERO {
            return;
        }
        let path = platform.area.swept(travel).grown(SLOP);
        let mut from = 0;
        while let Some(at) = self.next_movable(index, &path, from) {
            from = at + 1;
            if self.is_riding(at, index, &platform) {
                self.progress[at].was_moved = true;
                self.shove(at, travel, index, &mut { MAX_CHAIN });
            } else if let Some(impact) = self.strike(at, -travel, index, &platform) {
                self.push(at, index, impact.normal, travel + impact.offset, &mut { MAX_CHAIN });
            }
        }
    }

    /// The first slot from `from` on that holds a body in `area` which `pusher` can move.
    fn next_movable(&self, pusher: usize, area: &Area, from: usize) -> Option<usize> {
        let mut first = usize::MAX;
        self.lineup.visit(pusher, &Edges::of(area), |place| {
            let at = usize::from(place.index);
            let body = &self.bodies[at];
            let is_movable = matches!(body.kind, Kind::Character | Kind::Rigid);
            if is_movable && (from..first).contains(&at) && blocks(&self.bodies[pusher], body) {
                first = at;
            }
        });
        (first != usize::MAX).then_some(first)
    }

    fn is_riding(&self, index: usize, carrier: usize, platform: &Hull) -> bool {
        let body = &self.bodies[index];
        body.kind == Kind::Character
            && body.touching.floor()
            && !self.progress[index].was_moved
            && self
                .strike(index, Vector::new(0, 2 * SLOP), carrier, platform)
                .is_some_and(|impact| is_floor(impact.normal))
    }

    /// Where a body would meet the body at `other`, if that were still at `hull`.
    #[inline(never)]
    fn strike(&self, index: usize, travel: Vector, other: usize, hull: &Hull) -> Option<Impact> {
        approach(&self.bodies[index].hull(), travel, hull, self.bodies[other].one_way).1
    }

    /// Moves a body along `normal`, out of the way of a pusher that has `travel` still to go.
    pub(super) fn push(
        &mut self,
        index: usize,
        pusher: usize,
        normal: Vector,
        travel: Vector,
        chain: &mut u32,
    ) {
        if self.bodies[index].kind == Kind::Rigid {
            self.knock(index, pusher, normal);
        }
        self.shove(index, normal.times(travel.dot(normal)), pusher, chain);
    }

    /// Gives a pushed rigid body its new velocity.
    #[inline(never)]
    fn knock(&mut self, index: usize, pusher: usize, normal: Vector) {
        // Whatever passes a push on is as unstoppable as what began it.
        let kind = core::mem::replace(&mut self.bodies[pusher].kind, Kind::Kinematic);
        let contact = self.contact(index, Collider::Body(self.id(pusher)), normal);
        let waits =
            contact.is_impact && !self.report_hit(index, contact.other, normal, contact.speed);
        if contact.speed > 0 && !waits {
            self.resolve(&contact, self.slice / 2);
        }
        self.bodies[pusher].kind = kind;
        // The push is its movement in this direction for now.
        self.progress[index].rest_on(normal);
        self.progress[index].was_moved = true;
    }

    /// Slides a body by `travel` whatever its velocity, and pushes up to `chain` rigid bodies on.
    fn shove(&mut self, index: usize, mut travel: Vector, pusher: usize, chain: &mut u32) {
        let mut pushed = None;
        for _ in 0..MAX_LEGS {
            let Some((other, normal)) = self.advance(index, &mut travel, pusher) else { return };
            match other {
                Collider::Body(id)
                    if *chain > 0
                        && pushed != Some(id)
                        && self.body_of(other).kind == Kind::Rigid =>
                {
                    (*chain, pushed) = (*chain - 1, Some(id));
                    self.push(id.index.into(), index, -normal, travel, chain);
                }
                _ => travel = travel.along_surface(normal),
            }
            if travel.reach() <= NOISE {
                return;
            }
        }
    }

    /// Moves a body up to the first thing in its way, and leaves the rest in `travel`.
    #[inline(never)]
    fn advance(
        &mut self,
        index: usize,
        travel: &mut Vector,
        ignored: usize,
    ) -> Option<(Collider, Vector)> {
        let first = self.probe(index, *travel, ignored).first;
        self.shift(index, first.map_or(*travel, |(_, impact)| impact.offset));
        let (other, impact) = first?;
        *travel = travel.times(ONE - impact.time);
        Some((other, impact.normal))
    }

    /// Moves a body out of what it is deepest inside, as after it was placed there.
    #[cold]
    pub(super) fn free(&mut self, index: usize) {
        let (mut way_out, mut depth) = (Vector::ZERO, SLOP);
        self.visit_touching(index, &mut |_, normal, distance, _| {
            if -distance > depth {
                (way_out, depth) = (normal, -distance);
            }
        });
        self.shove(index, way_out.times(depth.min(MAX_SPEED.to_bits())), index, &mut { MAX_CHAIN });
    }
}
