//! Moving kinematic bodies, with all that rides them or is in their way.

use super::cast::{blocks, is_floor, sweep_against};
use super::push::Pusher;
use super::{NONE, Step};
use crate::physics::Kind;
use crate::physics::broad_phase::bounds_of;
use crate::physics::geometry::{Aabb, Hull, Impact, SLOP, Vector};

/// A body that stands on the lift that is moving, or on another rider.
#[derive(Clone, Copy)]
pub struct Rider {
    index: u16,
    /// The place in the list of the rider that it stands on, which comes earlier.
    under: u16,
    start_x: i32,
}

impl Step<'_> {
    pub(super) fn move_kinematic(&mut self, lift: usize) {
        let travel = self.travel(lift, self.substep);
        if travel == Vector::ZERO {
            return self.translate(lift, travel);
        }
        self.find_riders(lift);
        self.carry(lift, Vector::new(travel.x, 0));
        self.carry(lift, Vector::new(0, travel.y));

        let start = self.slots[lift].body.hull();
        self.translate(lift, travel);
        let (path, mut from) = (start.aabb.swept(travel).grown(SLOP), 0);
        while let Some(at) = self.next_movable(lift, &path, from) {
            from = at + 1;
            if self.riders.iter().all(|rider| usize::from(rider.index) != at)
                && let Some(impact) = self.impact_on(lift, &start, at, -travel)
            {
                let pusher = Pusher::Lift { index: lift, carry: Vector::ZERO };
                self.push(at, lift, impact.normal, travel + impact.offset, pusher);
            }
        }
    }

    /// Lists a lift's riders, from the bottom up.
    fn find_riders(&mut self, lift: usize) {
        self.riders.clear();
        self.add_riders_of(lift, NONE);
        let mut next = 0;
        while let Some(&Rider { index, .. }) = self.riders.get(next) {
            self.add_riders_of(index.into(), next as u16);
            next += 1;
        }
    }

    fn add_riders_of(&mut self, carrier: usize, under: u16) {
        let (around, mut from) = (self.slots[carrier].body.hull().aabb.grown(2 * SLOP), 0);
        while let Some(at) = self.next_movable(carrier, &around, from) {
            from = at + 1;
            if !self.slots[at].state.is_riding && self.rests_on(at, carrier) {
                let start_x = self.slots[at].body.position.x.to_bits();
                let rider = Rider { index: at as u16, under, start_x };
                self.slots[at].state.is_riding = self.riders.push(rider).is_ok();
            }
        }
    }

    fn rests_on(&self, index: usize, carrier: usize) -> bool {
        let (body, under) = (&self.slots[index].body, &self.slots[carrier].body);
        let is_character = body.kind == Kind::Character;
        let weight = body.weight(self.settings.gravity).y;
        let is_resting = match is_character {
            true => body.touching.floor(),
            false => weight > 0 && body.velocity.y.abs().to_bits() <= 2 * weight,
        };
        // On a lift that slopes, a rigid body slides.
        let holds = |impact: Impact| match !is_character && under.kind == Kind::Kinematic {
            true => impact.normal == Vector::UP,
            false => is_floor(impact.normal),
        };
        let drop = Vector::new(0, 2 * SLOP);
        is_resting && self.impact_on(carrier, &under.hull(), index, drop).is_some_and(holds)
    }

    /// Moves the riders along one axis.
    fn carry(&mut self, lift: usize, carry: Vector) {
        if carry == Vector::ZERO {
            return;
        }
        for rider in self.riders.iter() {
            self.slots[usize::from(rider.index)].state.awaits_carry = true;
        }
        for place in 0..self.riders.len() {
            let Rider { index, under, .. } = self.riders[place];
            let (index, mut travel) = (usize::from(index), carry);
            if !core::mem::take(&mut self.slots[index].state.awaits_carry) {
                continue;
            }
            if carry.y > 0 {
                // A lift cannot pull, so a rider stays behind on whatever it comes down on.
                self.move_until_blocked(index, &mut travel, lift);
                continue;
            }
            // What stands on a rider that a wall holds back stays on it.
            if let Some(under) = self.riders.get(usize::from(under)).filter(|_| carry.x != 0) {
                let now = self.slots[usize::from(under.index)].body.position.x.to_bits();
                travel.x = now.wrapping_sub(under.start_x);
            }
            self.displace(index, travel, Pusher::Lift { index: lift, carry });
        }
    }

    /// The first slot from `from` on that holds a body in `area` which `pusher` can move.
    fn next_movable(&self, pusher: usize, area: &Aabb, from: usize) -> Option<usize> {
        let (pusher, mut first) = (&self.slots[pusher], usize::MAX);
        self.broad_phase.visit(pusher, bounds_of(area), |proxy| {
            let at = usize::from(proxy.index);
            let body = &self.slots[at].body;
            let is_movable = matches!(body.kind, Kind::Character | Kind::Rigid);
            if is_movable && (from..first).contains(&at) && blocks(&pusher.body, body) {
                first = at;
            }
        });
        (first != usize::MAX).then_some(first)
    }

    /// Where the body at `index` would meet the one at `other` along `travel`, were that at `hull`.
    fn impact_on(&self, other: usize, hull: &Hull, index: usize, travel: Vector) -> Option<Impact> {
        let side = self.slots[other].body.solid_side();
        sweep_against(&self.slots[index].body.hull(), travel, hull, side).1
    }
}
